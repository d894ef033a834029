"""Phones that have picked a name, and wait to be let in."""

import secrets
import time
from dataclasses import dataclass, field

from offcourse.phones.seating import new_secret
from offcourse.rules.model.errors import Refusal

_MOST_WAITING = 24
_PATIENCE = 30  # seconds, after which a phone that has stopped asking is forgotten


@dataclass
class Caller:
    player: str
    code: int  # on its screen and the referee's, to tell apart two who have picked one name
    ticket: str = field(default_factory=new_secret)
    is_welcome: bool | None = None  # once the referee has answered
    seat: str | None = None  # its secret, once it has come back for that
    heard_at: float = field(default_factory=time.monotonic)


class Lobby:
    def __init__(self) -> None:
        self._callers: list[Caller] = []

    @property
    def waiting(self) -> list[Caller]:
        return [each for each in self._callers if each.is_welcome is None and not _has_given_up(each)]

    def add(self, player: str) -> Caller:
        self._callers = [each for each in self._callers if not _has_given_up(each)]
        if len(self.waiting) >= _MOST_WAITING:
            raise Refusal("Too many phones are waiting to be let in. Try again in a minute.")
        free = sorted(set(range(10, 100)) - {each.code for each in self.waiting})
        self._callers.append(Caller(player, secrets.choice(free)))
        return self._callers[-1]

    def answer(self, caller: Caller, yes: bool) -> None:
        """A yes takes the place of an earlier one for that seat, if the phone that had it has not come back."""
        for other in self._callers:
            if yes and other.player == caller.player and other.is_welcome and not other.seat:
                other.is_welcome = False
        caller.is_welcome = yes

    def forget(self, ticket: str) -> None:
        self._callers = [each for each in self._callers if each.ticket != ticket]

    def hear_from(self, ticket: str) -> Caller:
        for caller in self._callers:
            if secrets.compare_digest(caller.ticket.encode(), ticket.encode()):
                caller.heard_at = time.monotonic()
                return caller
        raise Refusal("The laptop has forgotten that you asked. Pick your name again.")


def _has_given_up(caller: Caller) -> bool:
    return time.monotonic() - caller.heard_at > _PATIENCE
