"""Asking the table for real dice."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from offcourse.files.battle.record import DiceChoices
from offcourse.play.forms import dice_words
from offcourse.play.forms.dice import DiceForm
from offcourse.play.pending.handfuls import Asking
from offcourse.play.requests.dice import GiveDice, LeaveRoll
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

FormFor = Callable[[DiceChoices], DiceForm | None]
_MARGIN = 10


class RollPrompt(Panel):
    """It draws the dice form. A face is sent as soon as it is given, unless it must wait for others."""

    requested = Signal(object)

    def __init__(self) -> None:
        super().__init__(edge="accent")
        self.form: DiceForm | None = None
        self._form_for: FormFor = lambda choices: None
        self._choices = DiceChoices()
        self.title = label(bold=True, wraps=True)
        self.hint = label(ink="quiet", scale="small", wraps=True)
        self.tray, self.dial = DiceTray(), DialPad()
        self._tray_area = scrolling(self.tray)
        self._face_row = ButtonRow({})
        self.ticks_done, self.leave = button(look="accent"), ElidedButton()
        self.back, self.rest = ElidedButton("Take back   ⌫", brief="Take back"), ElidedButton(brief="Roll it")
        self.guard = DoubleClickGuard(self)
        self._half_typed = 0  # a 1 on a d12 may yet become 10, 11 or 12
        self._rest_held = False  # a 0 was typed after some faces, and waits for Enter
        self._lay_out()
        self._face_row.chosen.connect(self._give)
        self.dial.clicked.connect(self._give)
        self.tray.clicked.connect(self._toggle)
        self.ticks_done.clicked.connect(self._done_clicked)
        self.back.clicked.connect(self._take_back)
        self.rest.clicked.connect(self._hand_over)
        self.leave.clicked.connect(self._leave)
        self.guard.watch(self.tray, self.dial, self.ticks_done, self.rest, self.leave)

    @property
    def faces(self) -> list[QPushButton]:
        return list(self._face_row.buttons.values())

    def ask(self, form_for: FormFor) -> None:
        """Ticks stay for as long as the same dice are on show. A roll that is taken over brings its player's."""
        earlier, self._form_for = self.form, form_for
        if not (form := form_for(DiceChoices())):
            return
        is_same = earlier is not None and earlier.handful == form.handful
        if not is_same:
            self.guard.arm()
        is_unchanged = is_same and earlier is not None and earlier.give.roll == form.give.roll
        ticks = tuple(die for die in self._choices.failed if is_same and die >= form.given)
        self._half_typed, self._rest_held = 0, False
        self._show_question(form)
        self._choose(
            self._choices if is_unchanged else DiceChoices(failed=ticks) if is_same else form.marked,
            self.tray.cursor_at if is_unchanged else form.given,
        )
        self.updateGeometry()

    def dismiss(self) -> None:
        self.hide()
        self.guard.arm()
        self.form, self._choices = None, DiceChoices()

    def tick(self, ship_id: int, place: int) -> bool:
        """For a click on the sheet. Says whether that system is being rolled for."""
        dice = self.form.dice if self.form and self.form.ship == ship_id else []
        found = [n for n, die in enumerate(dice) if die.system == place]
        for die in found[:1]:
            self._toggle(die)
        return bool(found)

    def complain(self, message: str) -> None:
        """What the roll is for stays on show, since the message may be about something else."""
        say(self.hint, f"✗ {message} {self.form.occasion if self.form else ''}".strip(), "danger")

    def sizeHint(self) -> QSize:
        width = self.width() - 2 * _MARGIN
        body = self.tray.height_at(width) + 2 if self.dial.isHidden() else self.dial.sizeHint().height()
        words = self.title.heightForWidth(width) + self.hint.heightForWidth(width)
        face_rows = 0 if self._face_row.isHidden() else 1 + (len(self.faces) > dice_words.MOST_FACES // 2)
        rows = 1 + face_rows + (not self.ticks_done.isHidden())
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
            self._toggle(self.tray.cursor_at)
        elif key == Key.Key_R:
            self._hand_over()
        elif key == Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

    def type_digit(self, digit: int) -> None:
        if not (form := self.form):
            return
        if 0 < (face := self._half_typed * 10 + digit) * 10 <= form.sides:
            self._half_typed = face
            say(self.hint, f"{face}… Press Enter for {face}, or type its next digit.", "warning")
        elif self._half_typed:
            self.requested.emit(GiveDice((face,)))
        elif digit or not form.finish:
            self._give(digit)
        elif form.asking is Asking.FAILURES and form.is_begun:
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

    def _show_question(self, form: DiceForm) -> None:
        say(self.title, form.title)
        self.setAccessibleName(form.title)
        say(
            self.hint,
            f"{'' if form.dial or theme.em(self) > 20 else form.occasion} {form.hint}".strip(),
            "quiet",
        )
        if form.dial:
            self.dial.show_choice(form.dial, is_a_clock=form.asking is Asking.CLOCK)
        self.dial.setVisible(bool(form.dial))
        self._tray_area.setVisible(not form.dial)
        self._face_row.setVisible(not form.dial and form.sides <= dice_words.MOST_FACES)
        if self._face_row.isVisibleTo(self) and len(self.faces) != form.sides:
            self._face_row.offer(
                {face: str(face) for face in range(1, form.sides + 1)}, dice_words.MOST_FACES // 2
            )
            self.guard.watch(*self.faces)
        for face, each in enumerate(self.faces, 1):
            each.setText(f"Hit, then {face}" if form.asking is Asking.HITS else str(face))
            each.setEnabled(face in form.faces)
        self.ticks_done.setVisible(bool(form.finish))
        self.leave.brief = "Later" if form.can_wait else "Cancel"
        relabel(self.leave, self.leave.brief, "Esc")
        self.set_edge("warning" if form.dial else "accent")

    def _choose(self, choices: DiceChoices, cursor_at: int) -> None:
        self._choices, self.form = choices, (form := self._form_for(choices))
        if form:
            self.tray.show_dice(form.dice, cursor_at)
            relabel(self.ticks_done, form.finish, form.finish_key)
            relabel(self.rest, form.rest, "R")
            self.rest.setEnabled(not choices.faces)
            self.back.setEnabled(bool(form.take_back or choices.faces))
            self._keep_in_view()

    def _toggle(self, die: int) -> None:
        if self.form and die < len(self.form.dice) and self.form.dice[die].may_tick:
            self._choose(DiceChoices(failed=tuple({*self._choices.failed} ^ {die})), die)

    def _keep_in_view(self) -> None:
        self._tray_area.ensureVisible(
            0, round(self.tray.place_of(self.tray.cursor_at).center().y()), 0, theme.em(self)
        )

    def _give(self, face: int) -> None:
        """Once some failures have been clicked, a face can only be the knock die's."""
        form, choices = self.form, self._choices
        if not form or not (choices.failed or form.asking is Asking.HITS):
            self.requested.emit(GiveDice((face,)))
        elif face not in form.faces:
            self.complain(f"A d{form.sides} cannot show {face}.")
        elif choices.failed:
            self._finish(knock_die=face)
        else:
            self._choose(DiceChoices((*choices.faces, face)), len(choices.faces) + 1)
            if len(self._choices.faces) == len(form.dice):
                self._finish()

    def _enter(self) -> None:
        """Never with nothing given, or a second press of Enter would pass a whole roll."""
        if not (form := self.form):
            return
        if self._half_typed:
            self.requested.emit(GiveDice((self._half_typed,)))
        elif (
            self._choices != DiceChoices()
            or self._rest_held
            or (form.is_begun and form.asking is Asking.SCORES)
        ):
            self._finish()
        elif form.is_begun:
            say(self.hint, dice_words.unfinished(len(form.dice) - form.given), "warning")

    def _take_back(self) -> None:
        if self._half_typed:
            self._half_typed = 0
            say(self.hint, "Type the face of the die.", "quiet")
        elif faces := self._choices.faces:
            self._choose(DiceChoices(faces[:-1]), len(faces) - 1)
        elif self.form and self.form.take_back:
            self.requested.emit(self.form.take_back)

    def _done_clicked(self) -> None:
        self._finish()

    def _hand_over(self) -> None:
        if self.form and not self._choices.faces:
            self.requested.emit(self.form.roll_the_rest)

    def _leave(self) -> None:
        self.requested.emit(LeaveRoll())

    def _finish(self, *, knock_die: int | None = None) -> None:
        if self.form:
            self._choices = DiceChoices()
            self.requested.emit(replace(self.form.give, knock_die=knock_die))
