"""A battle and its steps. Undo and redo copy stored values, and never call a rule."""

from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

import msgspec

from offcourse.files.battle import entities
from offcourse.files.battle.deeds import Deed
from offcourse.files.battle.entities import ABSENT
from offcourse.files.battle.record import Change, DiceAside, LoggedStep, Report, Values, Waiting
from offcourse.files.battle.schema import DamagedBattle
from offcourse.files.battle.store import Store
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted

T = TypeVar("T")

# The save thread competes with the window for Python at every statement, so many ships go in one.
# This many stays within any SQLite's limit on the values in a statement.
_ROWS_AT_ONCE = 300
_NO_SECRET = ("stamp", "checksum", "position", "waiting", "players waiting", "dice aside", "board", "to do")


class Snapshot(NamedTuple):
    position: int
    battle: Battle


class History:
    """Changes reach the file only when its store is next saved, so that an action is one transaction."""

    def __init__(self, store: Store) -> None:
        self.store = store
        rows = store.read(entities.PRESENT)
        self._values: Values = {(kind, entity_id): value for kind, entity_id, value in rows}
        self.battle = self.patched(None, self._values)
        meta = dict(store.read("SELECT key, value FROM meta"))
        self.length: int = store.read("SELECT coalesce(max(number), 0) FROM step")[0][0]
        self.position: int = meta.get("position", 0)  # the number of steps that stand
        if not isinstance(self.position, int) or not 0 <= self.position <= self.length:
            raise DamagedBattle(store.path, "part of its history is missing")
        self.waiting = self._decode(meta["waiting"], Waiting) if meta.get("waiting") else None
        self.players_waiting = self._decode(meta.get("players waiting", b"{}"), dict[str, Waiting])
        self.dice_aside = self._decode(meta.get("dice aside", b"[]"), tuple[DiceAside, ...])
        self._newest: tuple[int, Report] | None = None  # every refresh asks for it
        if not store.intact:
            raise DamagedBattle(store.path, "its contents do not match their checksum")

    @classmethod
    def create(cls, path: Path, battle: Battle) -> Self:
        store = Store.blank(path)
        _write_values(store, entities.differences(None, battle))
        history = cls(store)
        store.save_as(path)
        return history

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(Store.open(path))

    @property
    def path(self) -> Path:
        return self.store.path

    def record(self, battle: Battle, report: Report, amend: bool = False, deed: Deed | None = None) -> None:
        """Add a step, dropping any that were undone. With `amend`, rewrite the last step instead.

        Only a step that has its `deed` can be corrected.
        """
        changes = {change.key: change for change in self._changes(self.position)} if amend else {}
        values = entities.differences(self.battle, battle)
        values = {key: value for key, value in values.items() if value != self._values.get(key, ABSENT)}
        for key, value in values.items():
            before = changes[key].before if key in changes else msgspec.Raw(self._values.get(key, ABSENT))
            changes[key] = Change(key, before, msgspec.Raw(value))
        number = self.position + (not amend)
        step = (number, battle.turn, msgspec.json.encode(report), msgspec.json.encode(list(changes.values())))
        self.store.write(("step", number), "INSERT OR REPLACE INTO step VALUES (?, ?, ?, ?)", *step)
        if deed:
            self._write_deed(number, deed)
        else:
            self.store.write(("deed", number), "DELETE FROM deed WHERE number = ?", number)
        self._newest = number, report
        self._arrive(battle, values, number)
        self.forget_undone()

    def mark_as_finished(self) -> None:
        """Nothing of the last step was left waiting after all."""
        if (deed := self.deed(self.position)) and deed.unfinished:
            self._write_deed(self.position, msgspec.structs.replace(deed, unfinished=False))

    def forget_undone(self) -> None:
        if self.length > self.position:
            for table in ("step", "deed"):
                self.store.write(
                    (table, "after", self.position), f"DELETE FROM {table} WHERE number > ?", self.position
                )
        self.length = self.position

    def forget_secrets(self) -> None:
        """For a copy that goes to somebody else. Undone steps go too, since one may have opened sealed orders."""
        self.forget_undone()
        self.store.write(("meta", "secrets"), f"DELETE FROM meta WHERE key NOT IN {_NO_SECRET}")
        self.store.erase_what_is_deleted()

    def undo(self) -> Report:
        if not self.position:
            raise Refusal("There is nothing to undo.")
        values = {change.key: bytes(change.before) for change in self._changes(self.position)}
        report = self._report(self.position)
        self._arrive(self.patched(self.battle, values), values, self.position - 1)
        return report

    def redo(self) -> Report:
        if self.position == self.length:
            raise Refusal("There is nothing to redo.")
        values = self.result_of(self.position + 1)
        report = self._report(self.position + 1)
        self._arrive(self.patched(self.battle, values), values, self.position + 1)
        return report

    def wait_for(self, waiting: Waiting | None) -> None:
        if waiting != self.waiting:
            self.store.set_meta("waiting", waiting and msgspec.json.encode(waiting))
            self.waiting = waiting

    def wait_for_players(self, waiting: dict[str, Waiting]) -> None:
        if waiting != self.players_waiting:
            self.store.set_meta("players waiting", msgspec.json.encode(waiting))
            self.players_waiting = waiting

    def keep_aside(self, dice: tuple[DiceAside, ...]) -> None:
        if dice != self.dice_aside:
            self.store.set_meta("dice aside", msgspec.json.encode(dice))
            self.dice_aside = dice

    def note(self, key: str, kind: type[T]) -> T | None:
        """Something that is kept with the battle, but is no part of its steps."""
        rows = self.store.read("SELECT value FROM meta WHERE key = ?", key)
        return self._decode(rows[0][0], kind) if rows else None

    def keep_note(self, key: str, value: object) -> None:
        self.store.set_meta(key, msgspec.json.encode(value))

    def turn_began(self, turns_ago: int = 0) -> int:
        """The last step of the turn before, or 0."""
        sql = "SELECT number FROM step WHERE number <= ? AND turn < ? ORDER BY number DESC LIMIT 1"
        return next(
            (int(number) for (number,) in self.store.read(sql, self.position, self.battle.turn - turns_ago)),
            0,
        )

    def report(self, number: int) -> Report | None:
        """What a step said, or None if there is no such step to read."""
        try:
            return self._report(number) if 1 <= number <= self.length else None
        except DamagedBattle:
            return None

    def log(self, after: int = 0) -> list[LoggedStep]:
        """The steps that stand, each as the corrections since have left it."""
        rows = self.store.read(
            "SELECT number, turn, report FROM step WHERE number > ? AND number <= ? ORDER BY number",
            after,
            self.position,
        )
        revised = {
            each.number: LoggedStep(each.number, each.turn, each.report, number)
            for number, deed in self.corrections(after).items()
            for each in deed.revisions
        }
        return [
            revised.get(number) or LoggedStep(number, turn, self._decode(report, Report))
            for number, turn, report in rows
        ]

    def deed(self, number: int) -> Deed | None:
        return self._deeds("number = ?", number).get(number)

    def deeds(self, after: int = 0) -> dict[int, Deed]:
        return self._deeds("number > ?", after)

    def corrections(self, after: int = 0) -> dict[int, Deed]:
        return self._deeds("number > ? AND corrects", after)

    def result_of(self, number: int) -> Values:
        """The entities that a step changed, as it left them at the time."""
        return {change.key: bytes(change.after) for change in self._changes(number)}

    def patched(self, old: Battle | None, values: Values) -> Battle:
        try:
            return entities.patched(old, values)
        except Refusal as refusal:
            raise DamagedBattle(self.store.path, refusal) from None

    def snapshot(self) -> Snapshot:
        return Snapshot(self.position, self.battle)

    def snapshot_at(self, position: int, near: Snapshot | None = None) -> Snapshot:
        """The battle as it was after that step, reached from the present or from a snapshot that is nearer."""
        if not 0 <= position <= self.position:
            raise Refusal(f"There is no step {position}. The battle has {counted(self.position, 'step')}.")
        start, battle = near or self.snapshot()
        values: Values = {}
        for number in range(start, position, -1):
            values |= {change.key: bytes(change.before) for change in self._changes(number)}
        for number in range(start + 1, position + 1):
            values |= self.result_of(number)
        return Snapshot(position, self.patched(battle, values))

    def _arrive(self, battle: Battle, values: Values, position: int) -> None:
        _write_values(self.store, values)
        self.store.set_meta("position", position)
        self._values |= values
        self.battle, self.position = battle, position

    def _write_deed(self, number: int, deed: Deed) -> None:
        row = (number, deed.corrects, msgspec.json.encode(deed))
        self.store.write(("deed", number), "INSERT OR REPLACE INTO deed VALUES (?, ?, ?)", *row)

    def _deeds(self, condition: str, value: int) -> dict[int, Deed]:
        """Of the steps that stand, in order."""
        sql = f"SELECT number, value FROM deed WHERE {condition} AND number <= ? ORDER BY number"
        return {
            number: self._decode(data, Deed) for number, data in self.store.read(sql, value, self.position)
        }

    def _changes(self, number: int) -> list[Change]:
        return self._of_step(number, "changes", list[Change])

    def _report(self, number: int) -> Report:
        if self._newest and self._newest[0] == number:
            return self._newest[1]
        return self._of_step(number, "report", Report)

    def _of_step(self, number: int, column: str, kind: type[T]) -> T:
        rows = self.store.read(f"SELECT {column} FROM step WHERE number = ?", number)
        return self._decode(rows[0][0] if rows else b"", kind)

    def _decode(self, data: bytes, kind: type[T]) -> T:
        try:
            return msgspec.json.decode(data, type=kind)
        except (ValueError, TypeError, RecursionError):
            raise DamagedBattle(self.store.path, "part of its history is unreadable") from None


def _write_values(store: Store, values: Values) -> None:
    present = [(*key, value) for key, value in values.items() if value != ABSENT]
    for first in range(0, len(present), _ROWS_AT_ONCE):
        rows = present[first : first + _ROWS_AT_ONCE]
        store.write(
            ("entities", *(row[:2] for row in rows)),
            f"INSERT INTO entity VALUES {', '.join(['(?, ?, ?)'] * len(rows))} "
            "ON CONFLICT (kind, id) DO UPDATE SET value = excluded.value",
            *chain.from_iterable(rows),
        )
    for key, value in values.items():
        if value == ABSENT:
            store.write(("entities", key), "DELETE FROM entity WHERE kind = ? AND id = ?", *key)
