"""Asking the table for real dice."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from offcourse.play.forms import dice_words
from offcourse.play.pending.handfuls import Asking, Handful
from offcourse.rules.engine.dice import Purpose
from offcourse.rules.model.battle import Battle
from offcourse.ui.battle.dice.dial_pad import DialPad
from offcourse.ui.battle.dice.dice_tray import DiceTray
from offcourse.ui.kit import theme
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.buttons import ElidedButton, button, relabel
from offcourse.ui.kit.double_clicks import DoubleClickGuard
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import line_up, scrolling
from offcourse.ui.kit.panel import Panel

Key = Qt.Key

_MARGIN = 10


class RollPrompt(Panel):
    answered = Signal(object)  # a list of answers
    taken_back = Signal()
    handed_over = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__(edge="accent")
        self.handful: Handful | None = None
        self.in_a_run = False  # of attacks, all of which the program would roll
        self.title = label(bold=True, wraps=True)
        self.hint = label(ink="quiet", scale="small", wraps=True)
        self.tray, self.dial = DiceTray(), DialPad()
        self._tray_area = scrolling(self.tray)
        self._face_row = ButtonRow({face: str(face) for face in range(1, 7)})
        self.faces = list(self._face_row.buttons.values())
        self.ticks_done, self.leave = button(look="accent"), ElidedButton()
        self.back, self.rest = ElidedButton("Take back   ⌫", brief="Take back"), ElidedButton(brief="Roll it")
        self.guard = DoubleClickGuard(self)
        self._second_dice: list[int] = []  # of the guns that hit, until they are all given
        self._half_typed = False  # a 1 on a d12 may yet become 10, 11 or 12
        self._rest_held = False  # a 0 was typed after some faces, and waits for Enter
        self._can_take_back = False
        self._lay_out()
        self._face_row.chosen.connect(self._give)
        self.dial.clicked.connect(self._give)
        self.tray.ticked.connect(self._label_buttons)
        self.ticks_done.clicked.connect(self._done_clicked)
        self.back.clicked.connect(self._take_back)
        self.rest.clicked.connect(self._hand_over)
        self.leave.clicked.connect(self.left)
        self.guard.watch(*self.faces, self.tray, self.dial, self.ticks_done, self.rest, self.leave)

    def ask_for(
        self, handful: Handful, battle: Battle, context: str, can_wait: bool, can_take_back: bool
    ) -> None:
        roll, earlier = handful.roll, self.handful
        if not earlier or (roll, handful.first) != (earlier.roll, earlier.first):
            self.guard.arm()
        if handful != earlier:
            self._second_dice = []
        self.handful, self._half_typed, self._rest_held, self._can_take_back = (
            handful,
            False,
            False,
            can_take_back,
        )
        say(self.title, dice_words.title_for(handful))
        on_a_dial = handful.asking in (Asking.DIRECTION, Asking.CLOCK)
        say(
            self.hint,
            f"{'' if on_a_dial or theme.em(self) > 20 else context} {dice_words.how_to_give(handful)}".strip(),
            "quiet",
        )
        self.setAccessibleName(self.title.text())
        if on_a_dial:
            self.dial.show_handful(handful, battle)
        self.dial.setVisible(on_a_dial)
        self._tray_area.setVisible(not on_a_dial)
        self._face_row.setVisible(not on_a_dial)
        for face, each in enumerate(self.faces, 1):
            each.setText(f"Hit: {face}" if handful.asking is Asking.HITS else str(face))
            each.setEnabled(handful.asking is not Asking.SCORES or face >= roll.scores_on)
        self.ticks_done.setVisible(handful.asking in (Asking.FAILURES, Asking.SCORES, Asking.HITS))
        self.leave.brief = "Later" if can_wait else "Cancel"
        relabel(self.leave, self.leave.brief, "Esc")
        self.set_edge("warning" if on_a_dial else "accent")
        self._show_dice()
        self.updateGeometry()

    def dismiss(self) -> None:
        self.hide()
        self.guard.arm()
        self.handful, self.tray.ticks = None, set()

    def tick(self, ship_id: int, place: int) -> bool:
        """For a click on the sheet. Says whether that system is being rolled for."""
        if not (handful := self.handful) or handful.roll.purpose != Purpose.SYSTEMS:
            return False
        dice = [die for die in range(handful.roll.count) if handful.roll.subject(die)[:2] == (ship_id, place)]
        for die in dice[:1]:
            self.tray.toggle(die)
        return bool(dice)

    def complain(self, message: str) -> None:
        say(self.hint, f"✗ {message}", "danger")

    def sizeHint(self) -> QSize:
        width = self.width() - 2 * _MARGIN
        body = self.tray.height_at(width) + 2 if self.dial.isHidden() else self.dial.sizeHint().height()
        words = self.title.heightForWidth(width) + self.hint.heightForWidth(width)
        rows = 1 + (not self._face_row.isHidden()) + (not self.ticks_done.isHidden())
        return QSize(0, words + body + rows * (self.back.sizeHint().height() + 5) + 2 * _MARGIN + 12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()
        self._keep_in_view()

    def hasHeightForWidth(self) -> bool:
        return False

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.text() in ("r", "R")
        ):
            event.accept()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if text.isdecimal():
            self.type_digit(int(text))
        elif key in (Key.Key_Return, Key.Key_Enter):
            self._enter()
        elif key == Key.Key_Backspace:
            self._take_back()
        elif key in (Key.Key_Left, Key.Key_Up, Key.Key_Right, Key.Key_Down):
            self.tray.step(-1 if key in (Key.Key_Left, Key.Key_Up) else 1)
            self._keep_in_view()
        elif key == Key.Key_X:
            self.tray.toggle(self.tray.cursor_at)
        elif key == Key.Key_R:
            self._hand_over()
        elif key == Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def type_digit(self, digit: int) -> None:
        if not (handful := self.handful):
            return
        if self._half_typed:
            self.answered.emit([10 + digit])
        elif handful.roll.sides == 12 and digit == 1:
            self._half_typed = True
            say(self.hint, "1… Press Enter for 1, or go on to 10, 11 or 12.", "warning")
        elif digit or self.ticks_done.isHidden():
            self._give(digit)
        elif handful.asking is Asking.FAILURES and len(handful.throw.answers) > handful.first:
            self._rest_held = True  # it may be the start of a hit on ship 10, typed in the wrong place
            say(
                self.hint,
                "Press Enter if none of the rest failed. To enter another hit first, press Esc.",
                "warning",
            )
        else:
            self._finish()

    def _lay_out(self) -> None:
        buttons = line_up(self.back, self.rest, self.leave, spacing=4)
        # Built up from the foot, so that the faces stay under the pointer from one handful to the next.
        parts = (self.title, self.hint, self._tray_area, self.dial, self.ticks_done, self._face_row, buttons)
        layout = line_up(*parts, down=True, spacing=5, margin=_MARGIN)
        layout.setStretch(2, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._tray_area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _show_dice(self) -> None:
        if handful := self.handful:
            given = (*handful.throw.answers, *self._second_dice)
            self.tray.show_throw(handful.throw._replace(answers=given))
            self._label_buttons()
            self._keep_in_view()

    def _label_buttons(self) -> None:
        if handful := self.handful:
            relabel(
                self.ticks_done,
                *dice_words.way_to_finish(handful, len(self.tray.ticks), len(self._second_dice)),
            )
            untouched = handful.roll.count == 1 or not (handful.throw.answers or self.tray.ticks)
            words = "Roll it for me" if untouched else "Roll the rest"
            relabel(self.rest, "Roll all the rest" if self.in_a_run else words, "R")
            self.rest.setEnabled(not self._second_dice)
            self.back.setEnabled(self._can_take_back or bool(self._second_dice))

    def _keep_in_view(self) -> None:
        self._tray_area.ensureVisible(
            0, round(self.tray.place_of(self.tray.cursor_at).center().y()), 0, theme.em(self)
        )

    def _give(self, face: int) -> None:
        """Once some failures have been clicked, a face can only be the knock die's."""
        if not self.handful or not (self.tray.ticks or self.handful.asking is Asking.HITS):
            self.answered.emit([face])
        elif not 1 <= face <= self.handful.roll.sides:
            self.complain(f"A d{self.handful.roll.sides} cannot show {face}.")
        elif self.tray.ticks:
            self._finish(knock_die=face)
        else:
            self._second_dice.append(face)
            (self._finish if len(self._second_dice) == self.handful.roll.count else self._show_dice)()

    def _enter(self) -> None:
        """Never with nothing given, or a second press of Enter would pass a whole roll."""
        if not (handful := self.handful):
            return
        begun = len(handful.throw.answers) > handful.first
        if self._half_typed:
            self.answered.emit([1])
        elif (
            self.tray.ticks
            or self._rest_held
            or self._second_dice
            or (begun and handful.asking is Asking.SCORES)
        ):
            self._finish()
        elif begun:
            say(self.hint, dice_words.unfinished(handful.throw), "warning")

    def _take_back(self) -> None:
        if self._half_typed:
            self._half_typed = False
            say(self.hint, "Type the face of the d12.", "quiet")
        elif self._second_dice:
            self._second_dice.pop()
            self._show_dice()
        else:
            self.taken_back.emit()

    def _done_clicked(self) -> None:
        self._finish()

    def _hand_over(self) -> None:
        if not self._second_dice:
            self.handed_over.emit()

    def _finish(self, *, knock_die: int | None = None) -> None:
        if not (handful := self.handful):
            return
        if handful.asking is Asking.HITS:
            answers = handful.only_these_hit(self._second_dice)
        elif handful.asking is Asking.SCORES:
            answers = handful.no_more_scored()
        else:
            answers = handful.only_these_failed(self.tray.ticks, knock_die)
        self.tray.ticks, self._second_dice = set(), []
        self.answered.emit(answers)
