"""Previewing and submitting a quick entry."""

from contextlib import suppress
from copy import deepcopy

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.flight_words import board_told
from offcourse.play.game import FINISH_THE_ROLL
from offcourse.play.judging import check_sealable
from offcourse.play.notation.entry import Typed, parse_entry
from offcourse.play.notation.lookup import splits
from offcourse.play.pending.board import Board
from offcourse.play.requests.board import AimSeveral, RollBoard
from offcourse.play.requests.orders import SealOrder
from offcourse.play.requests.to_do import ChoresDone
from offcourse.play.requests.turning_back import Redo, Undo
from offcourse.rules.combat.flight.strikes import RollAttacks
from offcourse.rules.engine.action import dry_run
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.legs import Move
from offcourse.rules.moving.movement import GiveOrder, MoveShips
from offcourse.ui.battle.entry.entry_line import EntryLine
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.previewer import Previewer
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section
from offcourse.ui.kit.style_sheet import Ink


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
        desk.closing.connect(self._field.clear)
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
        battle = self.desk.battle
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
            said, ink, move = self._foresee(self._read(text))
        except Refusal as refusal:
            line.say(str(refusal))  # quietly: it may only be unfinished
            return
        line.say(said, ink)
        self._panel.show_ship(self.desk.ship, battle, move)

    def _read(self, text: str) -> Typed:
        return parse_entry(text, self.desk.battle, self.desk.game.battle_before if self.desk.game else None)

    def _foresee(self, request: Typed) -> tuple[str, Ink, Move | None]:
        game = self.desk.game
        if isinstance(request, ChoresDone):
            return "Enter will say that everything has been done on the table.", "text", None
        if isinstance(request, Undo | Redo) or not game:
            return f"Enter will {'undo' if isinstance(request, Undo) else 'redo'}.", "text", None
        if isinstance(request, SealOrder):
            check_sealable(request, game)
            return "Enter seals it, and it is shown nowhere until the ships move.", "text", None
        if isinstance(request, AimSeveral):
            board = Board(game.battle, deepcopy(game.board.as_kept()), game.board.on_phones)
            request.apply(board, REFEREE)
            return f"{' '.join(board_told(board, request.flyers))} Enter puts it on the board.", "text", None
        if isinstance(request, RollBoard):
            request = game.board.command()
        if isinstance(request, RollAttacks) and request.count > 1:
            cautions = " ".join(f"⚠ {each}" for each in dry_run(game.battle, request).warnings[:2])
            return (
                f"{cautions} Enter rolls {request.count} attacks.".strip(),
                "warning" if cautions else "text",
                None,
            )
        if self._reviewer.needs_review(request):
            why = ", as the ship has moved" * isinstance(request, GiveOrder)
            return f"Enter will show what this changes{why}.", "text", None
        if game.sealed.put_into(request) != request:
            then = ", and move" * isinstance(request, MoveShips)
            cautions = "".join(f"⚠ {each} " for each in game.warnings_of(request))
            return (
                f"{cautions}Enter will open the sealed orders{then}.",
                "warning" if cautions else "text",
                None,
            )
        foreseen = self._previewer.preview(self.desk.battle, game.prepared(request))
        if warnings := (*game.warnings_of(request), *foreseen.warnings):
            return (
                f"⚠ {' '.join(warnings[:3])} {foreseen.text} Enter goes ahead.",
                "warning",
                foreseen.move,
            )
        return f"{foreseen.text} Enter applies.", "text", foreseen.move

    def _submit(self, other_dice: bool) -> None:
        text = self._field.text().strip()
        if not text or (self.desk.ship and text == str(self.desk.ship.number)):  # a number alone just selects
            self._finish()
            return
        try:
            request = self._read(text)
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
            if isinstance(request, SealOrder):
                self._line.say(request.receipt(self.desk.battle), "good")
            if isinstance(request, AimSeveral) and self.desk.game:
                self._line.say(" ".join(board_told(self.desk.game.board, request.flyers)), "good")
        else:
            self._field.set_refused()

    def _finish(self) -> None:
        self._field.clear()
        self._panel.show_ship(self.desk.ship, self.desk.battle)
        self._table.setFocus()
        self.finished.emit()
