"""Labels that show plain text."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QStylePainter

from offcourse.ui.kit import theme
from offcourse.ui.kit.style_sheet import Ink, Scale, restyle

_LONG_WORD = re.compile(r"\S{30,}")
_BETWEEN_LETTERS = re.compile(r"(?<=\w)(?=\w)")
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"


class WrappingLabel(QLabel):
    """Qt never breaks a word, so a very long name or path is given places to break."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True)

    def setText(self, text: str) -> None:
        super().setText(_LONG_WORD.sub(lambda word: _BETWEEN_LETTERS.sub(_MAY_BREAK, word[0]), text))

    def text(self) -> str:
        return super().text().replace(_MAY_BREAK, "")


class _ElidedLabel(QLabel):
    def sizeHint(self) -> QSize:
        return super().sizeHint().boundedTo(QSize(theme.em(self) * 36, theme.em(self) * 2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(theme.em(self) * 4, theme.em(self) * 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        painter = QStylePainter(self)
        with painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            painter.drawItemText(
                self.rect(), self.alignment(), self.palette(), self.isEnabled(), text, self.foregroundRole()
            )


def label(
    text: str = "", ink: Ink = "text", scale: Scale = "body", bold: bool = False, wraps: bool = False
) -> QLabel:
    return _dressed(WrappingLabel() if wraps else QLabel(), text, ink, scale, bold)


def elided_label(text: str = "", ink: Ink = "text", scale: Scale = "body", bold: bool = False) -> QLabel:
    """One line that is cut short to fit, for names of any length."""
    return _dressed(_ElidedLabel(), text, ink, scale, bold)


def say(shown: QLabel, text: str, ink: Ink | None = None) -> None:
    shown.setText(text)
    if ink:
        restyle(shown, "ink", ink)


def filling(shown: QLabel) -> QLabel:
    """It takes the room that is left, so that new text never moves the layout."""
    shown.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return shown


def _dressed(shown: QLabel, text: str, ink: Ink, scale: Scale, bold: bool) -> QLabel:
    shown.setTextFormat(Qt.TextFormat.PlainText)
    shown.setAlignment(
        Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter
    )
    for name, value in (("ink", ink), ("scale", scale), ("bold", bold)):
        shown.setProperty(name, value)
    say(shown, text)
    return shown
