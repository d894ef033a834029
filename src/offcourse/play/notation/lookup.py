"""Finding the ship, side or system that somebody has typed, and naming one so that it is found again."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Fitting, Ship
from offcourse.rules.model.words import listed, quoted, runs_in, squashed

T = TypeVar("T")

_NUMBERS = re.compile(r"#?[0-9]{1,4}(?:[,-][0-9]{1,4})*")
_KEYWORDS = frozenset(("all", "range", "arc", "with", "plus", "for", "aim", "under", "group"))


class CannotBeTyped(Exception):
    """No entry gives this command."""


class NoSuchSystem(Refusal):
    def __init__(self, ship: Ship, text: str) -> None:
        super().__init__(f"{ship.title} has no system called {quoted(text)}.")
        self.ship = ship.id


def folded(text: str) -> str:
    """Without case or accents, since the keyboard may not have them."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split()).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _named(battle: Battle, text: str) -> list[Ship]:
    start = folded(text)
    ships = [ship for ship in battle.ships if folded(ship.name).startswith(start)]
    return [ship for ship in ships if folded(ship.name) == start] or ships


def find_ship(battle: Battle, text: str) -> Ship:
    """By base number, or by an unambiguous start of its name."""
    text = text.strip()
    if not text:
        raise Refusal("Name a ship by its base number, or by the start of its name.")
    if re.fullmatch("#?[0-9]{1,9}", text):
        ships = [ship for ship in battle.ships if ship.number == int(text.lstrip("#"))]
        if not ships:
            raise Refusal(f"No ship has base number {text.lstrip('#')}.")
    elif not (ships := _named(battle, text)):
        raise Refusal(f"No ship's name starts with {quoted(text)}.")
    if len(ships) > 1:
        raise Refusal(
            f"{quoted(text)} could be {listed((ship.title for ship in ships[:6]), 'or')}. Use the base number."
        )
    return ships[0]


def splits(battle: Battle, words: list[str]) -> list[tuple[list[Ship], list[str]]]:
    """Each way to read the ships that an entry begins with (`3`, `3,5`, `3-6` or a name), with the words after them.

    A name may hold any word, so the longest reading comes first and the caller takes the first that makes sense.
    """
    if _NUMBERS.fullmatch(words[0]):
        ships = []
        for part in words[0].lstrip("#").split(","):
            first, *_, last = [find_ship(battle, end).number for end in part.split("-")] * 2
            ships += [ship for ship in battle.ships if min(first, last) <= ship.number <= max(first, last)]
        return [(list({ship.id: ship for ship in ships}.values()), words[1:])]
    readings = []
    for length in range(1, max(2, len(words))):
        ships = _named(battle, " ".join(words[:length]))
        if not ships:
            break
        if (
            length > 1 and words[length - 1][-1].isdigit()
        ):  # "Viper 1" is damage to Viper 12, not more of its name
            ships = [
                ship
                for ship in ships
                if ship.name.casefold().split()[length - 1 : length] == [words[length - 1].casefold()]
            ]
        if len(ships) == 1:
            readings.append((ships, words[length:]))
    return readings[::-1] or [([find_ship(battle, words[0])], words[1:])]


def find_ships(battle: Battle, text: str) -> list[Ship]:
    """`2,3`, `2-5` or `Wren, Lark`."""
    ships: list[Ship] = []
    for part in filter(str.strip, text.split(",")):
        numbers = "".join(part.split()) if "-" in part else part.strip()
        ships += splits(battle, [numbers])[0][0] if _NUMBERS.fullmatch(numbers) else [find_ship(battle, part)]
    return ships


def without_wrecks(ships: list[Ship]) -> tuple[int, ...]:
    """The ids of a range or a selection. If all are wrecks they stay, for the rule to refuse."""
    return tuple(ship.id for ship in [ship for ship in ships if not ship.destroyed] or ships)


def first_reading(battle: Battle, words: list[str], read: Callable[[list[Ship], list[str]], T]) -> T:
    refusals = []
    for ships, rest in splits(battle, words):
        try:
            return read(ships, rest)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def find_system(ship: Ship, text: str, rules: Rules, suits: Callable[[Fitting], bool]) -> Fitting:
    """The first system that suits, among those whose names hold the text."""
    if (listed_at := nth_system(text)) is not None and listed_at < len(ship.fittings(rules)):
        return ship.fittings(rules)[listed_at]
    wanted = squashed(text)
    named = [each for each in ship.fittings(rules) if wanted and wanted in squashed(each.system.title(rules))]
    if not named:
        raise NoSuchSystem(ship, text)
    named = [each for each in named if squashed(each.system.name) == wanted] or named
    fitting = [each for each in named if suits(each)] or named
    if len(names := dict.fromkeys(each.system.name for each in fitting)) > 1:
        raise Refusal(f"{quoted(text)} could be {listed(names, 'or')}.")
    return fitting[0]


def nth_system(text: str) -> int | None:
    """`system 3` is the third on her sheet. The answer counts from 0."""
    number = re.fullmatch(r"system ?([1-9][0-9]{0,3})", text.strip().casefold())
    return int(number[1]) - 1 if number else None


def ship_text(battle: Battle, ship_id: int) -> str:
    return str(known_ship(battle, ship_id).number)


def ships_text(battle: Battle, ship_ids: Iterable[int]) -> str:
    """`3,5-9`. A range is read in the order of the ships' ids, so only such a run becomes one."""
    ships = {ship.number: ship.id for ship in (known_ship(battle, each) for each in ship_ids)}
    if not ships:
        raise CannotBeTyped
    return ",".join(
        f"{run[0]}-{run[-1]}"
        if len(run) > 2 and sorted(run, key=ships.__getitem__) == run
        else ",".join(map(str, run))
        for run in runs_in(ships)
    )


def known_ship(battle: Battle, ship_id: int) -> Ship:
    if not (ship := battle.find(ship_id)):
        raise CannotBeTyped
    return ship


def system_text(ship: Ship, place: int, rules: Rules, suits: Callable[[Fitting], bool]) -> str:
    """The shortest name by which `find_system` finds it."""
    listed_at = nth_system_text(ship, place, rules)
    system = ship.fitting(place).system
    for name in filter(is_plain_name, (system.name, system.title(rules))):
        with suppress(Refusal):
            if find_system(ship, name, rules, suits).place == place:
                return name.lower()
    return listed_at


def nth_system_text(ship: Ship, place: int, rules: Rules) -> str:
    """As `nth_system` reads it."""
    places = [each.place for each in ship.fittings(rules)]
    if place not in places:
        raise CannotBeTyped
    return f"system {1 + places.index(place)}"


def is_plain_name(name: str) -> bool:
    """Whether it can stand in an entry without being taken for part of its grammar."""
    return "," not in name and _KEYWORDS.isdisjoint(name.casefold().split())


def find_side(battle: Battle, words: list[str]) -> str:
    """By the start of its name. Anything else is left for the rule to refuse."""
    start = folded(" ".join(words))
    sides = [side.name for side in battle.sides_in_play if folded(side.name).startswith(start)]
    sides = [side for side in sides if folded(side) == start] or sides
    return sides[0] if len(sides) == 1 else " ".join(words)


def side_text(side: str) -> str:
    if side.partition(" ")[
        0
    ].isdigit():  # it would be read as damage to a ship whose name starts like the verb
        raise CannotBeTyped
    return side


def starts_a_name(words: str, battle: Battle) -> bool:
    return any(ship.name.casefold().startswith(words) for ship in battle.ships)
