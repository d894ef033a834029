"""The board of everything in flight: what each thing attacks, and the point defence that meets it."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from offcourse.play.journal.own_dice import harmless
from offcourse.rules.combat import markers
from offcourse.rules.combat.markers import Marker
from offcourse.rules.combat.ordnance import ROCKET_BAND, MissileAttack
from offcourse.rules.combat.point_defence import DEDICATED, Defence, Ready, can_lend, ready_on
from offcourse.rules.combat.sorties import Dogfight, FighterAttack, Intercept
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.engine.action import Command, Done, resolve
from offcourse.rules.engine.actors import Actor
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship


class Flyer(NamedTuple):
    """A fighter group or a marker."""

    ship: int
    kind: Literal["group", "marker"]
    place: int  # among the ship's groups, or of its launcher


@dataclass
class Aim:
    target: int | Flyer | None = None
    defence: Defence = field(default_factory=lambda: Defence(settled=True))
    by_hand: bool = False  # its defence has been chosen, so a suggestion leaves it alone
    range: int = ROCKET_BAND
    also: tuple[int, ...] = ()  # other ships in its blast


class Aims(NamedTuple):
    """A board as the battle's file keeps it."""

    turn: int
    aims: list[tuple[Flyer, Aim]]


class Board:
    """It lasts for a turn, so that targets can be given in one phase and rolled in another."""

    def __init__(self, battle: Battle, kept: Aims) -> None:
        self.battle, self.aims = battle, dict[Flyer, Aim]()
        self._set_out(dict(kept.aims) if kept.turn == battle.turn else {})

    @classmethod
    def that_gave(cls, attacks: RollAttacks, battle: Battle) -> Self:
        """The board as it was when these were rolled. `command` gives them back."""
        aims: list[tuple[Flyer, Aim]] = []
        for fight in attacks.dogfights:
            one, other = (
                Flyer(fight.carrier, "group", fight.group),
                Flyer(fight.enemy, "group", fight.enemy_group),
            )
            aims = [(one, Aim(other)), *aims, (other, Aim(one))]
        for each in attacks.interceptions:
            aims.append(
                (Flyer(each.carrier, "group", each.group), Aim(Flyer(each.launcher, "marker", each.place)))
            )
        for missile in attacks.missiles:
            aim = Aim(missile.target, missile.defence, True, int(missile.range), missile.also)
            aims.append((Flyer(missile.attacker or 0, "marker", missile.place or 0), aim))
        for group in attacks.fighters:
            aims.append((Flyer(group.carrier, "group", group.group), Aim(group.target, group.defence, True)))
        return cls(battle, Aims(battle.turn, aims))

    def as_kept(self) -> Aims:
        return Aims(self.battle.turn, list(self.aims.items()))

    def _set_out(self, kept: dict[Flyer, Aim]) -> None:
        """Only what can still be done is kept."""
        battle = self.battle
        for ship in sorted(battle.ships, key=lambda ship: (battle.side_index(ship.side), ship.number)):
            out = [n for n, flight in enumerate(ship.flights) if flight.strength and flight.berth is None]
            flyers = [Flyer(ship.id, "group", n) for n in out]
            flyers += [Flyer(ship.id, "marker", marker.place) for marker in markers.in_flight_from(ship)]
            self.aims |= {flyer: kept.get(flyer) or Aim() for flyer in flyers}
        for flyer, aim in self.aims.items():
            if aim.target not in self.targets_for(flyer):
                self.aims[flyer] = Aim()
            elif aim.defence.escort not in [ship.id for ship in self.escorts_for(flyer)]:
                aim.defence = replace(aim.defence, escort=None)
            aim.also = tuple(filter(battle.find, aim.also))
        self._suggest()

    def ship(self, ship_id: int) -> Ship:
        ship = self.battle.find(ship_id)
        assert ship  # every flyer is of this battle
        return ship

    def marker(self, flyer: Flyer) -> Marker | None:
        return Marker(self.ship(flyer.ship), flyer.place) if flyer.kind == "marker" else None

    def has_fought(self, flyer: Flyer) -> bool:
        return flyer.kind == "group" and flyer.place in self.ship(flyer.ship).turn.fought

    def targets_for(self, flyer: Flyer) -> list[int | Flyer]:
        """Enemy ships, and for a group whatever the enemy has in flight."""
        if self.has_fought(flyer):
            return []
        side = self.ship(flyer.ship).side
        ships = sorted(
            (s for s in self.battle.ships if s.on_table and s.side != side), key=lambda s: s.number
        )
        flying = [
            other for other in self.aims if flyer.kind == "group" and self.ship(other.ship).side != side
        ]
        return [*(ship.id for ship in ships), *flying]

    def ship_attacked_by(self, flyer: Flyer) -> Ship | None:
        target = self.aims[flyer].target
        return self.ship(target) if isinstance(target, int) else None

    def escorts_for(self, flyer: Flyer) -> list[Ship]:
        target = self.ship_attacked_by(flyer)
        friends = self.battle.ships_of(target.side) if target else []
        return [ship for ship in friends if ship is not target and any(self._on_loan(ship))]

    def is_for_them_to_defend(self, flyer: Flyer, actor: Actor) -> bool:
        """Once the referee has given a ship another player's escort, the dice are the referee's to share out."""
        escort = self.battle.find(self.aims[flyer].defence.escort)
        return escort is None or actor.owns(escort)

    def free_against(self, flyer: Flyer) -> Ready:
        """All that could be put against it, if nothing else were attacking."""
        target, escort = self.ship_attacked_by(flyer), self.aims[flyer].defence.escort
        own = ready_on(target) if target else Ready([], [], [])
        lent = self._on_loan(self.ship(escort)) if escort else Ready([], [], [])
        marker = self.marker(flyer)
        beams = [] if marker and marker.warhead == "bolt" else own.beams
        return Ready(own.pds + lent.pds, beams, own.scatter + lent.scatter)

    def left_for(self, flyer: Flyer) -> list[int]:
        """The dice of each sort, less those that have been put by hand against other attacks on her."""
        aim = self.aims[flyer]
        others = [
            each.defence
            for each in self.aims.values()
            if each is not aim and each.by_hand and each.target == aim.target
        ]
        taken = (
            sum(each.pds for each in others),
            sum(each.beams for each in others),
            sum(each.scatter for each in others),
        )
        return [max(0, len(free) - used) for free, used in zip(self.free_against(flyer), taken, strict=True)]

    def aim(self, flyer: Flyer, target: int | Flyer | None) -> None:
        """A group that is drawn into a dogfight gives up the ship that it was to attack."""
        self.aims[flyer] = Aim(target, range=self.aims[flyer].range)
        if (
            isinstance(target, Flyer)
            and flyer in self.targets_for(target)
            and not isinstance(self.aims[target].target, Flyer)
        ):
            self.aims[target] = Aim(flyer)
        self._suggest()

    def defend(self, flyer: Flyer, pds: int, beams: int, scatter: int) -> None:
        aim = self.aims[flyer]
        aim.defence, aim.by_hand = replace(aim.defence, pds=pds, beams=beams, scatter=scatter), True
        self._suggest()

    def cover(self, flyer: Flyer, escort: int | None) -> None:
        aim = self.aims[flyer]
        aim.defence, aim.by_hand = replace(aim.defence, escort=escort), False
        self._suggest()

    def command(self) -> RollAttacks:
        """Those that meet no escort come first, since a ship's own dice are used before any that are lent."""
        dogfights, interceptions, missiles, fighters = {}, [], [], []
        for flyer, aim in sorted(self.aims.items(), key=lambda each: each[1].defence.escort is not None):
            ship, _, place = flyer
            match aim.target:
                case Flyer(enemy, "group", group):
                    dogfights[frozenset((flyer, aim.target))] = Dogfight(ship, place, enemy, group)
                case Flyer(enemy, _, launcher):
                    interceptions.append(Intercept(ship, place, enemy, launcher))
                case int(target) if marker := self.marker(flyer):
                    details = (ship, place, marker.launcher.rating, aim.range, aim.also)
                    missiles.append(MissileAttack(target, marker.warhead, aim.defence, *details))
                case int(target):
                    fighters.append(FighterAttack(ship, place, target, aim.defence))
        return RollAttacks(tuple(dogfights.values()), tuple(interceptions), tuple(missiles), tuple(fighters))

    def warnings(self) -> list[str]:
        """Those of every attack, if no die were to score."""
        battle, queue, found = self.battle, list[Command]([self.command()]), list[str]()
        while queue:
            outcome = resolve(battle, queue.pop(0), roller=lambda throw: harmless(throw.roll))
            if isinstance(outcome, Done):
                battle, found = outcome.battle, [*found, *outcome.warnings]
                queue += [each for each in outcome.follow_ups if isinstance(each, RollAttacks)]
        return list(dict.fromkeys(found))

    def _on_loan(self, escort: Ship) -> Ready:
        return can_lend(escort, self.battle.rules.book.aliens == "cd")

    def _suggest(self) -> None:
        """Deal out each ship's dice in turn, ordnance first, and then those of the escorts that have been named."""
        attacks = sorted(
            ((flyer, aim) for flyer, aim in self.aims.items() if isinstance(aim.target, int)),
            key=lambda each: each[0].kind == "group",
        )
        open_to_it = [aim for _, aim in attacks if not aim.by_hand]
        for aim in open_to_it:
            aim.defence = Defence(escort=aim.defence.escort, settled=True)
        for ship in self.battle.ships if attacks else ():
            at_her = [aim for _, aim in attacks if aim.target == ship.id]
            covered = [aim for _, aim in attacks if aim.defence.escort == ship.id]
            if at_her or covered:
                _deal(ship, ready_on(ship) if at_her else self._on_loan(ship), at_her or covered)


def _deal(ship: Ship, ready: Ready, aims: list[Aim]) -> None:
    """A gun that defends cannot fire at ships, so guns are suggested only for a ship that has nothing else."""
    dedicated = [place for place in ready.pds if ship.design.systems[place].kind in DEDICATED]
    chosen = [aim.defence for aim in aims if aim.by_hand]
    open_to_it = [aim for aim in aims if not aim.by_hand]
    pds = max(0, len(dedicated or ready.pds) - sum(each.pds for each in chosen))
    scatter = len(ready.scatter) - sum(each.scatter for each in chosen)
    for n, aim in enumerate(open_to_it):
        share = len(range(n, pds, len(open_to_it)))
        aim.defence = replace(
            aim.defence, pds=aim.defence.pds + share, scatter=aim.defence.scatter or int(n < scatter)
        )
