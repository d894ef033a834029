"""What stands beside a system's name, in brackets or after a colon: its arcs, its count or its load."""

import re
from typing import NamedTuple

from offcourse.files.readers.values import plain
from offcourse.files.readers.writing import house_weapons
from offcourse.files.readers.writing.vocabulary import ARC_WORDS, NUMBER_WORDS, words_in
from offcourse.rules.model import arcs
from offcourse.rules.model.weapon_profile import Weapon

_ARCS = {word: arc for arc, listed in ARC_WORDS.items() for word in (arc.lower(), *words_in(listed))}
ARC = rf"(?:{'|'.join(_ARCS)})\b"
ARC_COUNT = re.compile(r"(?<![0-9])([1-6])[ -]?arcs?\b", re.IGNORECASE)
_ALL_ROUND = re.compile(r"\ball[ -]?(?:a?round|arcs)?\b|360°?")
_FEED = re.compile(r"mag(?:azine)? ?([0-9]{1,2})\b")
_TURRET = re.compile(r"\bturret ?([0-9]{1,2})\b")
_TIMES = re.compile(r"^[x×*] ?([0-9]{1,9})$|^([0-9]{1,9}) ?[x×]$")
_SALVOS = re.compile(
    r"\b([0-9]{1,4}) ?x? ?(?:(?:std\b\.?|standard|(?P<far>er\b|extended(?:[ -]range)?))(?: salvoe?s?)?"
    r"|salvoe?s?|loads?|shots?)"
)
_COSTS = re.compile(
    r"\b(?P<mass>[0-9]{1,5}) ?mass\b|\bmass:? ?(?P<after>[0-9]{1,5})\b|\b[0-9]{1,5} ?(?:points|pts)\b"
)
_SWEEP = re.compile(
    r"(?P<left>\w+)(?: (?:to|through|thru) |(?P<dash> ?[-–—] ?))(?P<right>\w+)"
    r"|(?:all(?: arcs| round)?,? )?(?:but|except|not|no) (?P<blind>.+)"
)
_END, _SIDE = (
    "|".join(word for arc in pair for word in words_in(ARC_WORDS[arc]) if word[1:]) for pair in ("FA", "PS")
)
# `fore port` is one arc. A run of three, such as `port fore starboard`, is three of the 2nd edition's.
_QUARTER = re.compile(rf"\b(?:({_END})[ -]?({_SIDE})|({_SIDE})[ -]({_END}|quarter))\b")
_THREE_OF_FOUR = re.compile(rf"(?:(?:{_END}|{_SIDE})(?:[ -]|$)){{3,4}}")
_ARCS_ROUND_A_WORD = re.compile(r"\b([1-6]) (\w+) arcs\b")
_BETWEEN_MOUNTS = re.compile(r";| and |[)\]] ?[(\[]")
_SIDES = [arcs.in_six("P"), arcs.in_six("S")]
_NUMBER_WORD = re.compile(rf"\b({'|'.join(NUMBER_WORDS)})(?= (?!stage|shot))", re.IGNORECASE | re.ASCII)
_MOUNT = re.compile(r"(?:([0-9]{1,3}) ?x? )?(.*)")


class Aside(NamedTuple):
    arcs: tuple[str, ...] = ()
    arc_count: int = 0
    times: int = 1
    feed: int = 0  # which magazine
    salvos: tuple[int, int] | None = None  # standard, and of extended range
    words: str = ""  # what is none of these
    mass: int = 0
    turret: int = 0  # which turret
    house: Weapon | None = None


def read_aside(text: str) -> Aside:
    if dice := house_weapons.BEGINS.search(plain(text)):
        return read_aside(plain(text)[: dice.start()])._replace(house=house_weapons.read_weapon(dice[0]))
    if turret := _TURRET.search(plain(text)):
        return read_aside(_TURRET.sub("", plain(text)))._replace(turret=int(turret[1]))
    mass = next((int(found) for costs in _COSTS.findall(plain(text)) for found in costs if found), 0)
    rest = _ARCS_ROUND_A_WORD.sub(r"\2 \1 arcs", _COSTS.sub("", plain(text))).strip()
    if times := _TIMES.fullmatch(rest):
        return Aside(times=int(times[1] or times[2]))
    feed, arc_count, loads = _FEED.search(rest), ARC_COUNT.search(rest), list(_SALVOS.finditer(rest))
    far = sum(int(load[1]) for load in loads if load["far"])
    for pattern in (_FEED, ARC_COUNT, _SALVOS):
        rest = pattern.sub("", rest)
    bearing = arcs_in(rest)
    return Aside(
        arcs=bearing or (),
        arc_count=int(arc_count[1]) if arc_count else 0,
        feed=int(feed[1]) if feed else 0,
        salvos=(sum(int(load[1]) for load in loads) - far, far) if loads else None,
        words="" if bearing is not None else rest.strip(" ,;:"),
        mass=mass,
    )


def arcs_in(text: str) -> tuple[str, ...] | None:
    """None unless it is nothing but arcs."""
    text = _with_quarters(plain(text))
    if (sweep := _SWEEP.fullmatch(text)) and (swept := _swept(sweep)):
        return swept
    words = re.findall(r"[^ ,/;:+&-]+", _ALL_ROUND.sub(" ".join(arcs.SIX).lower(), text))
    names = [_ARCS.get(word, "") for word in words if word not in ("arc", "arcs", "only", "and")]
    if not all(names):
        return None
    bearing = arcs.in_six(names)
    if "-" in text and bearing and bearing != arcs.run(bearing[0], len(bearing)):
        return None  # FS-FP might be two arcs, three or five
    return bearing


def _with_quarters(text: str) -> str:
    def quarter(words: re.Match[str]) -> str:
        end, side = words[1] or words[4], words[2] or words[3]
        return (_ARCS.get(end, "A") + _ARCS[side]).lower()

    words = re.split("[ -]", text)
    if _THREE_OF_FOUR.fullmatch(text) and len({_ARCS.get(word) for word in words}) == len(words):
        return text
    return _QUARTER.sub(quarter, text)


def _swept(sweep: re.Match[str]) -> tuple[str, ...] | None:
    """`FP to FS` runs clockwise, and so does `FP-FS`, unless it would go most of the way round by the stern."""
    if sweep["blind"]:
        blind = None if re.search(r"\b(?:but|except|not|no)\b", sweep["blind"]) else arcs_in(sweep["blind"])
        return arcs.ordered(set(arcs.SIX) - set(blind)) or None if blind else None
    left, right = _ARCS.get(sweep["left"], ""), _ARCS.get(sweep["right"], "")
    if left not in arcs.SIX or right not in arcs.SIX:
        return None
    run = arcs.run(left, (arcs.SIX.index(right) - arcs.SIX.index(left)) % 6 + 1)
    return None if sweep["dash"] and len(run) > 4 and arcs.AFT in run else run


def mounts_in(text: str, weapons: int) -> list[tuple[int, tuple[str, ...]]]:
    """How many bear where, if they are not all alike: `2 port, 2 starboard`, or `AP/FP/F; F/FS/AS`."""
    text = _with_quarters(in_figures(plain(text)))
    parts = _BETWEEN_MOUNTS.split(text)
    if len(parts) == 1:
        parts = text.split("/" if re.fullmatch(r"port ?/ ?(?:starboard|stbd)", text) else ",")
    written = [match.groups() for part in parts if (match := _MOUNT.fullmatch(part.strip()))]
    bearings = [arcs_in(words) or () for _, words in written]
    if len(parts) < 2 or not all(bearings):
        return []
    counted = all(count for count, _ in written)
    counts = [int(count) if counted else weapons // len(parts) for count, _ in written]
    single_arcs = not any(re.search(r"\w[/, ]+\w", words) for _, words in written)
    is_one_list = not counted and single_arcs and bearings not in (_SIDES, _SIDES[::-1])
    return list(zip(counts, bearings, strict=True)) if sum(counts) == weapons and not is_one_list else []


def in_figures(text: str) -> str:
    """`two firecons` is `2 firecons`, but a two stage missile is still one."""
    return _NUMBER_WORD.sub(lambda word: str(NUMBER_WORDS.index(word[1].casefold()) + 1), text)
