"""Sharing out point defence as a good player would: each die goes where it saves the most damage."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from offcourse.rules.combat.dice_at_range import sighting_from_alongside
from offcourse.rules.combat.flight import fighter_types, markers
from offcourse.rules.combat.flight.defences import Barrage, Defence, Defender, Stock, Threat, worth_of
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.ordnance import MissileAttack, warhead_dice
from offcourse.rules.combat.flight.point_defence import dice_of
from offcourse.rules.combat.flight.quarry import KillDie
from offcourse.rules.combat.flight.strikes import OnAShip
from offcourse.rules.combat.odds import mean_damage
from offcourse.rules.combat.shots.spreads import REROLL_DEPTH, Spread, add_into
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Group, System
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.sharing import attack_left
from offcourse.rules.savasku.weapons import PRICES

ONE_SHOT_WORTH = 2.0  # in damage: what a scattergun may be expected to save if it is kept
POWER_WORTH = 0.4  # in damage: what a point of Attack does through a stinger, at 24 MU
ATTACKS_BY_A_FIGHTER = 2  # one that survives is taken to attack once more
_TOO_LITTLE = 1e-3  # damage for which even an idle PDS is not worth rolling


class Menace(NamedTuple):
    """What an attack would do."""

    coming: Spread  # the fighters, missiles or points of strength
    harm: float  # the mean damage of each
    attacks: int = 1  # that each will make, counting this one

    @property
    def damage(self) -> float:
        return self.harm * sum(n * chance for n, chance in enumerate(self.coming))

    def after(self, kills: Spread) -> "Menace":
        left = [0.0] * len(self.coming)
        for n, chance in enumerate(self.coming):
            for killed, how_likely in enumerate(kills):
                left[max(0, n - killed)] += chance * how_likely
        return self._replace(coming=left)

    def after_dice(self, dice: Sequence[KillDie], rerolls: bool) -> "Menace":
        menace = self
        for die in dice:
            menace = menace.after(kills_of_one(die if rerolls else KillDie(die.first)))
        return menace


@lru_cache(maxsize=256)
def kills_of_one(die: KillDie, depth: int = REROLL_DEPTH) -> Spread:
    kills: Spread = []
    for face, score in enumerate(die.first, 1):
        more = (
            kills_of_one(KillDie(die.again, die.again), depth - 1)
            if die.again and depth and face == 6
            else [1.0]
        )
        add_into(kills, more, score, 1 / 6)
    return kills


def menace_of(attack: OnAShip, battle: Battle) -> Menace:
    return _of_fighters(attack, battle) if isinstance(attack, FighterAttack) else _of_a_marker(attack, battle)


def _exactly(n: int) -> Spread:
    return [0.0] * n + [1.0]


_A_D6 = [0.0, *[1 / 6] * 6]


def _of_a_marker(attack: MissileAttack, battle: Battle) -> Menace:
    target, marker, rules = battle.ship(attack.target), attack.marker(battle), battle.rules
    hit = (7 - attack.rockets_need(target, rules)) / 6 if attack.kind == "rockets" else 0
    coming = {
        "salvo": _A_D6,
        "rockets": [(1 - hit) ** 2, 2 * hit * (1 - hit), hit**2],
        "missile": _exactly(1),
        "antimatter": _exactly(markers.ANTIMATTER_DICE),
        "bolt": _exactly(attack.strength),
    }[attack.kind]
    ships = map(battle.ship, {attack.target, *attack.threat(battle).in_the_blast})
    is_older = markers.is_more_thrust_s(marker, rules)
    harm = sum(mean_damage(warhead_dice(ship, attack.kind, 1, rules, is_older)) for ship in ships)
    return Menace(coming, harm).after(_exactly(marker.hits_taken if marker else 0))


def _of_fighters(attack: FighterAttack, battle: Battle) -> Menace:
    carrier, target, rules = battle.ship(attack.carrier), battle.ship(attack.target), battle.rules
    flight, group = carrier.flights[attack.group], carrier.design.groups[attack.group]
    if fighter_types.is_loaded(group, flight, "missile"):
        salvo = Menace(_A_D6, mean_damage(warhead_dice(target, "salvo", 1, rules)))
        return salvo.after(_exactly(max(0, group.size - flight.strength)))
    sighting = sighting_from_alongside(target, attack.range or 0, rules)
    damage = sum(mean_damage(arm.shot) for arm in fighter_types.arms_against_a_ship(group, flight, sighting))
    comes_again = flight.endurance > 1 and not fighter_types.is_loaded(group, flight)
    harm = 1 if group.is_("assault") else damage / max(1, flight.strength)  # a party is worth a point
    return Menace(_exactly(flight.strength), harm, ATTACKS_BY_A_FIGHTER if comes_again else 1)


def suggested(
    battle: Battle,
    attacks: Sequence[OnAShip],
    chosen: Sequence[OnAShip] = (),
    unknown: Collection[Flyer] = (),
) -> list[Defence]:
    """For each of `attacks`, from what is left after the defence that has been `chosen` against others.

    Groups that are `unknown` are taken for standard ones, so that the suggestion tells nothing of their type.
    """
    plan = _Plan(_disguised(battle, unknown), attacks, chosen)
    plan.deal_out(free_only=True)
    plan.deal_out(free_only=False)
    return [
        replace(
            threat.defence,
            pds=len(given.pds),
            beams=len(given.beams),
            scatter=len(given.scatter),
            settled=True,
            guns=(),
        )
        for threat, given in zip(plan.threats, plan.given, strict=True)
    ]


def _disguised(battle: Battle, flyers: Collection[Flyer]) -> Battle:
    """Gunboats can be told from their models."""

    def disguised(ship: Ship) -> Ship:
        groups, flights = list(ship.design.groups), list(ship.flights)
        for n in (n for n in range(len(groups)) if Flyer(ship.id, "group", n) in flyers):
            groups[n] = Group("gunboat" if groups[n].is_("gunboat") else "standard")
            flights[n] = Flight(flights[n].strength, groups[n].endurance, None)
        return replace(ship, design=replace(ship.design, groups=tuple(groups))).marked(flights=tuple(flights))

    carriers = {each.ship for each in flyers}
    return replace(
        battle, ships=tuple(disguised(ship) if ship.id in carriers else ship for ship in battle.ships)
    )


class _Step(NamedTuple):
    """One more system against one attack."""

    gain: float
    sort: int
    defender: Defender
    menace: Menace  # that is then left


class _Plan:
    def __init__(self, battle: Battle, attacks: Sequence[OnAShip], chosen: Sequence[OnAShip]) -> None:
        self._battle, self._stock = battle, Stock(battle.ships, battle.rules)
        self.threats = [each.threat(battle) for each in attacks]
        self.given = [Barrage([], [], []) for _ in attacks]
        self._menaces = [menace_of(each, battle) for each in attacks]
        self._after: dict[tuple[int, System], Menace] = {}  # what each attack would be, after one more system
        self._guns_used: Counter[int] = Counter()
        self._by_others: dict[
            int, float
        ] = {}  # the damage to each ship, from attacks whose defence is chosen
        threats = [each.threat(battle) for each in chosen]
        self._chosen = self._stock.allot(threats)
        for attack, threat, barrage in zip(chosen, threats, self._chosen, strict=True):
            menace = menace_of(attack, battle)
            for each in barrage.all:
                menace = self._met_by(menace, threat, each)
                self._guns_used[each.ship] += each.is_a_gun
            self._by_others[attack.target] = self._by_others.get(attack.target, 0) + menace.damage

    def deal_out(self, free_only: bool) -> None:
        """A die changes the next step only for attacks on its own target, or that could have had it."""
        steps = {n: self._next_step(n, free_only) for n in range(len(self.threats))}
        while best := max(((step.gain, -n) for n, step in steps.items() if step), default=None):
            n, step = -best[1], steps[-best[1]]
            assert step
            taken = Barrage([], [], [])
            for barrage in (taken, self.given[n]):
                barrage[step.sort].append(step.defender)
            self._stock.take(self.threats[n], taken)
            self._menaces[n] = step.menace
            self._after = {key: menace for key, menace in self._after.items() if key[0] != n}
            self._guns_used[step.defender.ship] += step.defender.is_a_gun
            for other, threat in enumerate(self.threats):
                draws_on_it = step.defender.ship in (threat.target, *threat.helpers)
                if steps[other] and (draws_on_it or threat.target == self.threats[n].target):
                    steps[other] = self._next_step(other, free_only)

    def _next_step(self, n: int, free_only: bool) -> _Step | None:
        threat, before, steps = self.threats[n], self._menaces[n], []
        for sort, free in enumerate(self._stock.against(threat)):
            if free and (cost := self._cost_of(free[0], threat, free_only)) is not None:
                if (key := (n, free[0].system)) not in self._after:
                    self._after[key] = self._met_by(before, threat, free[0])
                after = self._after[key]
                steps.append(
                    _Step((before.damage - after.damage) * before.attacks - cost, sort, free[0], after)
                )
        return max((step for step in steps if step.gain > _TOO_LITTLE), default=None)

    def _met_by(self, menace: Menace, threat: Threat, defender: Defender) -> Menace:
        rules = self._battle.rules
        return menace.after_dice(dice_of(defender.system, threat.quarry, rules), rules.rerolls == "on")

    def _cost_of(self, defender: Defender, threat: Threat, free_only: bool) -> float | None:
        """In damage that is given up. None if it is to be kept whatever it would save."""
        if price := PRICES.get(defender.system.kind):
            return self._cost_in_power(defender, price)
        if not defender.is_a_gun and not defender.system.sort.one_shot:
            return 0
        if free_only:
            return None
        ship = self._battle.ship(defender.ship)
        if ship.id in (threat.target, *threat.in_the_blast) and self._is_doomed(ship.id):
            return 0
        if not defender.is_a_gun:
            return ONE_SHOT_WORTH
        is_her_last = len(ship.guns_left) - self._guns_used[ship.id] <= 1
        return None if is_her_last else worth_of(defender.system, self._battle.rules)

    def _cost_in_power(self, defender: Defender, price: int) -> float | None:
        """It is Attack that her stingers will not have, and a pod takes biomass too."""
        ship = self._battle.ship(defender.ship)
        given = (
            each for barrage in (*self.given, *self._chosen) for each in barrage.all if each.ship == ship.id
        )
        if price + sum(PRICES.get(each.system.kind, 0) for each in given) > attack_left(ship):
            return None
        if defender.system.kind != "pod":
            return POWER_WORTH * price
        return POWER_WORTH * price + 1 if ship.hull_left > len(ship.design.indexes("pod")) else None

    def _is_doomed(self, ship_id: int) -> bool:
        """As the defence stands, she can expect to be destroyed, so there is nothing to keep anything for."""
        ship, at_her = self._battle.ship(ship_id), zip(self.threats, self._menaces, strict=True)
        damage = sum(
            menace.damage / (1 + len(threat.in_the_blast))
            for threat, menace in at_her
            if threat.target == ship_id
        )
        return damage + self._by_others.get(ship_id, 0) >= ship.hull_left + sum(ship.armour_left)
