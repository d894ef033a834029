"""Missile and fighter attacks, after point defence, and dogfights."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from offcourse.rules.combat.fighters import flight_of
from offcourse.rules.combat.gunnery import lowest_score, reroll, roll_shots
from offcourse.rules.combat.weapons import BEAM_DIE, BeamDice
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import take_volley, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.dice import Purpose, Roll, Subject
from offcourse.rules.engine.events import Attacked, Happened
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Flight, Ship

_BEAM_1_KILLS = (0, 0, 0, 0, 1, 1)
_EXHAUSTED_KILLS = (0, 0, 0, 0, 0, 1)


@dataclass(frozen=True, slots=True)
class Defence:
    """Dice that the target puts against one attack."""

    pds: int = 0
    beams: int = 0  # Beam-1s, which then cannot fire at ships this turn


def free_defence(ship: Ship) -> tuple[list[int], list[int]]:
    """The ship's PDS and Beam-1s that have not fired this turn."""
    beams = [place for place in ship.working("beam") if ship.design.systems[place].rating == 1]
    pds, beams = ([p for p in places if p not in ship.turn.used] for places in (ship.working("pds"), beams))
    return (pds, beams) if ship.under_control else ([], [])


@command("missiles", rolls=True)
class MissileAttack:
    """One salvo marker or one heavy missile."""

    target: int
    kind: Literal["salvo", "missile"]
    defence: Defence
    attacker: int | None = None

    def play(self, action: Action) -> None:
        target = _defend(action, target_of(action, self.target), self.defence)
        attacker = None if self.attacker is None else action.ship(self.attacker)
        if self.kind == "salvo":
            on_target = action.dice.face(Roll.by(target, Purpose.MISSILES_ON_TARGET))
            hits = max(0, on_target - _shoot_down(action, target, self.defence))
            damage_dice = hits
        else:
            pds = action.dice.faces(
                Roll.by(target, Purpose.PDS, self.defence.pds, hint="kills on 5 or 6", scores_on=5)
            )
            beams = action.dice.faces(
                Roll.by(target, Purpose.BEAM_1, self.defence.beams, hint="kills on a 6", scores_on=6)
            )
            hits = int(max(pds, default=0) < 5 and 6 not in beams)
            damage_dice = 3 * hits
        action.tell(
            Attacked(attacker, target, ("a missile salvo" if self.kind == "salvo" else "a heavy missile",))
        )
        action.tell(Happened(target, "missiles hit" if hits else "missiles stopped", hits))
        screen = target.screen(action.rules, advanced_only=True)
        faces = action.dice.faces(Roll.by(target, Purpose.DAMAGE, damage_dice, weapon="Missile"))
        take_volley(action, target.id, [Hit(sum(max(0, face - screen) for face in faces), "sap")], attacker)


@command("fighters", rolls=True)
class FighterAttack:
    carrier: int
    group: int
    target: int
    defence: Defence

    def play(self, action: Action) -> None:
        if self.carrier == self.target:
            raise Refusal("Fighters cannot attack their own carrier.")
        carrier, rules = action.ship(self.carrier), action.rules
        flight = _sortie(action, carrier, self.group)
        if not flight.endurance:
            action.warn(
                f"Group {self.group + 1} of {carrier.title} has no endurance left, and may not attack."
            )
        target = _defend(action, target_of(action, self.target), self.defence)
        action.tell(Attacked(carrier, target, (f"fighter group {self.group + 1}",)))
        carrier = _after_combat(action, carrier, self.group, _shoot_down(action, target, self.defence))
        strength = carrier.flights[self.group].strength
        if rules.morale == "on" and 0 < strength < carrier.design.groups[self.group].size:
            nerve = Roll.by(carrier, Purpose.MORALE, hint=f"they attack on {strength} or less")
            if action.dice.face(nerve) > strength:
                action.tell(Happened(carrier, "broke off", self.group + 1))
                strength = 0
        shot = BeamDice(strength, target.screen(rules), rules.rerolls == "on")
        salvo = roll_shots(action.dice, carrier.title, [("Fighter", shot)], carrier.id)
        take_volley(action, target.id, salvo.hits, carrier)


@command("dogfight", rolls=True)
class Dogfight:
    """Two groups fire at each other at the same moment."""

    carrier: int
    group: int
    enemy: int
    enemy_group: int

    def play(self, action: Action) -> None:
        groups = [(self.carrier, self.group), (self.enemy, self.enemy_group)]
        if groups[0] == groups[1]:
            raise Refusal("A group cannot fight itself.")
        flights = [_sortie(action, action.ship(ship_id), group) for ship_id, group in groups]
        kills = []
        for (ship_id, group), flight in zip(groups, flights, strict=True):
            roll = Roll.by(action.ship(ship_id), f"group {group + 1}", flight.strength)
            kills.append(_kills(action, roll, BEAM_DIE[0] if flight.endurance else _EXHAUSTED_KILLS))
        for (ship_id, group), losses in zip(groups, reversed(kills), strict=True):
            _after_combat(action, action.ship(ship_id), group, losses)


def _sortie(action: Action, carrier: Ship, group: int) -> Flight:
    flight, kind = flight_of(carrier, group), carrier.design.groups[group].type
    if flight.berth is not None:
        action.warn(f"Group {group + 1} of {carrier.title} has not been launched.")
    if set(kind.split()) - {"standard", "fast", "long-range"}:
        action.warn(f"Off Course has no dice for {kind} groups, and rolls them as standard fighters.")
    return flight


def _after_combat(action: Action, carrier: Ship, group: int, kills: int) -> Ship:
    flight = carrier.flights[group]
    flight = replace(
        flight, strength=max(0, flight.strength - kills), endurance=max(0, flight.endurance - 1), berth=None
    )
    carrier = action.put(carrier.with_flight(group, flight))
    action.tell(Happened(carrier, "fighters shot", flight.strength, str(group + 1)))
    return carrier


def _defend(action: Action, target: Ship, defence: Defence) -> Ship:
    """Mark the defence as used."""
    pds, beams = free_defence(target)
    for dice in (defence.pds, defence.beams):
        limits.within(dice, "Defence dice", 0, limits.SYSTEMS)
    if defence.pds > len(pds):
        action.warn(f"{target.title} has {len(pds)} PDS free; more must come from a ship with ADFC.")
    if defence.beams > len(beams):
        action.warn(f"{target.title} has {len(beams)} Beam-1 free.")
    used = {*target.turn.used, *pds[: defence.pds], *beams[: defence.beams]}
    return action.put(target.noting(used=tuple(sorted(used))))


def _shoot_down(action: Action, target: Ship, defence: Defence) -> int:
    pds = _kills(action, Roll.by(target, Purpose.PDS, defence.pds), BEAM_DIE[0])
    return pds + _kills(action, Roll.by(target, Purpose.BEAM_1, defence.beams), _BEAM_1_KILLS)


def _kills(action: Action, roll: Roll, scores: Sequence[int]) -> int:
    faces = action.dice.faces(roll._replace(scores_on=lowest_score(scores)))
    sixes = faces.count(6) if action.rules.rerolls == "on" else 0
    rerolls = reroll(
        action.dice, roll.roller, sixes, scores, roll.ship, Subject(roll.ship, detail=roll.purpose)
    )
    return sum(scores[face - 1] for face in faces) + sum(rerolls)
