"""What differs between two battles, value by value.

A value is found by its path: `("turn",)` is the battle's turn, and `(3, "damage", "hull")` is ship 3's lost hull.
A ship that only one of them has is a single value, at `(3,)`.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

from offcourse.rules.model.battle import Battle

Path = tuple[Any, ...]
Effect = dict[Path, Any]  # the new values
_NOTES = "turn"  # of a ship
_PARTS = ("damage", "helm", _NOTES)  # of a ship, whose own fields are values
_HEADER = tuple(field.name for field in fields(Battle) if field.name != "ships")


def effect_between(before: Battle, after: Battle) -> Effect:
    effect: Effect = {
        (name,): getattr(after, name) for name in _HEADER if getattr(before, name) != getattr(after, name)
    }
    then, now = _ships_of(before), _ships_of(after)
    for ship_id in then | now:
        was, ship = then.get(ship_id), now.get(ship_id)
        if was is not ship:
            effect.update(_differing(was, ship, (ship_id,)) if was and ship else {(ship_id,): ship})
    return effect


def with_effect(battle: Battle, effect: Mapping[Path, Any]) -> Battle:
    if not effect:
        return battle
    ships = _ships_of(battle)
    for (first, *rest), value in effect.items():
        if isinstance(first, str):
            battle = replace(battle, **{first: value})
        else:
            ships[first] = _with_value(ships.get(first), rest, value)
    return replace(battle, ships=tuple(ships[each] for each in sorted(ships) if ships[each]))


def agree(one: Battle, other: Battle, paths: Iterable[Path]) -> bool:
    ours, theirs = _ships_of(one), _ships_of(other)
    return all(_value_at(path, one, ours) == _value_at(path, other, theirs) for path in paths)


def is_a_note(path: Path) -> bool:
    """Whether it is something that a ship notes for the turn, such as which guns have fired."""
    return path[1:2] == (_NOTES,)


def _ships_of(battle: Battle) -> dict[int, Any]:
    return {ship.id: ship for ship in battle.ships}


def _differing(was: Any, now: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    for name in now.__slots__:
        old, new = getattr(was, name), getattr(now, name)
        if old is not new and old != new:
            yield from _differing(old, new, (*path, name)) if name in _PARTS else [((*path, name), new)]


def _value_at(path: Path, battle: Battle, ships: Mapping[int, Any]) -> object:
    first, *names = path
    value = getattr(battle, first) if isinstance(first, str) else ships.get(first)
    for name in names:
        value = getattr(value, name, None)
    return value


def _with_value(holder: Any, names: list[str], value: object) -> Any:
    if not names:
        return value
    return holder and replace(holder, **{names[0]: _with_value(getattr(holder, names[0]), names[1:], value)})
