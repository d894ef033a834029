"""A battle as separately stored values: its header, and each ship's design and state."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

import msgspec

from offcourse.files import validation
from offcourse.files.battle.record import Key
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Design
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Damage, Ship, ThisTurn
from offcourse.rules.turn.phases import sequence

ABSENT = b"null"
HEADER: Key = ("battle", 0)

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


def differences(old: Battle | None, new: Battle) -> dict[Key, bytes]:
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


def patched(old: Battle | None, values: Mapping[Key, bytes], stored: Mapping[Key, bytes]) -> Battle:
    """The battle with some entities replaced. `stored` holds the rest."""
    ships = {ship.id: ship for ship in old.ships} if old else {}
    designs: dict[bytes, Design] = {}

    def value(key: Key) -> bytes:
        return values.get(key) or stored.get(key, ABSENT)

    try:
        battle = msgspec.json.decode(value(HEADER), type=Battle)
        for ship_id in {ship_id for kind, ship_id in values if kind != "battle"}:
            if value(("ship", ship_id)) == value(("design", ship_id)) == ABSENT:
                ships.pop(ship_id, None)
                continue
            raw = value(("design", ship_id))
            if raw not in designs:
                designs[raw] = msgspec.json.decode(raw, type=Design)
                validation.check_design(designs[raw])
            state = msgspec.json.decode(value(("ship", ship_id)), type=dict[str, Any])
            ships[ship_id] = ship = msgspec.convert({**state, "design": designs[raw], "id": ship_id}, Ship)
            validation.check_ship(ship)
            validation.check_orders(ship, ship.vector(battle.rules))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{error}.") from None
    if battle.phase not in sequence(battle.rules.edition) or battle.next_id <= max(ships, default=0):
        raise Refusal("Its turn record does not match its rules and ships.")
    return replace(battle, ships=tuple(ships[ship_id] for ship_id in sorted(ships)))


def command_fields(command: Command) -> msgspec.Raw:
    return msgspec.Raw(_encode(command))


def command_from(fields: msgspec.Raw, kind: type[Command]) -> Command:
    try:
        return msgspec.json.decode(fields, type=kind)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"A stored command cannot be read: {error}.") from None
