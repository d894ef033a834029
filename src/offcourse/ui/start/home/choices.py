"""What the home page's buttons and menus offer."""

from enum import Enum, auto


class HomeChoice(Enum):
    LESSON = auto()
    BROWSE = auto()
    NEW_SCENARIO = auto()
    NEW_BATTLE = auto()
    NEW_FLEET = auto()
    IMPORT = auto()
    PASTE = auto()
    TYPE_IN = auto()
    TEMPLATE = auto()
    BOOK_SHIPS = auto()


class FileChoice(Enum):
    """Something to do with one battle, scenario or fleet."""

    CONTINUE = auto()
    OPEN = auto()
    REPLAY = auto()
    NEXT_GAME = auto()
    EDIT = auto()
    COPY = auto()
    PLAY = auto()
    PLAY_SCENARIO = auto()
    EDIT_SCENARIO = auto()
    COPY_SCENARIO = auto()
    RENAME = auto()
    DUPLICATE = auto()
    SHOW = auto()
    SEND = auto()
    DELETE = auto()
    FORGET = auto()


LABELS: dict[HomeChoice | FileChoice, str] = {
    HomeChoice.LESSON: "Try the lesson battle",
    HomeChoice.BROWSE: "Open a file…",
    HomeChoice.NEW_SCENARIO: "New scenario",
    HomeChoice.NEW_BATTLE: "New battle",
    HomeChoice.NEW_FLEET: "New fleet",
    HomeChoice.IMPORT: "From a file…",
    HomeChoice.PASTE: "Paste",
    HomeChoice.TYPE_IN: "Type them in words…",
    HomeChoice.TEMPLATE: "A spreadsheet to fill in…",
    HomeChoice.BOOK_SHIPS: "The book ships…",
    FileChoice.CONTINUE: "Continue",
    FileChoice.OPEN: "Open",
    FileChoice.REPLAY: "Replay",
    FileChoice.NEXT_GAME: "Next game",
    FileChoice.EDIT: "Edit",
    FileChoice.COPY: "Copy",
    FileChoice.PLAY: "Play with this fleet",
    FileChoice.PLAY_SCENARIO: "Play",
    FileChoice.EDIT_SCENARIO: "Edit",
    FileChoice.COPY_SCENARIO: "Read and change a copy",
    FileChoice.RENAME: "Rename…",
    FileChoice.DUPLICATE: "Duplicate",
    FileChoice.SHOW: "Show in folder",
    FileChoice.SEND: "Save a copy to send…",
    FileChoice.DELETE: "Delete…",
    FileChoice.FORGET: "Take off the list",
}
