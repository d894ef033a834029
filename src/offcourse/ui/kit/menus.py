"""How a feature describes its menu items, and helpers for menus of choices."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, Flag, auto
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

T = TypeVar("T")


class Section(Enum):
    """A run of items between two separators. The shell says which menu holds it."""

    STARTING = auto()
    RECORDS = auto()
    FILES = auto()
    QUITTING = auto()
    NEW_SHIPS = auto()
    FLEETS = auto()
    UNDOING = auto()
    TYPING = auto()
    COMBAT = auto()
    MOVEMENT = auto()
    PHASES = auto()
    DICE_AND_PHONES = auto()
    SCENARIO = auto()
    RESULT = auto()
    PLAYERS_SCREEN = auto()
    APPEARANCE = auto()
    HELP = auto()


class Works(Flag):
    """Where an item is enabled. During a replay it needs `IN_REPLAY` as well as its page."""

    IN_BATTLE = auto()
    AT_HOME = auto()
    IN_EDITOR = auto()
    ON_A_PRIVATE_PAGE = auto()
    IN_REPLAY = auto()
    ON_ANY_PAGE = IN_BATTLE | AT_HOME | IN_EDITOR
    IN_BATTLE_OR_REPLAY = IN_BATTLE | IN_REPLAY
    ALWAYS = ON_ANY_PAGE | ON_A_PRIVATE_PAGE | IN_REPLAY


class Item(NamedTuple):
    section: Section
    rank: int  # within the section, lowest first
    name: str  # the object name of its QAction
    label: str
    slot: Callable[[], object]
    keys: str = ""  # alternatives are split by "; "
    works: Works = Works.IN_BATTLE
    ticked: Callable[[], bool] | None = None  # makes it checkable
    applies: Callable[[], bool] | None = None  # it is listed only if so, though its key always works


class Submenu(NamedTuple):
    section: Section
    rank: int
    menu: QMenu


MenuItems = Sequence[Item | Submenu]


def choice_menu(
    parent: QWidget,
    title: str,
    options: Mapping[T, str],
    current: Callable[[], T],
    choose: Callable[[T], None],
) -> QMenu:
    """A menu of options, in which the current one is ticked."""
    menu = QMenu(title, parent)

    def fill() -> None:
        empty(menu)
        offer_one_of(menu, options, current(), choose)

    menu.aboutToShow.connect(fill)
    fill()
    return menu


def offer_one_of(menu: QMenu, options: Mapping[T, str], current: T, choose: Callable[[T], None]) -> None:
    group = QActionGroup(menu)
    for value, text in options.items():
        action = group.addAction(menu.addAction(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)


def empty(menu: QMenu) -> None:
    menu.clear()
    for group in menu.findChildren(QActionGroup):
        group.deleteLater()
