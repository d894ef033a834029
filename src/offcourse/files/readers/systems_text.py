"""A list of systems as it is typed: `2x Beam-3 (FP F FS), PDS, Screen`."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from offcourse.files.readers.values import Warn, clean
from offcourse.files.readers.writing import items
from offcourse.files.readers.writing.asides import ARC, ARC_COUNT, arcs_in
from offcourse.files.readers.writing.house_weapons import weapon_text
from offcourse.files.readers.writing.items import Item, read_items
from offcourse.files.readers.writing.names import fighter_type, look_up
from offcourse.files.readers.writing.outfit import Dialect, Written, fit_out
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import Design, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import KINDS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.mountings import usual_mounting
from offcourse.rules.model.words import quoted

_TOKENS = re.compile(
    rf'"(?:[^"]|"")*"|: ?{ARC}(?:, ?{ARC}(?![ -]?batt| ?[0-9]))+|[(\[]|[)\]]|[,;\n]|[^"(\[)\],;\n:]+|[":]',
    re.IGNORECASE,
)


def split_list(text: str) -> Iterator[str]:
    """Items between commas, semicolons or line breaks that are outside brackets, quotes and lists of arcs."""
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


def split_systems(text: str) -> list[str]:
    """The same, but `2 fast, heavy fighter groups` is one item, and so is `Beam-2, FP, F, FS`."""
    found: list[str] = []
    for item in reversed(list(split_list(text))):
        if found and _only_describes(item, found[-1]):
            found[-1] = f"{item} {found[-1]}"
        else:
            found.append(item)
    return found[::-1]


def _only_describes(item: str, following: str) -> bool:
    if len(item) + len(following) >= limits.NAME:
        return False
    if arcs_in(following) or ARC_COUNT.fullmatch(following):
        return True
    words, named = split_count(item, limits.SYSTEMS)[1], look_up(following)
    return bool(
        named
        and named.fighters
        and not following[0].isdecimal()
        and not look_up(words)
        and fighter_type(words) not in ("", "standard")
    )


def split_count(item: str, most: int) -> tuple[int, str]:
    count, rest = items.split_count(item, most)
    return 1 if count is None else count, rest


def with_listed(design: Design, text: str, warn: Warn, dialect: Dialect) -> Design:
    """The design with these systems after its own, and with any fighters that they name."""
    listed = [_checked(item, entry) for entry in split_systems(text) for item in read_items(entry)]
    return fit_out(design, [Written(item, warn) for item in listed], dialect).design


def _checked(item: Item, entry: str) -> Item:
    """A weapon with a slip in its arcs is not guessed at, since whoever is typing can put it right."""
    kind = KINDS.get(item.meaning.kind)
    if item.aside.words and not item.fighters and (not kind or kind.role != "system"):
        words = re.search(re.escape(item.aside.words), entry, re.IGNORECASE)
        raise Refusal(
            f"{quoted(words[0] if words else item.aside.words)} in {quoted(entry)} is not a list of arcs. "
            f"Use {' '.join(arcs.SIX)}, all, or a number such as 3 arcs."
        )
    return item


def counted_list(items: Iterable[str]) -> str:
    runs = ((item, len(list(run))) for item, run in groupby(items))
    return ", ".join(item if count == 1 else f"{count}x {item}" for item, count in runs)


def systems_text(systems: Iterable[System]) -> str:
    """The text that `with_listed` reads back as the same systems."""
    return counted_list(map(_item_text, systems))


def _item_text(system: System) -> str:
    name = system.name
    if system.kind not in KINDS and not _is_plainly_unknown(name):
        name = '"' + name.replace('"', '""') + '"'
    inside = ["all"] if system.arcs == arcs.SIX else list(system.arcs)
    if usual_mounting(system, Rules()) == (system.arcs, True) and system.arcs == arcs.SIX:
        inside = []
    inside += [f"mag{system.magazine}"] if system.magazine else []
    inside += [f"turret{system.turret}"] if system.turret else []
    inside += [weapon_text(system.house)] if system.house else []
    return f"{name} ({' '.join(inside)})" if inside else name


def _is_plainly_unknown(name: str) -> bool:
    words_alone = re.fullmatch(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*", name)
    return (
        bool(words_alone) and not arcs_in(name) and not fighter_type(name) and not read_items(name)[0].known
    )
