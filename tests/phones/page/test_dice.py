"""Giving real dice. A beam's 4 or 5 does one point of damage, and its 6 does two and is rolled again."""

import pytest

from tests.phones.browsing import needs_a_browser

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


def test_only_the_dice_that_scored_are_given(table, firing):
    firing.tap("4", "5", "Done")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 2


def test_none_scored(firing):
    firing.tap("None scored")
    firing.sees("3 Flint takes no damage")


def test_a_six_is_rolled_again(table, firing):
    firing.tap("6", "Done")
    firing.sees("re-rolled sixes")
    firing.tap("4")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 3


def test_take_back_drops_the_last_die(table, firing):
    firing.tap("4", "5", "6", "Take back")
    firing.no_longer_sees("Your dice: 4 5 6")
    assert "Your dice: 4 5" in firing.text
    firing.tap("Done")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 2


def test_take_back_reaches_a_handful_that_was_sent(firing):
    firing.tap("4", "4", "6", "Done")
    firing.sees("re-rolled sixes")
    firing.tap("Take back")
    firing.sees("roll 3 dice")


def test_no_more_dice_are_taken_than_were_rolled(table, firing):
    firing.tap("4", "4", "4", "5", "Done")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 3


def test_the_program_can_roll_the_rest(table, firing):
    table.will_roll("5")
    firing.tap("6", "Done")
    firing.sees("re-rolled sixes")
    firing.tap("Roll for me")
    firing.sees("3 Flint takes")
    assert table.ship(3).damage.hull == 3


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


def test_dice_that_the_laptop_still_holds_after_a_take_back_are_shown(table, ann):
    ann.tap("Fire", "Target 3", "Range 12", "Arc F", "I roll", "6", "4", "Done")
    ann.sees("re-rolled sixes")
    ann.tap("Take back")
    ann.sees("Your dice: 6 4")
