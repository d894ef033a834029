"""Everything in flight, resolved as one action."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from offcourse.rules.combat.flight.defences import in_order_of_allotment
from offcourse.rules.combat.flight.dogfights import Dogfight, fight, meetings
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.ordnance import MissileAttack
from offcourse.rules.combat.flight.point_defence import take_up
from offcourse.rules.combat.flight.sorties import Intercept
from offcourse.rules.damage.volley import take_volley
from offcourse.rules.engine.action import Action, Refused, dry_run, resolve
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.events import DefenceRolled, LeftOut
from offcourse.rules.model.errors import Refusal

OnAShip = MissileAttack | FighterAttack
Attack = Dogfight | Intercept | OnAShip


@command("attacks")
class RollAttacks:
    """Dogfights and interceptions, then all the point defence, and then each attack as a volley with its own check.

    One that has become pointless is left out.
    """

    dogfights: tuple[Dogfight, ...] = ()
    interceptions: tuple[Intercept, ...] = ()
    missiles: tuple[MissileAttack, ...] = ()
    fighters: tuple[FighterAttack, ...] = ()
    begun: bool = False  # they are only to be made, one by one

    @property
    def attacks(self) -> list[Attack]:
        return [*self.dogfights, *self.interceptions, *self.missiles, *self.fighters]

    @property
    def count(self) -> int:
        return len(self.attacks) - len(self.dogfights) + len(meetings(self.dogfights))

    def without(self, flyers: Collection[Flyer | None]) -> "RollAttacks":
        return replace(roll_of(each for each in self.attacks if each.flyer not in flyers), begun=self.begun)

    def play(self, action: Action) -> None:
        if not self.attacks:
            raise Refusal("Nothing has been given a target.")
        if self.begun:
            first, *rest = self.attacks
            if _can_be_made(action, first):
                first.play(action)
            elif isinstance(first, OnAShip) and first.through(action):
                first.come_to_nothing(action)
        else:
            rest = list(self._open(action))
        if rest and action.events:
            action.then(replace(roll_of(rest), begun=True))
        elif rest:
            replace(roll_of(rest), begun=True).play(action)

    def _open(self, action: Action) -> Sequence[OnAShip]:
        """Gives those that are still to strike."""
        for each in self.attacks:
            dry_run(action.battle, each)
        fight(
            action,
            self.dogfights,
            [each.flyer for each in self.interceptions] + [each.flyer for each in self.fighters],
        )
        for interception in self.interceptions:
            if _can_be_made(action, interception):
                with action.dice.of_attack(interception.flyer.tag):
                    interception.play(action)
        on_ships: list[OnAShip] = [*self.missiles, *self.fighters]
        if action.events:  # some may have been shot down
            on_ships = [each for each in on_ships if _can_be_made(action, each)]
        return _past_the_defence(action, on_ships) if len(on_ships) > 1 else on_ships


def roll_of(attacks: Iterable[Attack]) -> RollAttacks:
    listed = list(attacks)
    return RollAttacks(
        tuple(each for each in listed if isinstance(each, Dogfight)),
        tuple(each for each in listed if isinstance(each, Intercept)),
        tuple(each for each in listed if isinstance(each, MissileAttack)),
        tuple(each for each in listed if isinstance(each, FighterAttack)),
    )


def attacks_in(command: object) -> list[Attack]:
    if isinstance(command, RollAttacks):
        return command.attacks
    return [command] if isinstance(command, Attack) else []


def flyers_in(attack: Attack) -> list[Flyer]:
    """Those that roll in it."""
    return [each for each in (attack.flyer, attack.foe if isinstance(attack, Dogfight) else None) if each]


def with_others(
    attacks: Sequence[Attack], flyers: Collection[Flyer], instead: Sequence[Attack]
) -> list[Attack]:
    """With `instead` where the attacks of those flyers were. With none, nobody dogfights them either."""
    if not instead:
        return [each for each in attacks if {*flyers}.isdisjoint(flyers_in(each))]
    first = next((n for n, each in enumerate(attacks) if each.flyer in flyers), len(attacks))
    return [*attacks[:first], *instead, *(each for each in attacks[first:] if each.flyer not in flyers)]


def _can_be_made(action: Action, attack: Attack) -> bool:
    if isinstance(outcome := resolve(action.battle, attack), Refused):
        action.tell(LeftOut(outcome.reason))
    return not isinstance(outcome, Refused)


def _past_the_defence(action: Action, asked: Sequence[OnAShip]) -> list[OnAShip]:
    """Every defence is committed before any is rolled. What gets through is noted, so the rest can wait."""
    attacks: list[OnAShip] = []
    for attack in asked:
        attacks.append(attack.declared(action, [each.flyer for each in attacks]))
    if not all(each.flyer for each in attacks):
        raise Refusal("Missiles that attack together must each be a marker that has been launched.")
    action.tell(DefenceRolled(len(attacks)))
    to_meet = [each for each in attacks if not each.through(action)]
    threats = [each.threat(action.battle) for each in to_meet]
    barrages = {n: take_up(action, threats[n]) for n in in_order_of_allotment(threats)}
    stray_fire = []
    for n, attack in enumerate(to_meet):
        assert attack.flyer
        with action.dice.of_attack(attack.flyer.tag):
            left, stray = attack.run_in(action, barrages[n])
        if left:
            attack.wait(action, left)
        else:
            attack.announce(action)
            attack.strike(action, 0, [])
        stray_fire += [(attack.target, stray)] * bool(stray)
    for target, stray in stray_fire:
        if not action.ship(target).destroyed:
            take_volley(action, target, stray, by_ordnance=True)
    return [each for each in attacks if each.through(action)]
