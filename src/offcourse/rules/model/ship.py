"""One ship in play. Whatever can be worked out from its marks is worked out, never stored."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, Literal, NamedTuple, Self

from offcourse.rules.model import arcs, clock
from offcourse.rules.model.design import DRONES, Design, System
from offcourse.rules.model.editions import Movement, Rules
from offcourse.rules.model.equipment import FIRE_CONTROLS, MAGAZINE_FOR
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.marks import Boarder, Damage, Flight
from offcourse.rules.model.power import Power, screen_prices, thrust_bought
from offcourse.rules.model.this_turn import ThisTurn

State = Literal["working", "damaged", "lost", "spent"]
Fate = Literal["", "left", "jumped", "escaped", "surrendered", "captured", "hulk", "abandoned", "reserve"]
GONE = ("left", "jumped", "escaped")  # from the table
_ONLY_IN_THIS_BATTLE = (*GONE, "captured", "reserve")

Counters = tuple[tuple[str, int], ...]  # by name, for a scenario's own rules

CLOAKED_VELOCITY = 24

# No design lists the core systems, so they take indexes that no design uses.
BRIDGE, LIFE_SUPPORT, POWER_CORE = -1, -2, -3
CORE = {
    BRIDGE: System("core", label="Bridge"),
    LIFE_SUPPORT: System("core", label="Life support"),
    POWER_CORE: System("core", label="Power core"),
}


@dataclass(frozen=True, slots=True)
class Due:
    """When a reserve comes: as the first turn from this one begins in which a die shows `roll` or more."""

    turn: int = 2
    roll: int = 1


class Fitting(NamedTuple):
    """A system, where it stands in the list, and how it is."""

    place: int
    system: System
    state: State

    @property
    def live(self) -> bool:
        return self.state in ("working", "damaged")


_UNDAMAGED, _AT_REST, _FRESH_TURN, _NEXT_TURN = Damage(), Helm(), ThisTurn(), Due()


@dataclass(frozen=True, slots=True)
class Ship:
    """A design, who flies it, and what has happened to it."""

    name: str
    design: Design
    id: int = 0  # given on joining a battle, and never changed
    number: int = 0  # on the model's base; 0 until it has one
    side: str = ""
    player: str = ""
    movement: Movement | None = None  # None follows the battle
    exempt: bool = False  # from Knocked Off Course, as a fixed base is
    start: Helm = _AT_REST
    helm: Helm = _AT_REST
    rolled: bool = False
    damage: Damage = _UNDAMAGED
    turn: ThisTurn = _FRESH_TURN
    last_move: tuple[float, float] | None = None
    last_turned: int = -1  # the turn in which it last turned
    emergencies: int = 0
    jump_turn: int = 0  # the turn in which it leaves by FTL; 0 when it is not warming up
    fate: Fate = ""
    already_given_up: int = 0  # the percentage of its points that it had lost before it joined this battle
    cloaked: bool = False  # it is switched on
    hull_on_arrival: int = 0  # the boxes that it had already lost
    hull_taken: tuple[
        tuple[int, int], ...
    ] = ()  # the boxes that each side has taken, by its place in the battle
    captor: int = 0  # the place of the side that has captured her, if that is her fate
    note: str = ""
    counters: Counters = ()
    due: Due = _NEXT_TURN  # if she is in reserve
    hidden: bool = False  # a bogey
    dummy: bool = False  # a bogey that is no ship
    boarders: tuple[Boarder, ...] = ()
    leeches: tuple[int, ...] = ()  # the ship that fired each, oldest first

    @property
    def called(self) -> str:
        """Results are read aloud, so they never have a bogey's name."""
        return "Bogey" if self.hidden else self.name

    @property
    def title(self) -> str:
        return f"{self.number} {self.called}" if self.number else self.called

    @property
    def true_title(self) -> str:
        """For her own player and the referee."""
        return replace(self, hidden=False).title if self.hidden else self.title

    @property
    def points(self) -> int:
        return 0 if self.dummy else self.design.points

    @property
    def hull_left(self) -> int:
        return self.hull_unspent - self.damage.hull

    @property
    def hull_unspent(self) -> int:
        """The boxes that damage can take, or has taken."""
        return self.design.hull - self.damage.consumed

    @property
    def destroyed(self) -> bool:
        return self.hull_left <= 0

    @property
    def is_marked(self) -> bool:
        """Whether anything at all is crossed off its sheet."""
        marks = self.damage
        places = (marks.damaged, marks.lost, marks.spent, marks.expended)
        has_a_fate = self.fate and not self.in_reserve
        has_lost_craft = self.design.groups and self.flights != self.afresh().flights
        return bool(
            marks.hull or marks.consumed or any(marks.armour) or any(places) or has_a_fate or has_lost_craft
        )

    @property
    def on_table(self) -> bool:
        return self.in_play and self.fate != "reserve"

    @property
    def in_play(self) -> bool:
        """On the table, or yet to come."""
        return not self.destroyed and self.fate not in GONE

    @property
    def in_reserve(self) -> bool:
        return self.fate == "reserve" and not self.destroyed

    @property
    def is_a_secret(self) -> bool:
        return self.hidden or self.fate == "reserve"

    @property
    def fighting(self) -> bool:
        return not self.destroyed and not self.fate

    @property
    def core_dumped(self) -> bool:
        return POWER_CORE in self.damage.spent

    @property
    def in_her_cloak(self) -> bool:
        """A cloaking device cannot hide a ship that goes too fast."""
        return self.cloaked and (self.helm.velocity <= CLOAKED_VELOCITY or bool(self.working("cloak_field")))

    @property
    def under_control(self) -> bool:
        return self.fighting and BRIDGE not in self.damage.lost and not self.core_dumped

    @property
    def armour_left(self) -> tuple[int, ...]:
        lost = self.per_layer(self.damage.armour)
        return tuple(layer.boxes - gone for layer, gone in zip(self.design.armour, lost, strict=True))

    def per_layer(self, marks: tuple[int, ...]) -> tuple[int, ...]:
        return marks + (0,) * (len(self.design.armour) - len(marks))

    def rows_gone(self, rules: Rules) -> int:
        return sum(end <= self.damage.hull for end in accumulate(self.design.hull_rows(rules)))

    def boxes_to_check(self, rules: Rules) -> int | None:
        """Hull boxes until the next threshold, or None in the last row."""
        ends = accumulate(self.design.hull_rows(rules)[:-1])
        return next(
            (end - self.damage.hull for end in ends if self.damage.hull < end < self.hull_unspent), None
        )

    def state(self, place: int) -> State:
        if place in self.damage.lost:
            return "lost"
        if place in self.damage.spent:
            return "spent"
        return "damaged" if place in self.damage.damaged else "working"

    def fitting(self, place: int) -> Fitting:
        if place in CORE:
            return Fitting(place, CORE[place], self.state(place))
        if not 0 <= place < len(self.design.systems):
            raise Refusal(f"{self.title} has no such system.")
        return Fitting(place, self.design.systems[place], self.state(place))

    def fittings(self, rules: Rules) -> list[Fitting]:
        """Every system in the order that it is listed and rolled."""
        places = [*range(len(self.design.systems)), *(CORE if rules.core == "on" else ())]
        return [self.fitting(place) for place in places]

    def has_damaged_step(self, place: int) -> bool:
        """Only the main drive fails in two steps, and not even that at thrust 1."""
        return self.fitting(place).system.kind == "drive" and self.design.thrust > 1

    def state_after_failure(self, place: int) -> State:
        return "damaged" if self.state(place) == "working" and self.has_damaged_step(place) else "lost"

    def working(self, *kinds: str) -> list[int]:
        return [place for place in self.design.indexes(*kinds) if self.state(place) == "working"]

    @property
    def thrust(self) -> int:
        if self.is_adrift:
            return 0
        if self.design.is_alive:
            bought = thrust_bought(self.power.move, self.design.likely_mass, self.has_a_damaged_drive)
            return min(bought, self.design.thrust)
        return self.design.thrust // 2 if self.has_a_damaged_drive else self.design.thrust

    @property
    def is_adrift(self) -> bool:
        """She has lost the use of her drive."""
        return self.core_dumped or self._has_drive_among(self.damage.lost)

    @property
    def has_a_damaged_drive(self) -> bool:
        return self._has_drive_among(self.damage.damaged)

    @property
    def power_generated(self) -> int:
        return sum(self.design.systems[place].rating for place in self.working("generator"))

    @property
    def power(self) -> Power:
        """A ship that has never shared it out has her screens up, and the rest in Attack."""
        return self.turn.power or Power(defence=max(self.screen_prices, default=0)).out_of(
            self.power_generated
        )

    @property
    def screen_prices(self) -> list[int]:
        design = self.design
        return screen_prices(design.mass_of(design.systems[place]) for place in self.working("screen_node"))

    def _has_drive_among(self, places: tuple[int, ...]) -> bool:
        systems = self.design.systems
        return bool(places) and "drive" in [systems[place].kind for place in places if place >= 0]

    def screen(self, rules: Rules, advanced_only: bool = False) -> int:
        """Her own, without any area screen."""
        if self.turn.shrouded and not advanced_only:
            return 2
        return min(self.generators(False, advanced_only), int(rules.screens))

    def generators(self, area: bool, advanced_only: bool = False) -> int:
        """The screen generators that are running. A nova cannon takes all their power."""
        if self.core_dumped or self.in_her_cloak or self.has_fired("nova"):
            return 0
        traits = [self.design.systems[place].traits for place in self.working("screen")]
        nodes = (
            0 if area or advanced_only else sum(price <= self.power.defence for price in self.screen_prices)
        )
        return nodes + sum(
            ("area" in each) == area and ("advanced" in each or not advanced_only) for each in traits
        )

    def stealth(self, rules: Rules) -> int:
        """A stealth hull wears away with the rows that she loses."""
        gone = self.rows_gone(rules) if self.design.stealth else 0
        hull = {1: int(gone < 2), 2: 2 - (gone >= 1) - (gone >= 3)}.get(self.design.stealth, 0)
        most = 0 if self.in_her_cloak else 1 if self.turn.gone_active else 2
        return min(most, hull + len(self.working("stealth_field")))

    @property
    def targets_allowed(self) -> int:
        """One for each fire control, and two for an advanced one."""
        controls = (place for place in self.design.indexes(*FIRE_CONTROLS) if self.can_use(place))
        return sum(1 + ("advanced" in self.design.systems[place].traits) for place in controls)

    @property
    def hiding_behind(self) -> str:
        """The field that keeps her from firing or launching, if one is on."""
        fields = {
            "vapour shroud": self.turn.shrouded,
            "cloak": self.in_her_cloak,
            "reflex field": self.turn.reflecting,
        }
        return next((name for name, on in fields.items() if on), "")

    @property
    def emp_hits_left(self) -> int:
        return self.turn.emp_hits - self.turn.emp_spent

    def can_use(self, place: int) -> bool:
        return self.state(place) == "working" or place in self.turn.needled

    def repair_parties(self, rules: Rules) -> int:
        if self.destroyed or rules.repairs == "none":
            return 0
        crew = self.design.crew_parties(rules) if rules.repairs == "sixes" else self.crew_left
        return max(
            0, crew + len(self.working("damage_control")) - self.damage.parties_away - self.turn.parties_busy
        )

    @property
    def crew_left(self) -> int:
        return sum(star > self.damage.hull for star in self.design.stars)

    def shots_left(self, place: int) -> int:
        return self.design.systems[place].rating - self.damage.expended.count(place)

    def magazines_of(self, place: int) -> list[int] | None:
        """Those that can feed a launcher. None for a system that needs none."""
        system = self.design.systems[place]
        if system.kind not in MAGAZINE_FOR:
            return [place] if system.sort.rating == "shots" else None
        magazines = self.design.indexes(MAGAZINE_FOR[system.kind])
        return magazines[system.magazine - 1 : system.magazine] if system.magazine else magazines

    def is_empty(self, place: int) -> bool:
        """It has no shot left in a working magazine. A ship whose magazines were never entered has no such limit."""
        magazines = self.magazines_of(place) or ()
        return bool(magazines) and not any(
            self.state(at) == "working" and self.shots_left(at) for at in magazines
        )

    def has_fired(self, *kinds: str) -> bool:
        return any(self.design.systems[place].kind in kinds for place in self.turn.used)

    @property
    def flights(self) -> tuple[Flight, ...]:
        if not self.design.groups:
            return ()
        fresh = (Flight(group.size, group.endurance, group.berth) for group in self.design.groups)
        return self.damage.flights or tuple(fresh)

    def vector(self, rules: Rules) -> bool:
        return (self.movement or rules.movement) == "vector"

    def arcs_of(self, system: System, rules: Rules) -> tuple[str, ...]:
        """Where a weapon bears on the model as it stands: a rolled ship has its sides swapped."""
        return arcs.in_ring(arcs.mirrored(system.arcs) if self.rolled else system.arcs, rules.ring)

    def arc_centre(self, arc: str, rules: Rules) -> float:
        """The direction on the table of the middle of an arc."""
        turned = (-30 if self.rolled else 30) if self.design.beta and rules.arcs == "6" else 0
        offset = rules.ring.index(arc) * 360 / len(rules.ring)
        return clock.normal(clock.degrees(self.helm.facing) + turned + offset)

    def arc_towards(self, direction: float, rules: Rules) -> str:
        """The arc that holds a direction on the table."""
        return arcs.at_angle(direction - self.arc_centre("F", rules), rules.ring)

    @property
    def working_guns(self) -> list[System]:
        systems = enumerate(self.design.systems)
        return [
            system
            for place, system in systems
            if system.sort.role == "gun" and self.state(place) == "working"
        ]

    @property
    def guns_left(self) -> list[System]:
        """Those that have not fired this turn."""
        systems = enumerate(self.design.systems)
        unused = (
            system
            for place, system in systems
            if self.state(place) == "working" and place not in self.turn.used
        )
        return [system for system in unused if system.sort.role == "gun"]

    def marked(self, **marks: Any) -> Self:
        return replace(self, damage=replace(self.damage, **marks))

    def noting(self, **notes: Any) -> Self:
        return replace(self, turn=replace(self.turn, **notes))

    def with_state(self, place: int, state: State, wrecked: bool = False) -> Self:
        def among(places: tuple[int, ...], belongs: bool) -> tuple[int, ...]:
            return tuple(sorted({*places, place} if belongs else {*places} - {place}))

        return self.marked(
            damaged=among(self.damage.damaged, state == "damaged"),
            lost=among(self.damage.lost, state == "lost"),
            spent=among(self.damage.spent, state == "spent"),
            wrecked=among(self.damage.wrecked, wrecked),
            scarred=among(self.damage.scarred, False),
        )

    def with_hull_lost(self, boxes: int, rules: Rules) -> Self:
        """A generator goes with the row that it ends, and comes back if that row does."""
        ship = self.marked(hull=boxes)
        if self.design.is_alive:
            before, now = self.rows_gone(rules), ship.rows_gone(rules)
            for place, row in self.design.generator_rows(rules).items():
                if (row <= before) != (row <= now):
                    ship = ship.with_state(place, "lost" if row <= now else "working")
        return ship

    def with_flight(self, group: int, flight: Flight) -> Self:
        return self.marked(flights=(*self.flights[:group], flight, *self.flights[group + 1 :]))

    def afresh(self, keep_damage: bool = False) -> "Ship":
        """The ship as it would enter another battle."""
        if any(group.type == DRONES for group in self.design.groups):
            return self._with_her_drones_absorbed().afresh(keep_damage)
        return Ship(
            self.name,
            self.design,
            self.id,
            self.number,
            self.side,
            self.player,
            self.movement,
            self.exempt,
            start=self.start,
            helm=self.start,
            damage=self.damage if keep_damage else _UNDAMAGED,
            fate=self.fate if keep_damage and self.fate not in _ONLY_IN_THIS_BATTLE else "",
        )

    def _with_her_drones_absorbed(self) -> "Ship":
        craft = list(zip(self.design.groups, self.flights, strict=True))
        kept = [(group, flight) for group, flight in craft if group.type != DRONES]
        drones = (
            0 if self.destroyed else sum(flight.strength for group, flight in craft if group.type == DRONES)
        )
        ship = replace(self, design=replace(self.design, groups=tuple(group for group, _ in kept)))
        return ship.marked(
            flights=tuple(flight for _, flight in kept), consumed=max(0, self.damage.consumed - drones)
        )
