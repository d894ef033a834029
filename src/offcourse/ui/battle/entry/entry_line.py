"""The quick entry line, with what Enter would do beside it."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent

from offcourse.ui.kit import theme
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import font_changed, line_up, opaque
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.play_field import PlayField
from offcourse.ui.kit.style_sheet import Ink

IDLE_HINT = "Base number, space, damage, Enter. Press / to start with a name or a word."
_TWO_LINES = 2.85  # ems, with the margins


class _Field(PlayField):
    submitted = Signal(bool)  # with Shift: use the other kind of dice, this once
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._refused = False

    def set_refused(self) -> None:
        """A digit now starts the next entry in its place, and any other key mends it."""
        self._refused = not self.text().endswith(" ")
        if self._refused:
            self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._refused and event.text():
            self._refused = False
            if not event.text().isdecimal() and self.selectedText() == self.text():
                self.end(False)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit(bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)


class EntryLine(Panel):
    def __init__(self) -> None:
        super().__init__(edge="accent")
        self._idle_hint, self._is_idle = IDLE_HINT, True
        self.field = _Field()
        self.field.setFrame(False)
        self.field.setPlaceholderText("e.g. 3 7")
        self.field.setAccessibleName("Quick entry")
        self.hint = filling(label(IDLE_HINT, "quiet", "small", wraps=True))
        opaque(self.field, self.hint)
        layout = line_up(self.field, self.hint)
        layout.setContentsMargins(12, 4, 8, 4)
        layout.setStretch(0, 2)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        self._restyle()

    def set_idle_hint(self, hint: str) -> None:
        """What it says while it has nothing else to say."""
        self._idle_hint = hint or IDLE_HINT
        if self._is_idle:
            self.say()

    def say(self, text: str = "", ink: Ink = "quiet") -> None:
        self._is_idle = not text
        say(self.hint, text or self._idle_hint, ink)
        self.set_edge(ink if ink in ("warning", "danger") else "accent")
        if self.sizeHint().height() != self.height():
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        """Two lines of hint fit as it is, and a longer message makes room for itself."""
        unit = theme.em(self)
        return QSize(
            0,
            max(
                round(unit * _TWO_LINES),
                min(unit * 8, self.hint.heightForWidth(max(self.hint.width(), unit * 12)) + 8),
            ),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(theme.em(self) * _TWO_LINES))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def hasHeightForWidth(self) -> bool:
        return False

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        font = QFont(theme.font(theme.em(self) * 1.15, bold=True))
        font.setWordSpacing(theme.em(self) * 0.3)
        self.field.setFont(font)
