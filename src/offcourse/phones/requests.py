"""All that a phone can send. Ships are named by their base numbers."""

from typing import Annotated

from msgspec import Meta, Struct

from offcourse.play.pending.board import Flyer
from offcourse.rules.model import limits

Count = Annotated[int, Meta(ge=0, le=limits.SYSTEMS)]
Face = Annotated[int, Meta(ge=1, le=12)]


class Entry(Struct):
    id: str  # sending it again does nothing more
    entry: str
    own_dice: bool = False


class Dice(Struct):
    """One whole handful."""

    id: str
    roll: str  # the key of the roll that was on show
    faces: list[Face] = []
    failed: list[Count] = []  # dice, counted from 0
    by_the_program: bool = False


class TakeBack(Struct):
    id: str


class OwnChecks(Struct):
    wanted: bool


class Aiming(Struct):
    flyer: Flyer
    target: int | Flyer | None  # here a ship is its id, as the board gives it


class Defending(Struct):
    flyer: Flyer
    dice: tuple[Count, Count, Count]
    escort: int | None = None


class OrderPad(Struct):
    ship: int
    order: str


class FirePad(Struct):
    ship: int
    target: int
    range: Annotated[float, Meta(ge=0, le=limits.RANGE)]
    arc: str
    toggled: list[int] = []  # guns that are held back, or one-shot guns that are wanted


class Joining(Struct):
    player: str


class Waiting(Struct):
    ticket: str


Deed = Entry | Dice | TakeBack
SeatRequest = Deed | OwnChecks | Aiming | Defending | OrderPad | FirePad
Request = SeatRequest | Joining | Waiting

ROUTES: dict[str, type[Request]] = {
    "entry": Entry,
    "dice": Dice,
    "take-back": TakeBack,
    "own-checks": OwnChecks,
    "aim": Aiming,
    "defend": Defending,
    "order-pad": OrderPad,
    "fire-pad": FirePad,
    "join": Joining,
    "wait": Waiting,
}
