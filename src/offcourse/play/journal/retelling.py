"""Playing a story again under a correction, and finding which of its steps that affects.

The rules may have changed since a step was played, so it cannot be judged against its stored result. It is played by
today's rules twice, with the correction and without. If the two come to the same, the correction does not affect it,
and its stored result stands.
"""

from collections.abc import Iterable
from typing import NamedTuple

from offcourse.play.journal.effects import agree, effect_between, is_a_note, with_effect
from offcourse.play.journal.own_dice import Interrupted, NewDice, harmless
from offcourse.play.journal.playing_again import PlayedAgain
from offcourse.play.journal.script import Part
from offcourse.play.journal.story import StandingStep, Story
from offcourse.rules.engine.events import Damaged, Event
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.score import points_by_side


class RetoldStep(NamedTuple):
    was: StandingStep
    played: PlayedAgain
    before: Battle
    after: Battle
    is_affected: bool

    @property
    def number(self) -> int:
        return self.played.part.number


def retell(story: Story, script: Iterable[Part], new_dice: NewDice) -> list[RetoldStep]:
    """`new_dice` is asked only for the steps that are affected."""
    steps: list[RetoldStep] = []
    try:
        for part in script:
            before = steps[-1].after if steps else story.opening
            steps.append(_retold(story.step(part.number), part, before, new_dice))
    except Interrupted as interruption:
        raise interruption.cause from None
    return steps


def _retold(was: StandingStep, part: Part, before: Battle, new_dice: NewDice) -> RetoldStep:
    then, now = was.by_today_s_rules, PlayedAgain(before, part, harmless)
    if _what_happened(now) == _what_happened(then):
        by_older_rules = effect_between(then.battle, was.after)
        changed = effect_between(was.before, then.battle) | effect_between(before, now.battle)
        if agree(
            now.battle, then.battle, [*by_older_rules, *(path for path in changed if not is_a_note(path))]
        ):
            return RetoldStep(was, now, before, with_effect(now.battle, by_older_rules), is_affected=False)
    if now.roller.asked and new_dice is not harmless:
        now = PlayedAgain(before, part, new_dice)
    return RetoldStep(was, now, before, now.battle, is_affected=True)


def _what_happened(step: PlayedAgain) -> tuple[object, ...]:
    events = [_in_brief(event) for done in step.outcomes for event in done.events]
    is_dropped = bool(step.part.replaced_at) and not events
    return step.battle.turn, events, step.dice, list(step.refusals), is_dropped


def _in_brief(event: Event) -> tuple[object, ...]:
    """An event holds whole ships, of which most has nothing to do with it."""
    hull_left = event.ship.hull_left if isinstance(event, Damaged) else None
    return type(event), hull_left, *map(_who, event)


def _who(value: object) -> object:
    if isinstance(value, Battle):
        return points_by_side(value)
    return (value.id, value.number, value.name) if isinstance(value, Ship) else value
