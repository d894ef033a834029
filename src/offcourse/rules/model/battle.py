"""The whole state of a game."""

from dataclasses import dataclass, replace
from typing import Literal

from offcourse.rules.model.editions import EDITIONS, Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import GONE, Counters, Fate, Ship
from offcourse.rules.model.words import listed, quoted

HazardKey = Literal["meteors", "asteroid", "dust", "flare", "mine", "sweep", "ftl", "ftl close", "ftl wash"]
Shown = Literal["everything", "condition", "names"]
Aim = Literal["escape", "protect", "destroy", "capture", "task"]


@dataclass(frozen=True, slots=True)
class Side:
    """Its place in the battle's list gives it its colour."""

    name: str
    shown: Shown = "condition"  # on the players' screen
    team: int = 0  # sides that share one are allies. 0 stands alone
    briefing: str = ""
    counters: Counters = ()


@dataclass(frozen=True, slots=True)
class Fleet:
    """Ships as they come from a file. Those that name no side take the fleet's name."""

    name: str
    ships: tuple[Ship, ...]

    def joining(self, side: str) -> "Fleet":
        return Fleet(self.name, tuple(replace(ship, side=ship.side or side) for ship in self.ships))


@dataclass(frozen=True, slots=True)
class Award:
    """Points for a side that its guns did not score."""

    side: str
    points: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Objective:
    number: int
    side: str
    points: int  # for each of its ships, or for its task
    aim: Aim
    ships: tuple[int, ...] = ()
    task: str = ""
    secret: bool = False
    done: bool = False  # the referee has ticked its task


@dataclass(frozen=True, slots=True)
class Reminder:
    """The referee is told it as its turn begins."""

    turn: int  # 0 for each
    text: str
    side: str = ""  # that is told too
    is_public: bool = False  # everybody is
    hazard: HazardKey | None = None  # that it offers


@dataclass(frozen=True, slots=True)
class Battle:
    """Everything that undo brings back."""

    rules: Rules = EDITIONS["fb"]
    turn: int = 1
    phase: str = "orders"
    sides: tuple[Side, ...] = ()
    initiative: tuple[str, ...] = ()  # sides, winner first
    last_to_fire: str = ""  # a side
    next_id: int = 1
    ships: tuple[Ship, ...] = ()  # in order of id
    last_turn: int = 0  # 0 when it plays until the referee ends it
    ended: bool = False
    awards: tuple[Award, ...] = ()  # by the referee
    game: int = 1  # of its series
    earlier_games: tuple[Award, ...] = ()  # each side's total in them
    objectives: tuple[Objective, ...] = ()
    banked: tuple[Award, ...] = ()  # what ships had given up when one of them changed sides
    briefing: str = ""  # for everybody
    reminders: tuple[Reminder, ...] = ()

    def find(self, ship_id: int | None) -> Ship | None:
        return next((ship for ship in self.ships if ship.id == ship_id), None)

    def ship(self, ship_id: int) -> Ship:
        if not (ship := self.find(ship_id)):
            raise Refusal("That ship is no longer in the battle.")
        return ship

    def side_index(self, name: str) -> int:
        return next((index for index, side in enumerate(self.sides) if side.name == name), 0)

    def ships_of(self, side: str) -> list[Ship]:
        return [ship for ship in self.ships if ship.side == side]

    def check_side(self, name: str, may_be_empty: bool = False) -> None:
        if name not in (
            sides := [side.name for side in (self.sides if may_be_empty else self.sides_in_play)]
        ):
            raise Refusal(f"There is no side called {quoted(name)}. The sides are {listed(sides)}.")

    def team_of(self, name: str) -> list[str]:
        """That side and its allies."""
        team = next((side.team for side in self.sides if side.name == name), 0)
        return [side.name for side in self.sides if side.team == team] if team else [name]

    def is_a_foe(self, ship: Ship, side: str) -> bool:
        """She is no ally's ship, and no ally's prize."""
        owners = [ship.side, *([self.sides[ship.captor].name] if ship.fate == "captured" else [])]
        return not any(self.are_allies(owner, side) for owner in owners)

    def are_allies(self, one: str, other: str) -> bool:
        """A side is its own ally."""
        return one == other or other in self.team_of(one)

    def friends_of(self, side: str) -> list[Ship]:
        """Its ships, and its allies'."""
        team = self.team_of(side)
        return [ship for ship in self.ships if ship.side in team]

    def leaving_by(self, ship: Ship, way: Fate) -> Fate:
        """A ship that has an objective to escape does so however she leaves."""
        return "escaped" if way in GONE and self.is_to_escape(ship) else way

    def is_to_escape(self, ship: Ship, openly: bool = False) -> bool:
        escapes = (each for each in self.objectives if each.aim == "escape" and ship.id in each.ships)
        return any(not (openly and each.secret) for each in escapes)

    @property
    def sides_in_play(self) -> list[Side]:
        names = {ship.side for ship in self.ships}
        return [side for side in self.sides if side.name in names]

    @property
    def sides_that_have_come(self) -> list[Side]:
        """Not one whose ships are all in reserve."""
        names = {ship.side for ship in self.ships if ship.fate != "reserve"}
        return [side for side in self.sides if side.name in names]

    @property
    def is_a_scenario(self) -> bool:
        return bool(self.objectives or self.briefing or any(side.briefing for side in self.sides))

    @property
    def reminders_due(self) -> list[Reminder]:
        return [each for each in self.reminders if each.turn in (0, self.turn) and not self.ended]

    @property
    def owing_checks(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.damage.checks and not ship.destroyed]

    @property
    def owing_checks_now(self) -> list[Ship]:
        """Not those whose check waits for the end of the phase."""
        return [ship for ship in self.owing_checks if not ship.damage.checks[-1].gathering]
