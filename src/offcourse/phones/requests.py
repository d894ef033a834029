"""All that a phone can send, and what it is answered. Ships are named by their ids."""

from msgspec import UNSET, Raw, Struct, UnsetType

from offcourse.phones.news import Notice
from offcourse.play.forms.fire import FireChoices
from offcourse.play.forms.repairs import RepairChoices
from offcourse.play.forms.topics.catalogue import TopicChoices


class Once(Struct):
    id: str  # sending it again does nothing more


class Entry(Once):
    """A quick entry, from a script."""

    entry: str
    own_dice: bool = False


class Submission(Once):
    """A command that a form has offered."""

    command: Raw
    own_dice: bool = False


class OwnChecks(Once):
    wanted: bool


class Withdrawal(Once):
    """Of all that waits for the referee's yes."""


class Recall(Once):
    """The phone has had no answer to the request with this id. Unless that has been done, it now never will be."""


class ChoreDone(Struct):
    key: str


class NewsWanted(Struct):
    """Of the whole battle."""


class HelpWanted(Struct):
    pass


class LeaveSeat(Struct):
    pass


class AskToJoin(Struct):
    player: str


class AskForSeat(Struct):
    ticket: str


class StopAsking(Struct):
    ticket: str


class Receipt(Struct):
    message: str  # empty for a request that was recalled before it arrived
    state: Raw | UnsetType = UNSET  # as it now is, so that the page's next tap is made on that


class AllTheNews(Struct):
    notices: list[Notice]


class Help(Struct):
    sections: list[tuple[str, list[str]]]  # paragraphs, under their headings


class Ticket(Struct):
    ticket: str
    code: int


class Admission(Struct):
    seat: str | None  # the secret of the address to go to, once there is one


Tap = Submission | OwnChecks | Withdrawal | Recall
SeatRequest = (
    Entry | Tap | ChoreDone | FireChoices | RepairChoices | TopicChoices | NewsWanted | HelpWanted | LeaveSeat
)
DoorRequest = AskToJoin | AskForSeat | StopAsking
Request = SeatRequest | DoorRequest
ROUTES: dict[str, type[Request]] = {
    "entry": Entry,
    "command": Submission,
    "own-checks": OwnChecks,
    "withdraw": Withdrawal,
    "recall": Recall,
    "done": ChoreDone,
    "fire-form": FireChoices,
    "repairs-form": RepairChoices,
    "topic-form": TopicChoices,
    "news": NewsWanted,
    "help": HelpWanted,
    "leave": LeaveSeat,
    "join": AskToJoin,
    "wait": AskForSeat,
    "stop-asking": StopAsking,
}
