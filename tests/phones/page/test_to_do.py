"""What is still to do on the table fills the page until it is done."""

import re

import pytest

from tests.phones.browsing import needs_a_browser
from tests.phones.page.looking import bow, dotted

pytestmark = needs_a_browser


@pytest.fixture
def knocked(table, ann):
    """Her systems hold, her course die fails, and a direction die of 1 is two points to starboard."""
    table.referee("1 3", dice="1 1 1 1 1 1  6 1")
    ann.sees("1 Wren: turn her to course 2.")
    return ann


def test_a_knock_fills_the_page(knocked):
    assert knocked.buttons(re.compile(".")) == ["Done: 1", "Later"]


def test_a_knock_draws_how_to_turn_the_model(knocked):
    compass = knocked.picture("Faces 2")
    assert {"was": dotted(compass).points_to, "is": bow(compass).points_to} == {"was": 12, "is": 2}


def test_a_knock_outlasts_a_reload_until_it_is_done(table, knocked):
    knocked.page.reload()
    knocked.tap("Done: 1")
    knocked.sees_button("Fire")
    assert table.host.game.to_do.listed == []


def test_a_chore_that_is_put_off_is_one_tap_away(knocked):
    knocked.tap("Later", "Still to do on the table: 1")
    knocked.sees("She was knocked in turn 1.")


def test_a_chore_goes_when_the_referee_has_done_it(table, knocked):
    table.referee("done")
    knocked.sees_button("Fire")


def test_a_move_is_shown_only_once_the_turn_before_it_is_done(table, knocked):
    table.referee("1 move")
    knocked.tap("Later")
    knocked.tap("Still to do on the table: 2")
    assert "move 8" not in knocked.text
    knocked.tap("Done: 1")
    knocked.sees("1 Wren: move 8, to course 2.")


def test_one_tap_says_that_all_have_been_moved(table, ann):
    table.referee("move")
    ann.tap("All moved")
    ann.sees_button("Fire")
