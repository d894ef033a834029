"""The one way in to an open battle, for the window, the command line and other programs alike."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast

from offcourse.files import disk
from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX, OnDisk, Store
from offcourse.files.battle.writers_lock import WritersLock
from offcourse.play.game import Game
from offcourse.play.journal.stored_commands import declared_in
from offcourse.play.judging import as_things_stand, judged
from offcourse.play.requests.kinds import QuickEntry, Request
from offcourse.rules.combat.fire import Fire
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal

CHANGED_ELSEWHERE = (
    "Another program has changed this battle. It is now up to date here: check it, and carry on."
)
_NOBODY = Actor("")  # for a change that must not disturb the referee


class Changed(NamedTuple):
    """Something was asked of the game, which may now differ. Even a refusal can come after part of it."""

    new_report: bool
    new_turn: bool
    actor: Actor = REFEREE


class Remarked(NamedTuple):
    """For the referee, about something that is in no step."""

    text: str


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


News = Changed | Remarked | Reloaded | Conflict | SaveEnded | BackupFailed


class BattleHost:
    """It owns the open battle: who may do what, saving, backups, and changes made by other programs.

    Use it from one thread. Saves and backups run on their own, and `tell` hears of them there.
    Without `autosave`, nothing reaches the disk until `save`, so several requests can be all or nothing. Its
    owner then holds the `WritersLock`.
    """

    def __init__(
        self, history: History, tell: Callable[[News], object] = lambda news: None, autosave: bool = True
    ) -> None:
        self.game = Game(history)
        self._tell, self._autosave = tell, autosave
        self._backup_due, self._is_alone = False, False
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
            self._change(_resume, REFEREE)

    def submit(
        self,
        actor: Actor,
        request: Request | QuickEntry,
        roller: Roller | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        """Do what is asked, or raise `Refusal`. With no roller, the actor rolls real dice.

        `then` is called once it is done, and any note that it keeps is saved along with it.
        """

        def change(game: Game) -> None:
            _carry_out(actor, request, roller, game)
            then()

        self._change(change, actor)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """No other program saves to the battle from now until what is done meanwhile has been saved."""
        if self._is_alone or not self._autosave:
            yield
            return
        self._store.finish_save()
        lock, self._is_alone = WritersLock(self.path), True
        try:
            yield
        finally:
            self._is_alone = False
            self._store.after_the_save(lock.close)

    def keep_notes(self, keep: Callable[[], object]) -> None:
        """Save what is kept with the battle but is no part of its play, such as who has which seat."""
        self._change(lambda game: keep(), _NOBODY)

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

    def _change(self, change: Callable[[Game], object], actor: Actor) -> None:
        """Every change to the game passes through here, to be saved and told."""
        with self.alone():
            if self.pick_up() and actor == REFEREE:  # who may have meant it for the battle as it was
                raise Refusal(CHANGED_ELSEWHERE)
            self.back_up_if_due()
            turn, report = self.battle.turn, self.game.report
            try:
                change(self.game)
            finally:
                self._backup_due |= self.battle.turn > turn
                if self.game.report is not report:
                    self.game.pace.follow(turn, time.time())
                if self._autosave:
                    self._store.start_save(partial(self._tell, SaveEnded()))
                self._tell(Changed(self.game.report is not report, self.battle.turn > turn, actor))
                if remarks := self.game.remarks.take_the_referee_s():
                    self._tell(Remarked(" ".join(remarks)))

    def _look_at_file(self, read_all: bool = False) -> OnDisk:
        """Unless the file is ours or carries on from ours, the battle exists only in memory, and is made safe."""
        on_disk = self._store.on_disk(read_all)
        if on_disk not in (OnDisk.OURS, OnDisk.CONTINUED, OnDisk.BUSY):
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


def _carry_out(actor: Actor, asked: Request | QuickEntry, roller: Roller | None, game: Game) -> None:
    request = judged(asked, game, actor)
    if not isinstance(request, Command):
        request.carry_out(game, actor, roller)
        return
    command = request if actor == REFEREE else as_things_stand(request, game, actor)
    game.act(
        replace(command, in_handfuls=not roller) if isinstance(command, Fire) else command, roller, actor
    )


def _resume(game: Game) -> None:
    """A correction that was half rolled in format 2 is stored as it was typed."""
    game.resume(lambda stored: cast(Command, judged(declared_in(stored), game, REFEREE)))
