"""The story of a battle: how it stood before and after each step, with every correction taken into account."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from offcourse.files.battle.deeds import Amendment, Deed
from offcourse.files.battle.history import History
from offcourse.files.battle.record import Values
from offcourse.play.journal.own_dice import harmless
from offcourse.play.journal.playing_again import PlayedAgain
from offcourse.play.journal.script import Part, earliest_step, script_for
from offcourse.play.messages.correction_words import not_in_the_journal
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.this_turn import ThisTurn
from offcourse.rules.model.words import counted


@dataclass
class StandingStep:
    part: Part
    before: Battle
    stored: Battle | None  # the battle after it, unless a correction of format 2 has left that unknown

    @property
    def after(self) -> Battle:
        return self.stored or self.by_today_s_rules.battle

    @cached_property
    def by_today_s_rules(self) -> PlayedAgain:
        """It differs from what is stored only if the rules have changed since."""
        return PlayedAgain(self.before, self.part, harmless)


class Story:
    """From one step on. It begins earlier if a later correction reaches back further."""

    def __init__(self, history: History, step: int) -> None:
        if not 1 <= step <= history.position:
            raise Refusal(f"There is no step {step}. The battle has {counted(history.position, 'step')}.")
        self._history = history
        corrections = {
            number: deed.amendment for number, deed in history.corrections().items() if deed.amendment
        }
        self.first = earliest_step([step], corrections)
        self.deeds = history.deeds(self.first - 1)
        if unrecorded := sorted(set(range(self.first, history.position + 1)) - set(self.deeds)):
            raise Refusal(not_in_the_journal(step, unrecorded))
        self.opening = history.snapshot_at(self.first - 1).battle
        self._script, self._revised = script_for(self.deeds), _results_in(self.deeds)
        self._steps: list[StandingStep] = []

    def step(self, number: int) -> StandingStep:
        for each in range(self.first + len(self._steps), number + 1):
            before, values = self._steps[-1].after if self._steps else self.opening, self._result_of(each)
            stored = None if values is None else self._history.patched(before, values)
            self._steps.append(StandingStep(self._script[each], before, stored))
        return self._steps[number - self.first]

    def _result_of(self, number: int) -> Values | None:
        """What a correction changed belongs to the steps that it changed."""
        if number in self._revised:
            return self._revised[number]
        return {} if self.deeds[number].amendment else self._history.result_of(number)


def battles_of(history: History) -> Iterator[Battle]:
    """The battle at its start and after each step, as the corrections have left them."""
    corrections = history.corrections()
    amendments = {number: deed.amendment for number, deed in corrections.items() if deed.amendment}
    first = earliest_step([history.position + 1, *corrections], amendments)
    yield (battle := history.snapshot_at(0).battle)
    for number in range(1, first):
        yield (battle := history.patched(battle, history.result_of(number)))
    if corrections:
        story = Story(history, first)
        yield from (story.step(number).after for number in range(first, history.position))
        yield history.battle


def _results_in(deeds: Mapping[int, Deed]) -> dict[int, Values | None]:
    """Of the steps that corrections have played again."""
    results: dict[int, Values | None] = {}
    for number, deed in deeds.items():
        if deed.results is not None:
            results |= {
                step: {key: bytes(value) for key, value in each} for step, each in deed.results.items()
            }
        elif deed.amendment:
            corrections: dict[int, Amendment] = {
                n: each.amendment for n, each in deeds.items() if each.amendment and n <= number
            }
            results |= dict.fromkeys(range(earliest_step([number], corrections), number))
    return results


def opening_of(history: History) -> Battle:
    """As it stood before the first order, move or hit, with every correction taken into account."""
    battles = battles_of(history)
    opening = next(battles)
    for step, battle in zip(history.log(), battles, strict=True):
        has_begun = any(ship.turn != ThisTurn() for ship in battle.ships) or battle.turn > opening.turn
        has_left = battle.phase != "orders" and _fates(battle) != _fates(opening)
        if step.report.blows or has_begun or has_left or battle.ended:
            break
        opening = battle
    return replace(opening, phase="orders", initiative=(), last_to_fire="")


def _fates(battle: Battle) -> dict[int, str]:
    return {ship.id: ship.fate for ship in battle.ships if ship.fate}
