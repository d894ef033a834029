"""Giving real dice. A beam's 4 or 5 does one point of damage, and its 6 does two and is rolled again."""

import re

import pytest

from offcourse.play.requests.dice import LeaveRoll, TakeOver
from offcourse.rules.engine.actors import Actor
from tests.phones.browsing import needs_a_browser
from tests.phones.conftest import fleets

pytestmark = needs_a_browser


@pytest.fixture
def firing(ann):
    """Ann has three dice to roll."""
    ann.tap("Fire", "Target 3", "Range 12", "Arc F", "I roll")
    ann.sees("roll 3 dice")
    return ann


@pytest.fixture
def checking(table, bo):
    """Flint has lost her first row, and Bo has her check to roll."""
    bo.tap("I roll my own threshold checks")
    bo.sees("✓ I roll my own threshold checks")
    table.referee("3 3")
    bo.sees("3 Flint must make a threshold check.")
    return bo


def lost_systems(table):
    (flint,) = table.phone("Bo").state["ships"]
    return [system["name"] for system in flint["systems"] if system["state"] == "lost"]


def dice_of(player):
    return [name.removeprefix("Take back ") for name in player.buttons(re.compile("^Take back ."))]


def test_only_the_dice_that_scored_are_given(table, firing):
    firing.tap("4", "5", "No more scored")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 2


def test_none_scored(firing):
    firing.tap("None scored")
    firing.sees("3 Flint takes no damage")


def test_a_six_is_rolled_again(table, firing):
    firing.tap("6", "No more scored")
    firing.sees("re-rolled sixes", "dice")
    assert dice_of(firing) == ["Beams 6", "Beams 2 misses"]
    firing.tap("4")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 3


def test_a_6_that_was_tapped_for_a_5_is_taken_back_and_counts_once(table, firing):
    firing.tap("4", "5", "6", "Take back")
    firing.sees("roll 3 dice")
    assert dice_of(firing) == ["Beams 4", "Beams 5"]
    firing.tap("5")
    firing.sees("3 Flint takes 3 damage")
    assert [row.faces for row in table.host.game.report.dice] == [(4, 5, 5)]


def test_any_die_can_be_taken_back_and_the_others_stay(firing):
    firing.tap("4", "5", "6", "Take back Beams 4")
    firing.sees("roll 3 dice")
    assert dice_of(firing) == ["Beams 5", "Beams 6"]


def test_dice_that_are_tapped_faster_than_the_laptop_answers_all_count(table, firing):
    firing.pause()
    firing.page.evaluate("""() => {
        const [...buttons] = document.querySelectorAll("button");
        for (const face of "454") buttons.find(each => each.textContent === face).click();
    }""")
    firing.sees("3 Flint takes 3 damage")


def test_the_program_can_roll_the_rest(table, firing):
    table.will_roll("5")
    firing.tap("6", "No more scored", "Roll it for me")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 3


def test_a_roll_that_the_referee_has_cancelled_leaves_no_dice_in_the_next(table, firing):
    firing.tap("4", "5")
    firing.sees_button("Take back Beams 5")
    table.referee(TakeOver(Actor("Ann")), LeaveRoll(), dice=None)
    firing.tap("OK", "Fire", "Target 3", "Range 12", "Arc F", "I roll")
    firing.sees("The laptop has no dice yet.")


def test_a_shot_at_the_wrong_target_can_be_cancelled(table, firing):
    firing.tap("Cancel the shot")
    firing.tap("Fire")
    firing.sees_button("Range 12", pressed=True)
    assert table.host.game.history.position == 0


def test_the_last_die_can_be_taken_back_once_it_has_finished_the_shot(table, firing):
    firing.tap("4", "5", "5", "Take back my attack on 3")
    firing.sees("roll 3 dice")
    assert (dice_of(firing), table.ship(3).damage.hull) == (["Beams 4", "Beams 5"], 0)


def test_once_play_has_moved_on_one_tap_asks_the_referee(table, firing):
    firing.tap("4", "5", "No more scored")
    firing.sees("3 Flint takes 2 damage", "result")
    table.referee("4 1")
    firing.tap("Take back my attack on 3")
    firing.sees("Waiting for the referee to say yes.", "asked")
    assert table.ship(3).damage.hull == 2
    table.say(True)
    firing.sees("The referee has undone your attack on 3")
    assert {n: table.ship(n).damage.hull for n in (3, 4)} == {3: 0, 4: 1}


def test_a_torpedo_s_damage_dice_are_held_by_the_laptop(serve, visit):
    table = serve(*fleets(systems="3 Pulse torpedo (F), Fire control"))
    bo = visit(table, "Bo")
    bo.tap("Fire", "Target 1", "Range 6", "Arc F", "I roll", "1", "5", "Take back Damage die 5")
    bo.no_longer_sees("Only 2 hit")
    bo.page.reload()
    bo.sees("Only 1 hit", "torpedoes")
    bo.tap("Only 1 hit")
    bo.sees("1 Wren takes 1 damage")


def test_a_check_loses_only_what_is_left_ticked(table, checking):
    checking.tap("I roll", "Beam-1", "PDS", "✗ Beam-1", "1 failed")
    checking.sees("Lost:")
    assert lost_systems(table) == ["PDS"]


def test_a_failed_course_die_asks_for_the_direction(table, checking):
    checking.tap("I roll", "Knocked off course", "1 failed", "1")
    checking.sees("3 Flint: turn her to course 2.")
    assert table.ship(3).helm.facing == 2


def test_the_program_can_roll_a_check(table, checking):
    table.will_roll("1 6 1 1 1 1  1")
    checking.tap("Roll for me")
    checking.sees("Lost:")
    assert lost_systems(table) == ["Beam-1"]


def test_ticks_outlast_a_reload_and_a_restart(table, checking):
    checking.tap("I roll", "PDS", "Knocked off course")
    checking.sees("2 failed", "check")
    table.restart()
    checking.page.reload()
    checking.sees_button("✗ PDS", pressed=True)
    checking.sees("2 failed")


def test_a_finished_check_is_taken_back_with_its_ticks(table, checking):
    checking.tap("I roll", "PDS", "1 failed", "Take back my check on 3", "✗ PDS", "Hangar", "1 failed")
    checking.sees("Lost: Hangar")
    assert lost_systems(table) == ["Hangar"]


class TestWithCoreSystems:
    @pytest.fixture
    def table(self, serve):
        return serve(core="on")

    def test_a_check_counts_the_dice_that_it_lists(self, checking):
        """At the first row the three core systems cannot fail, which leaves six systems and the knock die."""
        checking.tap("I roll")
        checking.sees("roll 7 dice")
        assert checking.page.locator(".pairs button").count() == 7

    def test_the_bridge_and_the_knock_can_be_ticked_together(self, table, bo):
        table.phone("Bo").post("own-checks", wanted=True)
        table.referee("3 6")
        bo.tap("I roll", "Bridge: 5+", "Knocked off course", "2 failed")
        bo.sees("the bridge hit", "bridge")
        bo.tap("2")
        bo.sees("which way she turns")
        bo.tap("1")
        bo.sees("3 Flint: turn her to course 2.")
