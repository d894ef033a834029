"""Putting widgets together."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHeaderView,
    QLayout,
    QScrollArea,
    QTreeView,
    QWidget,
)

from offcourse.ui.kit import theme

W = TypeVar("W", bound=QWidget)


def line_up(
    *items: QWidget | QLayout | None, down: bool = False, spacing: int = 8, margin: int = 0
) -> QBoxLayout:
    """A row or a column. None stretches."""
    layout = QBoxLayout(QBoxLayout.Direction.TopToBottom if down else QBoxLayout.Direction.LeftToRight)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def swap(layout: QLayout, old: QWidget, new: QWidget) -> None:
    """The old one is deleted only later, since its own click may be what replaces it."""
    layout.replaceWidget(old, new)
    old.hide()
    old.deleteLater()


def tab_as_laid_out(parent: QWidget) -> None:
    """Qt puts a widget that is made later at the end of the whole window's order."""
    fields = [
        each
        for each in parent.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.window() is parent.window()
    ]
    for first, second in pairwise(fields):
        QWidget.setTabOrder(first, second)


def grid_of(across: int, down: int) -> QGridLayout:
    """A grid with these gaps."""
    layout = QGridLayout()
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    return layout


def named(name: str, widget: W) -> W:
    """With the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def opaque(*widgets: QWidget, on_panel: bool = True) -> None:
    """For what changes at every action: with a ground of its own, it is repainted without all that lies behind it."""
    for widget in widgets:
        widget.setBackgroundRole(QPalette.ColorRole.Base if on_panel else QPalette.ColorRole.Window)
        widget.setAutoFillBackground(True)


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def font_changed(event: QEvent) -> bool:
    return event.type() == QEvent.Type.FontChange


def share_columns(tree: QTreeView, widest: int, ems: Mapping[Any, float]) -> None:
    """One column takes the room that those of fixed width leave."""
    header = tree.header()
    header.setStretchLastSection(False)
    header.setSectionsMovable(False)
    header.setMinimumSectionSize(1)
    header.setSectionResizeMode(widest, QHeaderView.ResizeMode.Stretch)
    for column, width in ems.items():
        header.resizeSection(column, round(width * theme.em(tree)))


class _SizeKeeper(QObject):
    def __init__(self, widget: QWidget, resize: Callable[[QWidget, int], object], ems: float) -> None:
        super().__init__(widget)
        self._resize, self._ems = resize, ems
        widget.installEventFilter(self)
        self._apply(widget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if font_changed(event) and isinstance(watched, QWidget):
            self._apply(watched)
        return False

    def _apply(self, widget: QWidget) -> None:
        self._resize(widget, round(theme.em(widget) * self._ems))


def in_ems(widget: QWidget, resize: Callable[[QWidget, int], None], ems: float) -> None:
    """Give it a size that follows the size of the text, such as with `QWidget.setFixedWidth`."""
    _SizeKeeper(widget, resize, ems)


def in_large_text(widget: QWidget, change: Callable[[bool], object]) -> None:
    """Have `change` told, now and whenever the size of the text changes, whether it is 150% or more."""
    _SizeKeeper(widget, lambda _, unit: change(unit >= theme.BASE_PIXELS * 1.5), 1)


def stacking(owner: QWidget, *rows: QLayout) -> QBoxLayout:
    """Side by side, or in large text one above another."""
    layout, way = line_up(*rows), QBoxLayout.Direction
    in_large_text(owner, lambda large: layout.setDirection(way.TopToBottom if large else way.LeftToRight))
    return layout


def width_in_ems(widget: QWidget, usual: float, in_large: float) -> None:
    in_large_text(
        widget, lambda large: widget.setFixedWidth(round(theme.em(widget) * (in_large if large else usual)))
    )
