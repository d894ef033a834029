"""What a player is told of their ships: news on the sheet, and knocks that fill the page."""

import re

import pytest

from offcourse.play.requests.dice import TakeOver
from offcourse.rules.engine.actors import Actor
from tests.phones.browsing import needs_a_browser
from tests.phones.page.looking import bow, dotted

pytestmark = needs_a_browser

KNOCK = "1 Wren is knocked off course"


@pytest.fixture
def knocked(table, ann):
    """Her systems hold, her course die fails, and a direction die of 1 is two points to starboard."""
    table.referee("1 3", dice="1 1 1 1 1 1  6 1")
    ann.sees(KNOCK)
    return ann


def test_a_hit_is_shown_and_spoken(table, ann):
    table.referee("1 2")
    ann.sees("1 Wren takes 2 damage")
    assert ann.page.get_by_role("status").inner_text() == "1 Wren takes 2 damage"


def test_a_knock_fills_the_page(knocked):
    assert knocked.buttons(re.compile(".")) == ["Done"]


def test_a_knock_says_and_draws_how_to_turn_the_model(knocked):
    knocked.sees("Turn the model 2 points to starboard, to course 2.")
    compass = knocked.picture("Faces 2")
    assert {"was": dotted(compass).points_to, "is": bow(compass).points_to} == {"was": 12, "is": 2}


def test_a_knock_outlasts_a_reload_until_it_is_done(knocked):
    knocked.page.reload()
    knocked.tap("Done")
    knocked.sees_button("Fire")
    knocked.page.reload()
    knocked.sees("● live")
    assert knocked.buttons("Done") == []


def test_an_undo_says_how_to_turn_the_model_back(table, knocked):
    knocked.tap("Done")
    table.referee("undo")
    knocked.sees("The last step is undone")
    knocked.sees("Turn the model to course 12")


def test_a_check_owed_by_another_ship_is_one_tap_away(table, ann):
    ann.tap("I roll my own threshold checks")
    ann.sees("✓ I roll my own threshold checks")
    table.referee("2 3")
    ann.tap("2 Lark must make a check")
    ann.sees("2 Lark must make a threshold check.")


def test_the_dice_go_when_the_referee_takes_the_roll_over(table, ann):
    table.phone("Ann").enter("1 fire 3 6 F", own_dice=True)
    ann.sees("roll 3 dice")
    table.referee(TakeOver(Actor("Ann")), dice=None)
    ann.no_longer_sees("roll 3 dice")


def test_a_shot_that_waits_for_the_referee_is_shown_and_so_is_their_no(table, ann):
    table.on_the_host(table.phones.hold_entries, True)
    ann.tap("Fire", "Target 3", "Range 12", "Arc F", "Roll for me")
    ann.sees("Waiting for the referee")
    table.say(False)
    table.referee()
    ann.sees("The referee has turned it down.")
