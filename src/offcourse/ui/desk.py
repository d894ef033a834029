"""The referee's desk: the open game, and the one signal that tells every view it has changed."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from offcourse.files.battle.history import History
from offcourse.play.game import Game
from offcourse.play.rollers import program_dice
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal

if TYPE_CHECKING:
    from offcourse.rules.engine.action import Command
    from offcourse.rules.engine.dice import Roller
    from offcourse.rules.model.ship import Ship
    from offcourse.ui.settings import Settings

BACKUP_DELAY_MS = 100


class Desk(QObject):
    opened = Signal()  # another battle; `changed` follows
    changed = Signal()
    selected = Signal()
    save_ended = Signal()  # well or badly, some time after `changed`
    told = Signal(str)  # a refusal, or other news that is not part of the game

    def __init__(self, settings: Settings, roller: Roller | None = None) -> None:
        super().__init__()
        self.settings = settings
        self.roller = roller or program_dice()
        self.table_rolls = settings.text("dice") == "table"
        self.game: Game | None = None
        self._selection: int | None = None
        self._left_over = False  # the selection is last turn's
        self._backup: Thread | None = None
        self._backup_due = QTimer(self)  # a backup waits until the new turn has been painted
        self._backup_due.setSingleShot(True)
        self._backup_due.timeout.connect(self._back_up)

    @property
    def battle(self) -> Battle:
        return self.game.battle if self.game else Battle()

    @property
    def ship(self) -> Ship | None:
        """The ship on the compass and the sheet."""
        return self.battle.find(self._selection)

    @property
    def trouble(self) -> str:
        return self.game.history.store.trouble if self.game else ""

    @property
    def saving(self) -> bool:
        return self.game is not None and self.game.history.store.saving

    def open(self, history: History) -> None:
        self.close()
        self.game, self._selection = Game(history), None
        self.settings.remember(history.store.path)
        self._follow()
        self.opened.emit()
        self.changed.emit()

    def settle_in(self) -> None:
        """The part of opening that can wait until the window is up."""
        import concurrent.futures.thread  # noqa: F401 - or the first save would wait for it

        from offcourse.files.battle import backups

        if self.game:
            if self.game.history.waiting:
                self.do(Game.resume)
            newest = backups.backups_of(self.game.history.store.path)[:1]
            if not newest or newest[0].turn != self.battle.turn:
                self._back_up()

    def close(self) -> None:
        self._catch_up()
        if self._backup:
            self._backup.join()
        if self.game:
            self.game.history.store.close()
        self.game = None

    def select(self, ship_id: int) -> None:
        self._left_over = False
        if ship_id != self._selection:
            self._selection = ship_id
            self.selected.emit()

    def drop_old_selection(self) -> None:
        """Go to the first ship, unless one has been chosen in this turn."""
        if self._left_over and (ship := self._first_ship()):
            self.select(ship.id)

    def set_table_rolls(self, table_rolls: bool) -> None:
        self.table_rolls = table_rolls
        self.settings.set("dice", "table" if table_rolls else "program")
        self.changed.emit()

    def act(self, command: Command, other_dice: bool = False) -> bool:
        return self.do(lambda game: game.act(command, self.chosen_roller(other_dice)))

    def chosen_roller(self, other_dice: bool = False) -> Roller | None:
        return None if self.table_rolls != other_dice else self.roller

    def do(self, change: Callable[[Game], None]) -> bool:
        """Change the game, and tell the views while it is being saved. A refusal is told instead."""
        if not self.game or self.pick_up():
            return False
        self._catch_up()
        turn, report, refusal = self.battle.turn, self.game.report, ""
        try:
            change(self.game)
        except Refusal as error:
            refusal = str(error)
        finally:
            self.game.history.store.start_save(self.save_ended.emit)
        if self.game.report is not report or self.game.needs or not self.ship:
            self._follow()
        self._left_over |= self.battle.turn > turn
        self.changed.emit()
        if refusal:
            self.told.emit(refusal)
        if self.battle.turn > turn:
            self._backup_due.start(BACKUP_DELAY_MS)
        return not refusal

    def save(self) -> bool:
        """Wait until everything is on the disk, trying again if need be, and say whether it is."""
        saved = not self.game or self.game.history.store.save()
        self.save_ended.emit()
        return saved

    def save_elsewhere(self, path: Path) -> None:
        if self.game:
            self.game.history.store.save_as(path)
            self.settings.remember(self.game.history.store.path)
            self.changed.emit()

    def pick_up(self) -> bool:
        """Load what another program has saved to our file, and say whether there was anything."""
        if not self.game or not self.game.history.store.changed_elsewhere():
            return False
        try:
            history = History.open(self.game.history.store.path)
        except Refusal:
            return False  # play on: the next save leaves that file alone, and raises the banner
        self.open(history)
        self.settle_in()
        self.told.emit(
            "Another program has changed this battle. It is now up to date here: check it, and carry on."
        )
        return True

    def _follow(self) -> None:
        """Show the ship that is rolling, or else the one that the last result is about."""
        about = self.game.report.headline.ship if self.game and self.game.report else None
        if self.game and self.game.needs:
            roller = self.game.needs.throw.roll.roller
            about = next((ship.id for ship in self.battle.ships if ship.title == roller), about)
        ship = self.battle.find(about) or self.ship or self._first_ship()
        self._selection = ship.id if ship else None
        self._left_over &= about is None

    def _first_ship(self) -> Ship | None:
        return min(self.battle.ships, key=lambda ship: (not ship.on_table, ship.number), default=None)

    def _catch_up(self) -> None:
        if self._backup_due.isActive():
            self._backup_due.stop()
            self._back_up()

    def _back_up(self) -> None:
        from offcourse.files.battle import backups

        if not self.game or self.trouble:
            return
        store, turn, earlier = self.game.history.store, self.battle.turn, self._backup
        path, image = store.path, store.image()

        def write() -> None:
            if earlier:
                earlier.join()
            try:
                backups.back_up(path, turn, image)
            except Refusal as refusal:
                self.told.emit(f"There is no backup for turn {turn}. {refusal}")

        self._backup = Thread(target=write, name="backup")
        self._backup.start()
