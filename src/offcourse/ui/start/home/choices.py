"""What the home page can be asked to do."""

from enum import StrEnum


class Errand(StrEnum):
    """Each value is the label of its button."""

    LESSON = "Try the lesson battle"
    BROWSE = "Open a file…"
    READY_BATTLE = "Play a ready battle"
    NEW_BATTLE = "New battle"
    NEW_FLEET = "New fleet"
    IMPORT = "From a file…"
    PASTE = "Paste"
    TYPE_IN = "Type them in words…"
    TEMPLATE = "A spreadsheet to fill in…"


class FileErrand(StrEnum):
    """These are about one file."""

    CONTINUE = "Continue"
    OPEN = "Open"
    REPLAY = "Replay"
    NEXT_GAME = "Next game"
    EDIT = "Edit"
    COPY = "Copy"
    PLAY = "Play with this fleet"
    RENAME = "Rename…"
    DUPLICATE = "Duplicate"
    SHOW = "Show in folder"
    SEND = "Save a copy to send…"
    DELETE = "Delete…"
