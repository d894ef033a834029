"""Buttons that show their key."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStyle, QStyleOptionButton, QStylePainter

from offcourse.ui.kit import theme
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.kit.style_sheet import ButtonLook, restyle


class ElidedButton(QPushButton):
    """When there is no room for its label, it shows the brief one, or else cuts it short."""

    def __init__(self, label: str = "", look: ButtonLook = "plain", brief: str = "") -> None:
        super().__init__()
        self.brief = brief
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        _dress(self, label, "", look)

    @property
    def shown_text(self) -> str:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = self.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, self).width()
        fitted = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room + 1)
        return fitted if fitted == self.text() else self.brief or fitted

    def minimumSizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.brief) + theme.em(self)
        return QSize(max(width, theme.em(self) * 3), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = self.shown_text
        painter = QStylePainter(self)
        with painter:
            painter.drawControl(QStyle.ControlElement.CE_PushButton, option)


def button(label: str = "", key: str = "", look: ButtonLook = "plain") -> QPushButton:
    made = QPushButton()
    _dress(made, label, key, look)
    return made


def relabel(shown: QPushButton, label: str, key: str = "", look: ButtonLook | None = None) -> None:
    shown.setText(literal(f"{label}   {key}" if key else label))
    if look:
        restyle(shown, "look", look)


def _dress(made: QPushButton, label: str, key: str, look: ButtonLook) -> None:
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
    made.setProperty("look", look)
    relabel(made, label, key)
