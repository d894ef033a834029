"""Who has which seat, and letting phones in to them."""

from collections.abc import Callable
from functools import partial

from offcourse.phones.approvals import Question
from offcourse.phones.lobby import Caller, Lobby
from offcourse.phones.requests import Admission, AskForSeat, AskToJoin, DoorRequest, Ticket
from offcourse.phones.seating import Seat, Seating
from offcourse.play.host import BattleHost
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.errors import Refusal

_MOVED = "The laptop has a new address, so players must scan the new code. Let them straight back in?"


class Seats:
    def __init__(self, host: BattleHost, seating: Seating, keep: Callable[[], None]) -> None:
        """`keep` saves the seating."""
        self._host, self._seating, self._keep, self._lobby = host, seating, keep, Lobby()
        self._has_moved, self._expected_back = False, set[str]()

    @property
    def players(self) -> list[str]:
        ships = sorted(self._host.battle.ships, key=lambda ship: ship.number)
        return list(dict.fromkeys(player_of(ship).player or "" for ship in ships))

    @property
    def questions(self) -> list[Question]:
        callers = [
            Question(self._asks(each), partial(self._lobby.answer, each)) for each in self._lobby.waiting
        ]
        return [Question(_MOVED, self._expect_them_back, has_a_new_code=True)] * self._has_moved + callers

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
        self._expected_back.discard(player)
        self._keep()
        self.use(player, False)

    def use(self, player: str, in_use: bool = True) -> None:
        """While a seat is in use, what must be done to its models waits until somebody says that it is done."""
        if in_use != (player in self._host.game.to_do.seats_in_use):
            self._host.keep_notes(lambda: self._host.game.to_do.use_seat(player, in_use))

    def now_at(self, place: str) -> None:
        """To a browser another address is another site, so each phone has forgotten its seat."""
        seating = self._seating
        if place != seating.place:
            self._has_moved = bool(seating.place) and any(seat.taken for seat in seating.seats.values())
            seating.place = place
            self._keep()

    def answer_a_caller(self, request: DoorRequest) -> Ticket | Admission:
        if isinstance(request, AskForSeat):
            return Admission(self._seat_for(self._lobby.hear_from(request.ticket)))
        if not isinstance(request, AskToJoin):
            self._lobby.forget(request.ticket)
            return Admission(None)
        if request.player not in self.players:
            raise Refusal("Nobody of that name has a ship in this battle.")
        caller = self._lobby.add(request.player)
        self._let_back_in(caller)
        return Ticket(caller.ticket, caller.code)

    def _expect_them_back(self, yes: bool) -> None:
        self._has_moved = False
        self._expected_back = {player for player, seat in self._seating.seats.items() if seat.taken and yes}
        for caller in self._lobby.waiting:
            self._let_back_in(caller)

    def _let_back_in(self, caller: Caller) -> None:
        """Only the first phone that asks for each seat."""
        if caller.player in self._expected_back:
            self._expected_back.remove(caller.player)
            self._lobby.answer(caller, True)

    def _asks(self, caller: Caller) -> str:
        taken = ", which shuts out the phone that has that seat" * self._seating.seats[caller.player].taken
        return f"A phone showing {caller.code} asks to join as {caller.player}{taken}."

    def _seat_for(self, caller: Caller) -> str | None:
        """It changes hands only now, so a yes to a phone that has gone shuts nobody out."""
        if caller.is_welcome is False:
            raise Refusal("The referee has not let you in.")
        if caller.is_welcome and not caller.seat:
            seats = self._seating.seats
            seat = seats[caller.player]
            seats[caller.player] = seat = Seat(own_checks=seat.own_checks) if seat.taken else seat
            seat.taken, caller.seat = True, seat.secret
            self._keep()
        return caller.seat
