"""What a player is told of their ships."""

from offcourse.play.requests.dice import TakeOver
from offcourse.rules.engine.actors import Actor
from tests.phones.browsing import needs_a_browser
from tests.support import ship

pytestmark = needs_a_browser


def test_a_hit_is_shown_and_spoken(table, ann):
    table.referee("1 2")
    ann.sees("1 Wren takes 2 damage")
    assert ann.page.get_by_role("status").inner_text() == "1 Wren takes 2 damage"


def test_a_check_owed_by_another_ship_is_one_tap_away(table, ann):
    ann.tap("I roll my own threshold checks")
    ann.sees("✓ I roll my own threshold checks")
    table.referee("2 3")
    ann.tap("2 Lark must make a threshold check.")
    ann.sees_button("I roll")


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


def test_a_shot_that_waits_for_the_referee_can_be_withdrawn(table, ann):
    table.on_the_host(table.phones.hold_entries, True)
    ann.tap("Fire", "Target 3", "Range 12", "Arc F", "Roll for me", "Withdraw")
    ann.no_longer_sees("Sent to the referee")
    assert table.phones.questions == []


def test_the_news_has_the_whole_battle_and_marks_what_is_new(table, ann):
    table.referee("1 1", "next turn", "next turn", "next turn")
    ann.tap("News")
    ann.sees("1 Wren takes 1 damage")
    ann.tap("Table")
    table.referee("2 2")
    ann.sees("1 new")
    ann.tap("News")
    ann.sees("1 Wren takes 1 damage", "news")
    assert ann.page.locator("section.new h2").all_inner_texts() == ["2 Lark takes 2 damage"]


def test_every_one_of_several_salvos_is_told(serve, visit):
    """The first has two missiles on target, the second has one that is shot down, and the third has one."""
    table = serve(
        ship(99, "Wren", side="Blue"),
        ship(99, "Lark", side="Blue", systems="PDS"),
        ship(
            12, "Flint", side="Red", player="Bo", systems="Salvo rack, Salvo rack, Salvo rack, Fire control"
        ),
    )
    bo = visit(table, "Bo")
    table.referee(*["3 use salvo"] * 3, "3 marker 1 target 1", "3 marker 2 target 2", "3 marker 3 target 1")
    table.referee("roll board", dice="2  1 4  1    5 6  3")
    bo.sees("Your attacks did 0 to 2 Lark; 11 and 3 to 1 Wren", "salvos")
