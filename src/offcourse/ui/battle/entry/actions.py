"""The entry line and the roll prompt, and which of them a key goes to."""

from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from offcourse.play.forms import dice_words
from offcourse.play.game import FINISH_THE_ROLL
from offcourse.play.notation.entry import parse_entry
from offcourse.play.notation.lookup import splits
from offcourse.play.pending.handfuls import handful_for
from offcourse.play.requests import Ask, GiveDice, request_in
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder, MoveShips, RevealOrders
from offcourse.ui.battle.dice.roll_prompt import RollPrompt
from offcourse.ui.battle.previewer import Previewer
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import READ_ONLY
from offcourse.ui.shell.main_window import MainWindow


class EntryControl(Control):
    finished = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._field = self.view.entry.field
        self._field.textChanged.connect(self._preview)
        self._field.submitted.connect(self._submit)
        self._field.cancelled.connect(self._finish)
        self.desk.changed.connect(self._battle_changed)
        self._previewer = Previewer(self)
        self._previewer.odds_ready.connect(self._preview, Qt.ConnectionType.QueuedConnection)
        self._submitting = False

    def begin(self, text: str = "") -> None:
        game = self.desk.game
        if game and game.needs and not game.can_wait:
            self.desk.told.emit(FINISH_THE_ROLL)
            return
        self._field.setFocus()
        if text:
            self._field.setText(text)

    def _battle_changed(self) -> None:
        """Not while submitting, or the entry would be previewed once more, on top of itself."""
        is_idle = self.desk.change_is_a_players and not self._field.text()
        if not (self._submitting or self.desk.replay or is_idle):
            self._preview()

    def _preview(self) -> None:
        text, line = self._field.text(), self.view.entry
        game, battle = self.desk.game, self.desk.battle
        if not text.strip():
            self._previewer.stop()
            line.say()
            return
        with suppress(Refusal):
            ships, _ = splits(battle, text.split())[0]
            if self._field.hasFocus():
                self.desk.select(ships[0].id)
                self.view.table.select_only_current()
        try:
            entry = parse_entry(text, battle)
            if not isinstance(entry, str) and self.needs_review(entry):
                line.say(
                    f"Enter will show what this changes{', as the ship has moved' * isinstance(entry, GiveOrder)}.",
                    "text",
                )
                return
            if game and isinstance(entry, MoveShips | RevealOrders) and game.sealed.put_into(entry) != entry:
                then = ", and move" * isinstance(entry, MoveShips)
                line.say(f"Enter will open the sealed orders{then}.", "text")
                return
            foreseen = (
                None
                if isinstance(entry, str) or not game
                else self._previewer.preview(battle, game.prepared(entry))
            )
        except Refusal as refusal:
            line.say(str(refusal))  # quietly: it may only be unfinished
            return
        if not foreseen:
            line.say(f"Enter will {entry}.", "text")
        elif foreseen.warnings:
            line.say(f"⚠ {' '.join(foreseen.warnings[:3])} {foreseen.text} Enter goes ahead.", "warning")
        else:
            line.say(f"{foreseen.text} Enter applies.", "text")
        self.view.panel.show_ship(self.desk.ship, battle, foreseen and foreseen.move)

    def _submit(self, other_dice: bool) -> None:
        text = self._field.text().strip()
        if not text or (self.desk.ship and text == str(self.desk.ship.number)):  # a number alone just selects
            self._finish()
            return
        try:
            request = request_in(text, self.desk.battle)
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))
            self._field.set_refused()
            return
        self._submitting = True
        try:
            done = self.send(request, other_dice)
        finally:
            self._submitting = False
        if done:
            self._finish()
        else:
            self._field.set_refused()

    def _finish(self) -> None:
        self._field.clear()
        self.view.panel.show_ship(self.desk.ship, self.desk.battle)
        self.view.table.setFocus()
        self.finished.emit()


class RollControl(Control):
    """The prompt takes the place of the card while the table rolls."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.prompt = RollPrompt()
        self.view.side.add(self.prompt)
        self.prompt.answered.connect(self._answer)
        self.prompt.taken_back.connect(self.take_back)
        self.prompt.handed_over.connect(self._hand_over)
        self.prompt.left.connect(self.leave)
        self.view.card.take_back.clicked.connect(self.take_back)
        self.prompt.guard.watch(self.view.card.take_back, self.view.panel.sheet)
        self.desk.changed.connect(self.refresh)
        self.view.table.editing_ended.connect(self.refresh)
        self.desk.told.connect(self.prompt.complain)

    @property
    def asking(self) -> bool:
        return not self.prompt.isHidden()

    def take_back(self) -> None:
        if self.desk.game and self.desk.game.can_take_back:
            self.desk.act(Ask.TAKE_BACK)

    def leave(self) -> None:
        self.desk.act(Ask.LEAVE_ROLL)

    def _answer(self, answers: list[Answer]) -> None:
        self.desk.act(GiveDice(tuple(answers)))

    def _hand_over(self) -> None:
        if handful := self.prompt.handful:
            self.desk.submit(Ask.ROLL_THE_REST, handful.keeping(self.prompt.tray.ticks, self.desk.roller))

    def refresh(self) -> None:
        game, was_asking = self.desk.game, self.asking
        roll = game.rolls.get(REFEREE) if game and not self.desk.replay else None
        if game and roll:
            handful = handful_for(roll, game.battle)
            if self.desk.change_is_a_players and was_asking:
                return
            # Orders can be typed one after another while a check waits for its dice.
            typing_orders = self.view.table.editing and handful == self.prompt.handful
            self.prompt.dial.up = self.view.panel.compass.up
            self.prompt.in_a_run = any(isinstance(each, RollAttacks) for each in roll.work.commands)
            occasion = dice_words.occasion(roll, game.battle, game.report)
            self.prompt.ask_for(handful, game.battle, occasion, roll.can_wait, game.can_take_back)
            self.view.side.bring_forward(self.prompt)
            if not typing_orders:
                self.prompt.setFocus()
        elif was_asking:
            self.view.table.setFocus()
            self.prompt.dismiss()
            self.view.side.put_away(self.prompt)
            if self.desk.change_is_a_players:
                self.desk.told.emit(
                    "Your roll has stopped, because a player's action has changed what it was for."
                )
        self.view.card.offer_take_back(bool(game and game.can_take_back and not self.desk.replay))


class KeyRouter(Control):
    """Keys that no editor or dialog wanted: first to a roll, and otherwise digits start a quick entry."""

    def __init__(self, window: MainWindow, entry: EntryControl, roll: RollControl) -> None:
        super().__init__(window)
        self._entry, self._roll = entry, roll
        window.key_pressed.connect(self._route)
        entry.finished.connect(roll.refresh)

    def _route(self, event: QKeyEvent) -> None:
        text = event.text()
        if not self.window.in_battle:
            return
        if self.desk.replay:
            if event.key() == Qt.Key.Key_Escape:
                self.desk.end_replay()
            elif text.isdecimal():
                self.desk.told.emit(READ_ONLY)
        elif event.key() == Qt.Key.Key_Backspace:
            self._roll.take_back()
        elif self._roll.asking:
            if event.key() == Qt.Key.Key_Escape:
                self._roll.leave()
            elif text.isdecimal():
                self._roll.prompt.setFocus()
                self._roll.prompt.type_digit(int(text))
        elif text.isdecimal():
            self._entry.begin(text)
        elif event.key() == Qt.Key.Key_Escape:
            self.view.prompt_bar.filter.clear()
            self.view.table.select_only_current()
            self.view.table.setFocus()
