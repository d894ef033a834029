"""Menus in large text, where Fusion's column of ticks grows into the room that it measured for the words."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QProxyStyle, QStyle, QStyleOption, QWidget

from offcourse.ui.kit import theme


class _RoomyStyle(QProxyStyle):
    def sizeFromContents(  # type: ignore[override]  # the stubs of its two bases disagree
        self, kind: QStyle.ContentsType, option: QStyleOption, size: QSize, widget: QWidget
    ) -> QSize:
        size = super().sizeFromContents(kind, option, size, widget)
        if kind == QStyle.ContentsType.CT_MenuItem:
            size.setWidth(size.width() + 3 * (theme.em(widget) - theme.BASE_PIXELS))
        return size


def make_roomy(menu: QMenu) -> None:
    """Does nothing unless the text is large."""
    if theme.em(menu) > theme.BASE_PIXELS and not menu.findChild(_RoomyStyle):
        style = _RoomyStyle("fusion")
        style.setParent(menu)
        menu.setStyle(style)
