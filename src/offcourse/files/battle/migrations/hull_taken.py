"""Which side took each ship's hull. Format 2 kept that only in its reports, and it decides a three-sided score."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from offcourse.files.battle import entities
from offcourse.files.battle.record import Report
from offcourse.files.battle.save import Statement
from offcourse.rules.model.battle import Battle

# As formats 1 and 2 worded each blow, such as "14 damage from 3 Wren: 3 armour and 11 hull."
_BLOW = re.compile(r"No damage|\d+ damage(?:.*: (?:\d+ armour and )?(?P<hull>\d+) hull\.)?")
_decode, _encode = msgspec.json.decode, msgspec.json.encode
_SET_ENTITY = "UPDATE entity SET value = ? WHERE kind = ? AND id = ?"
Taken = Counter[tuple[int, int]]  # hull boxes, by ship and side


def with_hull_taken(copy: sqlite3.Connection) -> Iterator[Statement]:
    """It is written into every step's ships, so that it follows undo and redo."""
    present = {(kind, n): value for kind, n, value in copy.execute(entities.PRESENT)}
    if len((battle := entities.patched(None, present)).sides) < 3:
        return
    position = dict(copy.execute("SELECT key, value FROM meta")).get("position", 0)
    deeds = dict(copy.execute("SELECT number, value FROM deed"))
    by_step, taken = dict[int, Taken](), Taken()
    for number, report, changes in copy.execute(
        "SELECT number, report, changes FROM step ORDER BY 1"
    ).fetchall():
        revisions = _decode(deeds.get(number, b"{}")).get("revisions", ())
        earlier = taken
        for step, said in (
            (number, _decode(report)),
            *((each["number"], each["report"]) for each in revisions),
        ):
            taken, by_step[step] = (
                taken - by_step.get(step, Taken()),
                _taken_in(msgspec.convert(said, Report), battle),
            )
            taken += by_step[step]
        changed = [
            each
            | {
                "before": _with(earlier, each["key"], each["before"]),
                "after": _with(taken, each["key"], each["after"]),
            }
            for each in _decode(changes)
        ]
        yield "UPDATE step SET changes = ? WHERE number = ?", (_encode(changed), number)
        for key, value in present.items() if number == position else ():
            yield _SET_ENTITY, (_encode(_with(taken, key, _decode(value))), *key)


def _with(taken: Taken, key: Sequence[Any], value: Any) -> Any:
    hers = sorted((side, hull) for (ship, side), hull in taken.items() if ("ship", ship) == tuple(key))
    return value | {"hull_taken": hers} if value and hers else value


def _taken_in(report: Report, battle: Battle) -> Taken:
    """Release 1.0 knew the ships of a blow only by their titles."""
    ships, taken = {key: ship for ship in battle.ships for key in (ship.id, ship.title)}, Taken()
    told = filter(None, (_BLOW.match(line.text) for line in report.lines if line.style == "detail"))
    for blow, words in zip(report.blows, told, strict=False):
        attacker, target = (
            ships.get(blow.attacker_id or blow.attacker),
            ships.get(blow.target_id or blow.target),
        )
        if attacker and target and words["hull"]:
            taken[target.id, battle.side_index(attacker.side)] += int(words["hull"])
    return taken
