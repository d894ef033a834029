"""The players' side of a battle: their seats, what they ask for, and what they are shown. It has no network."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import msgspec

from offcourse.files.battle.record import LoggedStep
from offcourse.phones import dice, entries, flight, pads, requests
from offcourse.phones.lobby import Caller, Lobby
from offcourse.phones.notices import Notices, notice_of
from offcourse.phones.reminders import Reminders
from offcourse.phones.seating import Answers, Held, Seat, Seating
from offcourse.phones.views import Views, readiness
from offcourse.play.game import Game
from offcourse.play.host import BattleHost, carry_out
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.pending.handfuls import as_the_table_rolls
from offcourse.play.requests import Ask, Request
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, player_of
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder

_NOBODY = Actor("")  # for a change that must not disturb the referee
_MOST_HELD = 24  # for each seat


class Published(NamedTuple):
    views: Mapping[str, bytes]  # as JSON, by secret
    join: str
    short: str


class Question(NamedTuple):
    """For the referee to say yes or no to."""

    text: str
    answer: Callable[[bool], None]


class PhoneHost:
    """Use it on its host's thread. Call `touch` at each change of the battle, and `publish` soon after."""

    def __init__(self, host: BattleHost, roller: Callable[[], Roller]) -> None:
        self.host, self._roller = host, roller
        self.seating = Seating.of(host.game.history) or Seating()
        self.live: frozenset[str] = frozenset()  # the secrets that a phone is listening on
        self.deadline = 0  # of the order clock
        self.listeners: list[Callable[[Published], object]] = []
        self._lobby, self._notices = Lobby(), Notices(host.game)
        self.reminders = Reminders()
        self._sent: dict[str, tuple[int, bytes]] = {}  # each secret's revision and view
        self._stale = True

    @property
    def players(self) -> list[str]:
        ships = sorted(self.host.battle.ships, key=lambda ship: ship.number)
        return list(dict.fromkeys(player_of(ship).player or "" for ship in ships))

    @property
    def ready(self) -> dict[str, bool]:
        return readiness(self.host.game)

    @property
    def rolling(self) -> list[Actor]:
        return [actor for actor in self.host.game.rolls if actor != REFEREE]

    @property
    def asked_for_checks(self) -> list[str]:
        owing = {player_of(ship).player for ship in self.host.battle.owing_checks}
        return [player for player in self.players if player in owing and self.is_live(player)]

    @property
    def questions(self) -> list[Question]:
        """The oldest first, and phones that want to join before the rest."""
        joining = [Question(self._asks(each), partial(self._let_in, each)) for each in self._lobby.waiting]
        held = [
            Question(f"{each.player}: {each.told}", partial(self._release, each))
            for each in self.seating.queue
        ]
        return joining + held

    def is_live(self, player: str) -> bool:
        return player in self.seating.seats and self.seating.seats[player].secret in self.live

    def touch(self) -> None:
        self._stale = True

    def catch_up(self) -> None:
        """With what another program has saved."""
        self._stale |= self.host.pick_up()
        self.publish()

    def publish(self) -> None:
        if not self._stale:
            return
        seating = self.seating
        if newcomers := [player for player in self.players if player not in seating.seats]:
            seating.seats |= {player: Seat() for player in newcomers}
            self._keep()
        game, self._stale = self.host.game, False
        game.roll_their_own = {Actor(player) for player, seat in seating.seats.items() if seat.own_checks}
        self._notices.follow(game)
        self.reminders.follow(game)
        views = Views(game, seating, self._notices, self.deadline)
        seated = {seat.secret: views.seated(player) for player, seat in seating.seats.items()}
        self._send({seating.join: views.joining(), seating.watch: views.watching(), **seated})

    def close(self) -> None:
        self.host.game.roll_their_own = ()

    def free_seat(self, player: str) -> None:
        """The phone that had it is shut out."""
        self.seating.seats[player] = Seat()
        self._keep()

    def tell_of_a_take_over(self, player: Actor) -> None:
        self._notices.tell(
            player, "The referee has taken over your roll", [("instruction", "Tell them your dice.")]
        )
        self.touch()

    def hold_entries(self, hold: bool) -> None:
        self.seating.holds_entries = hold
        self._keep()

    def answer(self, secret: str, request: requests.Request) -> dict[str, Any]:
        """Raises `Forbidden` or `Refusal`. By the time that it returns, what it did is on the disk."""
        self.catch_up()
        player = next((name for name, seat in self.seating.seats.items() if seat.secret == secret), None)
        try:
            if isinstance(request, requests.Joining | requests.Waiting):
                if secret == self.seating.join:
                    return self._answer_a_caller(request)
            elif player is not None:
                return self._answer_a_player(Actor(player), request)
            raise Forbidden("That cannot be done from this page.")
        finally:
            self.publish()
            self.host.wait_for_the_disk()

    def _answer_a_caller(self, request: requests.Joining | requests.Waiting) -> dict[str, Any]:
        if isinstance(request, requests.Waiting):
            seat = self._lobby.hear_from(request.ticket).seat
            if seat == "":
                raise Refusal("The referee has not let you in.")
            return {"seat": seat}
        if request.player not in self.players:
            raise Refusal("Nobody of that name has a ship in this battle.")
        caller = self._lobby.add(request.player)
        self.touch()
        return {"ticket": caller.ticket, "code": caller.code}

    def _answer_a_player(self, player: Actor, request: requests.SeatRequest) -> dict[str, Any]:
        game, name = self.host.game, player.player or ""
        match request:
            case requests.OrderPad():
                return pads.order_pad(request, game.battle, player)
            case requests.FirePad():
                return pads.fire_pad(request, game.battle, player)
            case requests.OwnChecks(wanted):
                self.seating.seats[name].own_checks = wanted
                self._keep()
            case requests.Aiming():
                flight.aim(request, game.board, player)
                self._change(Game.keep_board, player)
            case requests.Defending():
                flight.defend(request, game.board, player)
                self._change(Game.keep_board, player)
            case _:
                answers = Answers(game.history, name)
                if answers.to(request.id) is None:
                    do = self._deed(player, request)
                    self._change(lambda game: answers.add(request.id, do(game)), player)
                return {"message": answers.to(request.id)}
        return {"message": "Done."}

    def _deed(self, player: Actor, request: requests.Deed) -> Callable[[Game], str]:
        """What does it, and says what was done. Nothing has changed if this refuses."""
        game = self.host.game
        if isinstance(request, requests.TakeBack):
            if not dice.handful_of(player, game) or not game.rolls[player].work.answers:
                raise Refusal("There is no die to take back.")
            return partial(self._do, player, Ask.TAKE_BACK, None)
        if isinstance(request, requests.Dice):
            handful = dice.check_is_on_show(request, player, game)
            if request.by_the_program:
                return partial(
                    self._do, player, Ask.ROLL_THE_REST, handful.keeping(request.failed, self._roller())
                )
            return partial(self._do, player, dice.give(request, handful), None)
        command = entries.command_in(request.entry, game.sealed.as_known_to(player), player)
        if isinstance(command, GiveOrder):
            return partial(entries.seal, command)
        if self.seating.holds_entries and not isinstance(command, RollChecks):
            told = entries.in_brief(command, request.entry, game.battle)
            return partial(self._hold, Held(player.player or "", request.entry, told, request.own_dice))
        return self._doing(player, command, request.own_dice)

    def _doing(self, player: Actor, command: Command, own_dice: bool) -> Callable[[Game], str]:
        if player in self.host.game.rolls and not self.host.game.rolls[player].can_wait:
            raise Refusal(f"{player.player} has a roll to finish first.")
        entries.leave_the_referee_s_repairs_alone(command, self.host.game)
        command = entries.as_it_really_is(command, self.host.battle)
        if own_dice:
            return partial(self._do, player, as_the_table_rolls(command), None)
        return partial(self._do, player, command, self._roller())

    def _do(self, player: Actor, request: Request, roller: Roller | None, game: Game) -> str:
        before = game.report
        carry_out(player, request, roller, game)
        if game.report is not before:
            self.reminders.add_from_the_last_step(game, self.is_live)
        if player in game.rolls:
            return "Roll your dice."
        step = game.report is not before and game.report and LoggedStep(0, game.battle.turn, game.report)
        notice = notice_of(step, Disclosure(game.battle, player)) if step else None
        return f"{notice['headline']}." if notice else "Done."

    def _hold(self, held: Held, game: Game) -> str:
        if sum(each.player == held.player for each in self.seating.queue) >= _MOST_HELD:
            raise Refusal("The referee has yet to deal with what you have sent.")
        self.seating.queue.append(held)
        self.seating.keep(game.history)
        return "It is waiting for the referee."

    def _release(self, held: Held, yes: bool) -> None:
        """An entry that can no longer be done is dropped, and both its player and the referee are told why."""
        self.catch_up()
        player = Actor(held.player)
        if yes and player in self.host.game.rolls and not self.host.game.rolls[player].can_wait:
            raise Refusal(f"{held.player} has a roll to finish first.")
        self.seating.queue.remove(held)
        try:
            if not yes:
                raise Refusal("The referee has turned it down.")
            command = entries.command_in(held.entry, self.host.game.sealed.as_known_to(player), player)
            do = self._doing(player, command, held.own_dice)
        except Refusal as refusal:
            self._notices.tell(
                player, "That was not done", [("result", held.told), ("instruction", str(refusal))]
            )
            self._keep()
            if yes:
                raise
            return

        def leave_the_queue(game: Game) -> None:
            self.seating.keep(game.history)
            do(game)

        self._change(leave_the_queue, player)

    def _asks(self, caller: Caller) -> str:
        taken = ", which shuts out the phone that has that seat" * self.seating.seats[caller.player].taken
        return f"A phone showing {caller.code} asks to join as {caller.player}{taken}."

    def _let_in(self, caller: Caller, yes: bool) -> None:
        seats, caller.seat = self.seating.seats, ""
        if yes:
            seat = seats[caller.player]
            seats[caller.player] = seat = Seat(own_checks=seat.own_checks) if seat.taken else seat
            seat.taken, caller.seat = True, seat.secret
        self._keep()

    def _keep(self) -> None:
        self.host.pick_up()
        self._change(lambda game: self.seating.keep(game.history), _NOBODY)

    def _change(self, change: Callable[[Game], object], actor: Actor) -> None:
        self.touch()
        self.host.change(change, actor)

    def _send(self, views: Mapping[str, dict[str, Any]]) -> None:
        """A revision counts only the changes that its own viewer can see."""
        sent = {}
        for secret, view in views.items():
            revision, last = self._sent.get(secret, (0, b""))
            is_same = msgspec.json.encode({"revision": revision, **view}) == last
            sent[secret] = (
                (revision, last)
                if is_same
                else (revision + 1, msgspec.json.encode({"revision": revision + 1, **view}))
            )
        self._sent = sent
        published = Published(
            {secret: view for secret, (_, view) in sent.items()}, self.seating.join, self.seating.short
        )
        for listener in self.listeners:
            listener(published)
