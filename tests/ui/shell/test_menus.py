"""The menus, as the features fill them."""

from collections import Counter

import pytest
from PySide6.QtGui import QAction

from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


@pytest.fixture
def items(referee):
    return [item for control in referee.window.findChildren(Control) for item in control.menu_items()]


def test_every_item_is_in_a_menu_under_a_name_of_its_own(referee, items):
    shown = [action.objectName() for action in referee.window.menus.item_actions()]
    assert sorted(shown) == sorted({item.name for item in items if isinstance(item, Item)})


def test_no_two_items_claim_one_place(items):
    assert not repeated((item.section, item.rank) for item in items)


def test_no_two_items_claim_one_key(referee):
    actions = referee.window.menus.item_actions()
    assert not repeated(keys.toString() for action in actions for keys in action.shortcuts())


@pytest.mark.parametrize(
    ("go_to", "enabled"),
    [
        ("save", {"fire", "undo", "log", "print", "manual"}),
        ("replay", {"log", "manual"}),
        ("home", {"print", "manual"}),
        ("build_fleet", {"undo", "print", "manual"}),
    ],
    ids=["battle", "replay", "home", "editor"],
)
def test_an_item_is_enabled_only_where_it_works(referee, go_to, enabled):
    referee.choose(go_to)
    names = ("fire", "undo", "log", "print", "manual")
    assert {name for name in names if referee.window.findChild(QAction, name).isEnabled()} == enabled
