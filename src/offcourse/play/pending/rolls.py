"""A roll that somebody at the table is in the middle of, and how it is kept in the battle file."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from offcourse.files.battle.deeds import Die
from offcourse.files.battle.record import DiceChoices, Waiting
from offcourse.play.journal.correction import Correction
from offcourse.play.journal.playing_again import what_is_possible
from offcourse.play.journal.recording import dice_in, tag_of
from offcourse.play.journal.stored_commands import stored
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.engine.action import Command, Done, Needs, resolve
from offcourse.rules.engine.dice import CANNOT_FAIL, Answer, Roll, Roller, Throw
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.battle import Battle


class Work(NamedTuple):
    """What is left of an action."""

    commands: tuple[Command, ...]
    answers: tuple[Answer, ...] = ()  # for the first of them
    joins: bool = False  # part of the action is already the last step
    asked: tuple[Command, ...] = ()  # what began it, if that has left no step yet
    chosen: DiceChoices = DiceChoices()  # by a player, of the handful on show
    knock_die: Answer | None = None  # given with the systems, though a lost bridge's die may come between

    @property
    def checking(self) -> int | None:
        """The ship whose threshold check comes next, if that is what it is."""
        return self.commands[0].ship if isinstance(self.commands[0], RollCheck) else None

    def with_more(self, answers: Iterable[Answer], knock_die: Answer | None = None) -> "Work":
        return self._replace(answers=(*self.answers, *answers), chosen=DiceChoices(), knock_die=knock_die)

    def less_one_die(self, battle: Battle) -> "Work":
        """Without the last die that was asked for, or any that were filled in beside it and so were not."""
        answers = self.answers[:-1]
        while answers and isinstance(needs := resolve(battle, self.commands[0], answers), Needs):
            before_its_damage = bool(needs.earlier) and "hit" in needs.earlier[-1].answers
            filled_in = answers[-1] in ("hit", "missed") and bool(needs.throw.answers or before_its_damage)
            if not filled_in and not needs.throw.next_is_moot:
                break
            answers = answers[:-1]
        return self._replace(answers=()).with_more(answers)

    def stored(self) -> Waiting:
        commands = (each.request if isinstance(each, Correction) else each for each in self.commands)
        return Waiting(
            stored(commands), self.answers, self.joins, stored(self.asked), self.chosen, self.knock_die
        )

    def after(self, done: Done, recorded: bool) -> "Work":
        """What is left once its first command is done."""
        joins = self.joins or recorded
        return Work(
            done.follow_ups + self.commands[1:], (), joins, () if joins else self.asked or self.commands
        )


class RollInHand(NamedTuple):
    """One actor's action, stopped for dice."""

    work: Work
    needs: Needs
    position: int  # the steps that stood when it first stopped

    @property
    def can_wait(self) -> bool:
        """A check can be left for later. Any other roll has changed nothing yet, and can only be cancelled."""
        return self.work.checking is not None

    @property
    def key(self) -> int:
        """It changes with the dice that are asked for, so that dice meant for another roll can be told."""
        return key_of(self.needs.throw.roll, self.work.answers)

    def stored_at(self, position: int) -> Waiting:
        """It no longer joins the step that began it once another step has come between."""
        return self.work._replace(joins=self.work.joins and position == self.position).stored()

    @property
    def is_begun(self) -> bool:
        return bool(self.dice or self.work.chosen != DiceChoices())

    @property
    def dice(self) -> tuple[Die, ...]:
        """Those that the table has given."""
        given = dice_in((*self.needs.earlier, self.needs.throw))
        return tuple(die for die in given if die.answer != "held" or die.target < CANNOT_FAIL)

    def asks_the_same_as(self, other: "RollInHand") -> bool:
        """Whatever the ship is now called."""
        return _asked(self.needs) == _asked(other.needs)

    def carried_to(self, before: Battle, battle: Battle, position: int) -> "RollInHand | None":
        """The roll after the battle has changed, with the dice that still apply. None if it cannot be made."""
        is_another_turn = (before.turn, before.ended) != (battle.turn, battle.ended)
        if (self.work.joins and position < self.position) or (is_another_turn and not self.can_wait):
            return None
        first, *rest = self.work.commands
        needs, position = resolve(battle, first, self.work.answers), min(position, self.position)
        if isinstance(needs, Needs) and _asked(needs) == _asked(self.needs):
            return RollInHand(self.work, needs, position)
        if isinstance(first, Correction) or not (command := what_is_possible(battle, first)):
            return None
        work = Work((command, *rest), (), self.work.joins, self.work.asked)
        match resolve(battle, command, roller=_dice_that_apply(self.dice)):
            case Needs(throw, earlier, _):
                work = work._replace(answers=answers_in((*earlier, throw)))
            case Done(throws=throws):  # only its roller may finish it
                work = work._replace(answers=answers_in(throws)).less_one_die(battle)
        needs = resolve(battle, command, work.answers)
        return RollInHand(work, needs, position) if isinstance(needs, Needs) else None


def is_a_knock_die(roll: Roll) -> bool:
    return roll.purpose in (Purpose.COURSE, Purpose.FACING)


def answers_in(throws: Iterable[Throw]) -> tuple[Answer, ...]:
    return tuple(answer for throw in throws for answer in throw.answers)


def _dice_that_apply(given: Iterable[Die]) -> Roller:
    """It stops at the first die that it lacks. One that is known only by its outcome needs the same target."""
    left = list(given)

    def answers_to(throw: Throw) -> list[Answer]:
        answers: list[Answer] = []
        for wanted in dice_in([Throw(throw.roll, (1,) * throw.roll.count)]):
            die = next((die for die in left if die.tag == wanted.tag), None)
            if die and (isinstance(die.answer, int) or die.target == wanted.target):
                left.remove(die)
                answers.append(die.answer)
            elif throw.roll.targets and wanted.target >= CANNOT_FAIL:
                answers.append("held")
            else:
                break
        return answers

    return answers_to


def key_of(roll: Roll, more: object) -> int:
    """A number for a roll, which depends on what its dice are for and not on how that is worded."""
    return zlib.crc32(msgspec.json.encode(([tag_of(roll, die) for die in range(roll.count)], more)))


def _asked(needs: Needs) -> list[Roll]:
    """The dice so far and the dice to come, whatever the ship is now called."""
    return [throw.roll._replace(roller="") for throw in (*needs.earlier, needs.throw)]
