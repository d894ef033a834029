"""Finding a book ship, of which FleetManager stores only the name, among the user's own fleets."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from offcourse.files.readers.classes import codes_of
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import squashed

OwnFleets = Callable[[], Iterable[Fleet]]

_LONGEST_FACTION_CODE = 3


class Match(NamedTuple):
    ship: Ship
    fleet: str


def is_a_book_ship(design_id: str) -> bool:
    return ":" in design_id


def book_name(design_id: str) -> str:
    """`nac-furious` for `fb:fb1:nac-furious`."""
    return design_id.rpartition(":")[2]


class BookShips:
    """The user's fleets are read only if a book ship is asked for."""

    def __init__(self, own_fleets: OwnFleets) -> None:
        self._own_fleets = own_fleets

    def find(self, design_id: str) -> Match | None:
        """By its whole name if possible. Of several without the faction's code, one in that faction's fleet wins."""
        code, _, name = book_name(design_id).partition("-")
        matches = self._by_name.get(squashed(code + name), [])
        if not matches and len(code) <= _LONGEST_FACTION_CODE:
            matches = self._by_name.get(squashed(name), [])
        return max(matches, key=lambda match: code in codes_of(match.fleet), default=None)

    @cached_property
    def _by_name(self) -> dict[str, list[Match]]:
        matches = [Match(ship, fleet.name) for fleet in self._own_fleets() for ship in fleet.ships]
        names = [
            *((match.ship.name, match) for match in matches),
            *((match.ship.design.ship_class, match) for match in matches),
        ]
        found: dict[str, list[Match]] = {}
        for name, match in names:
            if key := squashed(re.split(r"(?i)[ -]class\b", name)[0]):
                found.setdefault(key, []).append(match)
        return found
