"""Going back to a handful that a player has given. Whatever was rolled after it is asked for again."""

from collections.abc import Sequence

from offcourse.files.battle.record import DiceChoices
from offcourse.play.pending.rolls import Work, answers_in, is_a_knock_die
from offcourse.rules.engine.action import Done, Needs, resolve
from offcourse.rules.engine.dice import Answer, Throw
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.battle import Battle


def throws_given(work: Work, battle: Battle) -> list[Throw]:
    """Those for which the table has said something."""
    match resolve(battle, work.commands[0], work.answers):
        case Needs(throw, earlier, _):
            return [*earlier, *[throw] * bool(throw.answers)]
        case Done(throws=throws):
            return list(throws)
    return []


def reopened(work: Work, throws: Sequence[Throw], place: int, die: int | None = None) -> Work:
    """At `throws[place]`, without that die. None is for its last tap, which may have said that no more scored."""
    if place and is_a_knock_die(throws[place].roll) and throws[place - 1].roll.purpose is Purpose.SYSTEMS:
        place -= 1
    roll, answers = throws[place]
    faces = [each for each in answers if isinstance(each, int)]
    die = die if die is not None else len(faces) - (answers[-1] != "missed")
    kept: list[Answer] = []
    ticks = [n for n, answer in enumerate(answers) if roll.fails(n, answer)]
    if roll.purpose is Purpose.SYSTEMS and _knock_failed(work, throws[place + 1 :]):
        ticks.append(roll.count)
    if roll.scores_on and not roll.then:  # in any order
        kept += (face for n, face in enumerate(faces) if n != die)
    elif not roll.targets and not roll.then:
        kept += faces[:die]
    return work._replace(
        answers=(*answers_in(throws[:place]), *kept), chosen=DiceChoices(failed=tuple(ticks)), knock_die=None
    )


def _knock_failed(work: Work, later: Sequence[Throw]) -> bool:
    knock = next((throw for throw in later if is_a_knock_die(throw.roll)), None)
    return knock.roll.fails(0, knock.answers[0]) if knock else work.knock_die == "failed"
