"""Who has which seat, and letting phones in to them."""

from collections.abc import Callable
from functools import partial

from offcourse.phones.approvals import Question
from offcourse.phones.lobby import Caller, Lobby
from offcourse.phones.requests import Admission, AskForSeat, AskToJoin, Ticket
from offcourse.phones.seating import Seat, Seating
from offcourse.play.host import BattleHost
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.errors import Refusal


class Seats:
    def __init__(self, host: BattleHost, seating: Seating, keep: Callable[[], None]) -> None:
        """`keep` saves the seating."""
        self._host, self._seating, self._keep, self._lobby = host, seating, keep, Lobby()

    @property
    def players(self) -> list[str]:
        ships = sorted(self._host.battle.ships, key=lambda ship: ship.number)
        return list(dict.fromkeys(player_of(ship).player or "" for ship in ships))

    @property
    def questions(self) -> list[Question]:
        return [Question(self._asks(each), partial(self._let_in, each)) for each in self._lobby.waiting]

    def player_at(self, secret: str) -> str | None:
        return next((player for player, seat in self._seating.seats.items() if seat.secret == secret), None)

    def set_out(self) -> None:
        """A seat for each player. One who rolls their own checks is counted on, even before their phone is back."""
        if newcomers := [player for player in self.players if player not in self._seating.seats]:
            self._seating.seats |= {player: Seat() for player in newcomers}
            self._keep()
        for player in [player for player, seat in self._seating.seats.items() if seat.own_checks]:
            self.use(player)

    def free(self, player: str) -> None:
        """The phone that had it is shut out."""
        self._seating.seats[player] = Seat()
        self._keep()
        self.use(player, False)

    def use(self, player: str, in_use: bool = True) -> None:
        """While a seat is in use, what must be done to its models waits until somebody says that it is done."""
        if in_use != (player in self._host.game.to_do.seats_in_use):
            self._host.keep_notes(lambda: self._host.game.to_do.use_seat(player, in_use))

    def leave_checks_to(self, player: str, wanted: bool) -> None:
        self._seating.seats[player].own_checks = wanted
        self._keep()

    def answer_a_caller(self, request: AskToJoin | AskForSeat) -> Ticket | Admission:
        if isinstance(request, AskForSeat):
            if (seat := self._lobby.hear_from(request.ticket).seat) == "":
                raise Refusal("The referee has not let you in.")
            return Admission(seat)
        if request.player not in self.players:
            raise Refusal("Nobody of that name has a ship in this battle.")
        caller = self._lobby.add(request.player)
        return Ticket(caller.ticket, caller.code)

    def _asks(self, caller: Caller) -> str:
        taken = ", which shuts out the phone that has that seat" * self._seating.seats[caller.player].taken
        return f"A phone showing {caller.code} asks to join as {caller.player}{taken}."

    def _let_in(self, caller: Caller, yes: bool) -> None:
        seats, caller.seat = self._seating.seats, ""
        if yes:
            seat = seats[caller.player]
            seats[caller.player] = seat = Seat(own_checks=seat.own_checks) if seat.taken else seat
            seat.taken, caller.seat = True, seat.secret
        self._keep()
