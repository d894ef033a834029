"""A battle being played: actions, each actor's roll in hand, undo and redo."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from offcourse.files.battle.deeds import Deed
from offcourse.files.battle.history import History
from offcourse.files.battle.record import DiceChoices, Report, StoredCommand, Waiting
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.journal.correction import Correction
from offcourse.play.journal.recording import carried_on, moves_in, reversed_moves, summed
from offcourse.play.journal.stored_commands import commands_in, declared_in, stored
from offcourse.play.journal.story import Story
from offcourse.play.messages import correction_words, wording
from offcourse.play.output.disclosure import Disclosure, Viewpoint
from offcourse.play.pending import dice_aside, reopening, upsets
from offcourse.play.pending.board import Aims, Board
from offcourse.play.pending.drafts import Drafts
from offcourse.play.pending.pace import Pace
from offcourse.play.pending.remarks import Remarks
from offcourse.play.pending.rolls import RollInHand, Work, is_a_knock_die
from offcourse.play.pending.sealed_orders import SealedOrders
from offcourse.play.pending.to_do import ToDo, Upheaval
from offcourse.play.pending.whose_check import (
    has_asked_for_checks,
    is_passed_over,
    less_others_checks,
    others_rolling,
)
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.engine.action import Command, Done, Needs, Refused, dry_run, resolve
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.dice import Answer, Roller
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.turn.turns import as_meant

FINISH_THE_ROLL = "Finish the roll first, or cancel it with Esc."


class _Rewind(NamedTuple):
    """How to reopen the roll that finished the last step."""

    actor: Actor
    battle: Battle
    report: Report | None
    deed: Deed | None
    work: Work


class Game:
    """It never saves and never asks who may do what. `BattleHost` does both."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.report = history.report(history.position)  # what the card says
        self.rolls: dict[Actor, RollInHand] = {}
        self.sealed, self.drafts = SealedOrders(history), Drafts(history)
        self.to_do, self.remarks, self.pace = ToDo(history), Remarks(history), Pace(history)
        self._board: Board | None = None
        self._rewind: _Rewind | None = None
        self._story: tuple[Battle, int, int, Story] | None = None
        for player, waiting in history.players_waiting.items():
            with suppress(Refusal):  # that player starts the roll again
                self._take_up(Actor(player), waiting)

    @property
    def battle(self) -> Battle:
        return self.history.battle

    @property
    def board(self) -> Board:
        """It is made afresh from what was last chosen, so an undo brings targets back."""
        on_phones = self.to_do.seats_in_use
        if not self._board or self._board.battle is not self.battle or self._board.on_phones != on_phones:
            self._board = Board(self.battle, self.history.note("board", Aims) or Aims(0, []), on_phones)
        return self._board

    def keep_board(self) -> None:
        self.history.keep_note("board", self.board.as_kept())

    @property
    def needs(self) -> Needs | None:
        """The dice that the referee is being asked for."""
        return self.rolls[REFEREE].needs if REFEREE in self.rolls else None

    @property
    def can_wait(self) -> bool:
        return REFEREE in self.rolls and self.rolls[REFEREE].can_wait

    @property
    def can_take_back(self) -> bool:
        return self._has_given_dice(REFEREE) or self.gave_the_last_die(REFEREE)

    @property
    def undo_cancels_roll(self) -> bool:
        """Only players can take a step during a roll that cannot wait, and the referee does not mean theirs."""
        roll = self.rolls.get(REFEREE)
        if roll is None or roll.work.joins:
            return False
        return roll.position == self.history.position or not roll.can_wait

    def resume(self, read: Callable[[StoredCommand], Command] = declared_in) -> None:
        """Take up the roll that the referee had in hand when the battle was last saved."""
        if self.history.waiting:
            try:
                self._take_up(REFEREE, self.history.waiting, read)
            except Refusal as error:
                self._hold(REFEREE, None)
                raise Refusal(f"The roll that was waiting must be started again. {error}") from None

    def viewpoint_of(self, actor: Actor) -> Viewpoint:
        """The battle as that actor may see it, with a player's own sealed orders written in."""
        if actor == REFEREE:
            return Viewpoint(self.battle)
        return Disclosure(self.sealed.as_known_to(actor), actor).viewpoint()

    def prepared(self, command: Command) -> Command:
        """Ready to be previewed or done. A correction is given the journal."""
        if not isinstance(command, CorrectStep):
            return as_meant(command, self.battle)
        correction = Correction(command, self.history, self.story_from)
        if self.sealed.waiting:
            self.sealed.check_none_is_passed_over(correction.foreseen_battle, correction.script.values())
        return correction

    def warnings_of(self, command: Command) -> tuple[str, ...]:
        """Besides those that its rule gives."""
        unrolled = self.board.command().count if upsets.passes_the_board(command, self.battle) else 0
        return (
            *upsets.warnings_of(command, self.battle, self.sealed, self.rolls),
            *[f"The board has {counted(unrolled, 'attack')} not yet rolled."] * bool(unrolled),
        )

    def story_from(self, step: int) -> Story:
        """The last one is kept, since a correction is previewed at every key."""
        battle, position = self.battle, self.history.position
        if not self._story or self._story[0] is not battle or self._story[1:3] != (position, step):
            self._story = battle, position, step, Story(self.history, step)
        return self._story[3]

    def battle_before(self, step: int) -> Battle:
        """As it should have stood, with every correction taken into account."""
        return self.story_from(step).step(step).before

    def act(self, command: Command, roller: Roller | None, actor: Actor = REFEREE) -> None:
        """Do something. With no roller the table rolls, and the actor has a roll in hand until it has."""
        command = self.sealed.put_into(self.prepared(command))
        if (
            command == RollChecks()
            and (owing := self.battle.owing_checks)
            and all(others_rolling(ship.id, actor, self.rolls) for ship in owing)
        ):
            raise Refusal("Every check that is waiting is being rolled by its player. You can take it over.")
        first = dry_run(self.battle, command)
        in_hand = self.rolls.get(actor)
        if in_hand and in_hand.can_wait and isinstance(command, GiveOrder) and isinstance(first, Done):
            self._record(actor, Work((command,)), first, first.warnings)  # the check carries on
        else:
            self.make_way(actor)
            if actor == REFEREE:
                self.to_do.the_card_has_been_read()
            first = first._replace(warnings=(*self.warnings_of(command), *first.warnings))
            self._advance(actor, Work((command,)), roller, first)

    def make_way(self, actor: Actor = REFEREE) -> None:
        """For another action: a check can wait, but nothing else is dropped without being asked."""
        if actor in self.rolls and not self.rolls[actor].can_wait:
            raise Refusal(FINISH_THE_ROLL)
        self.leave_roll(actor)

    def answer(
        self, answers: Sequence[Answer], actor: Actor = REFEREE, knock_die: Answer | None = None
    ) -> None:
        work, _, since = self._roll_of(actor)
        self._advance(actor, work.with_more(answers, knock_die or work.knock_die), None, since=since)

    def mark(self, chosen: DiceChoices, actor: Actor) -> None:
        roll = self._roll_of(actor)
        self._hold(actor, roll._replace(work=roll.work._replace(chosen=chosen)))

    def reopen(self, actor: Actor, throw: int, die: int | None) -> None:
        """Go back to one of the handfuls that have been given for the roll in hand."""
        work, _, since = self._roll_of(actor)
        throws = reopening.throws_given(work, self.battle)
        if not 0 <= throw < len(throws):
            raise Refusal("There is no die to take back.")
        self._advance(actor, reopening.reopened(work, throws, throw, die), None, since=since)

    def roll_the_rest(self, roller: Roller, actor: Actor = REFEREE) -> None:
        work, needs, since = self._roll_of(actor)
        self._forget_rewind(actor)
        self._advance(actor, work, roller, needs, since)

    def take_back(self, actor: Actor = REFEREE) -> None:
        """Remove the last die that was given, even if it finished the roll."""
        if self._has_given_dice(actor):
            work, _, since = self.rolls[actor]
        else:
            work, since = self._reopen_last_step(actor), None
        self._advance(actor, work.less_one_die(self.battle), None, since=since)

    def gave_the_last_die(self, actor: Actor) -> bool:
        """Of the last step."""
        return self._rewind is not None and self._rewind.actor == actor

    def take_back_step(self, player: Actor) -> None:
        """The last step, which is still theirs. If they rolled for it, only their last tap goes."""
        if self._rewind:
            work = self._reopen_last_step(player)
            throws = reopening.throws_given(work, self.battle)
            self._advance(player, reopening.reopened(work, throws, len(throws) - 1), None)
        else:
            self._undo_step()
            self.history.forget_undone()

    def leave_roll(self, actor: Actor = REFEREE) -> None:
        """A check stays owed, and keeps its dice for as long as the ship is unchanged."""
        if (roll := self.rolls.get(actor)) and roll.work.checking is not None:
            dice_aside.keep(self.history, roll.work.checking, roll.work.answers)
        self._forget_rewind(actor)
        self._hold(actor, None)

    def take_over(self, player: Actor) -> None:
        """The referee carries on with a player's roll."""
        roll = self._roll_of(player)
        self.make_way()
        self._forget_rewind(player)
        self._hold(player, None)
        self._hold(REFEREE, roll)
        self.remarks.tell(player, "The referee has taken over your roll", "Tell them your dice.")

    def undo(self) -> None:
        """Take back the newest thing: a roll that the referee has only begun, or else the last step."""
        self._rewind = None
        if self.undo_cancels_roll:
            self._hold(REFEREE, None)
            return
        deed, said = self._undo_step()
        if deed.player:
            self.remarks.tell(Actor(deed.player), f"The referee has undone your {said.label}")

    def redo(self) -> None:
        before, self.report, self._rewind = self.battle, self.history.redo(), None
        self.leave_roll()
        self.to_do.the_card_has_been_read()
        deed = self.history.deed(step := self.history.position) or Deed()
        self._follow(Upheaval(before, step, deed.moves, self.report, deed.corrects))

    def _undo_step(self) -> tuple[Deed, Report]:
        later, step = self.battle, self.history.position
        deed, said, were_sealed = (
            self.history.deed(step) or Deed(),
            self.history.undo(),
            {*self.sealed.waiting},
        )
        dice_aside.drop_undone(self.history, later)
        change = Upheaval(later, step, reversed_moves(deed.moves), undone=said.label)
        models = self.to_do.lines_for(step, self._follow(change))
        sheets = correction_words.sheet_changes(later, self.battle) if deed.amendment else ()
        seen = upsets.seen_orders(deed, self.sealed.waiting.keys() - were_sealed)
        self.report = wording.undone(said, [*seen, *sheets, *models])
        return deed, said

    def _take_up(
        self, actor: Actor, waiting: Waiting, read: Callable[[StoredCommand], Command] = declared_in
    ) -> None:
        commands = tuple(self.prepared(read(each)) for each in waiting.commands)
        if not commands or not all(isinstance(each, Command) for each in commands):
            raise Refusal("The roll that was waiting is of a kind that this version does not know.")
        joins = waiting.joins and self.history.position > 0
        asked = commands_in(waiting.asked)
        self._advance(
            actor, Work(commands, waiting.answers, joins, asked, waiting.chosen, waiting.knock_die), None
        )

    def _has_given_dice(self, actor: Actor) -> bool:
        return actor in self.rolls and bool(self.rolls[actor].work.answers)

    def _roll_of(self, actor: Actor) -> RollInHand:
        if actor not in self.rolls:
            raise Refusal("No roll is waiting for dice.")
        return self.rolls[actor]

    def _advance(
        self,
        actor: Actor,
        work: Work,
        roller: Roller | None,
        outcome: Done | Needs | Refused | None = None,
        since: int | None = None,
    ) -> None:
        """Carry the work on until it is done, or until it needs dice from the table.

        `since` is the position in the history at which it first stopped, if it has.
        """
        since = self.history.position if since is None else since
        warnings: tuple[str, ...] = ()
        while work.commands:
            if is_passed_over(work, actor, self.rolls, self.history):
                work, outcome = work._replace(commands=work.commands[1:]), None
                continue
            if work.checking and not work.answers and (answers := self._dice_left_for(work.checking, actor)):
                work, outcome = work._replace(answers=answers), None
            outcome = outcome or resolve(
                self.battle, work.commands[0], work.answers, None if work.knock_die else roller
            )
            if isinstance(outcome, Refused):
                raise Refusal(outcome.reason)
            if isinstance(outcome, Needs) and work.knock_die and is_a_knock_die(outcome.throw.roll):
                work = work.with_more([work.knock_die])
            elif isinstance(outcome, Needs):
                if not roller and not outcome.throw.next_is_moot:
                    self._hold(actor, RollInHand(work, outcome, since))
                    return
                more: Sequence[Answer] = roller(outcome.throw) if roller else ["held"]
                work = work.with_more(more, work.knock_die)
            else:
                warnings += outcome.warnings
                work = work._replace(joins=work.joins and since == self.history.position)
                outcome = less_others_checks(outcome, work, actor, not roller, self._rolls_their_own)
                corrects = isinstance(work.commands[0], Correction)
                if recorded := corrects or bool(outcome.events) or outcome.battle != self.battle:
                    self._hold(actor, None)
                    self._record(actor, work, outcome, warnings, by_hand=not roller)
                    warnings = ()
                work = work.after(outcome, recorded)
                since = self.history.position
            outcome = None
        self._hold(actor, None)
        if work.joins and since == self.history.position:
            self.history.mark_as_finished()  # the last of it may have come to nothing, and so not been recorded

    def _rolls_their_own(self, player: Actor) -> bool:
        return player.player in self.to_do.seats_in_use and has_asked_for_checks(player, self.history)

    def _dice_left_for(self, ship_id: int, actor: Actor) -> tuple[Answer, ...]:
        """A check is in one hand at a time. Whoever had it leaves their dice for the next."""
        for other in others_rolling(ship_id, actor, self.rolls):
            if self.rolls[other].work.chosen.failed or self.rolls[other].work.knock_die:
                self.remarks.tell(other, "Your check has been taken over", "What you had marked is cleared.")
            self.leave_roll(other)
        return dice_aside.take(self.history, ship_id, partial(self.remarks.tell, actor))

    def _record(
        self, actor: Actor, work: Work, done: Done, warnings: tuple[str, ...], by_hand: bool = False
    ) -> None:
        history, command, before = self.history, work.commands[0], self.battle
        earlier = history.report(history.position) if work.joins else None
        begun = history.deed(history.position) if earlier else None
        if by_hand and work.answers:
            self._rewind = _Rewind(actor, self.battle, earlier, begun, work)
        elif not earlier:
            self._rewind = None
        deed: Deed | None
        if isinstance(command, Correction):
            report, deed = command.account()
            self.report, shifts = report, deed.moves
        else:
            report = wording.describe(done.events, done.throws, warnings, done.battle.rules)
            self.report, shifts = (
                wording.joined([earlier, report]) if earlier else report,
                moves_in(done.events),
            )
            if not earlier:
                begun = Deed(stored(work.asked or work.commands), actor.player, next_id=self.battle.next_id)
            follow_up = command if earlier or work.asked else None
            deed = begun and carried_on(begun, follow_up, done, bool(done.follow_ups or work.commands[1:]))
        history.record(done.battle, self.report, amend=earlier is not None, deed=deed)
        if not earlier:
            self.sealed.come_before(history.position)
        self._follow(Upheaval(before, history.position, shifts, report, deed.corrects if deed else 0, actor))

    def _reopen_last_step(self, actor: Actor) -> Work:
        if not self._rewind or self._rewind.actor != actor:
            raise Refusal("There is no die to take back.")
        (_, battle, report, deed, work), self._rewind = self._rewind, None
        later, step = self.battle, self.history.position
        shifts = summed([reversed_moves((self.history.deed(step) or Deed()).moves), (deed or Deed()).moves])
        if report:
            self.history.record(battle, report, amend=True, deed=deed)
        else:
            self.history.undo()
            self.history.forget_undone()
        self.report = self.history.report(self.history.position)
        self._follow(Upheaval(later, step, shifts))
        return work

    def _forget_rewind(self, actor: Actor) -> None:
        if self.gave_the_last_die(actor):
            self._rewind = None

    def _follow(self, change: Upheaval) -> list[int]:
        """All that is kept beside the steps follows every change here. Gives the ships whose models it concerns."""
        models = self.to_do.follow(change)
        upsets.tell_of_orders(self.remarks, self.sealed.follow(change.before), self.sealed)
        upsets.tell_of_drafts(self.remarks, self.drafts, change.before, self.battle)
        for actor, roll in list(self.rolls.items()):
            carried = roll.carried_to(change.before, self.battle, self.history.position)
            self._hold(actor, carried)
            if (actor != change.actor or (carried and roll.dice)) and not (
                carried and carried.asks_the_same_as(roll)
            ):
                why = upsets.why_upset(roll, change.before, self.battle)
                upsets.tell_of_a_roll(self.remarks, actor, roll, carried, why)
        return models

    def _hold(self, actor: Actor, roll: RollInHand | None) -> None:
        if roll:
            self.rolls[actor] = roll
        else:
            self.rolls.pop(actor, None)
        waiting = roll.stored_at(self.history.position) if roll else None
        if actor.player is None:
            self.history.wait_for(waiting)
            if roll:  # whose result will replace the card
                self.to_do.the_card_is_not_enough()
        else:
            players = self.history.players_waiting | {actor.player: waiting}
            self.history.wait_for_players({player: each for player, each in players.items() if each})
