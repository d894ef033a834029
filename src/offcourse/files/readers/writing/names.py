"""Which system, or which kind of fighter group, a name means."""

import difflib
import re
from functools import lru_cache
from typing import NamedTuple

from offcourse.files.readers.values import plain
from offcourse.files.readers.writing import vocabulary
from offcourse.files.readers.writing.vocabulary import Meaning, spelling, words_in
from offcourse.rules.model.equipment import KINDS, TRAITS
from offcourse.rules.model.words import squashed


class Named(NamedTuple):
    meaning: Meaning
    number: int | None = None  # the one number in the name: a class, a level or a size
    fighters: str = ""  # the type, if it is a group


def _index(names: dict[Meaning, str]) -> dict[str, Meaning]:
    return {squashed(name): meaning for meaning, listed in names.items() for name in words_in(listed)}


_NAMES = _index({Meaning(key): kind.name for key, kind in KINDS.items()}) | _index(vocabulary.SYSTEM_NAMES)
_NUMBERED_NAMES = _NAMES | _index(vocabulary.NUMBERED_NAMES)
_TRAITS = {squashed(trait): trait for trait in TRAITS} | {
    word: trait for trait, listed in vocabulary.TRAIT_WORDS.items() for word in words_in(listed)
}
# A long word may be run together with the name, as in HeavyGraser. A short one, such as ER, must stand alone.
_LONG_TRAITS = "|".join(map(spelling, (*TRAITS, "class", "level")))
_IN_FRONT = re.compile(rf"(?:(?P<long>{_LONG_TRAITS}) ?|(?P<short>{'|'.join(_TRAITS)}) )(?P<rest>.+)")
_BEHIND = re.compile(rf"(?P<rest>.+?)(?: ?(?P<long>{_LONG_TRAITS})| (?P<short>{'|'.join(_TRAITS)}))")
_MOST_WORDS = 20

_FIGHTER_TYPES, _GUNBOAT_TYPES = (
    {
        name: re.compile(rf"\b(?:{'|'.join(map(spelling, [*words_in(others), name]))})s?\b")
        for name, others in types.items()
    }
    for types in (vocabulary.FIGHTER_TYPES, vocabulary.GUNBOAT_TYPES)
)
_FIGHTER_NOUN, _FIGHTER_FILLER = (
    re.compile(rf"\b(?:{'|'.join(words_in(listed))})s?\b")
    for listed in (vocabulary.FIGHTER_NOUNS, vocabulary.FIGHTER_FILLERS)
)


@lru_cache(maxsize=1024)
def look_up(name: str) -> Named | None:
    """A name with two numbers in it is never known, so that they can never be joined into one."""
    text = re.sub(r"(?<=\w)['’]s\b|(?<=[0-9])s\b", "", plain(name))
    numbers, words = re.findall(r"\d+", text), re.findall(r"[^\W\d_]+", text)
    if len(numbers) > 1 or len("".join(numbers)) > 4 or len(words) > _MOST_WORDS:
        return None
    number, phrase = int(numbers[0]) if numbers else None, " ".join(words)
    names = _NAMES if number is None or text[0].isdecimal() else _NUMBERED_NAMES
    if not _meaning_of(phrase, names) and _FIGHTER_NOUN.search(phrase) and (fighters := fighter_type(phrase)):
        return Named(Meaning(vocabulary.FIGHTERS), number, fighters)
    meaning = _with_traits(phrase, names)
    return Named(meaning, number) if meaning else None


def likely_meant(name: str) -> str:
    """The catalogue's name for what is probably a slip of the keys, or nothing."""
    words = [word for word in re.findall(r"[^\W\d_]+", plain(name)) if word not in _TRAITS]
    close = difflib.get_close_matches("".join(words).removesuffix("s"), _NAMES, n=1, cutoff=0.75)
    kind = KINDS.get(_NAMES[close[0]].kind) if close else None
    return kind.name if kind else ""


def fighter_type(text: str) -> str:
    """`fast heavy` for `Heavy, Fast Fighters`. Empty if it has any word that is not about fighters."""
    rest, found = " ".join(re.findall(r"[^\W_]+", plain(text))), []
    for name, pattern in ((_GUNBOAT_TYPES if "gunboat" in rest else {}) | _FIGHTER_TYPES).items():
        rest, times = pattern.subn("", rest)
        found += [name] if times and name != "standard" else []
    return "" if _FIGHTER_FILLER.sub("", rest).strip() else " ".join(found) or "standard"


def _meaning_of(phrase: str, names: dict[str, Meaning]) -> Meaning | None:
    name = phrase.replace(" ", "")
    singulars = (name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name))
    return next((names[each] for each in singulars if each in names), None)


def _with_traits(phrase: str, names: dict[str, Meaning]) -> Meaning | None:
    """As few words as possible are taken for traits, so that a heavy missile is not a missile that is heavy."""
    readings = {phrase: frozenset[str]()}
    for _ in range(_MOST_WORDS):
        for rest, traits in readings.items():
            if meaning := _meaning_of(rest, names):
                return meaning._replace(traits=_in_order(meaning.kind, {*traits, *meaning.traits}))
        readings = {
            match["rest"]: traits | {_TRAITS[squashed(match["long"] or match["short"])]}
            for rest, traits in readings.items()
            for end in (_IN_FRONT, _BEHIND)
            if (match := end.fullmatch(rest))
        }
    return None


def _in_order(kind: str, traits: set[str]) -> tuple[str, ...]:
    """Without the words that only say that it is the ordinary one."""
    ordinary = {"graser": set[str](), "torpedo": {"standard", "medium-range"}}.get(kind, {"standard"})
    return tuple(trait for trait in TRAITS if trait in traits - ordinary)
