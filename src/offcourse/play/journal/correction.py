"""Putting an earlier step right. The later steps that it affects are played again, with the dice that they had."""

import math
from collections.abc import Callable, Iterable, Sequence

import msgspec
from msgspec import Raw

from offcourse.files.battle import entities
from offcourse.files.battle.deeds import Amendment, Deed, Die, DieChange, Revision
from offcourse.files.battle.history import History
from offcourse.files.battle.record import Key, Report
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.journal.effects import effect_between, with_effect
from offcourse.play.journal.own_dice import NewDice, checks_in, harmless
from offcourse.play.journal.recording import dice_in, reversed_moves, summed
from offcourse.play.journal.retelling import RetoldStep, retell
from offcourse.play.journal.script import script_for, standing
from offcourse.play.journal.stored_commands import commands_in, stored
from offcourse.play.journal.story import Story
from offcourse.play.messages import correction_words, wording
from offcourse.rules.combat.flight.strikes import attacks_in, flyers_in, roll_of, with_others
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll, Throw
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted
from offcourse.rules.turn.turns import as_meant


class Correction:
    """A command that carries the journal with it, so that it asks for new dice as any other command does."""

    def __init__(self, request: CorrectStep, history: History, story_from: Callable[[int], Story]) -> None:
        self.request, self._history, self._present = request, history, history.battle
        requests = _within(request, history)
        self._story = story_from(requests[-1].step)
        self._log = {step.number: step for step in history.log(self._story.first - 1)}
        self._standing = standing(self._story.deeds)
        self._amendment = self._amendment_for(requests)
        self.script = script_for(self._story.deeds, self._amendment)
        self._borrowed: dict[int, tuple[Die, ...]] = {}
        self._foreseen = self._play(harmless)
        self._check_new_command()
        if self._lend_spare_checks():
            self._foreseen = self._play(harmless)
        self._played = self._foreseen  # with the real dice, once `play` has had them all

    def play(self, action: Action) -> None:
        if action.battle != self._present:
            raise Refusal("The battle has changed since this correction was begun.")
        if _asked(self._foreseen):
            self._played = self._play(action.dice.take)
        action.become(self._battle_after(self._played))

    @property
    def foreseen_battle(self) -> Battle:
        return self._battle_after(self._foreseen)

    def foresee(self) -> tuple[Report, list[Roll]]:
        """What it would come to if no new die failed or hit, and the rolls that are still to be made."""
        return self._account(self._foreseen)[0], [throw.roll for throw in _asked(self._foreseen)]

    def account(self) -> tuple[Report, Deed]:
        """What to say and what to store, now that it has been done."""
        report, deed = self._account(self._played)
        results = dict(filter(None, map(_new_result, self._played)))
        return report, msgspec.structs.replace(deed, results=results)

    def _play(self, new_dice: NewDice) -> list[RetoldStep]:
        return retell(self._story, self.script.values(), new_dice)

    def _battle_after(self, steps: Sequence[RetoldStep]) -> Battle:
        """Only what the two stories end differently on is changed."""
        return with_effect(self._present, effect_between(steps[-1].was.after, steps[-1].after))

    def _amendment_for(self, requests: Sequence[CorrectStep]) -> Amendment:
        request, *inner = requests
        if inner:
            return Amendment(request.step, instead=(), amendment=self._amendment_for(inner))
        if request.die:
            return Amendment(request.step, die=self._die_change(request))
        typed = request.first or in_full(request, self._story).instead
        commands = stored([as_meant(typed, self._story.step(request.step).before)] if typed else [])
        return Amendment(request.step, first=commands) if request.first else Amendment(request.step, commands)

    def _die_change(self, request: CorrectStep) -> DieChange:
        dice = self._standing[request.step].dice if request.step in self._standing else ()
        if not 1 <= request.die <= len(dice):
            raise Refusal(
                f"Step {request.step} has {counted(len(dice), 'die', 'dice')}, so no die {request.die}."
            )
        *earlier, tag = (self._story.step(request.step).part.key_for(die.tag) for die in dice[: request.die])
        return DieChange(
            tag, earlier.count(tag), limits.within(request.face, f"The face of a d{tag.sides}", 1, tag.sides)
        )

    def _check_new_command(self) -> None:
        """A later step that has become impossible is left out, but the referee's new command is refused."""
        amendment: Amendment | None = self._amendment
        while amendment:
            refusals = next(each for each in self._foreseen if each.number == amendment.step).played.refusals
            for command in commands_in((amendment.instead or ()) + amendment.first):
                if command in refusals:
                    raise Refusal(f"At step {amendment.step}: {refusals[command]}")
            amendment = amendment.amendment

    def _lend_spare_checks(self) -> bool:
        """When a ship's check only moves to another step, its dice move with it. Says whether any did."""
        affected = [step.played for step in self._foreseen if step.is_affected]
        spare: dict[int | None, list[list[Die]]] = {}
        for step in affected:
            checks_now = checks_in(step.dice)
            for ship_id, dice in checks_in(self._standing.get(step.part.number, Deed()).dice).items():
                if ship_id not in checks_now:
                    spare.setdefault(ship_id, []).append(dice)
        for step in affected if spare else ():
            own = checks_in(die for dice in step.part.pool.values() for die in dice)
            for ship_id in checks_in(dice_in(step.roller.asked)):
                if ship_id not in own and spare.get(ship_id):
                    dice = spare[ship_id].pop(0)
                    step.part.add_dice(dice)
                    self._borrowed[step.part.number] = (*self._borrowed.get(step.part.number, ()), *dice)
        return bool(self._borrowed)

    def _account(self, steps: list[RetoldStep]) -> tuple[Report, Deed]:
        affected = [step for step in steps if step.is_affected]
        revisions = tuple(map(self._revision, affected))
        moved_before = summed(self._standing.get(step.number, Deed()).moves for step in affected)
        shifts = summed([*(each.moves for each in revisions), reversed_moves(moved_before)])
        shifts = {ship_id: shift for ship_id, shift in shifts.items() if math.hypot(*shift) > 0.05}
        revised = {each.number: each.report for each in revisions}
        request, earlier = self.request, self._story.deeds[self.request.step].amendment
        shown = [earlier.step] if earlier else []
        shown += [request.step] if self._amendment.instead != () else []
        report = correction_words.corrected(
            correction_words.Outcome(
                request.step,
                self._amendment.instead == () and not self._amendment.amendment,
                {number: revised.get(number, self._log[number].report) for number in shown},
                self._present,
                self._battle_after(steps),
                shifts,
                revised=list(revised),
                refusals={s.number: list(s.played.refusals.values()) for s in affected if s.played.refusals},
                retargeted=[step.number for step in affected if step.played.roller.ticks_retargeted],
                new_dice=_asked(steps),
            )
        )
        return report, Deed(
            next_id=self._present.next_id, moves=shifts, amendment=self._amendment, revisions=revisions
        )

    def _revision(self, step: RetoldStep) -> Revision:
        played = step.played
        gained = self._borrowed.get(step.number, ()) + dice_in(played.roller.asked)
        return Revision(step.number, step.after.turn, self._report(step), played.dice, gained, played.moves)

    def _report(self, step: RetoldStep) -> Report:
        part = step.played.part
        if report := wording.of_outcomes(step.played.outcomes):
            return report
        if part.deed.amendment and not part.replaced_at and (card := self._history.report(step.number)):
            return card
        return correction_words.left_out(
            self._log[step.number].report.label, list(step.played.refusals.values())
        )


def in_full(request: CorrectStep, story: Story) -> CorrectStep:
    """A correction to some of a step's attacks, as one to the whole step."""
    if not request.flyers:
        return request
    commands = commands_in(story.step(request.step).part.commands)
    if not (made := [attack for command in commands for attack in attacks_in(command)]):
        raise Refusal(f"Step {request.step} has no attack by fighters or missiles.")
    if not request.instead and not {*request.flyers} <= {flyer for each in made for flyer in flyers_in(each)}:
        raise Refusal(f"That attack is not one of step {request.step}'s.")
    attacks = with_others(made, request.flyers, attacks_in(request.instead))
    return CorrectStep(request.step, roll_of(attacks) if attacks else None)


def _within(request: CorrectStep, history: History) -> list[CorrectStep]:
    """The request, and for a correction that should have been another correction, that one too."""
    if isinstance(request.first, CorrectStep):
        raise Refusal("A correction cannot be a step there. Correct the earlier step itself.")
    if not isinstance(inner := request.instead, CorrectStep):
        return [request]
    if request.step not in history.corrections() or inner.step >= request.step:
        raise Refusal("Only a correction can be changed into another, and that must be of an earlier step.")
    return [request, *_within(inner, history)]


def _asked(steps: Iterable[RetoldStep]) -> list[Throw]:
    return [throw for step in steps if step.is_affected for throw in step.played.roller.asked]


def _new_result(step: RetoldStep) -> tuple[int, list[tuple[Key, Raw]]] | None:
    """The entities that it now leaves, unless those are what is stored for it already."""
    values = entities.differences(step.before, step.after)
    if step.was.stored and values == entities.differences(step.was.before, step.was.stored):
        return None
    return step.number, [(key, Raw(value)) for key, value in values.items()]
