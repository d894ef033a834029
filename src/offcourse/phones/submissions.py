"""Passing what players send on to the host: once only, and after the referee's yes if that is wanted."""

from collections.abc import Callable
from functools import partial

from offcourse.files.battle.record import StoredCommand
from offcourse.phones.approvals import Question, in_brief
from offcourse.phones.news import notice_of
from offcourse.phones.requests import Entry, OwnChecks, Recall, Receipt, Submission, Tap, Withdrawal
from offcourse.phones.seating import Held, Receipts, Seating
from offcourse.play.game import FINISH_THE_ROLL
from offcourse.play.host import BattleHost
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.journal.own_steps import OwnStep
from offcourse.play.journal.stored_commands import declared_in, stored
from offcourse.play.judging import check_hands_are_free, judged
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.requests.kinds import QuickEntry, Request
from offcourse.play.requests.orders import SealOrder
from offcourse.play.requests.turning_back import TakeBackStep, Undo
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.errors import Refusal

UNREADABLE = "The laptop cannot read that. Reload this page."
_MOST_HELD = 24  # for each seat

Keep = Callable[[str], None]  # is given what the player is told, which is saved along with what they did


class Submissions:
    def __init__(self, host: BattleHost, seating: Seating, roller: Callable[[], Roller]) -> None:
        self._host, self._seating, self._roller = host, seating, roller

    @property
    def questions(self) -> list[Question]:
        return [
            Question(f"{each.player}: {each.told}", partial(self._release, each))
            for each in self._seating.queue
        ]

    def take(self, name: str, sent: Entry | Tap) -> Receipt:
        receipts = Receipts(self._host.game.history, name)
        if receipts.to(sent.id) is None:
            self._do(name, sent, partial(receipts.add, sent.id))
        return Receipt(receipts.to(sent.id) or "")

    def _do(self, name: str, sent: Entry | Tap, keep: Keep) -> None:
        match sent:
            case Entry():
                self._pass_on(name, QuickEntry(sent.entry), sent.own_dice, keep)
            case Submission():
                self._pass_on(name, _read(sent.command), sent.own_dice, keep)
            case Recall():
                self._keep_the_seating(keep, "")
            case OwnChecks():
                self._seating.seats[name].own_checks = sent.wanted
                self._keep_the_seating(keep, "Done.")
            case Withdrawal():
                self._seating.queue = [each for each in self._seating.queue if each.player != name]
                self._keep_the_seating(keep, "Withdrawn.")

    def _pass_on(self, name: str, asked: Request | QuickEntry, own_dice: bool, keep: Keep) -> None:
        request = judged(asked, self._host.game, player := Actor(name))
        if told := self._as_put_to_the_referee(request, player):
            self._hold(Held(name, stored([request])[0], told, own_dice), keep)
        else:
            self._submit(player, request, own_dice, keep)

    def _as_put_to_the_referee(self, request: Request, player: Actor) -> str:
        """Empty if it needs no yes."""
        game = self._host.game
        if isinstance(request, TakeBackStep):
            label = request.step_in(game, player).label_in(game.history)
            return f"Take back my {label}, please." if request.needs_the_referee(game, player) else ""
        waits = self._seating.holds_entries and not isinstance(request, RollChecks)
        return in_brief(request, game.battle) if waits and isinstance(request, Command) else ""

    def _submit(self, player: Actor, request: Request, own_dice: bool, keep: Keep) -> None:
        before = self._host.game.report

        def done() -> None:
            keep(self._told(player, request, is_a_step=self._host.game.report is not before))

        self._host.submit(player, request, None if own_dice else self._roller(), done)

    def _told(self, player: Actor, request: Request, is_a_step: bool) -> str:
        game = self._host.game
        if isinstance(request, SealOrder):
            return request.receipt(game.battle)
        if player in game.rolls:
            return "Roll your dice."
        notice = (
            notice_of(game.report, Disclosure(game.battle, player)) if is_a_step and game.report else None
        )
        return f"{notice.headline}." if notice else "Done."

    def _hold(self, held: Held, keep: Keep) -> None:
        theirs = [each.command for each in self._seating.queue if each.player == held.player]
        if len(theirs) >= _MOST_HELD or held.command in theirs:
            raise Refusal("The referee has yet to deal with what you have sent.")
        self._seating.queue.append(held)
        self._keep_the_seating(keep, "It is waiting for the referee.")

    def _release(self, held: Held, yes: bool) -> None:
        """A command that can no longer be done is dropped, and both its player and the referee are told why."""
        game, player, request = self._host.game, Actor(held.player), declared_in(held.command)
        if yes and isinstance(request, TakeBackStep) and REFEREE in game.rolls:
            raise Refusal(FINISH_THE_ROLL)
        if yes and isinstance(request, Command):
            check_hands_are_free(game, player)
        self._seating.queue.remove(held)
        try:
            if not yes:
                raise Refusal("The referee has turned it down.")
            if isinstance(request, TakeBackStep):
                self._take_back(request.step_in(game, player), player)
            else:
                self._submit(player, request, held.own_dice, lambda told: self._seating.keep(game.history))
        except Refusal as refusal:
            game.remarks.tell(player, "That was not done", held.told, str(refusal))
            self._host.keep_notes(partial(self._seating.keep, game.history))
            if yes:
                raise

    def _take_back(self, step: OwnStep, player: Actor) -> None:
        game = self._host.game
        is_the_last, label = step.number == game.history.position, step.label_in(game.history)

        def done() -> None:
            self._seating.keep(game.history)
            if not is_the_last:  # an undo tells them itself
                game.remarks.tell(player, f"The referee has undone your {label}")

        self._host.submit(REFEREE, Undo() if is_the_last else CorrectStep(step.number), self._roller(), done)

    def _keep_the_seating(self, keep: Keep, told: str) -> None:
        def note() -> None:
            self._seating.keep(self._host.game.history)
            keep(told)

        self._host.keep_notes(note)


def _read(command: StoredCommand) -> Request:
    try:
        request: Request = declared_in(command)
    except Refusal:
        raise Refusal(UNREADABLE) from None
    return request
