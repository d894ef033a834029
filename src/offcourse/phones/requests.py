"""All that a phone can send, and what it is answered. Ships are named by their ids."""

from msgspec import Raw, Struct

from offcourse.play.forms.fire import FireChoices
from offcourse.play.forms.orders import OrderChoices
from offcourse.play.forms.repairs import RepairChoices


class Entry(Struct):
    """A quick entry, from a script."""

    id: str  # sending it again does nothing more
    entry: str
    own_dice: bool = False


class Submission(Struct):
    """A command that a form has offered."""

    id: str
    command: Raw
    own_dice: bool = False


class ChoreDone(Struct):
    key: str


class OwnChecks(Struct):
    wanted: bool


class AskToJoin(Struct):
    player: str


class AskForSeat(Struct):
    ticket: str


class Receipt(Struct):
    message: str


class Ticket(Struct):
    ticket: str
    code: int


class Admission(Struct):
    seat: str | None  # its secret, once the referee has said yes


Choices = FireChoices | OrderChoices | RepairChoices
SeatRequest = Entry | Submission | ChoreDone | OwnChecks | Choices
Request = SeatRequest | AskToJoin | AskForSeat
ROUTES: dict[str, type[Request]] = {
    "entry": Entry,
    "command": Submission,
    "done": ChoreDone,
    "own-checks": OwnChecks,
    "fire-form": FireChoices,
    "order-form": OrderChoices,
    "repairs-form": RepairChoices,
    "join": AskToJoin,
    "wait": AskForSeat,
}
