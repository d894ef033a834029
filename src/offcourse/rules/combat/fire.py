"""One ship fires at another: the guns that are chosen, and the volley that they make."""

import math
from collections.abc import Iterator, Sequence

from offcourse.rules.combat import fire_cautions, unapplied
from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.bearing_guns import (
    Gun,
    fires_unasked,
    guns_against,
    is_through_dust,
    sweeps_on,
    with_their_power,
)
from offcourse.rules.combat.book_weapons import weapon_for
from offcourse.rules.combat.dice_at_range import CLOSE
from offcourse.rules.combat.fire_cautions import must_go_active
from offcourse.rules.combat.rolling_guns import Fired, hits_of, roll_guns
from offcourse.rules.combat.shots.aimed import Needle
from offcourse.rules.combat.shots.firing import Firing
from offcourse.rules.combat.special_effects import reflect
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.boarders import land
from offcourse.rules.damage.checks import Explosion
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.damage.volley import attacker_of, mark_fired, take_volley, target_of
from offcourse.rules.engine.action import Action, Advice
from offcourse.rules.engine.declaration import ShipId, Whole, command
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import FIRE_CONTROLS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, quoted, tallied
from offcourse.rules.savasku import leeches
from offcourse.rules.savasku.biomass import check_she_can_spend
from offcourse.rules.savasku.sharing import draw_attack
from offcourse.rules.savasku.weapons import PRICES

NO_COVER = 0  # no ship has this id
FINDS_IN_DUST_ON = 4


def can_split_fire(ship: Ship) -> bool:
    """She has fired some of her guns, and has others and a fire control left for another target."""
    spare_control = ship.targets_allowed > len(ship.turn.targets)
    has_begun = ship.turn.targets and (ship.turn.used or ship.turn.lost_in_dust)
    return bool(has_begun and ship.guns_left and spare_control and ship.under_control)


@command("fire", lambda fire: None if fire.typed or fire.typed_for else [fire.attacker])
class Fire:
    attacker: ShipId
    target: ShipId
    range: float
    arc: str  # of the model, as it stands on the table
    guns: tuple[int, ...] | None = None  # None for every reusable gun that can fire
    typed: Whole[tuple[Hit, ...]] = ()  # damage that was rolled at the table, which adds to the volley
    needle_at: int | None = None  # a system of the target
    in_handfuls: bool = False  # ask for the dice as a real table rolls them
    cover: ShipId | None = None  # the ship whose area screen the target is under; None if nobody has said
    typed_for: Whole[tuple[int, ...]] = ()  # guns whose damage is in `typed`: they fire unrolled
    from_ahead: bool | None = None  # the firer is in the target's forward arc; None if nobody has said
    power: int | None = None  # for her stingers; None for all the Attack that she has left
    leech: bool = False  # her pods are leeches, and not lances

    def play(self, action: Action) -> None:
        target = target_of(action, self.target)
        transporters = {*action.ship(self.attacker).design.indexes("transporter")}
        ship = attacker_of(
            action, self.attacker, target, bool(self.guns) and {*(self.guns or ())} <= transporters
        )
        guns = self.chosen(ship, target, action.rules, action.ship(self.cover) if self.cover else None)
        for warning in self._warnings(action, ship, target, guns):
            action.warn(warning)
        _check_she_can_pay(action, ship, guns)
        if is_through_dust(ship, target) and not _finds_her_in_the_dust(action, ship, target):
            return
        fired = [gun for gun in guns if gun.shot is not None or self.typed or self.guns is not None]
        mirrored = [gun for gun in guns if target.turn.reflecting and _screens_stop(gun, action.rules)]
        others = [gun for gun in guns if gun not in mirrored]
        firings = [self._roll(action, ship, target, these) for these in (mirrored, others)]
        fired_now = [gun for gun in fired if not sweeps_on(gun.system, self.range)]
        for gun in fired_now:
            ship = _after_firing(action, ship, gun)
        if fired_now or not fired:
            ship = ship.noting(
                gone_active=ship.turn.gone_active or must_go_active(ship, self.range, action.rules)
            )
            ship = mark_fired(action, ship, target, self._holds_guns_back(ship, target, action.rules))
        _note_the_range(action, ship.id, target.id, self.range)
        action.tell(Attacked(ship, target, tuple(gun.system.name for gun in fired), self.range))
        lands, returns = reflect(action, target, hits_of(firings[0]))
        for firing in firings:
            self._side_effects(action, firing)
        take_volley(action, target.id, [*lands, *hits_of(firings[1]), *self.typed], ship)
        for firing in firings:
            self._carry_boarders(action, firing)
            leeches.attach(action, target.id, ship, firing.other_hits["leech"])
        if returns and not ship.destroyed:
            take_volley(action, ship.id, returns, target)

    def chosen(self, ship: Ship, target: Ship, rules: Rules, cover: Ship | None = None) -> list[Gun]:
        """The guns that this command fires."""
        if not (math.isfinite(self.range) and 0 <= self.range <= limits.RANGE):
            raise Refusal(f"The range must be from 0 to {limits.RANGE} MU.")
        if self.arc not in rules.ring:
            raise Refusal(f"There is no arc {quoted(self.arc)}. The arcs are {listed(rules.ring)}.")
        if self.needle_at is not None and (self.needle_at < 0 or not target.fitting(self.needle_at).live):
            raise Refusal("A needle beam aims at a working system, and never at a core system.")
        guns = guns_against(
            ship,
            target,
            self.range,
            self.arc,
            rules,
            cover,
            bool(self.guns),
            bool(self.from_ahead),
            self.leech,
        )
        if self.guns is None:
            able = [gun for gun in guns if not gun.why_not]
            chosen = [gun for gun in able if fires_unasked(ship, gun) or gun.place in self.typed_for]
        else:
            chosen = [gun for gun in guns if gun.place in self.guns]
            if others := set(self.guns) - {gun.place for gun in chosen}:
                raise Refusal(f"{ship.title}'s {ship.fitting(min(others)).system.name} is not a gun.")
        for gun in chosen:
            if gun.why_not:
                raise Refusal(f"{ship.title}'s {gun.system.name} cannot fire: {gun.why_not}.")
        if not chosen:
            reasons = (
                tallied(f"{gun.system.name} {gun.why_not or 'is held back'}" for gun in guns)
                or "it has no guns"
            )
            raise Refusal(
                f"{ship.title} has nothing to fire into {self.arc} at range {self.range:g}: {reasons}."
            )
        if self.power is not None and not any(gun.price for gun in chosen):
            raise Refusal(f"Power is for stingers, and {ship.title} fires none in this volley.")
        chosen = with_their_power(
            ship, chosen, self.power and limits.within(self.power, "Power", 0, limits.POWER)
        )
        return [gun._replace(shot=None) if gun.place in self.typed_for else gun for gun in chosen]

    def _roll(self, action: Action, ship: Ship, target: Ship, guns: Sequence[Gun]) -> Firing:
        fired = [
            Fired(gun.system.name, gun.shot, Subject(ship.id, gun.place))
            for gun in guns
            if gun.shot is not None
        ]
        return roll_guns(action.dice, f"{ship.title} at {target.title}", fired, in_handfuls=self.in_handfuls)

    def _side_effects(self, action: Action, firing: Firing) -> None:
        for place in (gun.system for gun in firing.burnt_out if gun.system is not None):
            fail_system(action, self.attacker, place, for_good=True)
            ship = action.ship(self.attacker)
            action.tell(Happened(ship, "burnt out", subject=ship.fitting(place).system.title(action.rules)))
        if emp_hits := firing.other_hits["EMP"]:
            target = action.ship(self.target)
            target = action.put(target.noting(emp_hits=target.turn.emp_hits + emp_hits))
            action.tell(Happened(target, "emp hits", target.emp_hits_left))
        if firing.needle_kills and self.needle_at is not None:
            _needle(action, self.target, self.needle_at, firing.needle_kills)

    def _carry_boarders(self, action: Action, firing: Firing) -> None:
        """A boarding torpedo's marines come with its load, and a transporter's from her own."""
        ship, target = action.ship(self.attacker), action.ship(self.target)
        torpedoes = ship.design.indexes("boarding_torpedo")
        land(
            action,
            target.id,
            ship,
            2 * sum(hit.amount for gun, hit in firing.hits if gun.system in torpedoes),
        )
        if not (hits := firing.other_hits["transporter"]) or target.destroyed:
            return
        if action.rules.book.boarders_stay:
            ship = action.put(ship.noting(transports=(*ship.turn.transports, *[target.id] * hits)))
            action.tell(Happened(ship, "transporters hit", hits, target.title))
        else:
            land(action, target.id, ship, hits)

    def _holds_guns_back(self, ship: Ship, target: Ship, rules: Rules) -> bool:
        """She has chosen not to fire a gun that bears, and has a fire control for another target."""
        able = (gun for gun in guns_against(ship, target, self.range, self.arc, rules) if not gun.why_not)
        spare_control = ship.targets_allowed > len({*ship.turn.targets, target.id})
        has_chosen = self.guns is not None or self.power is not None
        return has_chosen and spare_control and any(fires_unasked(ship, gun) for gun in able)

    def _warnings(self, action: Action, ship: Ship, target: Ship, guns: Sequence[Gun]) -> Iterator[str]:
        yield from fire_cautions.about_the_firer(ship, target, guns, self.range, self.arc, action.rules)
        yield from fire_cautions.about_the_guns(ship, target, guns, action.rules)
        if (no_dice := [gun.system.name for gun in guns if gun.shot is None]) and not self.typed:
            yield Advice(
                f"Off Course has no dice for {tallied(no_dice)}: roll at the table, and add the damage (“plus 5”)."
            )
        needles = [
            gun.shot for gun in guns if isinstance(gun.shot, Needle) and gun.system.kind != "boarding_torpedo"
        ]
        if needles and self.needle_at is None:
            yield Advice("The needle beam is aimed at no system, so it can only do damage.")
        elif needles and self.needle_at is not None:
            if (system := target.fitting(self.needle_at).system).kind in ("marines", "damage_control"):
                yield f"A needle beam may not aim at {target.title}'s {system.name.lower()}."
            if not all(needle.kills for needle in needles):
                yield Advice(
                    f"A needle beam cannot pick out a system on {target.title} from here, so it can only do damage."
                )
        if (
            self.cover is None
            and self.range > CLOSE
            and (friends := unapplied.area_screens_near(action.battle, target))
        ):
            yield Advice(
                f"{target.title} is taken to be outside the area screen of {listed(each.title for each in friends)}. "
                f"If she is within {CLOSE} MU of it, and the firer is not, add “under {friends[0].number}”."
            )
        if self.from_ahead is None and has_her_bows_open(target, action.rules):
            yield Advice(
                f"{target.title} has fired her wave gun, so her forward screens are down. The firer is taken to be "
                "outside her forward arc. If it is inside, add “ahead”."
            )
        yield from map(Advice, unapplied.against_fire(ship, target, (gun.system for gun in guns)))


def _check_she_can_pay(action: Action, ship: Ship, guns: Sequence[Gun]) -> None:
    """Before any die is rolled, so that a player who lacks the power is stopped."""
    pods = sum(gun.system.kind == "pod" for gun in guns)
    draw_attack(action, ship, sum(gun.power for gun in guns) + pods * PRICES["pod"])
    check_she_can_spend(action, ship, pods)


def _finds_her_in_the_dust(action: Action, ship: Ship, target: Ship) -> bool:
    """One roll holds for the turn. A failure uses a fire control, and no gun."""
    if target.id in ship.turn.lost_in_dust:
        action.warn(f"{ship.title} has already failed to find {target.title} in the dust.")
    elif target.id in ship.turn.targets:
        return True
    if (
        action.dice.face(Roll.by(ship, Purpose.DUST, hint=f"she needs {FINDS_IN_DUST_ON}+"))
        >= FINDS_IN_DUST_ON
    ):
        return True
    has_another_control = ship.targets_allowed > len({*ship.turn.targets, target.id})
    ship = ship.noting(lost_in_dust=(*ship.turn.lost_in_dust, target.id))
    action.tell(
        Happened(mark_fired(action, ship, target, has_another_control), "lost in dust", subject=target.title)
    )
    return False


def _note_the_range(action: Action, one: int, other: int, distance: float) -> None:
    for ship, to in ((action.ship(one), other), (action.ship(other), one)):
        action.put(ship.noting(ranges=tuple(sorted((dict(ship.turn.ranges) | {to: distance}).items()))))


def has_her_bows_open(target: Ship, rules: Rules) -> bool:
    return target.has_fired("wave") and target.screen(rules) > 0


def _screens_stop(gun: Gun, rules: Rules) -> bool:
    weapon = weapon_for(gun.system, rules)
    return weapon is not None and weapon.screens == "all"


def _after_firing(action: Action, ship: Ship, gun: Gun) -> Ship:
    ship = draw_attack(action, discharge(action, ship, gun.place), gun.power)
    if gun.system.sort.role == "ordnance":  # a shaped bolt leaves no marker
        return ship.noting(landed=(*ship.turn.landed, gun.place))
    return ship.marked(charge=0) if gun.system.kind == "wave" else ship


def _needle(action: Action, target_id: int, place: int, kills: int) -> None:
    """Where fire is simultaneous, a gun or fire control that is lost may still be used in this phase."""
    target = action.ship(target_id)
    system = target.fitting(place).system
    if action.rules.checks == "phase" and (system.sort.role == "gun" or system.kind in FIRE_CONTROLS):
        action.put(target.noting(needled=(*target.turn.needled, place)))
    for _ in range(kills):
        if action.ship(target_id).fitting(place).live:
            fail_system(action, target_id, place, for_good=True)
    action.tell(Happened(action.ship(target_id), "needled", subject=system.title(action.rules)))
    if system.kind == "wave" and target.damage.charge:
        action.then(Explosion(target_id, place))
