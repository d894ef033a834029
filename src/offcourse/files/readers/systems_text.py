"""A list of systems as it is typed: `2x Beam-3 (FP F FS), PDS, Screen`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from offcourse.files.readers.values import Warn, clean, plain
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.equipment import KINDS, TRAITS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted, squashed

_FIGHTERS = "fighters"  # not a system, but it calls for a hangar
_ALIASES = {
    "beam": "beams, beam battery, battery, b",
    "torpedo": "torpedo, torpedo pulse, pulse torp, p-torp, pt, pulse torpedo tube",
    "needle": "needle",
    "submunition": "submunition pack, sub pack, submunitions pack",
    "kgun": "k, kinetic gun",
    "pds": "point defence, point defense, point defence system, point defense system, pdaf",
    "fire_control": "firecon, fcs, fc, fire control system",
    "adfc": "area defence fire control, area defense fire control",
    "screen": "screen generator, shield",
    "ftl": "ftl drive",
    "hangar": "fighter bay, hangar bay, hanger, fighter hangar",
    "salvo_launcher": "sml, salvo missile launcher",
    "salvo_rack": "smr, salvo missile rack",
    "missile": "missile",
    "magazine": "salvo magazine, missile magazine, sm magazine",
    "hold": "hold, cargo, cargo bay",
    "damage_control": "damage control, damage control party, dcp",
    "shroud": "shroud, vapor shroud",
    "drive": "drive",
    _FIGHTERS: "fighter, fighter group",
}
_NAMES = {squashed(kind.name): key for key, kind in KINDS.items()} | {
    squashed(alias): key for key, aliases in _ALIASES.items() for alias in aliases.split(",")
}
_BATTERIES = {"abattery": "beam3", "bbattery": "beam2", "cbattery": "beam1"}  # the 2nd edition's names
_COUNT = re.compile(r"([0-9]{1,9}) ?(?:[×*]|x(?![a-z])|x(?=[a-z]))\s*(.+)", re.IGNORECASE | re.DOTALL)
_BRACKETS = re.compile(r"(.*?) ?[(\[]([^()\[\]]*)[)\]]", re.DOTALL)
_TOKENS = re.compile(r'"(?:[^"]|"")*"|[(\[]|[)\]]|[,;\n]|[^"(\[)\],;\n]+|"')
DEFAULT_SHOTS = 2


def split_list(text: str) -> Iterator[str]:
    """Items between commas, semicolons or line breaks that are outside brackets and quotes."""
    item, depth = "", 0
    for token in _TOKENS.findall(limits.short(text, "The list", limits.NOTES)):
        depth = max(0, depth + (token in ("(", "[")) - (token in (")", "]")))
        if token in (",", ";", "\n") and not depth:
            yield from filter(None, [clean(item)])
            item = ""
        else:
            item += token
    if depth:
        raise Refusal(f"A bracket is not closed in {quoted(item)}.")
    yield from filter(None, [clean(item)])


def split_count(item: str, most: int) -> tuple[int, str]:
    if match := _COUNT.fullmatch(item):
        return limits.within(int(match[1]), f"The count of {quoted(match[2])}", 1, most), match[2]
    return 1, item


def parse_systems(text: str, warn: Warn) -> tuple[System, ...]:
    systems: list[System] = []
    for item in split_list(text):
        count, rest = split_count(limits.short(item, "A system's name"), limits.SYSTEMS)
        if (bare := re.fullmatch(r"([0-9]{1,3}) (.+)", rest)) and _known(_split_arcs(bare[2])[0]):
            count, rest = count * int(bare[1]), bare[2]
        system = _parse_item(rest, warn)
        if system.kind == "screen":  # "Screen-2" is two generators
            count, system = count * max(1, system.rating), replace(system, rating=0)
        limits.within(len(systems) + count, "The number of systems", 0, limits.SYSTEMS - 1)
        systems += [system] * count
    wanting = sum(system.kind == _FIGHTERS for system in systems) - sum(
        system.kind == "hangar" for system in systems
    )
    return (*(system for system in systems if system.kind != _FIGHTERS), *[System("hangar")] * wanting)


def default_arcs(kind: str, rating: int) -> tuple[str, ...]:
    """Where a weapon bears when nobody says."""
    role = KINDS[kind].role if kind in KINDS else "system"
    if role == "defence" or (kind == "beam" and rating == 1):
        return arcs.SIX
    return () if role == "system" else arcs.FORWARD


def _parse_item(text: str, warn: Warn) -> System:
    name, bearing, magazine = _split_arcs(text)
    if re.fullmatch(r'"(?:[^"]|"")*"', name) and (label := clean(name[1:-1].replace('""', '"'))):
        return System(CUSTOM, arcs=bearing, label=label)
    system = _known(name)
    if not system:
        if (
            (bracketed := _BRACKETS.fullmatch(name))
            and (known := _known(bracketed[1]))
            and known.sort.role != "system"
        ):
            raise Refusal(
                f"{quoted(bracketed[2])} in {quoted(text)} is not a list of arcs. Use {' '.join(arcs.SIX)} or all."
            )
        warn(f"{quoted(name)} is not a system that Off Course knows. It is kept, and rolls threshold checks.")
        return System(CUSTOM, arcs=bearing, label=name)
    if not system.rating and system.sort.rating in ("class", "shots"):
        system = replace(system, rating=1 if system.sort.rating == "class" else DEFAULT_SHOTS)
        warn(f"{quoted(name)} has no number, and is taken as {system.name}.")
    if not bearing:
        bearing = default_arcs(system.kind, system.rating)
        if bearing == arcs.FORWARD:
            warn(f"{system.name} has no arcs, and is taken to bear {' '.join(bearing)}.")
    return replace(system, arcs=bearing, magazine=magazine)


def _split_arcs(text: str) -> tuple[str, tuple[str, ...], int]:
    """The name, the arcs and the magazine. A bracket that holds anything else is part of the name."""
    match = _BRACKETS.fullmatch(text)
    if not match or not match[1]:
        return text, (), 0
    inside = re.sub(r"\ball[ -]?(?:round|arcs)?\b|360°?", " ".join(arcs.SIX).lower(), plain(match[2]))
    feed = re.search(r"mag(?:azine)? ?([0-9]{1,2})\b", inside)
    names = re.findall(r"[^ ,/;+-]+", inside.replace(feed[0], "").upper() if feed else inside.upper())
    if not {*arcs.SIX, *arcs.FOUR}.issuperset(names):
        return text, (), 0
    bearing = arcs.in_six(names)
    if "-" in inside and bearing and bearing != arcs.run(bearing[0], len(bearing)):
        return text, (), 0  # FP-FS might be two arcs or three
    return match[1], bearing, int(feed[1]) if feed else 0


def _known(name: str) -> System | None:
    text = squashed(plain(name))
    text = _BATTERIES.get(text, text)
    match = re.fullmatch(r"(?:class|level)([0-9]{1,4})(.*)", text)
    text = match[2] + match[1] if match else text
    traits: set[str] = set()
    while parts := re.fullmatch(r"([a-z]+?)(?:class|level)?([0-9]{0,4})", text):
        words, rating = parts[1], int(parts[2] or 0)
        kind = (
            _NAMES.get(words) or _NAMES.get(words.removesuffix("s")) or _NAMES.get(words.removesuffix("es"))
        )
        if kind and (not rating or kind in ("screen", "needle") or (kind in KINDS and KINDS[kind].rating)):
            return System(kind, rating, traits=tuple(trait for trait in TRAITS if trait in traits))
        trait = next((trait for trait in TRAITS if text.startswith(squashed(trait))), None)
        if not trait:
            break
        traits.add(trait)
        text = text.removeprefix(squashed(trait))
    return None


def counted_list(items: Iterable[str]) -> str:
    runs = ((item, len(list(run))) for item, run in groupby(items))
    return ", ".join(item if count == 1 else f"{count}x {item}" for item, count in runs)


def systems_text(systems: Iterable[System]) -> str:
    """The text that `parse_systems` reads back as the same systems."""
    return counted_list(map(_item_text, systems))


def _item_text(system: System) -> str:
    name = system.name
    if system.kind not in KINDS and (_known(name) or re.search(r'^[0-9]|[,;"()\[\]]', name)):
        name = '"' + name.replace('"', '""') + '"'
    inside = ["all"] if system.arcs == arcs.SIX else list(system.arcs)
    if system.arcs == default_arcs(system.kind, system.rating) == arcs.SIX:
        inside = []
    inside += [f"mag{system.magazine}"] if system.magazine else []
    return f"{name} ({' '.join(inside)})" if inside else name
