"""Who sits where, and what they have sent. It is kept in the battle's file, so these field names are the format."""

import hashlib
import secrets
from functools import partial

from msgspec import Struct, field

from offcourse.files.battle.history import History
from offcourse.files.battle.record import StoredCommand
from offcourse.play.pending.whose_check import SEATING_NOTE

_REMEMBERED = 500  # answers, for each seat
_EASILY_TYPED = ("abcdefghjkmnpqrstuvwxyz", "23456789")  # taken in turn, so that they spell no word

new_secret = partial(secrets.token_hex, 16)


class Seat(Struct):
    secret: str = field(default_factory=new_secret)
    taken: bool = False
    own_checks: bool = False  # its ships' threshold checks are left for it to roll


class Held(Struct):
    """A command that waits for the referee."""

    player: str
    command: StoredCommand
    told: str
    own_dice: bool


class Seating(Struct):
    join: str = field(default_factory=new_secret)
    watch: str = field(default_factory=new_secret)
    short: str = field(
        default_factory=lambda: "".join(secrets.choice(_EASILY_TYPED[n % 2]) for n in range(5))
    )
    seats: dict[str, Seat] = {}
    holds_entries: bool = False
    queue: list[Held] = []
    place: str = ""  # the address and port at which phones last found it

    @classmethod
    def of(cls, history: History) -> "Seating | None":
        return history.note(SEATING_NOTE, cls)

    def keep(self, history: History) -> None:
        history.keep_note(SEATING_NOTE, self)


class Receipts:
    """What one seat has been told, so that a request which is sent twice is done once."""

    def __init__(self, history: History, player: str) -> None:
        self._history, self._note = history, f"answers to {player}"
        self._given = history.note(self._note, dict[str, str]) or {}

    def to(self, request_id: str) -> str | None:
        return self._given.get(digest(request_id))

    def add(self, request_id: str, message: str) -> None:
        self._given = dict([*self._given.items(), (digest(request_id), message)][-_REMEMBERED:])
        self._history.keep_note(self._note, self._given)


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
