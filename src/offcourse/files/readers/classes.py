"""Finding the design that a class name means, among those of a text, the user's fleets and ours."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from offcourse.files.readers.writing.vocabulary import SHIP_TYPES, TYPE_WORDS, any_of, words_in
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Design
from offcourse.rules.model.words import squashed

Fleets = Callable[[], Iterable[Fleet]]
SHIP_TYPE = rf"(?:(?:{any_of(words_in(TYPE_WORDS))})[ -]){{0,3}}[a-z]{{0,12}}?(?:{SHIP_TYPES}|dreadnaught)s?"

_AFTER_THE_NAME = re.compile(rf"[ -]class\b.*| {SHIP_TYPE}$", re.IGNORECASE)
_A_PLAIN_TYPE = re.compile(rf"(?:{SHIP_TYPES})$")
_SLIP = 0.8  # how alike two spellings must be


class Source(IntEnum):
    OURS = 0
    THE_USER_S = 1
    THE_TEXT = 2


class Likeness(IntEnum):
    ITS_TYPE = 0
    A_SLIP = 1
    PART_OF_ITS_NAME = 2
    ITS_NAME = 3


class Candidate(NamedTuple):
    name: str
    design: Design
    fleet: str
    source: Source

    @property
    def title(self) -> str:
        return self.name + f" ({self.design.ship_class})" * (self.design.ship_class not in ("", self.name))

    @property
    def told(self) -> str:
        return f"{self.title}, {'in this text' if self.source is Source.THE_TEXT else f'from {self.fleet}'}"


class Found(NamedTuple):
    candidates: list[Candidate]  # several if none is better than the rest
    likeness: Likeness = Likeness.ITS_NAME


class Classes:
    """The fleets are read only if a class is asked for."""

    def __init__(self, own: Fleets = tuple, ours: Fleets = tuple) -> None:
        self._fleets = {Source.THE_USER_S: own, Source.OURS: ours}

    @cached_property
    def index(self) -> "Index":
        return Index(
            candidate
            for source, fleets in self._fleets.items()
            for fleet in fleets()
            for candidate in candidates_in(fleet, source)
        )


class Index:
    def __init__(self, candidates: Iterable[Candidate]) -> None:
        self.all = list(dict.fromkeys(candidates))
        self._by_name: dict[str, list[Candidate]] = {}
        self._by_word: dict[str, list[Candidate]] = {}
        self._by_class: dict[str, list[Candidate]] = {}
        for each in self.all:
            self._by_name.setdefault(key_of(each.name), []).append(each)
            self._by_class.setdefault(key_of(each.design.ship_class), []).append(each)
            for word in _words_of(each.name):
                self._by_word.setdefault(word, []).append(each)

    def knows(self, name: str) -> bool:
        return any(key in self._by_name for key in spellings_of(name))

    def like(self, name: str, ship_type: str) -> Iterator[tuple[Candidate, Likeness]]:
        """The name and the type together may be a name, as `Heavy Freighter` is."""
        keys = (*spellings_of(name), *spellings_of(f"{name} {ship_type}"))
        if named := [each for key in keys for each in self._by_name.get(key, ())]:
            yield from ((each, Likeness.ITS_NAME) for each in named)
        if not name:
            classes = (
                each for kind, of_it in self._by_class.items() if _suits(ship_type, kind) for each in of_it
            )
            yield from ((each, Likeness.ITS_TYPE) for each in classes)
            return
        words = _words_of(name)
        sharing = (
            each for word in words for key in spellings_of(word) for each in self._by_word.get(key, ())
        )
        parts = [each for each in sharing if _one_holds_the_other(words, _words_of(each.name))]
        yield from ((each, Likeness.PART_OF_ITS_NAME) for each in parts)
        if not (named or parts):
            alike = [key for key in self._by_name if key[:1] == keys[0][:1]]
            for key in difflib.get_close_matches(keys[0], alike, cutoff=_SLIP):
                yield from ((each, Likeness.A_SLIP) for each in self._by_name[key])


def best_of(alike: Iterable[tuple[Candidate, Likeness]], name: str, ship_type: str, side: str) -> Found:
    """The text's own designs come first, and then those of a fleet that is named, the user's and ours."""

    def rank(each: tuple[Candidate, Likeness]) -> tuple[int, ...]:
        (_, design, fleet, source), likeness = each
        return (
            likeness >= Likeness.PART_OF_ITS_NAME,
            source is Source.THE_TEXT,
            not {*_words_of(side), *_words_of(name)}.isdisjoint(codes_of(fleet)),
            source,
            not clashes(ship_type, design),
            bool(ship_type) and key_of(design.ship_class) in spellings_of(ship_type),
            likeness,
        )

    ranked = [(rank(each), each) for each in alike]
    top = max((each for each, _ in ranked), default=())
    best = {
        candidate.design: (candidate, likeness) for each, (candidate, likeness) in ranked[::-1] if each == top
    }
    return Found(
        [candidate for candidate, _ in best.values()][::-1], Likeness(top[-1]) if top else Likeness.ITS_NAME
    )


def clashes(ship_type: str, design: Design) -> bool:
    """A type that we do not know must be her class. One that we know clashes only with another that we know."""
    kind = key_of(design.ship_class)
    if ship_type and not re.fullmatch(SHIP_TYPE, ship_type, re.IGNORECASE):
        return not _suits(ship_type, kind)
    is_known = _A_PLAIN_TYPE.search(kind) and not design.ship_class.casefold().endswith(" ship")
    return bool(ship_type and is_known and not _suits(ship_type.split()[-1], kind))


def has_other_words(name: str, candidate: Candidate) -> bool:
    """Than those of her own name and her fleet's, as `no Wren` has."""
    own = {*_words_of(candidate.name), *codes_of(candidate.fleet), *_words_of(candidate.design.ship_class)}
    return any(own.isdisjoint(spellings_of(word)) for word in _words_of(name))


def candidates_in(fleet: Fleet, source: Source) -> Iterator[Candidate]:
    """A ship is known by her own name, without the number of a sister, and by any name in her class."""
    for ship in fleet.ships:
        kind = ship.design.ship_class
        own_name = ship.name if source is Source.THE_TEXT else re.sub(r" \d{1,4}$", "", ship.name)
        yield Candidate(own_name, ship.design, fleet.name, source)
        name = _AFTER_THE_NAME.sub("", kind)
        if name and not re.fullmatch(SHIP_TYPE, kind, re.IGNORECASE) and (name != kind or " " not in kind):
            yield Candidate(name, ship.design, fleet.name, source)


def codes_of(fleet: str) -> set[str]:
    """The words of a fleet's name that tell it from others, and its initials."""
    words = _words_of(fleet)
    return {*words, "".join(word[0] for word in words)} - {"fleet", "the", "of", "navy", "force", "new"}


def key_of(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return squashed(unicodedata.normalize("NFKD", name)).replace("dreadnaught", "dreadnought")


def spellings_of(name: str) -> list[str]:
    """As it stands, and in the singular."""
    key = key_of(name)
    return list(
        dict.fromkeys(
            filter(None, (key, key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key)))
        )
    )


def _words_of(name: str) -> list[str]:
    return [key for word in re.split(r"[ /()-]+", name) if (key := key_of(word))]


def _suits(ship_type: str, kind: str) -> bool:
    words = [spellings_of(word)[-1] if word.endswith("s") else key_of(word) for word in _words_of(ship_type)]
    return bool(words) and all(word.removesuffix("s") in kind for word in words)


def _one_holds_the_other(written: list[str], own: list[str]) -> bool:
    """`Tegetthoff` for Von Tegetthoff, or `NAC Furious` for Furious."""
    spelt = [set(spellings_of(word)) for word in written]
    return all(not each.isdisjoint(own) for each in spelt) or set(own) <= set().union(*spelt)
