"""A corrected battle equals the same battle played rightly, with the same dice, and with phases passed by `next`.

Two laptops play one script. One of them makes a mistake, and corrects it at the end.
"""

import random
from contextlib import closing, suppress
from dataclasses import replace

from offcourse.phones import requests
from offcourse.play.notation.entry import entry_for
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.refit import Edit
from offcourse.rules.setup.roster import ChangeRules, Revise
from offcourse.rules.turn import phases
from tests.simulation import draws
from tests.simulation.laptop import Laptop, opening

PLAY = """{a} {n}; {a} {n}; {a} fire {b} {n} F; {a} set hull -1; {a} set velocity +1; {a} launch; 6 order {order};
4 group 1,2 attack 1 pds 1; {a} meteors; 7 fire {b} 3 F with leech; 7 order +1 power move 4 attack {n}"""
MISTAKES = (
    "1 {n}; 2 {n}; 6 {n}; 1 fire 2 {n} F; 1 lose pds; 2 set course {n}; 6 order {order}; 1 set name N{n}"
)


def loaded_dice(seed):
    """A die's face depends only on what it is for, so both laptops roll alike whatever the order."""

    def roll(throw):
        roll = throw.roll
        dice = range(len(throw.answers), roll.count)
        most = 5 if roll.purpose is Purpose.REROLLS else roll.sides
        return [random.Random(f"{seed} {roll.purpose} {roll.subject(die)}").randint(1, most) for die in dice]

    return roll


class Twins:
    def __init__(self, seed, folder):
        self.chance, self.diary = random.Random(seed), []
        self.phase_was_skipped = False  # by the table that plays rightly, at the last press of `next`
        self.any_phase_was_skipped = False
        start = opening(movement=self.chance.choice(["cinematic", "vector"]))
        self.wrong, self.right = self.both = [
            Laptop(folder / f"{seed} {name}.ocbattle", loaded_dice(seed), start)
            for name in ("wrong", "right")
        ]

    def play(self, events):
        with closing(self.wrong), closing(self.right):
            for laptop in self.both:
                laptop.send("Bo", requests.OwnChecks("checks", True))
            self._play_on(self.chance.randint(0, events // 2))
            correction = self._go_wrong()
            self._play_on(self.chance.randint(0, events // 2))
            self.diary.append(correction)
            if correction:
                self.wrong.referee(correction)
            self._type_a_move_again()
            self._check_alike()

    def _type_a_move_again(self):
        """That must change nothing, though nobody types the sealed orders that it opened."""
        if moves := [step.number for step in self.wrong.game.history.log() if step.report.label == "move"]:
            self.wrong.referee(f"step {self.chance.choice(moves)} is move")

    def _go_wrong(self):
        """Gives the entry that puts it right."""
        mistake, meant = (draws.entry(self.chance, MISTAKES, self.wrong.battle) for _ in range(2))
        kind, step = self.chance.choice(["is", "drop", "add"]), self.wrong.game.history.position + 1
        self.diary.append(f"{kind}: {mistake}, for {meant}")
        mistake = "award Blue 1" if kind == "add" else mistake
        if not self._enter(self.wrong, mistake):
            return ""
        if kind == "drop" or not self._enter(self.right, meant):
            return f"step {step} drop"
        if kind == "add":
            self.right.referee(mistake)
        return f"step {step} {kind} {meant}"

    def _play_on(self, events):
        for _ in range(events):
            self.chance.choices([self._enter_on_both, self._next, self._seal, self._edit], [8, 7, 2, 1])[0]()

    def _enter(self, laptop, request):
        with suppress(Refusal):
            laptop.referee(request)
            return True
        return False

    def _on_both(self, request_on):
        """What could not be done at the time is no step, so no correction could bring it back."""
        request = request_on(self.wrong)
        if self._enter(self.wrong, request):
            self.diary.append(
                request if isinstance(request, str) else entry_for(request, self.wrong.battle) or "edit"
            )
            self._enter(self.right, request_on(self.right))

    def _enter_on_both(self):
        text = draws.entry(self.chance, PLAY, self.wrong.battle)
        # A check that only the correction brings about is rolled with it, so Bo's ships take fixed amounts.
        if text.split()[1:3] not in (["fire", "3"], ["fire", "4"]):
            self._on_both(lambda laptop: text)

    def _next(self):
        """The other table presses it until it has caught up, which may be twice, or not at all."""
        self.wrong.referee("next")
        self.diary.append(f"next: {self.wrong.battle.phase}")
        while _time_after_next(self.right.battle) <= _time_of(self.wrong.battle):
            self.right.referee("next")
        self.phase_was_skipped = _time_of(self.right.battle) != _time_of(self.wrong.battle)
        self.any_phase_was_skipped |= self.phase_was_skipped
        if self.wrong.battle.phase == "move":
            self._on_both(lambda laptop: "move")

    def _seal(self):
        request = draws.seal(self.chance, self.wrong.battle, self.wrong.battle.ships[2:4])
        self.diary.append(repr(request))
        for laptop in self.both:
            with suppress(Refusal):
                laptop.send("Bo", laptop.message(request))

    def _edit(self):
        if self.chance.random() < 0.5:
            amount = len(self.diary)
            self._on_both(lambda laptop: _repriced(laptop.battle.ships[0], amount))
        else:
            self._on_both(lambda laptop: ChangeRules((("morale", "on"),)))

    def _check_alike(self):
        corrected, right = self.wrong.battle, self.right.battle
        if (
            corrected.phase != right.phase
        ):  # a phase that is on show stays so, though it now has nothing to do
            assert self.phase_was_skipped
        if self.any_phase_was_skipped:  # and a ship may have been destroyed in it
            corrected, right = map(_without_the_phases_of_kills, (corrected, right))
        for ours, theirs in zip(corrected.ships, right.ships, strict=True):
            assert ours == theirs
        assert replace(corrected, phase=right.phase) == right
        assert self.wrong.game.sealed.waiting == self.right.game.sealed.waiting
        travels, true_travels = self.wrong.travels(), self.right.travels()
        assert all(abs(travels.get(ship.id, 0) - true_travels.get(ship.id, 0)) < 0.1 for ship in right.ships)


def _without_the_phases_of_kills(battle):
    return replace(battle, ships=tuple(ship.noting(destroyed_in="") for ship in battle.ships))


def _repriced(ship, points):
    return Revise((Edit(ship, replace(ship, design=replace(ship.design, points=points))),))


def _time_of(battle):
    return battle.turn, phases.sequence(battle.rules.edition).index(battle.phase)


def _time_after_next(battle):
    phase = phases.following_phase(battle)
    return _time_of(replace(battle, phase=phase)) if phase else (battle.turn + 1, 0)
