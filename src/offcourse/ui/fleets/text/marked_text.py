"""A text that can be edited, with the reader's guesses and leavings marked on it."""

from collections.abc import Sequence

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from offcourse.files.readers.plain_text.remarks import Remark
from offcourse.ui.kit import theme


class MarkedText(QPlainTextEdit):
    def __init__(self, text: str) -> None:
        super().__init__(text, tabChangesFocus=True, placeholderText="Type or paste ships here.")
        self.setAccessibleName("The text")

    @property
    def line(self) -> int:
        """The one with the caret, from 1."""
        return self.textCursor().blockNumber() + 1

    @property
    def lines(self) -> str:
        """Without the line breaks that Shift+Enter makes, which would put the numbers out."""
        return self.document().toRawText().replace("\u2028", " ").replace("\u2029", "\n")

    def go_to(self, line: int) -> None:
        cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        self.setTextCursor(cursor)

    def mark(self, remarks: Sequence[Remark]) -> None:
        """The marks differ in shape as well as in colour."""
        selections = []
        for remark in (each for each in remarks if each.kind != "needless"):
            selection = QTextEdit.ExtraSelection()
            selection.cursor = QTextCursor(self.document().findBlockByNumber(remark.line - 1))
            selection.cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            selection.format = self._look_of(remark)
            selections.append(selection)
        self.setExtraSelections(selections)

    def _look_of(self, remark: Remark) -> QTextCharFormat:
        look, colours = QTextCharFormat(), theme.colours_of(self)
        if remark.kind == "unused":
            look.setForeground(colours.quiet)
            look.setFontStrikeOut(True)
        else:
            look.setBackground(colours.tint("warning", 0.2))
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DashUnderline)
            look.setUnderlineColor(colours.warning)
        return look
