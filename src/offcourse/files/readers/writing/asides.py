"""What stands beside a system's name, in brackets or after a colon: its arcs, its count or its load."""

import re
from typing import NamedTuple

from offcourse.files.readers.values import plain
from offcourse.files.readers.writing.vocabulary import ARC_WORDS, words_in
from offcourse.rules.model import arcs

_ARCS = {word: arc for arc, listed in ARC_WORDS.items() for word in (arc.lower(), *words_in(listed))}
ARC = rf"(?:{'|'.join(_ARCS)})\b"
ARC_COUNT = re.compile(r"(?<![0-9])([1-6])[ -]?arcs?\b", re.IGNORECASE)
_ALL_ROUND = re.compile(r"\ball[ -]?(?:a?round|arcs)?\b|360°?")
_FEED = re.compile(r"mag(?:azine)? ?([0-9]{1,2})\b")
_TIMES = re.compile(r"^[x×*] ?([0-9]{1,9})$|^([0-9]{1,9}) ?[x×]$")
_SALVOS = re.compile(
    r"\b([0-9]{1,4}) ?x? ?(?:(?:std\b\.?|standard|(?P<far>er\b|extended(?:[ -]range)?))(?: salvoe?s?)?|salvoe?s?)"
)
_COSTS = re.compile(r"\b[0-9]{1,5} ?(?:mass|points|pts)\b")


class Aside(NamedTuple):
    arcs: tuple[str, ...] = ()
    arc_count: int = 0
    times: int = 1
    feed: int = 0  # which magazine
    salvos: tuple[int, int] | None = None  # standard, and of extended range
    words: str = ""  # what is none of these


def read_aside(text: str) -> Aside:
    rest = _COSTS.sub("", plain(text)).strip()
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
    )


def arcs_in(text: str) -> tuple[str, ...] | None:
    """None unless it is nothing but arcs."""
    words = re.findall(r"[^ ,/;:+&-]+", _ALL_ROUND.sub(" ".join(arcs.SIX).lower(), plain(text)))
    names = [_ARCS.get(word, "") for word in words if word not in ("arc", "arcs", "only", "and")]
    if not all(names):
        return None
    bearing = arcs.in_six(names)
    if "-" in text and bearing and bearing != arcs.run(bearing[0], len(bearing)):
        return None  # FP-FS might be two arcs or three
    return bearing
