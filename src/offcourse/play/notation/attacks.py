"""The quick entries that do damage."""

import re
from collections.abc import Sequence

from offcourse.files.readers.values import plain, whole_number
from offcourse.play.notation.lookup import find_ship, find_system, first_reading, nth_system
from offcourse.rules.combat.bearing_guns import guns_against
from offcourse.rules.combat.fire import NO_COVER, Fire
from offcourse.rules.combat.guns_at_groups import OPEN_SPACE, GunsAtGroup
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import Volley
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.weapon_profile import HitKind
from offcourse.rules.model.words import listed, quoted, squashed

_TERM = re.compile(r"((?:pen)+|sap|ap|hull|)([0-9]+)")
_KINDS: dict[str, HitKind] = {"": "normal", "sap": "sap", "ap": "ap", "hull": "hull"}
_LIKE_AN_ORDER = re.compile(r"(?i)(?:[ps]|md|t[ps]|p[psr]|\+) ?[0-9]")
_FIRE_EXAMPLE = "3 fire 12 range 18 arc FS"


def clauses(words: Sequence[str], *keywords: str) -> dict[str, str]:
    """The text after each keyword. What comes before the first is under the empty key."""
    found: dict[str, list[str]] = {"": []}
    current = ""
    for word in words:
        if word.casefold() in keywords:
            current = word.casefold()
            if current in found:
                raise Refusal(f"{quoted(word)} is given twice.")
            found[current] = []
        else:
            found[current].append(word)
    return {keyword: " ".join(text) for keyword, text in found.items()}


def parse_hits(text: str) -> tuple[Hit, ...]:
    """`7 pen2 sap5`: each term is one hit."""
    hits = []
    for word in re.sub(r"(pen|ap|hull) (?=[0-9])", r"\1", plain(text)).split():
        term = _TERM.fullmatch(word)
        if not term:
            raise Refusal(f"{quoted(word)} is not damage. A hit looks like 7, or 7 pen2 sap5 ap4 hull1.")
        amount = limits.whole(term[2], "Damage", 0, limits.DAMAGE)
        hits.append(
            Hit(amount, _KINDS[term[1]]) if term[1] in _KINDS else Hit(amount, "pen", term[1].count("pen"))
        )
    return tuple(hits)


def parse_range(text: str) -> float:
    number = re.fullmatch(r"([0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+) ?(?:mu|\")?", plain(text))
    if not number:
        raise Refusal(
            f"The range is a distance from 0 to {limits.RANGE} MU"
            + (f", not {quoted(text)}." if text.strip() else ".")
        )
    return float(number[1].replace(",", "."))


def volley(battle: Battle, ship: Ship, words: Sequence[str]) -> Volley:
    parts = clauses(words, "by")
    if not parts[""]:
        raise Refusal(f"Add the damage to {ship.title}, as in {ship.number} 7.")
    if _LIKE_AN_ORDER.match(parts[""]):
        raise Refusal(
            f"{quoted(parts[''])} is not damage. For an order, put o after the ship: {ship.number} o P2."
        )
    return Volley(ship.id, parse_hits(parts[""]), ship_after(battle, parts, "by"))


def fire(battle: Battle, ship: Ship, words: list[str]) -> Fire | GunsAtGroup:
    words = words[1:] if words and words[0].casefold() == "at" else words
    if not words:
        raise Refusal(f"Name the target, as in {_FIRE_EXAMPLE}.")
    return first_reading(battle, words, lambda targets, rest: _fire_at(battle, ship, targets, rest))


def _fire_at(battle: Battle, ship: Ship, targets: list[Ship], words: list[str]) -> Fire | GunsAtGroup:
    if len(targets) > 1:
        raise Refusal("A volley has one target.")
    group = None
    if len(words) > 1 and words[0].casefold() == "group":
        group, words = group_number(words[1]), words[2:]
    parts = clauses(words, "range", "arc", "with", *(("plus", "aim", "under") if group is None else ()))
    short = parts[""].split()
    if len(short) == 2 and "range" not in parts and "arc" not in parts:
        parts["range"], parts["arc"] = short
    elif short:
        raise Refusal(f"{quoted(parts[''])} cannot be read. Firing looks like {_FIRE_EXAMPLE}.")
    if missing := [keyword for keyword in ("range", "arc") if not parts.get(keyword)]:
        raise Refusal(f"Give the {listed(missing)}, as in {_FIRE_EXAMPLE}.")
    target, distance, arc = targets[0], parse_range(parts["range"]), parts["arc"].upper()
    arc = arcs.in_ring((arc,), battle.rules.ring)[0] if arc in arcs.SIX else arc
    if group is not None:
        guns = _guns(battle, ship, OPEN_SPACE, distance, arc, parts["with"])[0] if "with" in parts else None
        return GunsAtGroup(ship.id, target.id, group, distance, arc, guns)
    aim = (
        find_system(target, parts["aim"], battle.rules, lambda each: each.live).place
        if "aim" in parts
        else None
    )
    guns, named = _guns(battle, ship, target, distance, arc, parts["with"]) if "with" in parts else (None, ())
    cover = NO_COVER if plain(parts.get("under", "")) == "none" else ship_after(battle, parts, "under")
    typed = parse_hits(parts.get("plus", ""))
    return Fire(
        ship.id, target.id, distance, arc, guns, typed, aim, named=named if typed else (), cover=cover
    )


def _guns(
    battle: Battle, ship: Ship, target: Ship, distance: float, arc: str, names: str
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The guns that are meant, and those of them that are called by name."""
    guns = guns_against(ship, target, min(distance, limits.RANGE), arc, battle.rules, spare=True)
    able = [gun for gun in guns if not gun.why_not]
    places, by_name = list[int](), list[int]()
    for name in names.split(","):
        wanted = "" if squashed(name) == "all" else squashed(name)
        matching = [
            gun for gun in able if wanted in squashed(gun.system.name) or gun.place == nth_system(name)
        ]
        named = [gun.place for gun in matching if gun.system.sort.role == "gun"]
        if wanted and not (named := named or [gun.place for gun in matching]):
            raise Refusal(
                f"{ship.title} has no {quoted(name)} that can fire into {arc} at range {distance:g}."
            )
        places += named
        by_name += named if wanted else []
    return tuple(places), tuple(by_name)


def group_number(text: str) -> int:
    return whole_number(text, "A fighter group's number", 1, limits.GROUPS) - 1


def ship_after(battle: Battle, parts: dict[str, str], keyword: str) -> int | None:
    return find_ship(battle, parts[keyword]).id if keyword in parts else None
