"""A battle being played: actions, the roll in hand, undo and redo."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from offcourse.files.battle.history import History
from offcourse.files.battle.record import Report
from offcourse.play.pending import Work, work_from
from offcourse.rules.engine.action import Command, Done, Needs, Refused, dry_run, resolve
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal

if TYPE_CHECKING:
    from offcourse.rules.engine.dice import Answer, Roller


class _Rewind(NamedTuple):
    """How to reopen a roll that the table has just finished."""

    battle: Battle
    report: Report | None
    work: Work


class Game:
    """Nothing here reaches the disk until `history.store.save()`, so the caller decides what is one save."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.report = history.report(history.position)  # what the card says
        self.needs: Needs | None = None  # the roll that the table is being asked for
        self._work: Work | None = None
        self._rewind: _Rewind | None = None

    @property
    def battle(self) -> Battle:
        return self.history.battle

    @property
    def can_wait(self) -> bool:
        """Whether the roll in hand can be left for later. Any other has changed nothing, and is cancelled."""
        return self._work is not None and self._work.checking is not None

    @property
    def can_take_back(self) -> bool:
        return bool(self._work and self._work.answers) or self._rewind is not None

    def resume(self) -> None:
        """Take up the roll that was in hand when the battle was last saved."""
        if self.history.waiting:
            try:
                work = work_from(self.history.waiting)
                self._advance(work._replace(joins=work.joins and self.history.position > 0), None)
            except (Refusal, IndexError) as error:
                self._hold(None, None)
                raise Refusal(f"The roll that was waiting must be started again. {error}") from None

    def act(self, command: Command, roller: Roller | None) -> None:
        """Do something. With no roller the table rolls, and `needs` says what."""
        first = dry_run(self.battle, command)
        self.make_way()
        self._advance(Work((command,)), roller, first)

    def make_way(self) -> None:
        """For another action: a check can wait, but nothing else is dropped without being asked."""
        if self.needs and not self.can_wait:
            raise Refusal("Finish the roll first, or cancel it with Esc.")
        self.leave_roll()

    def answer(self, answers: Sequence[Answer]) -> None:
        work = self._in_hand()
        self._advance(work._replace(answers=(*work.answers, *answers)), None)

    def roll_the_rest(self, roller: Roller) -> None:
        self._rewind = None
        self._advance(self._in_hand(), roller, self.needs)

    def take_back(self) -> None:
        """Remove the last die that was typed, even if it finished the roll."""
        if self._work and self._work.answers:
            work = self._work
        elif self._rewind:
            battle, report, work = self._rewind
            self._rewind = None
            if report:
                self.history.record(battle, report, amend=True)
            else:
                self.history.undo()
                self.history.forget_undone()
            self.report = self.history.report(self.history.position)
        else:
            raise Refusal("There is no die to take back.")
        answers = work.answers[:-1]
        while (
            answers
            and isinstance(needs := resolve(self.battle, work.commands[0], answers), Needs)
            and needs.throw.next_is_moot
        ):
            answers = answers[:-1]
        self._advance(work._replace(answers=answers), None)

    def leave_roll(self) -> None:
        """A check stays owed, and keeps its dice for as long as the ship is unchanged."""
        if self._work and self._work.answers and self.can_wait:
            self.history.put_aside(self.history.aside | {self._check_key(self._work): self._work.answers})
        self._rewind = None
        self._hold(None, None)

    def undo(self) -> None:
        only_in_hand = self._work is not None and not self._work.joins
        self._rewind = None
        self._hold(None, None)
        if not only_in_hand:
            from offcourse.play.messages import wording

            later = self.battle
            self.report = wording.undone(self.history.undo(), later, self.battle)
            self._drop_dice_of_undone_checks(later)

    def redo(self) -> None:
        self.report = self.history.redo()
        self.leave_roll()

    def _in_hand(self) -> Work:
        if not self._work:
            raise Refusal("No roll is waiting for dice.")
        return self._work

    def _advance(
        self, work: Work, roller: Roller | None, outcome: Done | Needs | Refused | None = None
    ) -> None:
        warnings: tuple[str, ...] = ()
        while work.commands:
            if self.history.aside and not work.answers and work.checking is not None:
                aside = dict(self.history.aside)
                work = work._replace(answers=aside.pop(self._check_key(work), ()))
                self.history.put_aside(aside)
            outcome = outcome or resolve(self.battle, work.commands[0], work.answers, roller)
            if isinstance(outcome, Refused):
                raise Refusal(outcome.reason)
            if isinstance(outcome, Needs):
                if not roller and not outcome.throw.next_is_moot:
                    self._hold(work, outcome)
                    return
                more: Sequence[Answer] = roller(outcome.throw) if roller else ["held"]
                work = work._replace(answers=(*work.answers, *more))
            else:
                warnings += outcome.warnings
                recorded = bool(outcome.events) or outcome.battle != self.battle
                if recorded:
                    self._record(work, outcome, warnings, typed=not roller)
                    warnings = ()
                work = Work(outcome.follow_ups + work.commands[1:], (), work.joins or recorded)
            outcome = None
        self._hold(None, None)

    def _record(self, work: Work, done: Done, warnings: tuple[str, ...], typed: bool) -> None:
        earlier = self.history.report(self.history.position) if work.joins else None
        if typed and work.answers:
            self._rewind = _Rewind(self.battle, earlier, work)
        from offcourse.play.messages import wording

        report = wording.describe(done.events, done.throws, warnings, done.battle.rules)
        self.report = wording.joined([earlier, report]) if earlier else report
        self.history.record(done.battle, self.report, amend=earlier is not None)

    def _hold(self, work: Work | None, needs: Needs | None) -> None:
        self._work, self.needs = work, needs
        self.history.wait_for(work.stored() if work else None)

    def _drop_dice_of_undone_checks(self, later: Battle) -> None:
        then, now = ({(ship.id, ship.damage.checks) for ship in b.owing_checks} for b in (later, self.battle))
        kept = tuple(f"{ship_id}:" for ship_id, _ in then & now)  # as `_check_key` begins
        self.history.put_aside(
            {key: dice for key, dice in self.history.aside.items() if key.startswith(kept)}
        )

    def _check_key(self, work: Work) -> str:
        """Changes whenever the dice that the check asks for might."""
        ship, rules = self.battle.find(work.checking), self.battle.rules
        asked = ship and (
            ship.fittings(rules),
            ship.damage.checks[0].target,
            ship.exempt,
            ship.movement,
            rules,
        )
        return f"{work.checking}:{zlib.crc32(ascii(asked).encode())}"
