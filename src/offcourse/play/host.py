"""The one way in to an open battle, for the window, the command line and other programs alike."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from offcourse.files import disk
from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX, OnDisk, Store
from offcourse.play.game import Game
from offcourse.play.requests import Ask, GiveDice, Request, TakeOver
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, check_allowed
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal

CHANGED_ELSEWHERE = (
    "Another program has changed this battle. It is now up to date here: check it, and carry on."
)


class Changed(NamedTuple):
    """Something was asked of the game, which may now differ. Even a refusal can come after part of it."""

    new_report: bool
    new_turn: bool
    actor: Actor = REFEREE


class Reloaded:
    """`game` is a new one, read from the file."""


class Conflict(NamedTuple):
    """Something that does not carry on from this battle has taken its file. The battle has moved to a new one."""

    other: Path


class SaveEnded:
    """Well or badly: `trouble` says which."""


class BackupFailed(NamedTuple):
    turn: int
    reason: str


News = Changed | Reloaded | Conflict | SaveEnded | BackupFailed


class BattleHost:
    """It owns the open battle: who may do what, saving, backups, and changes made by other programs.

    Use it from one thread. Saves and backups run on their own, and `tell` hears of them there.
    Without `autosave`, nothing reaches the disk until `save`, so several requests can be all or nothing.
    """

    def __init__(
        self, history: History, tell: Callable[[News], object] = lambda news: None, autosave: bool = True
    ) -> None:
        self.game = Game(history)
        self._tell, self._autosave = tell, autosave
        self._backup_due = False
        self._backup_writer = ThreadPoolExecutor(1, "backup")

    @property
    def battle(self) -> Battle:
        return self.game.battle

    @property
    def path(self) -> Path:
        return self.game.history.path

    @property
    def saving(self) -> bool:
        return self._store.saving

    @property
    def trouble(self) -> str:
        """Why the file is behind the game, if it is."""
        return self._store.trouble

    @property
    def _store(self) -> Store:
        return self.game.history.store

    def settle_in(self) -> None:
        """See that this turn has a backup, and take up the referee's unfinished roll."""
        newest = backups.backups_of(self.path)[:1]
        self._backup_due = not newest or newest[0].turn != self.battle.turn
        self.back_up_if_due()
        if self.game.history.waiting:
            self.change(Game.resume)

    def submit(self, actor: Actor, request: Request, roller: Roller | None = None) -> None:
        """Do what is asked, or raise `Refusal`. With no roller, the actor rolls real dice."""
        self.change(partial(carry_out, actor, request, roller), actor)

    def change(self, change: Callable[[Game], object], actor: Actor = REFEREE) -> None:
        """Every change to the game passes through here, to be saved and told."""
        if self.pick_up():
            raise Refusal(CHANGED_ELSEWHERE)
        self.back_up_if_due()
        turn, report = self.battle.turn, self.game.report
        try:
            change(self.game)
        finally:
            self._backup_due |= self.battle.turn > turn
            if self._autosave:
                self._store.start_save(partial(self._tell, SaveEnded()))
            self._tell(Changed(self.game.report is not report, self.battle.turn > turn, actor))

    def save(self, write_again: bool = False) -> bool:
        """Wait until everything is on the disk, trying again if need be, and say whether it really is.

        With `write_again`, a file that has been deleted or emptied is made afresh.
        """
        on_disk = self._look_at_file(read_all=self._autosave)
        if on_disk is OnDisk.GONE and write_again:
            with suppress(Refusal):  # the save below will say why not
                self._store.write_again()
        saved = self._store.save()
        self.back_up_if_due()
        self._tell(SaveEnded())
        return saved

    def wait_for_the_disk(self) -> None:
        self._store.finish_save()

    def save_elsewhere(self, path: Path) -> None:
        """Carry on in a new file."""
        self._store.save_as(path)
        self.back_up_if_due()

    def pick_up(self) -> bool:
        """Load what another program has saved to our file, and say whether there was anything."""
        if self._look_at_file() is not OnDisk.CONTINUED:
            return False
        try:
            history = History.open(self.path)
        except Refusal:
            return False  # play on: the next save leaves that file alone, and reports the trouble
        self._store.close()
        self.game = Game(history)
        self._tell(Reloaded())
        if self._autosave:
            with suppress(Refusal):  # an unfinished roll that cannot be taken up is dropped
                self.settle_in()
        return True

    def close(self) -> None:
        """Wait for any save or backup that is under way."""
        self._store.finish_save()
        self.back_up_if_due()
        self._backup_writer.shutdown()
        self._store.close()

    def back_up_if_due(self) -> None:
        """A turn's backup waits until that turn is safely saved. Call this when a save ends, to make it at once."""
        if self._backup_due and not self.saving and self._store.finish_save():
            self._backup_due = False
            self._backup_writer.submit(self._back_up, self.path, self.battle.turn, self._store.image())

    def _look_at_file(self, read_all: bool = False) -> OnDisk:
        """Unless the file is ours or carries on from ours, the battle exists only in memory, and is made safe."""
        on_disk = self._store.on_disk(read_all)
        if on_disk not in (OnDisk.OURS, OnDisk.CONTINUED):
            self._store.fall_behind()
        if on_disk is OnDisk.CONFLICT and self._autosave:
            other = self.path
            with suppress(Refusal):  # then it stays unsaved, and says so
                self._store.save_as(disk.unused_path(other.parent, f"{other.stem[:40]} (kept)", SUFFIX))
                self._backup_due = True
                self._tell(Conflict(other))
        return on_disk

    def _back_up(self, path: Path, turn: int, image: bytes) -> None:
        try:
            backups.back_up(path, turn, image)
        except Refusal as refusal:
            self._tell(BackupFailed(turn, str(refusal)))


def carry_out(actor: Actor, request: Request, roller: Roller | None, game: Game) -> None:
    match request:
        case Ask.UNDO | Ask.REDO | TakeOver() if actor != REFEREE:
            raise Forbidden("Only the referee can undo or redo, or take over a roll.")
        case TakeOver(player):
            game.take_over(player)
        case Ask.UNDO:
            game.undo()
        case Ask.REDO:
            game.redo()
        case Ask.TAKE_BACK:
            game.take_back(actor)
        case Ask.ROLL_THE_REST:
            game.roll_the_rest(roller or program_dice(), actor)
        case Ask.LEAVE_ROLL:
            game.leave_roll(actor)
        case GiveDice(answers):
            game.answer(answers, actor)
        case _:
            check_allowed(actor, request, game.battle)
            game.act(request, roller, actor)
