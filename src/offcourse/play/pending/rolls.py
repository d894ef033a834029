"""A roll that somebody at the table is in the middle of, and how it is kept in the battle file."""

import zlib
from typing import NamedTuple

import msgspec

from offcourse.files.battle.record import Waiting
from offcourse.play.journal.correction import Correction
from offcourse.play.journal.recording import tag_of
from offcourse.play.journal.stored_commands import stored
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.engine.action import Command, Done, Needs, resolve
from offcourse.rules.engine.dice import Answer, Roll
from offcourse.rules.model.battle import Battle


class Work(NamedTuple):
    """What is left of an action."""

    commands: tuple[Command, ...]
    answers: tuple[Answer, ...] = ()  # for the first of them
    joins: bool = False  # part of the action is already the last step
    asked: tuple[Command, ...] = ()  # what began it, if that has left no step yet

    @property
    def checking(self) -> int | None:
        """The ship whose threshold check comes next, if that is what it is."""
        return self.commands[0].ship if isinstance(self.commands[0], RollCheck) else None

    def less_one_die(self, battle: Battle) -> "Work":
        """Without the last die that was asked for, or any that were filled in beside it and so were not."""
        answers = self.answers[:-1]
        while answers and isinstance(needs := resolve(battle, self.commands[0], answers), Needs):
            before_its_damage = bool(needs.earlier) and "hit" in needs.earlier[-1].answers
            filled_in = answers[-1] in ("hit", "missed") and bool(needs.throw.answers or before_its_damage)
            if not filled_in and not needs.throw.next_is_moot:
                break
            answers = answers[:-1]
        return self._replace(answers=answers)

    def stored(self) -> Waiting:
        commands = (each.request if isinstance(each, Correction) else each for each in self.commands)
        return Waiting(stored(commands), self.answers, self.joins, stored(self.asked))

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

    def carried_to(self, battle: Battle, position: int) -> "RollInHand | None":
        """The same roll after the battle has changed, or None if its dice would now mean something else."""
        if self.work.joins and position < self.position:
            return None
        needs = resolve(battle, self.work.commands[0], self.work.answers)
        if not isinstance(needs, Needs) or _asked(needs) != _asked(self.needs):
            return None
        return RollInHand(self.work, needs, min(position, self.position))


def key_of(roll: Roll, more: object) -> int:
    """A number for a roll, which depends on what its dice are for and not on how that is worded."""
    return zlib.crc32(msgspec.json.encode(([tag_of(roll, die) for die in range(roll.count)], more)))


def _asked(needs: Needs) -> list[Roll]:
    """The dice so far and the dice to come, whatever the ship is now called."""
    return [throw.roll._replace(roller="") for throw in (*needs.earlier, needs.throw)]
