"""Putting an earlier step right, and playing the later ones again with the dice that they had."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

import msgspec

from offcourse.files.battle.deeds import Amendment, Deed, Die, DieChange, Revision
from offcourse.files.battle.history import History
from offcourse.files.battle.record import Report, StoredCommand
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.journal.own_dice import NewDice, checks_in, harmless
from offcourse.play.journal.playing_again import PlayedAgain, play_again
from offcourse.play.journal.recording import dice_in, reversed_moves, summed
from offcourse.play.journal.script import earliest_step, in_force, script_for, standing
from offcourse.play.journal.stored_commands import commands_in, stored
from offcourse.play.messages import correction_words, wording
from offcourse.play.notation.entry import parse_entry
from offcourse.play.notation.steps import correction_in
from offcourse.rules.engine.action import Action, Done
from offcourse.rules.engine.dice import Dice, Roll, Throw
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted, quoted


class Correction:
    """A command that carries the journal with it, so that it asks for new dice as any other command does."""

    def __init__(self, request: CorrectStep, history: History) -> None:
        self.request, self._present = request, history.battle
        requests = _within(request, history)
        corrections = {
            number: deed.amendment for number, deed in history.corrections().items() if deed.amendment
        }
        start = earliest_step((each.step for each in requests), corrections)
        self._deeds = history.deeds(start - 1)
        if unrecorded := sorted(set(range(start, history.position + 1)) - set(self._deeds)):
            raise Refusal(correction_words.not_in_the_journal(request.step, unrecorded))
        self._start = history.snapshot_at(start - 1).battle
        self._log = {entry.number: entry for entry in history.log(start - 1)}
        self._cards = {number: history.report(number) for number in corrections if number >= start}
        self._standing = standing(self._deeds)
        self._amendment = self._amendment_for(requests)
        self._script = script_for(self._deeds, self._amendment)
        self._borrowed: dict[int, tuple[Die, ...]] = {}
        self._foreseen = self._play(harmless)
        self._check_new_entry()
        if self._lend_spare_checks():
            self._foreseen = self._play(harmless)

    def play(self, action: Action) -> None:
        if action.battle != self._present:
            raise Refusal("The battle has changed since this correction was begun.")
        action.become(self._played_with(action.dice)[-1].battle)

    def foresee(self) -> tuple[Report, list[Roll]]:
        """What it would come to if no new die failed or hit, and the rolls that are still to be made."""
        return self._account(self._foreseen)[0], [throw.roll for throw in _asked(self._foreseen)]

    def account(self, done: Done) -> tuple[Report, Deed]:
        """What to say and what to store, now that it has been done."""
        return self._account(
            self._played_with(Dice([face for throw in done.throws for face in throw.answers]))
        )

    def _play(self, new_dice: NewDice) -> list[PlayedAgain]:
        return play_again(self._start, self._script.values(), new_dice)

    def _played_with(self, dice: Dice) -> list[PlayedAgain]:
        return self._play(dice.take) if _asked(self._foreseen) else self._foreseen

    def _amendment_for(self, requests: Sequence[CorrectStep]) -> Amendment:
        request, *inner = requests
        if inner:
            return Amendment(request.step, instead=(), amendment=self._amendment_for(inner))
        if request.die:
            return Amendment(request.step, die=self._die_change(request))
        if request.first:
            return Amendment(request.step, first=self._read(request.first, request.step))
        return Amendment(request.step, self._read(request.instead, request.step) if request.instead else ())

    def _read(self, entry: str, step: int) -> tuple[StoredCommand, ...]:
        earlier = [part for part in script_for(self._deeds).values() if part.number < step]
        played = play_again(self._start, earlier, harmless)
        command = parse_entry(entry, played[-1].battle if played else self._start)
        if isinstance(command, str | CorrectStep):
            raise Refusal(f"{quoted(entry)} cannot be a step there. To leave a step out, drop it.")
        return stored([command])

    def _die_change(self, request: CorrectStep) -> DieChange:
        dice = self._standing[request.step].dice if request.step in self._standing else ()
        if not 1 <= request.die <= len(dice):
            raise Refusal(
                f"Step {request.step} has {counted(len(dice), 'die', 'dice')}, so no die {request.die}."
            )
        *earlier, tag = (die.tag for die in dice[: request.die])
        return DieChange(
            tag, earlier.count(tag), limits.within(request.face, f"The face of a d{tag.sides}", 1, tag.sides)
        )

    def _check_new_entry(self) -> None:
        """A later step that has become impossible is left out, but the referee's new entry is refused."""
        amendment: Amendment | None = self._amendment
        while amendment:
            step = next(each for each in self._foreseen if each.part.number == amendment.step)
            for command in commands_in((amendment.instead or ()) + amendment.first):
                if command in step.refusals:
                    raise Refusal(f"At step {amendment.step}: {step.refusals[command]}")
            amendment = amendment.amendment

    def _lend_spare_checks(self) -> bool:
        """When a ship's check only moves to another step, its dice move with it. Says whether any did."""
        spare: dict[int | None, list[list[Die]]] = {}
        for step in self._foreseen if _asked(self._foreseen) else ():
            if had := self._standing.get(step.part.number):
                checks_now = checks_in(step.dice)
                for ship_id, dice in checks_in(had.dice).items():
                    if ship_id not in checks_now:
                        spare.setdefault(ship_id, []).append(dice)
        for step in self._foreseen if spare else ():
            own = checks_in(die for dice in step.part.pool.values() for die in dice)
            for ship_id in checks_in(dice_in(step.roller.asked)):
                if ship_id not in own and spare.get(ship_id):
                    dice = spare[ship_id].pop(0)
                    step.part.add_dice(dice)
                    self._borrowed[step.part.number] = (*self._borrowed.get(step.part.number, ()), *dice)
        return bool(self._borrowed)

    def _account(self, steps: list[PlayedAgain]) -> tuple[Report, Deed]:
        revisions = tuple(filter(None, map(self._revision, steps)))
        moved_before = summed(each.moves for each in self._standing.values())
        shifts = summed([*(step.moves for step in steps), reversed_moves(moved_before)])
        shifts = {ship_id: shift for ship_id, shift in shifts.items() if math.hypot(*shift) > 0.05}
        revised = {each.number: each.report for each in revisions}
        target = self.request.step
        earlier = self._deeds[target].amendment
        shown = [earlier.step] if earlier else []
        shown += [target] if self._amendment.instead != () else []
        report = correction_words.corrected(
            correction_words.Outcome(
                self.request,
                {number: revised.get(number, self._log[number].report) for number in shown},
                self._present,
                steps[-1].battle,
                shifts,
                revised=list(revised),
                refusals={
                    s.part.number: list(s.refusals.values())
                    for s in steps
                    if s.refusals and s.part.number in revised
                },
                retargeted=[step.part.number for step in steps if step.roller.ticks_retargeted],
                new_dice=_asked(steps),
            )
        )
        return report, Deed(
            next_id=self._present.next_id, moves=shifts, amendment=self._amendment, revisions=revisions
        )

    def _revision(self, step: PlayedAgain) -> Revision | None:
        """None if the step came to the same as before."""
        number, entry = step.part.number, self._log[step.part.number]
        report = self._report(step)
        gained = self._borrowed.get(number, ()) + dice_in(step.roller.asked)
        had = self._standing.get(number, Deed())
        now = Revision(number, step.battle.turn, report, step.dice, gained, step.moves)
        same = (now.turn, now.dice, now.moves) == (entry.turn, had.dice, had.moves)
        return None if same and not gained and _unwarned(report) == _unwarned(entry.report) else now

    def _report(self, step: PlayedAgain) -> Report:
        number = step.part.number
        if report := wording.of_outcomes(step.outcomes):
            return report
        if (card := self._cards.get(number)) and number not in self._superseded:
            return card
        return correction_words.left_out(self._log[number].report.label, list(step.refusals.values()))

    @cached_property
    def _superseded(self) -> set[int]:
        """The steps that a correction has dropped or replaced."""
        corrections = {number: deed.amendment for number, deed in self._deeds.items() if deed.amendment}
        by_step = in_force({**corrections, max(self._deeds) + 1: self._amendment})
        return {
            step
            for step, amendments in by_step.items()
            if any(each.instead is not None for each in amendments)
        }


def _within(request: CorrectStep, history: History) -> list[CorrectStep]:
    """The request, and for a correction that should have been another correction, that one too."""
    if not 1 <= request.step <= history.position:
        raise Refusal(f"There is no step {request.step}. The battle has {counted(history.position, 'step')}.")
    inner = correction_in(request.instead.split())
    if not inner:
        return [request]
    if request.step not in history.corrections() or inner.step >= request.step:
        raise Refusal("Only a correction can be changed into another, and that must be of an earlier step.")
    return [request, *_within(inner, history)]


def _asked(steps: Iterable[PlayedAgain]) -> list[Throw]:
    return [throw for step in steps for throw in step.roller.asked]


def _unwarned(report: Report) -> Report:
    return msgspec.structs.replace(
        report, lines=tuple(line for line in report.lines if line.style != "warning")
    )
