"""Passing what players send on to the host: once only, and after the referee's yes if that is wanted."""

from collections.abc import Callable
from functools import partial

from offcourse.phones.approvals import Question, in_brief
from offcourse.phones.notices import notice_of
from offcourse.phones.requests import Entry, Receipt, Submission
from offcourse.phones.seating import Held, Receipts, Seating
from offcourse.play.host import BattleHost
from offcourse.play.journal.stored_commands import declared_in, stored
from offcourse.play.judging import check_hands_are_free, judged
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.requests.kinds import QuickEntry, Request
from offcourse.play.requests.orders import SealOrder
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.errors import Refusal

_MOST_HELD = 24  # for each seat


class Submissions:
    def __init__(self, host: BattleHost, seating: Seating, roller: Callable[[], Roller]) -> None:
        self._host, self._seating, self._roller = host, seating, roller

    @property
    def questions(self) -> list[Question]:
        return [
            Question(f"{each.player}: {each.told}", partial(self._release, each))
            for each in self._seating.queue
        ]

    def take(self, name: str, sent: Entry | Submission) -> Receipt:
        game, player = self._host.game, Actor(name)
        receipts = Receipts(game.history, name)
        if receipts.to(sent.id) is None:
            request = judged(
                QuickEntry(sent.entry) if isinstance(sent, Entry) else declared_in(sent.command), game, player
            )
            keep = partial(receipts.add, sent.id)
            if (
                self._seating.holds_entries
                and isinstance(request, Command)
                and not isinstance(request, RollChecks)
            ):
                self._hold(
                    Held(name, stored([request])[0], in_brief(request, game.battle), sent.own_dice), keep
                )
            else:
                self._submit(player, request, sent.own_dice, keep)
        return Receipt(receipts.to(sent.id) or "")

    def _submit(self, player: Actor, request: Request, own_dice: bool, keep: Callable[[str], None]) -> None:
        """`keep` is given what the player is told, and is saved along with what they did."""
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

    def _hold(self, held: Held, keep: Callable[[str], None]) -> None:
        if sum(each.player == held.player for each in self._seating.queue) >= _MOST_HELD:
            raise Refusal("The referee has yet to deal with what you have sent.")

        def note() -> None:
            self._seating.queue.append(held)
            self._keep_the_queue()
            keep("It is waiting for the referee.")

        self._host.keep_notes(note)

    def _release(self, held: Held, yes: bool) -> None:
        """A command that can no longer be done is dropped, and both its player and the referee are told why."""
        player = Actor(held.player)
        if yes:
            check_hands_are_free(self._host.game, player)
        self._seating.queue.remove(held)
        try:
            if not yes:
                raise Refusal("The referee has turned it down.")
            self._submit(
                player, declared_in(held.command), held.own_dice, lambda told: self._keep_the_queue()
            )
        except Refusal as refusal:
            self._host.game.remarks.tell(player, "That was not done", held.told, str(refusal))
            self._host.keep_notes(self._keep_the_queue)
            if yes:
                raise

    def _keep_the_queue(self) -> None:
        self._seating.keep(self._host.game.history)
