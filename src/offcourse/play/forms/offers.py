"""What forms and menus offer."""

from typing import Generic, TypeVar

from msgspec import Struct

from offcourse.play.requests.kinds import Request
from offcourse.rules.combat.flight.flyers import Flyer

R = TypeVar("R", bound=Request, covariant=True)


class Offer(Struct, Generic[R], frozen=True):
    """Something that one click does."""

    label: str
    command: R
    ticked: bool | None = None
    switch: bool = False  # it is ticked by itself, and is not one of a set
    brief: str = ""  # for where the label does not fit


class Option(Struct, frozen=True):
    """A ship or a system to choose, by its id or its place. None is for none of them."""

    value: int | None
    label: str


class Target(Struct, frozen=True):
    value: int | Flyer
    label: str
    number: int | None = None  # on its base, if it is a ship
