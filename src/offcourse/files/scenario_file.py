"""The `.ocscenario` file: a battle before its first turn, with its own ships, as readable JSON."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from offcourse.files import bundle, disk, validation
from offcourse.files.document import Document
from offcourse.files.readers.decoding import decode
from offcourse.files.readers.values import check_version, clean, fault_told, naming
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.limits import short, within
from offcourse.rules.model.words import quoted
from offcourse.rules.setup.arrivals import systems_of
from offcourse.rules.setup.opening import KEPT_OF_A_SHIP, as_an_opening

SUFFIX = ".ocscenario"
MARK = "offcourse scenario"
FORMAT = 1
_OF_THE_BATTLE = ("rules", "last_turn", "briefing", "sides", "objectives", "reminders")
_OF_A_SHIP = (
    *("id", "number", "name", "side", "player", "movement", "exempt", "helm"),
    *(*KEPT_OF_A_SHIP, "damage", "design"),
)


class ScenarioDocument(Document[Battle]):
    SUFFIX = SUFFIX

    @staticmethod
    def read(path: Path) -> Battle:
        return read_scenario(path, may_be_empty=True)[0]

    @staticmethod
    def write(path: Path, content: Battle) -> None:
        save_scenario(path, content, overwrite=True)

    def close(self) -> None:
        """A new file that has been given nothing is removed."""
        if (
            self._first
            and not self._first.ships
            and self.content == self._first
            and not self.changed_elsewhere
        ):
            with suppress(OSError):
                self.path.unlink()


def our_scenarios() -> list[Path]:
    """The smallest first."""
    return sorted(disk.files_in(bundle.resource("scenarios")), key=lambda path: path.stat().st_size)


def is_scenario(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX or MARK.encode() in disk.read_start(path, 60)


def save_scenario(path: Path, battle: Battle, overwrite: bool = False) -> None:
    """The present position, as turn 1."""
    battle = _checked(battle)
    ships = [{name: getattr(ship, name) for name in _OF_A_SHIP} for ship in battle.ships]
    fields = {name: getattr(battle, name) for name in _OF_THE_BATTLE}
    data = msgspec.json.encode({"format": MARK, "version": FORMAT, **fields, "ships": ships})
    if len(readable := msgspec.json.format(data, indent=1) + b"\n") <= disk.MOST_BYTES:
        data = readable
    if len(data) > disk.MOST_OWN_BYTES:
        raise Refusal(f"The scenario would pass the limit of {disk.MOST_OWN_BYTES // 1_000_000} MB.")
    disk.write_whole(path, data, overwrite)


def read_scenario(path: Path, may_be_empty: bool = False) -> tuple[Battle, list[str]]:
    """With any warnings."""
    data, warnings = disk.read_whole(path, disk.MOST_OWN_BYTES), list[str]()
    with naming(clean(path.name)):
        try:
            battle = _battle_in(msgspec.json.decode(decode(data, warnings.append)))
        except (ValueError, OverflowError, RecursionError) as error:
            raise Refusal(f"It cannot be read: {fault_told(error)}.") from None
        battle = _checked(battle)
        if not battle.ships and not may_be_empty:
            raise Refusal("It has no ships yet.")
    missing = (each for each in battle.objectives if not all(map(battle.find, each.ships)))
    return battle, warnings + [
        f"Objective {each.number} names a ship that is not in the scenario." for each in missing
    ]


def _battle_in(document: Any) -> Battle:
    if not isinstance(document, dict) or document.get("format") != MARK or "version" not in document:
        raise Refusal("It is not an Off Course scenario.")
    check_version(document["version"], FORMAT)
    ships = msgspec.convert(document.get("ships", []), list[dict[str, Any]])
    known = _only(_OF_THE_BATTLE, document) | {"ships": [_only(_OF_A_SHIP, ship) for ship in ships]}
    return msgspec.convert(known, Battle, strict=False)


def _only(names: Sequence[str], values: dict[str, Any]) -> dict[str, Any]:
    return {name: values[name] for name in names if name in values}


def _checked(battle: Battle) -> Battle:
    sides = [side.name for side in battle.sides]
    within(len(battle.ships), "The number of ships", 0, limits.SHIPS)
    within(len(sides), "The number of sides", 1, limits.SHIPS)
    limits.systems_in("It has", systems_of(battle.ships))
    _check_unique("Two sides have the name", [name.casefold() for name in sides])
    _check_unique("Two ships have the id", [ship.id for ship in battle.ships])
    _check_unique("Two ships have base number", [ship.number for ship in battle.ships])
    _check_unique("Two objectives have the number", [each.number for each in battle.objectives])
    for ship in battle.ships:
        with naming("Ship", ship.name):
            validation.check_design(ship.design)
            validation.check_ship(ship)
            within(ship.id, "Its id", 1, limits.POINTS)
            within(ship.number, "Its base number", 1, limits.NUMBER)
            within(ship.captor, "Its captor", 0, len(sides) - 1)
    named = [*(each.side for each in battle.ships), *(each.side for each in battle.objectives)]
    if (
        lacking := {*named, *(each.side for each in battle.reminders if each.side)} - {*sides}
    ) or "" in sides:
        raise Refusal(f"It has no side called {quoted(min(lacking))}." if lacking else "A side has no name.")
    _check_what_is_told(battle)
    return as_an_opening(battle)


def _check_what_is_told(battle: Battle) -> None:
    within(battle.last_turn, "The last turn", 0, limits.TURNS)
    within(len(battle.objectives), "The number of objectives", 0, limits.OBJECTIVES)
    within(len(battle.reminders), "The number of reminders", 0, limits.REMINDERS)
    short(battle.briefing, "A briefing", limits.BRIEFING)
    for side in battle.sides:
        short(side.name, "A side's name")
        short(side.briefing, "A briefing", limits.BRIEFING)
        within(side.team, "A side's team", 0, limits.POINTS)
        validation.check_counters(side.counters)
    for objective in battle.objectives:
        short(objective.task, "A task")
        within(objective.number, "An objective's number", 1, limits.NUMBER)
        within(objective.points, "An objective's points", -limits.POINTS, limits.POINTS)
        within(len(objective.ships), "The number of an objective's ships", 0, limits.SHIPS)
        for ship_id in objective.ships:
            within(ship_id, "The id of an objective's ship", 1, limits.POINTS)
    for reminder in battle.reminders:
        short(reminder.text, "A reminder")
        within(reminder.turn, "A reminder's turn", 0, limits.TURNS)


def _check_unique(trouble: str, values: Sequence[Hashable]) -> None:
    seen: set[Hashable] = set()
    for value in values:
        if value in seen:
            raise Refusal(f"{trouble} {quoted(str(value))}.")
        seen.add(value)
