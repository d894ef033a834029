"""The box in which one briefing is written."""

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit

from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.ui.kit import theme


class BriefingField(QPlainTextEdit):
    written = Signal(str)

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(placeholderText=hint, tabChangesFocus=True)
        self._kept = ""
        self.setAccessibleName(name)

    @property
    def trouble(self) -> str:
        """Why what has been typed cannot be kept."""
        try:
            limits.short(self._typed, "A briefing", limits.BRIEFING)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def show_text(self, text: str) -> None:
        """What is being typed stays, unless the briefing itself has changed."""
        if text not in (self._kept, self._typed):
            with QSignalBlocker(self):
                self.setPlainText(text)
        self._kept = text

    def finish_typing(self) -> None:
        if self._typed != self._kept.strip():
            self.written.emit(self._typed)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.finish_typing()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 16, theme.em(self) * 9)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(self) * 8, theme.em(self) * 7)

    @property
    def _typed(self) -> str:
        return self.toPlainText().strip()
