"""Dice that release 1.0 set aside. It filed them under a checksum of their check's terms, and format 2 left them so."""

import zlib
from collections.abc import Mapping

from offcourse.files.battle.record import CheckTerms, DiceAside
from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.battle import Battle

# The fields that release 1.0 had, in its order. Fields added since must stay out of its checksum.
_SYSTEM_1 = "kind rating arcs traits label magazine"
_RULES_1 = (
    "edition movement knocked d12 core breach rows spare rolls checks skipped deep drive holds armour repairs "
    "stores turning thrust1 legs halted thrusters arcs aft rerolls screens torpedoes needles grasers morale"
)


def dice_aside_from(by_checksum: Mapping[str, tuple[Answer, ...]], battle: Battle) -> tuple[DiceAside, ...]:
    owed = (CheckTerms.of(ship, battle.rules) for ship in battle.owing_checks)
    return tuple(DiceAside(terms, answers) for terms in owed if (answers := by_checksum.get(_key(terms))))


def _key(terms: CheckTerms) -> str:
    fittings = ", ".join(
        f"Fitting(place={place}, system=System({_fields(system, _SYSTEM_1)}), state={state!a})"
        for place, system, state in terms.fittings
    )
    rules = f"Rules({_fields(terms.rules, _RULES_1)})"
    text = f"([{fittings}], {terms.target}, {terms.exempt}, {terms.movement!a}, {rules})"
    return f"{terms.ship}:{zlib.crc32(text.encode())}"


def _fields(value: object, names: str) -> str:
    return ", ".join(f"{name}={getattr(value, name)!a}" for name in names.split())
