"""The dice of one roll, laid out for the table to fill in."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.dice import DieOnShow
from offcourse.play.messages.paragraphs import face_text
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text


class DiceTray(QWidget):
    """A place for each die, named for what it decides. Against a target, a click ticks it as failed."""

    clicked = Signal(int)  # a die that may be ticked

    def __init__(self) -> None:
        super().__init__()
        self.dice: Sequence[DieOnShow] = []
        self.cursor_at = 0

    def show_dice(self, dice: Sequence[DieOnShow], cursor_at: int) -> None:
        self.dice, self.cursor_at = dice, cursor_at
        self._fit()

    def step(self, by: int) -> None:
        if open_dice := [n for n, die in enumerate(self.dice) if die.may_tick]:
            self.cursor_at = max(open_dice[0], min(open_dice[-1], self.cursor_at + by))
            self.update()

    def place_of(self, die: int) -> QRectF:
        unit = theme.em(self)
        across = self._across(self.width())
        width = self.width() / across
        return QRectF(
            die % across * width, die // across * self._pitch(), width - unit * 0.3, self._pitch() * 0.9
        )

    def height_at(self, width: int) -> int:
        rows = -(-len(self.dice) // self._across(width))
        return round(rows * self._pitch())

    def _pitch(self) -> float:
        return min(theme.em(self) * 1.95, theme.em(self) + 13)

    def _across(self, width: int) -> int:
        unit, labels = theme.em(self), [die.label for die in self.dice if die.label]
        longest = max((shaped_text.width_of(label, theme.font(unit * 0.88)) for label in labels), default=0)
        return max(
            1, int(width / (self._pitch() + min(longest, unit * 14) + unit * (0.7 if labels else 0.2)))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for n, die in enumerate(self.dice):
            if die.may_tick and self.place_of(n).contains(event.position()):
                self.clicked.emit(n)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.begin(QPainter(self)) as painter:
            for n, die in enumerate(self.dice):
                self._paint_die(painter, die, self.place_of(n), n == self.cursor_at)

    def _paint_die(self, painter: QPainter, die: DieOnShow, rect: QRectF, is_current: bool) -> None:
        colours, unit = theme.colours_of(self), theme.em(self)
        face = QRectF(rect.left(), rect.top(), rect.height(), rect.height())
        drawing.box(painter, rect, 4, colours.window, colours.accent if is_current else None, 2)
        if die.answer is not None:
            drawing.box(painter, face, 4, colours.danger if die.failed else colours.raised)
        ink = colours.on_accent if die.failed else colours.quiet if die.answer is None else colours.text
        shown = "·" if die.answer is None else face_text(die.answer)
        shaped_text.write(painter, face, shown, theme.font(unit, bold=True), ink, shaped_text.CENTRE)
        if die.label:
            shaped_text.write(
                painter,
                rect.adjusted(face.width() + unit * 0.3, 0, -2, 0),
                die.label,
                theme.font(unit * 0.88, struck=die.failed and not die.is_for_a_knock),
                colours.warning if die.is_for_a_knock else colours.text,
            )

    def _fit(self) -> None:
        self.setMinimumHeight(self.height_at(self.width()))
        self.update()
