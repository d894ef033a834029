"""A battle as separately stored values: its header, and each ship's design and state."""

from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from typing import Any

import msgspec

from offcourse.files import validation
from offcourse.files.battle.record import Key, Values
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Design
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Damage
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.this_turn import ThisTurn
from offcourse.rules.turn.phases import sequence

ABSENT = b"null"
HEADER: Key = ("battle", 0)
PRESENT = "SELECT kind, id, CAST(value AS BLOB) FROM entity WHERE typeof(id) = 'integer'"

_encode = msgspec.json.Encoder().encode


def _stored(kind: type) -> type[msgspec.Struct]:
    """A twin of a ship, or of its marks, that leaves out every default. That is two thirds of a usual ship."""
    own = [field for field in fields(kind) if field.name != "design"]
    return msgspec.defstruct(
        kind.__name__,
        [
            (field.name, _stored(field.type) if field.type in (Damage, ThisTurn) else Any, field.default)
            for field in own
        ],
        omit_defaults=True,
        gc=False,
    )


_STORED_SHIP = _stored(Ship)


def differences(old: Battle | None, new: Battle) -> Values:
    """The new value of every entity that may have changed."""
    values = {HEADER: _encode(replace(new, ships=()))}
    earlier = {ship.id: ship for ship in old.ships} if old else {}
    for ship in new.ships:
        before = earlier.pop(ship.id, None)
        if ship is not before:
            values["ship", ship.id] = _encode(msgspec.convert(ship, _STORED_SHIP, from_attributes=True))
            if not before or ship.design is not before.design:
                values["design", ship.id] = _encode(ship.design)
    for ship_id in earlier:
        values["ship", ship_id] = values["design", ship_id] = ABSENT
    return values


def patched(old: Battle | None, values: Mapping[Key, bytes]) -> Battle:
    """The battle with some entities replaced."""
    ships = {ship.id: ship for ship in old.ships} if old else {}
    read_design = cache(_design_in)  # a battle's ships share a few designs
    try:
        battle = (
            old
            if old and HEADER not in values
            else msgspec.json.decode(values.get(HEADER, ABSENT), type=Battle)
        )
        for ship_id in {ship_id for kind, ship_id in values if kind != "battle"}:
            was, state, raw = (
                ships.pop(ship_id, None),
                values.get(("ship", ship_id)),
                values.get(("design", ship_id)),
            )
            if state == raw == ABSENT:
                continue
            design = was.design if was and not raw else read_design(raw or ABSENT)
            ship = (
                replace(was, design=design)
                if was and not state
                else _ship_in(state or ABSENT, ship_id, design)
            )
            validation.check_ship(ship)
            validation.check_orders(ship, ship.vector(battle.rules))
            ships[ship_id] = ship
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{error}.") from None
    if battle.phase not in sequence(battle.rules.edition) or battle.next_id <= max(ships, default=0):
        raise Refusal("Its turn record does not match its rules and ships.")
    if any(ship.fate == "captured" and not 0 <= ship.captor < len(battle.sides) for ship in ships.values()):
        raise Refusal("A ship has been captured by a side that it does not have.")
    return replace(battle, ships=tuple(ships[ship_id] for ship_id in sorted(ships)))


def _design_in(value: bytes) -> Design:
    design = msgspec.json.decode(value, type=Design)
    validation.check_design(design)
    return design


def _ship_in(value: bytes, ship_id: int, design: Design) -> Ship:
    state = msgspec.json.decode(value, type=dict[str, Any])
    return msgspec.convert({**state, "design": design, "id": ship_id}, Ship)
