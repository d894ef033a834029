"""A roll as the table is asked for it. One handful may cover two of the rules' rolls."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from offcourse.play.pending.rolls import RollInHand
from offcourse.play.rollers import keeping_failures
from offcourse.rules import knocked
from offcourse.rules.engine.dice import Answer, Roll, Roller, Subject, Throw
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import clock
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship

KNOCK_DIE = "Knocked off course"


class Asking(StrEnum):
    FACES = auto()  # every one
    FAILURES = auto()  # every face, or only which dice failed
    SCORES = auto()  # only the faces that score
    HITS = auto()  # only the second die of each gun that hit
    DIRECTION = auto()  # one face, on the compass
    CLOCK = auto()  # the tumble's d12


class Handful(NamedTuple):
    """`throw` has every die that is on show. Those from `first` up to `end` belong to the roll in hand."""

    throw: Throw
    first: int
    end: int
    ship: Ship | None = None

    @property
    def roll(self) -> Roll:
        return self.throw.roll

    @property
    def asking(self) -> Asking:
        roll = self.roll
        if roll.targets:
            return Asking.FAILURES
        if roll.then and not self.throw.answers:
            return Asking.HITS
        if roll.scores_on:
            return Asking.SCORES
        if self.ship and roll.purpose in (Purpose.DIRECTION, Purpose.ARROW):
            return Asking.DIRECTION
        is_the_tumble = self.ship and roll.purpose == Purpose.TUMBLE and roll.sides == 12
        return Asking.CLOCK if is_the_tumble else Asking.FACES

    @property
    def has_knock_die(self) -> bool:
        return self.roll.purpose == Purpose.SYSTEMS and self.roll.subject(self.roll.count - 1).system is None

    def only_these_failed(self, ticks: Collection[int]) -> list[Answer]:
        """For the roll in hand, which leaves out a knock die that is on show beside it."""
        return ["failed" if die in ticks else "held" for die in range(len(self.throw.answers), self.end)]

    def knock_die(self, ticks: Collection[int], unticked: Answer | None) -> Answer | None:
        """Of one that is on show beside the systems."""
        return None if self.end == self.roll.count else "failed" if self.end in ticks else unticked

    def keeping(self, ticks: Collection[int], roller: Roller) -> Roller:
        """Rolls every die but those that the table has already seen fail."""
        in_hand = [{die - self.first for die in ticks}, {0} if self.end in ticks else set()]

        def roll(throw: Throw) -> Sequence[Answer]:
            failed = in_hand.pop(0) if in_hand and throw.roll.targets else ()
            return keeping_failures(throw, failed, roller)(throw)

        return roll

    def only_these_scored(self, faces: Sequence[int]) -> list[Answer]:
        missed: list[Answer] = ["missed"] * (self.throw.missing - len(faces))
        return [*faces, *missed]

    def only_these_hit(self, second_dice: Sequence[int]) -> list[Answer]:
        hits: list[Answer] = ["hit" if die < len(second_dice) else "missed" for die in range(self.roll.count)]
        return [*hits, *second_dice]


def handful_for(in_hand: RollInHand, battle: Battle) -> Handful:
    """A threshold check is one handful with its knock die, which has the same target."""
    throw, earlier = in_hand.needs.throw, in_hand.needs.earlier
    ship = battle.find(throw.roll.ship)
    if ship and ship.damage.checks and knocked.applies(ship, battle.rules):
        target = ship.damage.checks[0].target
        if throw.roll.purpose == Purpose.SYSTEMS:
            return Handful(_with_knock_die(throw, target), 0, throw.roll.count, ship)
        if throw.roll.targets and earlier and earlier[-1].roll.purpose == Purpose.SYSTEMS:
            systems = earlier[-1].roll.count
            return Handful(_with_knock_die(earlier[-1], target), systems, systems + 1, ship)
    return Handful(throw, 0, throw.roll.count, ship)


def _with_knock_die(systems: Throw, target: int) -> Throw:
    roll = systems.roll
    return systems._replace(
        roll=roll._replace(
            count=roll.count + 1,
            labels=(*roll.labels, KNOCK_DIE),
            targets=(*roll.targets, target),
            subjects=(*roll.subjects, Subject(roll.ship)),
        )
    )


def turn_table(rules: Rules, purpose: Purpose) -> dict[int, int]:
    """The points to starboard that each face of a direction die gives."""
    is_wide = purpose == Purpose.DIRECTION and rules.knocked == "house"
    return knocked.CINEMATIC_TURN if is_wide else knocked.ONE_POINT_TURN


def helm_after(ship: Ship, rules: Rules, roll: Roll, face: int) -> Helm:
    """What that face of a direction die or the d12 would do, taken by itself."""
    helm = ship.helm
    points = face if roll.purpose == Purpose.TUMBLE else turn_table(rules, roll.purpose)[face]
    if roll.purpose == Purpose.ARROW:
        return replace(helm, course=clock.normal(helm.course + points * clock.POINT))
    facing = clock.wrap(helm.facing + points)
    return replace(helm, facing=facing) if ship.vector(rules) else helm.on_point(facing)
