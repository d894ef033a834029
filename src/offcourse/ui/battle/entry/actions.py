"""Previewing and submitting a quick entry."""

from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.game import FINISH_THE_ROLL
from offcourse.play.notation.entry import parse_entry
from offcourse.play.notation.lookup import splits
from offcourse.play.requests import request_in
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder, MoveShips, RevealOrders
from offcourse.ui.battle.entry.entry_line import EntryLine
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.previewer import Previewer
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section


class EntryActions(Control):
    finished = Signal()

    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        reviewer: Reviewer,
        line: EntryLine,
        table: ShipTable,
        panel: ShipPanel,
    ) -> None:
        super().__init__(desk, window)
        self._reviewer, self._table, self._panel = reviewer, table, panel
        self._line, self._field = line, line.field
        self._field.textChanged.connect(self._preview)
        self._field.submitted.connect(self._submit)
        self._field.cancelled.connect(self._finish)
        desk.changed.connect(self._battle_changed)
        self._previewer = Previewer(self)
        self._previewer.odds_ready.connect(self._preview, Qt.ConnectionType.QueuedConnection)
        self._submitting = False

    def menu_items(self) -> MenuItems:
        return [Item(Section.TYPING, 10, "quick_entry", "&Quick entry", self.begin, "/")]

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
        text, line = self._field.text(), self._line
        game, battle = self.desk.game, self.desk.battle
        if not text.strip():
            self._previewer.stop()
            line.say()
            return
        with suppress(Refusal):
            ships, _ = splits(battle, text.split())[0]
            if self._field.hasFocus():
                self.desk.select(ships[0].id)
                self._table.select_only_current()
        try:
            entry = parse_entry(text, battle)
            if not isinstance(entry, str) and self._reviewer.needs_review(entry):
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
        self._panel.show_ship(self.desk.ship, battle, foreseen and foreseen.move)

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
            done = self._reviewer.send(request, other_dice)
        finally:
            self._submitting = False
        if done:
            self._finish()
        else:
            self._field.set_refused()

    def _finish(self) -> None:
        self._field.clear()
        self._panel.show_ship(self.desk.ship, self.desk.battle)
        self._table.setFocus()
        self.finished.emit()
