"""The board of everything in flight: what each thing attacks, and the point defence that meets it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from offcourse.play.journal.own_dice import harmless
from offcourse.rules.combat.flight import fighter_types, markers
from offcourse.rules.combat.flight.defences import Barrage, Defence, Stock
from offcourse.rules.combat.flight.dogfights import Dogfight
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.markers import Marker
from offcourse.rules.combat.flight.ordnance import Caught, MissileAttack
from offcourse.rules.combat.flight.sorties import Intercept, group_name
from offcourse.rules.combat.flight.strikes import Attack, OnAShip, RollAttacks, roll_of
from offcourse.rules.combat.flight.suggestions import suggested
from offcourse.rules.engine.action import Command, Done, resolve
from offcourse.rules.engine.actors import Actor, player_of
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship


@dataclass
class Aim:
    target: int | Flyer | None = None
    defence: Defence = field(default_factory=lambda: Defence(settled=True))
    by_hand: bool = False  # its defence has been chosen, so a suggestion leaves it alone
    range: float | None = None  # of rockets or gunboats
    also: tuple[int, ...] = ()  # other ships in its blast
    caught: tuple[Caught, ...] = ()
    presses_on: bool = False  # it was aimed with an enemy group already on it
    shares_kills: bool = False  # among all the groups that it is fighting


class Aims(NamedTuple):
    """A board as the battle's file keeps it."""

    turn: int
    aims: list[tuple[Flyer, Aim]]


class Board:
    """It lasts for a turn, so that targets can be given in one phase and rolled in another."""

    def __init__(self, battle: Battle, kept: Aims, on_phones: Collection[str] = ()) -> None:
        """`on_phones` is the players whose suggested defence must give nothing away."""
        self.battle, self.on_phones, self.aims = battle, on_phones, dict[Flyer, Aim]()
        self.barrages: dict[Flyer, Barrage] = {}  # what meets each attack on a ship
        self._stock = Stock(battle.ships, battle.rules)
        self._set_out(dict(kept.aims) if kept.turn == battle.turn else {})

    @classmethod
    def that_gave(cls, attacks: RollAttacks, battle: Battle) -> Self:
        """The board as it was when these were rolled. `command` gives them back."""
        aims: dict[Flyer, Aim] = {}
        for each in attacks.attacks:
            match each:
                case Dogfight() if each.flyer in aims:
                    aims[each.flyer].shares_kills = True
                case Dogfight():
                    aims[each.flyer] = Aim(each.foe)
                case Intercept(launcher=launcher, place=place):
                    aims[each.flyer] = Aim(Flyer(launcher, "marker", place))
                case FighterAttack(target=target, defence=defence):
                    aims[each.flyer] = Aim(target, defence, True, each.range, presses_on=True)
                case MissileAttack(target, _, defence) if each.flyer:
                    aims[each.flyer] = Aim(target, defence, True, each.range, each.also, each.caught)
        return cls(battle, Aims(battle.turn, list(aims.items())))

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
            if aim.target is not None and aim.target not in self.targets_for(flyer):
                self.aims[flyer] = Aim()
            if not battle.find(aim.defence.escort):
                aim.defence = replace(aim.defence, escort=None)
            aim.also = tuple(filter(battle.find, aim.also))
            aim.caught = tuple(
                each for each in aim.caught if Flyer(each.carrier, "group", each.group) in self.aims
            )
        self.share_out()

    def marker(self, flyer: Flyer) -> Marker | None:
        return Marker(self.battle.ship(flyer.ship), flyer.place) if flyer.kind == "marker" else None

    def has_fought(self, flyer: Flyer) -> bool:
        return flyer.kind == "group" and flyer.place in self.battle.ship(flyer.ship).turn.fought

    def is_through(self, flyer: Flyer) -> bool:
        """It has met point defence, in a roll that was left before it struck."""
        turn = self.battle.ship(flyer.ship).turn
        return flyer.place in (turn.groups_through if flyer.kind == "group" else turn.markers_through)

    def why_not(self, flyer: Flyer) -> str:
        """Why it can attack no ship, if it cannot."""
        own, n = self.battle.ship(flyer.ship), flyer.place
        if flyer.kind == "marker":
            return ""
        unarmed = fighter_types.why_harmless(own.design.groups[n], own.flights[n], self.battle.rules)
        why = "has already fought this turn" if self.has_fought(flyer) else unarmed
        return why and f"{group_name(own, n)} {why}."

    def targets_for(self, flyer: Flyer) -> list[int | Flyer]:
        """Enemy ships, and for a group whatever the enemy has in flight."""
        team = self.battle.team_of(self.battle.ship(flyer.ship).side)
        enemies = {ship.id: ship for ship in self.battle.ships if ship.side not in team}
        ships = [] if self.why_not(flyer) else sorted(enemies.values(), key=lambda ship: ship.number)
        flying = self.aims if flyer.kind == "group" and not self.has_fought(flyer) else ()
        return [
            *(ship.id for ship in ships if ship.on_table),
            *(each for each in flying if each.ship in enemies),
        ]

    def attackers_of(self, flyer: Flyer) -> list[Flyer]:
        return [other for other, aim in self.aims.items() if aim.target == flyer]

    def is_drawn_in(self, flyer: Flyer) -> bool:
        """A group that is attacked turns to fight, until its owner says otherwise or its foes go elsewhere."""
        aim = self.aims[flyer]
        is_its_own_choice = isinstance(aim.target, Flyer) or (aim.presses_on and aim.target is not None)
        can_turn = flyer.kind == "group" and not self.has_fought(flyer) and not self.is_through(flyer)
        return can_turn and not is_its_own_choice and bool(self.attackers_of(flyer))

    def target_of(self, flyer: Flyer) -> int | Flyer | None:
        return self.attackers_of(flyer)[0] if self.is_drawn_in(flyer) else self.aims[flyer].target

    def foes_of(self, flyer: Flyer) -> list[Flyer]:
        """The groups that it is fighting, with its own target first."""
        target = self.target_of(flyer)
        is_dogfighting = isinstance(target, Flyer) and target.kind == "group"
        named = [target] if isinstance(target, Flyer) else []
        return list(dict.fromkeys((*named, *self.attackers_of(flyer)))) if is_dogfighting else []

    def shares_kills(self, flyer: Flyer) -> bool:
        return self.aims[flyer].shares_kills or self.is_drawn_in(flyer)

    def ship_attacked_by(self, flyer: Flyer) -> Ship | None:
        target = self.target_of(flyer)
        return self.battle.ship(target) if isinstance(target, int) else None

    def escorts_for(self, flyer: Flyer) -> list[Ship]:
        """Friends that have something left to lend against it, and the one that has been named."""
        if not (attack := self._on_a_ship(flyer)) or self.is_through(flyer):
            return []
        threat, stock = attack.threat(self.battle), self._stock_after_the_others(flyer)
        return [
            ship
            for ship in self.battle.friends_of(self.battle.ship(attack.target).side)
            if ship.id == attack.defence.escort
            or (ship.id != attack.target and any(stock.on_loan(ship.id, threat)))
        ]

    def is_for_them_to_defend(self, flyer: Flyer, actor: Actor) -> bool:
        """Once another player's ship is helping, the dice are the referee's to share out."""
        attack = self._on_a_ship(flyer)
        return not attack or all(
            actor.owns(self.battle.ship(each)) for each in attack.threat(self.battle).helpers
        )

    def left_for(self, flyer: Flyer) -> Barrage:
        """All that could be put against it, less what has been put by hand against other attacks."""
        if not (attack := self._on_a_ship(flyer)) or self.is_through(flyer):
            return Barrage([], [], [])
        return self._stock_after_the_others(flyer).against(attack.threat(self.battle))

    def aim(self, flyer: Flyer, target: int | Flyer | None) -> None:
        was, is_attacked = self.aims[flyer], bool(self.attackers_of(flyer))
        if target == was.target:
            was.presses_on = is_attacked
            return
        self.aims[flyer] = Aim(
            target, range=was.range, also=was.also, caught=was.caught, presses_on=is_attacked
        )

    def defend(self, flyer: Flyer, pds: int, beams: int, scatter: int, guns: tuple[int, ...] = ()) -> None:
        """Taking a die away lets go of a gun that was named, before any PDS."""
        aim = self.aims[flyer]
        for firing, wanted in zip(self.barrages.get(flyer, ()), (pds, beams), strict=False):
            named = [each.place for each in firing if each.ship == aim.target and each.place in guns]
            spare = named[::-1][: max(0, len(firing) - wanted)] if guns == aim.defence.guns else []
            guns = tuple(gun for gun in guns if gun not in spare)
        aim.defence, aim.by_hand = (
            replace(aim.defence, pds=pds, beams=beams, scatter=scatter, guns=guns),
            True,
        )

    def cover(self, flyer: Flyer, escort: int | None) -> None:
        aim = self.aims[flyer]
        aim.defence, aim.by_hand = replace(aim.defence, escort=escort, guns=()), False

    def command(self) -> RollAttacks:
        return roll_of(attack for flyer in self.aims for attack in self._attacks_by(flyer))

    def warnings(self) -> list[str]:
        """Those of every attack, if no die were to score."""
        battle, queue, found = self.battle, list[Command]([self.command()]), list[str]()
        for _ in range(2):  # the strikes that follow a shared defence have been warned of already
            outcome = resolve(battle, queue[-1], roller=lambda throw: harmless(throw.roll)) if queue else None
            if isinstance(outcome, Done):
                battle, found = outcome.battle, [*found, *outcome.warnings]
                queue = [each for each in outcome.follow_ups if isinstance(each, RollAttacks)]
        return list(dict.fromkeys(found))

    def share_out(self) -> None:
        """Suggest the defence that nobody has chosen, and cut down any that there is no longer enough for."""
        on_ships = {flyer: attack for flyer in self.aims if (attack := self._on_a_ship(flyer))}
        for flyer in filter(self.is_through, on_ships):
            self.aims[flyer].defence = Defence(settled=True)
        to_meet = {flyer: attack for flyer, attack in on_ships.items() if not self.is_through(flyer)}
        chosen = [attack for flyer, attack in to_meet.items() if self.aims[flyer].by_hand]
        open_to_it = {flyer: attack for flyer, attack in to_meet.items() if not self.aims[flyer].by_hand}
        wanted = suggested(
            self.battle, list(open_to_it.values()), chosen, self._unknown_to_defenders(to_meet)
        )
        to_meet |= {f: replace(open_to_it[f], defence=d) for f, d in zip(open_to_it, wanted, strict=True)}
        given = self._stock.afresh().allot([each.threat(self.battle) for each in to_meet.values()])
        self.barrages = dict(zip(to_meet, given, strict=True))
        for flyer, barrage in self.barrages.items():
            defence, (pds, beams, scatter) = to_meet[flyer].defence, barrage.dice
            own = {each.place for each in barrage.all if each.ship == to_meet[flyer].target}
            guns = tuple(gun for gun in defence.guns if gun in own)
            self.aims[flyer].defence = replace(defence, pds=pds, beams=beams, scatter=scatter, guns=guns)

    def _unknown_to_defenders(self, attacks: dict[Flyer, OnAShip]) -> set[Flyer]:
        """Groups whose type is hidden from the phone of the player that they attack."""
        hidden = {side.name for side in self.battle.sides if side.shown != "everything"}
        return {
            flyer
            for flyer, attack in attacks.items()
            if self.battle.ship(flyer.ship).side in hidden
            and player_of(self.battle.ship(attack.target)).player in self.on_phones
        }

    def _stock_after_the_others(self, flyer: Flyer) -> Stock:
        stock = self._stock.afresh()
        for other, barrage in self.barrages.items():
            if other != flyer and self.aims[other].by_hand and (attack := self._on_a_ship(other)):
                stock.take(attack.threat(self.battle), barrage)
        return stock

    def _on_a_ship(self, flyer: Flyer) -> OnAShip | None:
        aim, (ship, _, place) = self.aims[flyer], flyer
        if not isinstance(aim.target, int) or self.is_drawn_in(flyer):
            return None
        if not (marker := self.marker(flyer)):
            return FighterAttack(ship, place, aim.target, aim.defence, aim.range)
        strength = marker.launcher.rating * (marker.warhead == "bolt")
        return MissileAttack(
            aim.target, marker.warhead, aim.defence, ship, place, strength, aim.range, aim.also, aim.caught
        )

    def _attacks_by(self, flyer: Flyer) -> Iterator[Attack]:
        """A group that is only drawn in names no foe, and so fires at all that name it."""
        aim = self.aims[flyer]
        if attack := self._on_a_ship(flyer):
            yield attack
        elif isinstance(aim.target, Flyer) and aim.target.kind == "marker":
            yield Intercept(flyer.ship, flyer.place, aim.target.ship, aim.target.place)
        elif isinstance(aim.target, Flyer):
            for foe in self.foes_of(flyer) if aim.shares_kills else [aim.target]:
                yield Dogfight(flyer.ship, flyer.place, foe.ship, foe.place)
