"""What the home page's buttons and menus offer."""

from enum import Enum, auto


class HomeChoice(Enum):
    LESSON = auto()
    BROWSE = auto()
    READY_BATTLE = auto()
    NEW_BATTLE = auto()
    NEW_FLEET = auto()
    IMPORT = auto()
    PASTE = auto()
    TYPE_IN = auto()
    TEMPLATE = auto()


class FileChoice(Enum):
    """Something to do with one battle or fleet."""

    CONTINUE = auto()
    OPEN = auto()
    REPLAY = auto()
    NEXT_GAME = auto()
    EDIT = auto()
    COPY = auto()
    PLAY = auto()
    RENAME = auto()
    DUPLICATE = auto()
    SHOW = auto()
    SEND = auto()
    DELETE = auto()
    FORGET = auto()


LABELS: dict[HomeChoice | FileChoice, str] = {
    HomeChoice.LESSON: "Try the lesson battle",
    HomeChoice.BROWSE: "Open a file…",
    HomeChoice.READY_BATTLE: "Play a ready battle",
    HomeChoice.NEW_BATTLE: "New battle",
    HomeChoice.NEW_FLEET: "New fleet",
    HomeChoice.IMPORT: "From a file…",
    HomeChoice.PASTE: "Paste",
    HomeChoice.TYPE_IN: "Type them in words…",
    HomeChoice.TEMPLATE: "A spreadsheet to fill in…",
    FileChoice.CONTINUE: "Continue",
    FileChoice.OPEN: "Open",
    FileChoice.REPLAY: "Replay",
    FileChoice.NEXT_GAME: "Next game",
    FileChoice.EDIT: "Edit",
    FileChoice.COPY: "Copy",
    FileChoice.PLAY: "Play with this fleet",
    FileChoice.RENAME: "Rename…",
    FileChoice.DUPLICATE: "Duplicate",
    FileChoice.SHOW: "Show in folder",
    FileChoice.SEND: "Save a copy to send…",
    FileChoice.DELETE: "Delete…",
    FileChoice.FORGET: "Take off the list",
}
