"""The entry line and the roll prompt, and which of them a key goes to."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from offcourse.play.game import Game
from offcourse.play.grammar.entry import parse_entry
from offcourse.play.grammar.lookup import splits
from offcourse.play.preview import preview
from offcourse.play.rollers import keeping_failures
from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.errors import Refusal
from offcourse.ui.card.roll_prompt import RollPrompt
from offcourse.ui.controls.base import Control
from offcourse.ui.main_window import MainWindow


class EntryControl(Control):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._field = self.view.entry.field
        self._field.textChanged.connect(self._preview)
        self._field.submitted.connect(self._submit)
        self._field.cancelled.connect(self._finish)
        self.desk.changed.connect(self._battle_changed)
        self._submitting = False

    def begin(self, text: str = "") -> None:
        if self.desk.game and self.desk.game.needs and not self.desk.do(Game.make_way):
            return
        self._field.setFocus()
        if text:
            self._field.setText(text)

    def _battle_changed(self) -> None:
        if not self._submitting:  # or the entry would be previewed once more, on top of itself
            self._preview()

    def _preview(self) -> None:
        text, battle, line = self._field.text(), self.desk.battle, self.view.entry
        if not text.strip():
            line.say()
            return
        with suppress(Refusal):
            ships, _ = splits(battle, text.split())[0]
            if self._field.hasFocus():
                self.desk.select(ships[0].id)
                self.view.table.select_only_current()
        try:
            entry = parse_entry(text, battle)
            foreseen = None if isinstance(entry, str) else preview(battle, entry)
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
            entry = parse_entry(text, self.desk.battle)
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))
            self._field.set_refused()
            return
        self._submitting = True
        try:
            if isinstance(entry, str):
                done = self.desk.do(Game.undo if entry == "undo" else Game.redo)
            else:
                done = self.desk.act(entry, other_dice)
        finally:
            self._submitting = False
        if done:
            self._finish()
        else:
            self._field.set_refused()

    def _finish(self) -> None:
        self._field.clear()
        self.view.panel.show_ship(self.desk.ship, self.desk.battle)
        if not (self.desk.game and self.desk.game.needs):
            self.view.table.setFocus()


class RollControl(Control):
    """The prompt takes the place of the card and the entry line while the table is rolling."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.prompt = RollPrompt()
        self.view.column.insertWidget(self.view.column.indexOf(self.view.card), self.prompt)
        self.prompt.hide()
        self.prompt.answered.connect(self._answer)
        self.prompt.taken_back.connect(self.take_back)
        self.prompt.handed_over.connect(self._hand_over)
        self.prompt.left.connect(self.leave)
        self.desk.changed.connect(self._refresh)
        self.desk.told.connect(self.prompt.complain)

    @property
    def asking(self) -> bool:
        return not self.prompt.isHidden()

    def take_back(self) -> None:
        if self.desk.game and self.desk.game.can_take_back:
            self.desk.do(Game.take_back)

    def leave(self) -> None:
        self.desk.do(Game.leave_roll)

    def _answer(self, answers: list[Answer]) -> None:
        self.desk.do(partial(Game.answer, answers=answers))

    def _hand_over(self) -> None:
        if self.desk.game and self.desk.game.needs:
            roller = keeping_failures(
                self.desk.game.needs.throw, set(self.prompt.tray.ticks), self.desk.roller
            )
            self.desk.do(partial(Game.roll_the_rest, roller=roller))

    def _refresh(self) -> None:
        game, was_asking = self.desk.game, self.asking
        if game and game.needs:
            # A check follows from the hit on the card, which the prompt is about to hide.
            details = (
                [line.text for line in game.report.lines if line.style == "detail"]
                if game.report and game.report.blows
                else []
            )
            about = game.report and game.report.headline.who == game.needs.throw.roll.roller and game.can_wait
            self.prompt.ask(
                game.needs.throw, details[-1] if about and details else "", game.can_wait, game.can_take_back
            )
            self.prompt.show()
            self.prompt.setFocus()
        elif was_asking:
            self.view.table.setFocus()
            self.prompt.hide()
            self.prompt.tray.ticks = set()
        self.view.card.setVisible(not self.asking)
        self.view.entry.setVisible(not self.asking)


class KeyRouter(Control):
    """Keys that no editor or dialog wanted: first to a roll, and otherwise digits start a quick entry."""

    def __init__(self, window: MainWindow, entry: EntryControl, roll: RollControl) -> None:
        super().__init__(window)
        self._entry, self._roll = entry, roll
        window.key_pressed.connect(self._route)

    def _route(self, event: QKeyEvent) -> None:
        text = event.text()
        if not self.desk.game:
            return
        if event.key() == Qt.Key.Key_Backspace:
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
