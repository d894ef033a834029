"""The dice of one roll, laid out for the table to fill in."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from offcourse.play.forms import dice_words
from offcourse.play.messages.paragraphs import face_text
from offcourse.rules.engine.dice import Throw
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text


class DiceTray(QWidget):
    """A place for each die, named for what it decides. Against a target, a click ticks it as failed."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.throw: Throw | None = None
        self.ticks: set[int] = set()
        self.cursor_at = 0

    @property
    def _is_labelled(self) -> bool:
        """It does not matter which beam rolled which die."""
        return bool(self.throw and self.throw.roll.labels and not self.throw.roll.scores_on)

    def show_throw(self, throw: Throw) -> None:
        if throw != self.throw:
            same_roll = self.throw is not None and throw.roll == self.throw.roll
            self.ticks = {die for die in self.ticks if same_roll and die >= len(throw.answers)}
            self.throw, self.cursor_at = throw, len(throw.answers)
            self._fit()

    def toggle(self, die: int) -> None:
        if self.throw and self.throw.roll.targets and die >= len(self.throw.answers):
            self.ticks ^= {die}
            self.cursor_at = die
            self.update()
            self.ticked.emit()

    def step(self, by: int) -> None:
        if self.throw and self.throw.roll.targets:
            self.cursor_at = max(len(self.throw.answers), min(self.throw.roll.count - 1, self.cursor_at + by))
            self.update()

    def place_of(self, die: int) -> QRectF:
        unit = theme.em(self)
        across = self._across(self.width())
        width = self.width() / across
        return QRectF(
            die % across * width, die // across * self._pitch(), width - unit * 0.3, self._pitch() * 0.9
        )

    def height_at(self, width: int) -> int:
        rows = -(-self.throw.roll.count // self._across(width)) if self.throw else 0
        return round(rows * self._pitch())

    def _pitch(self) -> float:
        return min(theme.em(self) * 1.95, theme.em(self) + 13)

    def _across(self, width: int) -> int:
        unit, roll = theme.em(self), self.throw.roll if self.throw else None
        labels = (
            [dice_words.die_label(roll, die) for die in range(roll.count)]
            if roll and self._is_labelled
            else []
        )
        longest = max((shaped_text.width_of(label, theme.font(unit * 0.88)) for label in labels), default=0)
        return max(
            1, int(width / (self._pitch() + min(longest, unit * 14) + unit * (0.7 if labels else 0.2)))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for die in range(self.throw.roll.count if self.throw else 0):
            if self.place_of(die).contains(event.position()):
                self.toggle(die)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.throw:
            return
        (roll, answers), colours, unit = self.throw, theme.colours_of(self), theme.em(self)
        with drawing.begin(QPainter(self)) as painter:
            for die in range(roll.count):
                answer = answers[die] if die < len(answers) else "failed" if die in self.ticks else None
                rect, failed = self.place_of(die), answer is not None and roll.fails(die, answer)
                face = QRectF(rect.left(), rect.top(), rect.height(), rect.height())
                drawing.box(
                    painter, rect, 4, colours.window, colours.accent if die == self.cursor_at else None, 2
                )
                if answer is not None:
                    drawing.box(painter, face, 4, colours.danger if failed else colours.raised)
                ink = colours.on_accent if failed else colours.quiet if answer is None else colours.text
                shaped_text.write(
                    painter,
                    face,
                    "·" if answer is None else face_text(answer),
                    theme.font(unit, bold=True),
                    ink,
                    shaped_text.CENTRE,
                )
                if self._is_labelled:
                    is_the_knock_die = bool(roll.targets) and roll.subject(die).system is None
                    label = rect.adjusted(face.width() + unit * 0.3, 0, -2, 0)
                    shaped_text.write(
                        painter,
                        label,
                        dice_words.die_label(roll, die),
                        theme.font(unit * 0.88, struck=failed and not is_the_knock_die),
                        colours.warning if is_the_knock_die else colours.text,
                    )

    def _fit(self) -> None:
        if self.throw:
            self.setMinimumHeight(self.height_at(self.width()))
        self.update()
