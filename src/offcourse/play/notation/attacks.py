"""The entries that do damage, such as `3 7 pen2` and `3 fire 12 range 18 arc FS`."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from offcourse.files.readers.values import plain, whole_number, yes_or_no
from offcourse.play.notation.lookup import (
    find_ship,
    find_system,
    first_reading,
    is_plain_name,
    known_ship,
    nth_system,
    ship_text,
    system_text,
)
from offcourse.play.notation.systems import is_live
from offcourse.rules.combat.bearing_guns import guns_against
from offcourse.rules.combat.fire import NO_COVER, Fire
from offcourse.rules.combat.flight.guns_at_groups import OPEN_SPACE, GunsAtGroup
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import FinishRow, Volley
from offcourse.rules.engine.action import Command
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import System
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.weapon_profile import HitKind
from offcourse.rules.model.words import listed, quoted, squashed

_TERM = re.compile(r"((?:pen)+|sap|ap|hull|)([0-9]+)")
_KINDS: dict[str, HitKind] = {"": "normal", "sap": "sap", "ap": "ap", "hull": "hull"}
_LIKE_AN_ORDER = re.compile(r"(?i)(?:[ps]|md|t[ps]|p[psr]|\+) ?[0-9]")
_PODS = ("lance", "leech")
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
    parts = clauses(
        words,
        "range",
        "arc",
        "with",
        *(("plus", "for", "aim", "under", "ahead", "power", "loaded") if group is None else ()),
    )
    short = parts[""].split()
    if len(short) == 2 and "range" not in parts and "arc" not in parts:
        parts["range"], parts["arc"] = short
    elif short:
        raise Refusal(f"{quoted(parts[''])} cannot be read. Firing looks like {_FIRE_EXAMPLE}.")
    if missing := [keyword for keyword in ("range", "arc") if not parts.get(keyword)]:
        raise Refusal(f"Give the {listed(missing)}, as in {_FIRE_EXAMPLE}.")
    target, distance, arc = targets[0], parse_range(parts["range"]), parts["arc"].upper()
    arc = arcs.in_ring((arc,), battle.rules.ring)[0] if arc in arcs.SIX else arc
    leech = _fires_leeches(parts)
    able = _able(battle, ship, target if group is None else OPEN_SPACE, distance, arc)
    guns, typed_for = (_guns(able, ship, distance, arc, parts.get(keyword)) for keyword in ("with", "for"))
    if group is not None:
        return GunsAtGroup(ship.id, target.id, group, distance, arc, guns)
    aim = find_system(target, parts["aim"], battle.rules, is_live).place if "aim" in parts else None
    cover = NO_COVER if plain(parts.get("under", "")) == "none" else ship_after(battle, parts, "under")
    typed, typed_for = parse_hits(parts.get("plus", "")), typed_for or ()
    if typed_for and not typed:
        raise Refusal("Give the damage that was rolled for those guns, as in plus 5 for gatling.")
    guns = guns if guns is None else tuple(sorted({*guns, *typed_for}))
    ahead = yes_or_no(parts["ahead"] or "yes", "Ahead") if "ahead" in parts else None
    power = whole_number(parts["power"], "Power", 0, limits.POWER) if "power" in parts else None
    return Fire(
        ship.id, target.id, distance, arc, guns, typed, aim, False, cover, typed_for, ahead, power, leech
    )


def _fires_leeches(parts: Mapping[str, str]) -> bool:
    """As in `with leech`, or `with system 3 loaded leech`."""
    if plain(parts.get("loaded", "lance")) not in _PODS:
        raise Refusal(f"A pod is fired at a ship as a lance or a leech, not {quoted(parts['loaded'])}.")
    named = {plain(name) for name in (parts.get("loaded", ""), *parts.get("with", "").split(","))}
    if {*_PODS} <= named:
        raise Refusal("The pods of one volley are alike. Fire the lances first, and then the leeches.")
    return "leech" in named


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case Volley(target, hits, attacker) if hits:
            return f"{ship_text(battle, target)} {_hits_text(hits)}" + ship_clause(battle, "by", attacker)
        case FinishRow(ship, row):
            return f"{ship_text(battle, ship)} row {row}"
        case GunsAtGroup(ship, carrier, group, distance, arc, guns):
            at = f"{ship_text(battle, ship)} fire {ship_text(battle, carrier)} group {group + 1}"
            return at + _aim_text(battle, known_ship(battle, ship), OPEN_SPACE, distance, arc, guns)
        case Fire():
            return _fire_text(command, battle)
    return None


def _fire_text(fire: Fire, battle: Battle) -> str:
    ship, target = known_ship(battle, fire.attacker), known_ship(battle, fire.target)
    text = f"{ship.number} fire {target.number}" + _aim_text(
        battle, ship, target, fire.range, fire.arc, fire.guns
    )
    if fire.typed:
        text += f" plus {_hits_text(fire.typed)}"
    able = _able(battle, ship, target, fire.range, fire.arc)
    if typed_for := [place for place in fire.typed_for if place in able]:
        text += f" for {_guns_text(able, typed_for)}"
    if fire.needle_at is not None:
        text += f" aim {system_text(target, fire.needle_at, battle.rules, is_live)}"
    text += f" power {fire.power}" * (fire.power is not None) + " loaded leech" * fire.leech
    text += {None: "", True: " ahead", False: " ahead no"}[fire.from_ahead]
    return text + (" under none" if fire.cover == NO_COVER else ship_clause(battle, "under", fire.cover))


def _aim_text(
    battle: Battle, ship: Ship, target: Ship, distance: float, arc: str, guns: Sequence[int] | None
) -> str:
    text = f" range {range_text(distance)} arc {arc}"
    return (
        text
        if guns is None
        else f"{text} with {_guns_text(_able(battle, ship, target, distance, arc), guns)}"
    )


def _hits_text(hits: Sequence[Hit]) -> str:
    return " ".join(f"{'' if hit.kind == 'normal' else hit.kind * hit.depth}{hit.amount}" for hit in hits)


def range_text(distance: float) -> str:
    return f"{Decimal(str(distance)).normalize():f}"


def _able(battle: Battle, ship: Ship, target: Ship, distance: float, arc: str) -> dict[int, System]:
    """By place, all that could fire."""
    guns = guns_against(ship, target, min(distance, limits.RANGE), arc, battle.rules, spare=True)
    return {gun.place: gun.system for gun in guns if not gun.why_not}


def _guns(
    able: Mapping[int, System], ship: Ship, distance: float, arc: str, names: str | None
) -> tuple[int, ...] | None:
    if names is None:
        return None
    for name in names.split(","):
        if squashed(name) not in ("", "all") and not _called(able, name):
            place, systems = nth_system(name), ship.design.systems
            known = (
                f" That is her {systems[place].name}." if place is not None and place < len(systems) else ""
            )
            raise Refusal(
                f"{ship.title} has no {quoted(name)} that can fire into {arc} at range {distance:g}.{known}"
            )
    return tuple(sorted({place for name in names.split(",") for place in _called(able, name)}))


def _called(systems: Mapping[int, System], name: str) -> set[int]:
    """What is no gun but may fire as one, such as a scattergun, is meant only if no gun has that name.

    The whole name of a kind means only that kind, so `beam` leaves out a spinal beam.
    """
    wanted = {"all": "", **dict.fromkeys(_PODS, "podlauncher")}.get(squashed(name), squashed(name))
    named = {
        at for at, system in systems.items() if wanted in squashed(system.name) or at == nth_system(name)
    }
    named = {at for at in named if squashed(systems[at].sort.name) == wanted} or named
    guns = {at for at in named if systems[at].sort.role == "gun"}
    return guns or (named if wanted else set())


def _guns_text(systems: Mapping[int, System], places: Sequence[int]) -> str:
    """Each by its name, unless that would take in a gun that is not meant."""

    def text(place: int) -> str:
        name = systems[place].name if place in systems else ""
        is_exact = name and is_plain_name(name) and {place} <= _called(systems, name) <= set(places)
        return name.lower() if is_exact else f"system {place + 1}"

    return "all" if set(places) == _called(systems, "all") else ", ".join(dict.fromkeys(map(text, places)))


def group_number(text: str) -> int:
    return whole_number(text, "A fighter group's number", 1, limits.GROUPS) - 1


def ship_after(battle: Battle, parts: dict[str, str], keyword: str) -> int | None:
    return find_ship(battle, parts[keyword]).id if keyword in parts else None


def ship_clause(battle: Battle, keyword: str, ship_id: int | None) -> str:
    return "" if ship_id is None else f" {keyword} {ship_text(battle, ship_id)}"
