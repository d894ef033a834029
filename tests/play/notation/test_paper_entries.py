"""Entries for a table that keeps its own sheets, and changes that are relative."""

import pytest

from offcourse.rules.model.errors import Refusal
from tests.support import battle, halcyon, play, ship, states


@pytest.mark.parametrize(
    ("before", "row", "hull_lost", "target"), [([], 1, 5, 6), (["1 4"], 2, 10, 4), ([], 3, 14, 2)]
)
def test_a_finished_row_is_crossed_off_and_checked_with_any_bonus(before, row, hull_lost, target):
    state = play(battle(halcyon()), *before)
    played = play(state, f"1 row {row}", dice="1 " * 9)
    assert (played.ship.damage.hull, played.rolls[0].targets[0]) == (hull_lost, target)
    assert played.ship.armour_left == state.ship.armour_left


def test_the_last_row_destroys_her():
    assert play(battle(halcyon()), "1 row 4").ship.destroyed


@pytest.mark.parametrize(
    ("entry", "reason"), [("1 row 1", "already gone"), ("1 row 5", "1 to 4"), ("1 row", "which")]
)
def test_a_row_that_cannot_be_finished_is_refused(entry, reason):
    with pytest.raises(Refusal, match=reason):
        play(battle(halcyon()), "1 set hull 13", entry)


def test_a_sign_makes_a_value_relative():
    entries = (
        "1 set hull 6",
        "1 set hull +5",
        "1 set hull -2",
        "1 set velocity +3",
        "1 set armour -7",
        "1 set armour +2",
    )
    played = play(battle(ship(velocity=4, armour="6+4")), *entries).ship
    assert (played.hull_left, played.helm.velocity, played.armour_left) == (9, 7, (1, 4))


@pytest.mark.parametrize("entry", ["1 set hull +1", "1 set velocity -1", "1 set armour +1"])
def test_a_change_beyond_what_there_is_is_refused(entry):
    with pytest.raises(Refusal, match="must be from 0"):
        play(battle(ship()), entry)


def test_restore_all_takes_several_ships():
    played = play(
        battle(halcyon(), halcyon()), "1 lose pds", "1 lose drive", "2 lose screen", "1,2 restore all"
    )
    assert {*states(played.ship), *states(played.other)} == {"working"}
