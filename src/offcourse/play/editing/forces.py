"""The forces that are being picked for a battle: their ships, players, base numbers and starting headings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count

from offcourse.files.readers.values import clean
from offcourse.rules.model import clock, limits
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import nickname, quoted
from offcourse.rules.setup.arrivals import unused_name
from offcourse.rules.setup.weapon_settings import setting_of, with_setting

_SIDE_NAMES = ("Blue", "Red", "Green", "Purple", "Teal", "Pink")
_COURSES = (3, 9, 6, 12)  # each pair faces the other
_NUMBERS_APART = 20
USUAL_VELOCITY = 6


@dataclass(eq=False)
class Pick:
    source: Ship  # as it is in its fleet
    name: str
    number: int
    player: str = ""
    keeps_player: bool = False  # it was chosen, so dealing leaves it alone
    placed: Ship | None = None  # as she stands in a scenario, with a heading and damage of her own

    @property
    def ship(self) -> Ship:
        return self.placed or self.source

    def rename(self, name: str) -> None:
        self.name = clean(name)[: limits.NAME] or self.name


@dataclass(eq=False)
class Force:
    name: str
    course: int
    first_number: int
    velocity: int = USUAL_VELOCITY
    heading_chosen: bool = False  # until then, a ship that states a heading of its own keeps it
    velocity_chosen: bool = False
    players: list[str] = field(default_factory=list)
    players_chosen: bool = False
    picks: list[Pick] = field(default_factory=list)
    pulsers: str = "medium"  # the range of those that their designs leave unset

    @property
    def ships(self) -> list[Ship]:
        return [self._deployed(pick) for pick in self.picks]

    @property
    def points_held(self) -> dict[str, int]:
        return {
            player: sum(pick.ship.points for pick in self.picks if pick.player == player)
            for player in self.players
        }

    @property
    def has_unset_pulsers(self) -> bool:
        return any(_unset_pulsers(pick.source) for pick in self.picks)

    def drop_one(self, source: Ship) -> None:
        if picks := [pick for pick in self.picks if pick.source is source]:
            self.drop(picks[-1])

    def trace_to(self, ships: Sequence[Ship]) -> None:
        """A scenario's file does not say which ship of a fleet each of its own was picked from."""
        for pick in (pick for pick in self.picks if pick.source.id):
            alike = [ship for ship in ships if pick.placed and ship.design == pick.source.design]
            pick.source = min(alike, key=lambda ship: ship.name != pick.name, default=pick.source)

    def set_heading(self, course: int, velocity: int) -> None:
        self.velocity_chosen |= velocity != self.velocity
        for pick in self.picks:
            if ship := pick.placed:
                is_faster = velocity != self.velocity and not self._is_a_station(ship)
                helm = replace(ship.helm, velocity=velocity) if is_faster else ship.helm
                pick.placed = replace(ship, helm=helm.on_point(course) if course != self.course else helm)
        self.course, self.velocity, self.heading_chosen = course, velocity, True

    def take_after(self, ships: Sequence[Ship]) -> None:
        """Their players, and the heading of the first that is no station."""
        start = next((ship for ship in ships if ship.design.thrust), ships[0]).start
        self.course, self.velocity = clock.nearest_point(start.course), start.velocity
        self.players = list(dict.fromkeys(ship.player for ship in ships if ship.player))

    def drop(self, pick: Pick) -> None:
        self.picks.remove(pick)
        self.deal()

    def hand_over(self, picks: Iterable[Pick], player: str) -> None:
        """From now on the ships that have been dealt stay where they are."""
        for pick in picks:
            pick.player = player
        for pick in self.picks:
            pick.keeps_player = True

    def set_players(self, names: Iterable[str]) -> None:
        before = self.players
        self.players = list(names)
        for pick in self.picks:
            if len(before) == len(self.players) and pick.player in before and pick.player not in self.players:
                pick.player = self.players[before.index(pick.player)]  # the same player, renamed
            pick.keeps_player &= pick.player in self.players and len(self.players) <= len(before)
        self.deal()

    def set_player_count(self, players: int) -> None:
        unused = (
            name
            for n in count(1)
            if (name := f"{nickname(self.name, 9).replace(',', '')} {n}") not in self.players
        )
        more = [next(unused) for _ in range(players - len(self.players))]
        self.set_players(self.players[:players] + more)

    def deal(self) -> None:
        """The dearest ship goes to whoever has least, and so on down.

        Reserves and dummies come last, so that nobody is left with only those.
        """
        held = dict.fromkeys(self.players, 0)
        for pick in sorted(self.picks, key=_place_in_the_deal):
            if not pick.keeps_player:
                pick.player = min(held, key=held.__getitem__, default="")
            if pick.player in held:
                held[pick.player] += _worth(pick)

    def _is_a_station(self, ship: Ship) -> bool:
        """Ships with no thrust are not, if the side has no others and has been given a velocity."""
        are_all_to_move = self.velocity_chosen and not any(pick.source.design.thrust for pick in self.picks)
        return ship.exempt or not (ship.design.thrust or are_all_to_move)

    def _deployed(self, pick: Pick) -> Ship:
        ship = pick.ship
        if not pick.placed and (self.heading_chosen or ship.start == Helm()):
            helm = Helm(ship.start.velocity if self._is_a_station(ship) else self.velocity).on_point(
                self.course
            )
            ship = replace(ship, start=helm, helm=helm)
        if unset := _unset_pulsers(pick.source):
            ship = replace(ship, design=with_setting(ship.design, unset, self.pulsers))
        return replace(ship, name=pick.name, number=pick.number, player=pick.player, side=self.name)


class Forces:
    def __init__(self, battle: Battle | None = None, picked: Sequence[Fleet] = ()) -> None:
        """With a battle, these are its reinforcements. A correction begins from those that were `picked`."""
        self._battle = battle or Battle()
        self.sides: list[Force] = []
        for side in self._battle.sides_in_play:
            self._reinforce(side.name, self._battle.ships_of(side.name))
        while len(self.sides) < (1 if battle else 2):
            self.add_side()
        for fleet in picked:
            self._pick_again(fleet)

    @property
    def fleets(self) -> list[Fleet]:
        return [Fleet(force.name, tuple(force.ships)) for force in self.sides if force.picks]

    def start_from(self, scenario: Battle) -> None:
        """With its ships as if they had been picked."""
        self.sides = []
        for side in scenario.sides:
            force, ships = (
                self.add_side(side.name),
                sorted(scenario.ships_of(side.name), key=lambda ship: ship.number),
            )
            force.picks = [
                Pick(ship, ship.name, ship.number, ship.player, bool(ship.player), ship) for ship in ships
            ]
            if ships:
                force.first_number, force.players_chosen = ships[0].number, any(ship.player for ship in ships)
                force.take_after(ships)

    def add_side(self, name: str = "") -> Force:
        place, taken = len(self.sides), {force.name for force in self.sides}
        name = unused_name(name or _SIDE_NAMES[place % len(_SIDE_NAMES)], taken)
        self.sides.append(
            Force(name, _COURSES[place % len(_COURSES)], min(1 + place * _NUMBERS_APART, limits.NUMBER))
        )
        return self.sides[-1]

    def pick(self, force: Force, ship: Ship, as_stated: bool = False) -> None:
        """With `as_stated`, it keeps the base number and the player that its file gives it."""
        limits.within(len(self._battle.ships) + len(self._picks) + 1, "The number of ships", 1, limits.SHIPS)
        names = {each.name for each in force.picks} | {
            each.name for each in self._battle.ships_of(force.name)
        }
        name = _sister_name(ship.name, names)
        used = self._numbers_in_use()
        number = (
            ship.number
            if as_stated and ship.number and ship.number not in used
            else _free(force.first_number, used)
        )
        pick = Pick(ship, name[: limits.NAME], number)
        if as_stated and ship.player:
            pick.player, pick.keeps_player, force.players_chosen = ship.player, True, True
            force.players += [ship.player] if ship.player not in force.players else []
        force.picks.append(pick)
        force.deal()

    def pick_all(self, force: Force, fleet: Fleet) -> None:
        if self._is_spare(force):
            force.name = unused_name(fleet.name, {each.name for each in self.sides if each is not force})
        for ship in fleet.ships:
            self.pick(force, ship, as_stated=True)

    def bring(self, fleet: Fleet, on_show: Force | None = None) -> Force:
        """A whole fleet. Ships that name a side join it, and the rest join the side that has the fleet's name.

        A new name goes to a spare side, and to the one `on_show` before any other.
        """
        names = [ship.side or fleet.name for ship in fleet.ships]
        named = {name.casefold() for name in names}
        spare = [each for each in self.sides if self._is_spare(each) and each.name.casefold() not in named]
        spare.sort(key=lambda each: each is not on_show)
        for name, ship in zip(names, fleet.ships, strict=True):
            self.pick(self._side_called(name, spare), ship, as_stated=True)
        return self._side_called(names[0], spare)

    def knows_the_sides_of(self, fleet: Fleet) -> bool:
        """Reinforcements must never make a new side unasked."""
        sides = {side.name.casefold() for side in self._battle.sides_in_play}
        return not sides or all((ship.side or fleet.name).casefold() in sides for ship in fleet.ships)

    def is_in_battle(self, force: Force) -> bool:
        return bool(self._battle.ships_of(force.name))

    def rename(self, force: Force, name: str) -> None:
        name = clean(name)[: limits.NAME] or force.name
        if any(each.name.casefold() == name.casefold() for each in self.sides if each is not force):
            raise Refusal(f"There is already a side called {quoted(name)}.")
        force.name = name

    def set_player_count(self, force: Force, players: int) -> None:
        """In a new battle, the sides whose players have not been chosen get as many."""
        force.players_chosen = True
        for each in self.sides:
            if each is force or not (each.players_chosen or self._battle.ships):
                each.set_player_count(players)

    def number_from(self, force: Force, first: int) -> None:
        force.first_number = first
        used = self._numbers_in_use(but=force)
        for pick in force.picks:
            pick.number = _free(first, used)
            used.add(pick.number)

    def set_number(self, pick: Pick, number: int) -> None:
        """A ship that has that number already takes this one's."""
        limits.within(number, "A base number", 1, limits.NUMBER)
        if other := next((ship for ship in self._battle.ships if ship.number == number), None):
            raise Refusal(f"{other.name} already has base number {number}.")
        for each in self._picks:
            if each.number == number:
                each.number = pick.number
        pick.number = number

    @property
    def _picks(self) -> list[Pick]:
        return [pick for force in self.sides for pick in force.picks]

    def _numbers_in_use(self, but: Force | None = None) -> set[int]:
        picked = (pick.number for force in self.sides if force is not but for pick in force.picks)
        return {*picked, *(ship.number for ship in self._battle.ships)}

    def _is_spare(self, force: Force) -> bool:
        """An empty side that still has its first name is as good as a new one."""
        return not force.picks and force.name in _SIDE_NAMES and not self.is_in_battle(force)

    def _side_called(self, name: str, spare: list[Force]) -> Force:
        if same := next((force for force in self.sides if force.name.casefold() == name.casefold()), None):
            return same
        if not spare:
            return self.add_side(name)
        spare[0].name = name
        return spare.pop(0)

    def _pick_again(self, fleet: Fleet) -> None:
        force, start = self.bring(fleet), fleet.ships[0].start
        force.course, force.velocity = clock.nearest_point(start.course), start.velocity
        force.velocity_chosen = True
        for pick in force.picks:
            pick.player, pick.keeps_player = pick.source.player, True

    def _reinforce(self, name: str, ships: Sequence[Ship]) -> None:
        force = self.add_side(name)
        force.first_number = _free(min(ship.number for ship in ships), self._numbers_in_use())
        force.take_after(ships)


def names_in(text: str) -> list[str]:
    """Names as they are typed, with commas between."""
    return list(dict.fromkeys(filter(None, (clean(name)[: limits.NAME] for name in text.split(",")))))


def _sister_name(name: str, taken: set[str]) -> str:
    """A second Wren is Wren 2, and a second Wren 1 is the next Wren that is free."""
    stem = re.sub(r" [1-9][0-9]?$", "", name)
    return next(each for each in chain([name], (f"{stem} {n}" for n in count(2))) if each not in taken)


def _place_in_the_deal(pick: Pick) -> tuple[int, ...]:
    return not pick.keeps_player, pick.ship.dummy, pick.ship.in_reserve, -_worth(pick)


def _worth(pick: Pick) -> int:
    return 1 if pick.ship.dummy else pick.ship.points or pick.ship.design.hull


def _free(first: int, used: set[int]) -> int:
    return next(number for number in chain(range(first, limits.NUMBER + 1), count(1)) if number not in used)


def _unset_pulsers(ship: Ship) -> list[int]:
    return [place for place in ship.design.indexes("pulser") if not setting_of(ship.design.systems[place])]
