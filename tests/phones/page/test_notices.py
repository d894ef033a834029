"""What a player is told of their ships."""

from offcourse.play.requests.dice import TakeOver
from offcourse.rules.engine.actors import Actor
from tests.phones.browsing import needs_a_browser

pytestmark = needs_a_browser


def test_a_hit_is_shown_and_spoken(table, ann):
    table.referee("1 2")
    ann.sees("1 Wren takes 2 damage")
    assert ann.page.get_by_role("status").inner_text() == "1 Wren takes 2 damage"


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
