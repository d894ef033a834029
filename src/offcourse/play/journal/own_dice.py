"""Giving a step that is played again the dice that it had."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from offcourse.files.battle.deeds import Die, DieTag
from offcourse.play.journal.recording import tag_of
from offcourse.play.journal.script import Part
from offcourse.rules.engine.dice import CANNOT_FAIL, Answer, OutOfAnswers, Roll, Throw
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.errors import Refusal

NewDice = Callable[[Roll], Sequence[Answer]]

# What a threshold check rolls for.
_CHECK = frozenset(
    (
        Purpose.SYSTEMS,
        Purpose.FLAW,
        Purpose.BRIDGE,
        Purpose.LIFE_SUPPORT,
        Purpose.COURSE,
        Purpose.FACING,
        Purpose.DIRECTION,
        Purpose.ARROW,
        Purpose.TUMBLE,
    )
)


class Interrupted(Exception):
    """The new dice ran out or were wrong. It passes through the rule, which is not at fault."""

    def __init__(self, cause: OutOfAnswers | Refusal) -> None:
        self.cause = cause


class OwnDice:
    """A roller that matches each die by what it is for, and asks `new_dice` only for the rest."""

    def __init__(self, part: Part, new_dice: NewDice) -> None:
        self._part, self._new_dice = part, new_dice
        self._taken: Counter[DieTag] = Counter()
        self.asked: list[Throw] = []
        self.ticks_retargeted = False  # a die known only by its outcome now has another target

    def __call__(self, throw: Throw) -> list[Answer]:
        roll = throw.roll
        known = {die: self._known(roll, die) for die in range(roll.count)}
        if missing := [die for die, answer in known.items() if answer is None]:
            try:
                answers = tuple(self._new_dice(roll.only(missing)))
            except (OutOfAnswers, Refusal) as cause:
                raise Interrupted(cause) from None
            self.asked.append(Throw(roll.only(missing), answers))
            known.update(zip(missing, answers, strict=True))
        return [answer for answer in known.values() if answer is not None]

    def _known(self, roll: Roll, die: int) -> Answer | None:
        tag = self._part.key_for(tag_of(roll, die))
        dice, earlier = self._part.pool.get(tag, []), self._taken[tag]
        self._taken[tag] += 1
        if earlier >= len(dice):
            return None
        answer, target = dice[earlier].answer, dice[earlier].target
        if isinstance(answer, int):
            return answer
        if not roll.targets:
            self.ticks_retargeted |= (
                roll.scores_on < target if answer == "missed" else roll.scores_on > target
            )
            return answer
        if roll.targets[die] >= CANNOT_FAIL:
            return "held"
        if target >= CANNOT_FAIL:  # so the table was never asked to roll it
            return None
        self.ticks_retargeted |= (
            roll.targets[die] > target if answer == "failed" else roll.targets[die] < target
        )
        return answer


def checks_in(dice: Iterable[Die]) -> dict[int | None, list[Die]]:
    """The dice of threshold checks, by ship."""
    by_ship: dict[int | None, list[Die]] = {}
    for die in dice:
        if die.tag.purpose in _CHECK:
            by_ship.setdefault(die.tag.ship, []).append(die)
    return by_ship


def harmless(roll: Roll) -> list[Answer]:
    """Stand-ins for dice that are yet to be rolled: nothing fails, nothing hits, and no sides tie for ever."""
    if roll.targets:
        return ["held"] * roll.count
    return [1 + die % 6 * (roll.purpose == Purpose.INITIATIVE) for die in range(roll.count)]
