"""What point defence each ship has free, what she can lend, and which of it meets which attack."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple, Self

from offcourse.rules.combat.dice_at_range import Sighting, shot_at_range
from offcourse.rules.combat.flight.quarry import Quarry
from offcourse.rules.combat.odds import mean_damage
from offcourse.rules.engine.declaration import ShipId
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.sharing import attack_left
from offcourse.rules.savasku.weapons import PRICES

GUNS_AS_PDS = ("pulser", "gatling", "particle", "meson", "phaser")
SCATTERS = ("scattergun", "pod")  # a pod launcher fires an interceptor pod
_IN_CLASS_1 = ("beam", "kgun", "emp")
_USUAL_RANGES = (6, 18, 30)  # MU


@dataclass(frozen=True, slots=True)
class Defence:
    """Dice that the target puts against one attack."""

    pds: int = 0
    beams: int = 0  # Beam-1s and their like, which then cannot fire at ships this turn
    scatter: int = 0  # scatterguns and grapeshot
    escort: ShipId | None = None  # the ship that supplies what the target lacks
    settled: bool = False  # somebody has chosen this, even if it is nothing
    guns: tuple[int, ...] = ()  # those of the target's guns that are to give their dice before any other

    @property
    def dice(self) -> tuple[int, int, int]:
        return self.pds, self.beams, self.scatter


class Threat(NamedTuple):
    """An attack, as its defenders see it."""

    target: int
    defence: Defence
    quarry: Quarry
    in_the_blast: tuple[int, ...] = ()  # ships that may fire at it too, with no ADFC

    @property
    def helpers(self) -> list[int]:
        named = dict.fromkeys((self.defence.escort, *self.in_the_blast))
        return [ship for ship in named if ship is not None and ship != self.target]


class Defender(NamedTuple):
    """One die's worth of a system."""

    ship: int
    place: int
    system: System

    @property
    def is_a_gun(self) -> bool:
        return self.system.sort.role == "gun"


class Barrage(NamedTuple):
    """Each sort in the order that it is used."""

    pds: list[Defender]
    beams: list[Defender]
    scatter: list[Defender]

    @property
    def all(self) -> list[Defender]:
        return [*self.pds, *self.beams, *self.scatter]

    @property
    def dice(self) -> tuple[int, int, int]:
        return len(self.pds), len(self.beams), len(self.scatter)

    def first(self, dice: Sequence[int]) -> "Barrage":
        return Barrage(*(free[:n] for free, n in zip(self, dice, strict=True)))


def why_undefended(ship: Ship) -> str:
    """What keeps all her point defence from firing, if anything does. It follows "she is"."""
    if ship.hiding_behind:
        return f"behind her {ship.hiding_behind}"
    return "" if ship.under_control else "out of the fight or out of control"


def why_no_adfc(escort: Ship, target: int, covering: Iterable[int] = ()) -> str:
    """`covering` is the friends that she is to cover, besides those that she has. It follows her name."""
    controls, friends = escort.working("adfc"), {*escort.turn.covering, *covering, target}
    if not controls:
        return "has no working ADFC to cover a friend with"
    if escort.turn.launched or escort.jump_turn:
        return "cannot use ADFC in a turn of launching, recovering or warming up her FTL"
    is_advanced = any("advanced" in escort.design.systems[at].traits for at in controls)
    has_enough = is_advanced or len(friends) <= len(controls)
    return "" if has_enough else f"has {len(controls)} ADFC for {len(friends)} friends"


def needs_adfc(defender: Defender, threat: Threat, rules: Rules) -> bool:
    """A scattergun covers a friend by itself, except in Cross Dimensions."""
    is_lent = defender.ship != threat.target and defender.ship not in threat.in_the_blast
    return is_lent and (defender.system.kind not in SCATTERS or rules.book.aliens == "cd")


@lru_cache(maxsize=1024)
def worth_of(gun: System, rules: Rules) -> float:
    """How much it would be missed: its mean damage to an unscreened ship, over the usual ranges."""
    tables = ((shot_at_range(gun, Sighting(far, 0, 0, rules)), far) for far in _USUAL_RANGES)
    return fmean(mean_damage(table.shot) if table and far <= table.reach else 0 for table, far in tables)


def ready_on(ship: Ship, rules: Rules) -> Barrage:
    """Of her guns, the one that would be least missed comes first. Fewer arcs settle a tie."""
    if why_undefended(ship):
        return Barrage([], [], [])

    def at(places: Iterable[int]) -> list[Defender]:
        return [Defender(ship.id, place, ship.design.systems[place]) for place in places]

    def unused(*kinds: str) -> list[Defender]:
        return at(place for kind in kinds for place in ship.working(kind) if place not in ship.turn.used)

    def powered(kind: str) -> list[Defender]:
        free = unused(kind)
        return free and free[: attack_left(ship) // PRICES[kind]]

    def least_missed(guns: Iterable[Defender]) -> list[Defender]:
        return sorted(guns, key=lambda gun: (worth_of(gun.system, rules), len(gun.system.arcs)))

    ads = [*at(ship.turn.half_used), *(each for each in unused("ads") for _ in range(2))]
    return Barrage(
        [*unused("pds"), *powered("spicule"), *ads, *least_missed(unused(*GUNS_AS_PDS))],
        least_missed(gun for gun in unused(*_IN_CLASS_1) if gun.system.rating == 1),
        [*unused("scattergun", "grapeshot"), *powered("pod")],
    )


def in_order_of_allotment(threats: Sequence[Threat]) -> list[int]:
    """Their indexes. An attack that has nobody else to draw on is served first, and one on an escort last."""
    helpers = {ship for threat in threats for ship in threat.helpers}
    return sorted(range(len(threats)), key=lambda n: (bool(threats[n].helpers), threats[n].target in helpers))


class Stock:
    """The point defence that has not yet been given to any attack."""

    def __init__(self, ships: Iterable[Ship], rules: Rules, lawful: bool = True) -> None:
        """Unless it is `lawful`, an escort lends whether or not she may."""
        self._ships, self._rules, self._lawful = {ship.id: ship for ship in ships}, rules, lawful
        self._ready: dict[int, Barrage] = {}
        self._free: dict[int, Barrage] = {}
        self._covering: dict[int, set[int]] = {}

    def afresh(self) -> Self:
        """With nothing given out."""
        self._free, self._covering = {}, {}
        return self

    def against(self, threat: Threat) -> Barrage:
        """All that could meet it. No gun is used while anybody's PDS is idle, unless its owner has named it."""
        pds, beams, scatter = map(list, self._on(threat.target))
        for helper in threat.helpers:
            lent = self.on_loan(helper, threat)
            pds, scatter = pds + lent.pds, scatter + lent.scatter

        def turn_of(each: Defender) -> tuple[bool, bool]:
            return each.ship != threat.target or each.place not in threat.defence.guns, each.is_a_gun

        return Barrage(
            sorted(pds, key=turn_of), sorted(beams, key=turn_of) if threat.quarry.beams else [], scatter
        )

    def on_loan(self, helper: int, threat: Threat) -> Barrage:
        """Beam-1s and spicules are never lent."""
        pds, _, scatter = self._on(helper)
        pds = [each for each in pds if each.system.kind != "spicule"]
        if self._lawful and why_no_adfc(self._ships[helper], threat.target, self._covering.get(helper, ())):
            pds, scatter = (
                [each for each in sort if not needs_adfc(each, threat, self._rules)]
                for sort in (pds, scatter)
            )
        return Barrage(pds, [], scatter)

    def take(self, threat: Threat, barrage: Barrage) -> Barrage:
        for sort, defenders in enumerate(barrage):
            for each in defenders:
                self._on(each.ship)[sort].remove(each)
                if needs_adfc(each, threat, self._rules):
                    self._covering.setdefault(each.ship, set()).add(threat.target)
        return barrage

    def allot(self, threats: Sequence[Threat]) -> list[Barrage]:
        """What each gets of the dice that it asks for."""
        given = {
            n: self.take(threats[n], self.against(threats[n]).first(threats[n].defence.dice))
            for n in in_order_of_allotment(threats)
        }
        return [given[n] for n in range(len(threats))]

    def _on(self, ship_id: int) -> Barrage:
        if ship_id not in self._free:
            if ship_id not in self._ready:
                self._ready[ship_id] = ready_on(self._ships[ship_id], self._rules)
            self._free[ship_id] = Barrage(*map(list, self._ready[ship_id]))
        return self._free[ship_id]
