"""The referee's desk: the battle host's news as signals, and the selection."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from offcourse.files.battle.history import History
from offcourse.files.battle.record import Report
from offcourse.play.forms.order_writers import order_writers
from offcourse.play.game import Game
from offcourse.play.host import (
    CHANGED_ELSEWHERE,
    BackupFailed,
    BattleHost,
    Changed,
    Conflict,
    News,
    Reloaded,
    Remarked,
    SaveEnded,
)
from offcourse.play.journal.replay import Replay
from offcourse.play.messages.prompts import Prompt, prompt_for
from offcourse.play.requests.kinds import Request
from offcourse.play.rollers import DICE_NOTE, program_dice
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.ui.desk.settings import Settings

READ_ONLY = "This is a replay, so nothing can be changed. Press Esc to go back to the game."


class PhoneStatus(NamedTuple):
    awake: frozenset[str] = frozenset()  # players
    is_asking: bool = False  # a phone is waiting for the referee's yes


class Desk(QObject):
    opened = Signal()  # another battle; `changed` follows
    closing = Signal()  # the battle, whose host can still be used
    changed = Signal()
    selected = Signal()
    save_ended = Signal()  # well or badly, some time after `changed`
    conflicted = Signal(object)  # the Path that now holds something else
    drafts_wanted = Signal()  # something is about to be done, so any order that is half written must go first
    phones_changed = Signal()
    told = Signal(str)  # a refusal, or other news that is not part of the game

    def __init__(self, settings: Settings, roller: Roller | None = None) -> None:
        super().__init__()
        self.settings = settings
        self.roller = roller or program_dice()
        self.table_rolls = settings.text("dice") == "table"
        self.host: BattleHost | None = None
        self.replay: Replay | None = None
        self.phones = PhoneStatus()
        self.change_is_a_players = False  # while `changed` is being sent
        self._selection: int | None = None
        self._left_over = False  # the selection has only followed the game
        self.save_ended.connect(self._back_up_if_due, Qt.ConnectionType.QueuedConnection)

    @property
    def game(self) -> Game | None:
        return self.host.game if self.host else None

    @property
    def battle(self) -> Battle:
        """The battle that is on show, which in a replay is an earlier one."""
        shown = self.replay or self.host
        return shown.battle if shown else Battle()

    @property
    def battle_with_seals(self) -> Battle:
        """`battle`, marked with which ships have sealed orders."""
        return self.game.sealed.marked_on(self.battle) if self.game and not self.replay else self.battle

    @property
    def prompt(self) -> Prompt:
        """What the referee is to do next."""
        writers = order_writers(self.game) if self.game and self.battle.phase == "orders" else ()
        return prompt_for(self.battle_with_seals, [each.player for each in writers if each.wants_the_laptop])

    @property
    def report(self) -> Report | None:
        shown = self.replay or self.game
        return shown.report if shown else None

    @property
    def ship(self) -> Ship | None:
        """The ship on the compass and the sheet."""
        return self.battle.find(self._selection)

    @property
    def selection_has_followed(self) -> bool:
        """Nobody has chosen a ship since the last step."""
        return self._left_over

    @property
    def in_the_lesson(self) -> bool:
        return self.host is not None and self.host.path == self.settings.home / self.settings.text("lesson")

    @property
    def trouble(self) -> str:
        return self.host.trouble if self.host else ""

    @property
    def saving(self) -> bool:
        return self.host is not None and self.host.saving

    def has_open(self, path: Path) -> bool:
        return self.host is not None and self.host.path == path

    def open(self, history: History) -> None:
        self.close()
        self.host = BattleHost(history, self._hear)
        self.settings.remember(history.path)
        kept = history.note(DICE_NOTE, bool)
        self.table_rolls = self.settings.text("dice") == "table" if kept is None else kept
        self._show_afresh()

    def settle_in(self) -> None:
        """The rest of opening, for when the controls are ready to ask for dice."""
        self._attempt(BattleHost.settle_in)

    def close(self) -> None:
        if self.host:
            self.closing.emit()
            self.host.close()
        self.host, self.replay = None, None

    def show_step(self, step: int) -> None:
        """Begin a replay, or move within it."""
        if self.game:
            try:
                self.replay = self.replay or Replay(self.game.history)
                self.replay.go_to(step)
            except Refusal as refusal:
                self.told.emit(str(refusal))
            self._follow(new_report=True)
            self.changed.emit()

    def end_replay(self) -> None:
        if self.replay:
            self.replay = None
            self._follow(new_report=True)
            self.changed.emit()

    def select(self, ship_id: int) -> None:
        self._left_over = False
        if ship_id != self._selection:
            self._selection = ship_id
            self.selected.emit()

    def drop_old_selection(self) -> None:
        """Go to the first ship that has no order, unless one has been chosen since the last step."""
        if self._left_over and (ship := self._first_ship()):
            self.select(ship.id)

    def prefer_table_rolls(self, table_rolls: bool) -> None:
        """For battles that have yet to be played. The others keep their own choice."""
        self.settings.set("dice", "table" if table_rolls else "program")

    def set_table_rolls(self, table_rolls: bool) -> None:
        self.table_rolls = table_rolls
        self.prefer_table_rolls(table_rolls)
        if not self.replay:
            self._attempt(lambda host: host.keep_notes(self._note_who_rolls))
        self.changed.emit()

    def set_phones(self, phones: PhoneStatus) -> None:
        if phones != self.phones:
            self.phones = phones
            self.phones_changed.emit()

    def chosen_roller(self, other_dice: bool = False) -> Roller | None:
        return None if self.table_rolls != other_dice else self.roller

    def submit(self, request: Request, roller: Roller | None) -> Refusal | None:
        """Send a request as the referee. A refusal is told, and returned."""
        self.drafts_wanted.emit()
        return self._attempt(lambda host: host.submit(REFEREE, request, roller, self._note_who_rolls))

    def act(self, command: Request, other_dice: bool = False) -> bool:
        """`submit` with the table's choice of dice, and say whether it was done."""
        return self.submit(command, self.chosen_roller(other_dice)) is None

    def save(self, write_again: bool = False) -> bool:
        return not self.host or self.host.save(write_again)

    def save_elsewhere(self, path: Path) -> None:
        if self.host:
            self.host.save_elsewhere(path)
            self.settings.remember(self.host.path)
            self.changed.emit()

    def pick_up(self) -> bool:
        if picked_up := self.host is not None and self.host.pick_up():
            self.told.emit(CHANGED_ELSEWHERE)
        return picked_up

    def _note_who_rolls(self) -> None:
        if self.game and self.game.history.note(DICE_NOTE, bool) != self.table_rolls:
            self.game.history.keep_note(DICE_NOTE, self.table_rolls)

    def _attempt(self, ask: Callable[[BattleHost], None]) -> Refusal | None:
        if not self.host:
            return Refusal("No battle is open.")
        try:
            if self.replay:
                raise Refusal(READ_ONLY)
            ask(self.host)
        except Refusal as refusal:
            self.told.emit(str(refusal))
            return refusal
        return None

    def _hear(self, news: News) -> None:
        """News of saves and backups arrives on other threads, so it may only be passed on as signals."""
        match news:
            case Changed(actor=actor) if (
                actor != REFEREE
            ):  # the referee's selection and typing are left alone
                self.change_is_a_players = True
                self.changed.emit()
                self.change_is_a_players = False
            case Changed(new_report, new_turn):
                self._follow(new_report)
                self._left_over |= new_turn or new_report
                self.changed.emit()
            case Remarked(text):
                self.told.emit(text)
            case Reloaded():
                self._show_afresh()
            case Conflict(other) if self.host:
                self.settings.remember(self.host.path)
                self.changed.emit()
                self.conflicted.emit(other)
            case SaveEnded():
                self.save_ended.emit()
            case BackupFailed(turn, reason):
                self.told.emit(f"There is no backup for turn {turn}. {reason}")

    def _back_up_if_due(self) -> None:
        if self.host:
            self.host.back_up_if_due()

    def _show_afresh(self) -> None:
        self._selection, self.replay, self._left_over = None, None, True
        self._follow(new_report=True)
        self.opened.emit()
        self.changed.emit()

    def _follow(self, new_report: bool) -> None:
        """Show the ship that is rolling, or else the one that the last result is about."""
        game = self.game
        if not game or not (new_report or game.needs or not self.ship):
            return
        about = self.report.headline.ship if self.report else None
        if self.report and about is None and self.report.tone == "knock":  # a correction that turns models
            about = next((line.ship for line in self.report.lines if line.style == "instruction"), None)
        roll = None if self.replay else game.rolls.get(REFEREE)
        if roll and (not new_report or roll.position == game.history.position):  # unless this is an order
            about = roll.needs.throw.roll.ship or (about if new_report else None)
        ship = self.battle.find(about) or self.ship or self._first_ship()
        self._selection = ship.id if ship else None

    def _first_ship(self) -> Ship | None:
        ships = self.battle_with_seals.ships
        return min(
            ships, key=lambda ship: (not ship.fighting, bool(ship.turn.order), ship.number), default=None
        )
