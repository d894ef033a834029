"""Striking the colours."""

import pytest

from tests.support import battle, play, ship


def at_the_second_row(**rules):
    return play(battle(ship(12, systems="PDS"), **rules), "1 set hull 7")


@pytest.mark.parametrize(
    ("colours", "die", "fate"),
    [("on", 4, ""), ("on", 5, "surrendered"), ("gentle", 5, ""), ("gentle", 6, "surrendered")],
)
def test_at_the_second_row_a_5_surrenders_and_in_the_gentler_form_only_a_6(colours, die, fate):
    assert play(at_the_second_row(colours=colours), "1 1", dice=f"1 1 {die}").ship.fate == fate


def test_its_die_comes_after_all_the_house_rule_s():
    played = play(at_the_second_row(colours="on"), "1 1", dice="1 6 2 1")
    assert (played.ship.turn.knocks, played.ship.fate, played.rolls[-1].labels) == (
        1,
        "",
        ("Strikes her colours",),
    )


def test_a_skipped_row_counts():
    assert play(battle(ship(12), colours="on", knocked="off"), "1 6", dice="4").ship.fate == "surrendered"


def test_it_is_off_unless_it_is_switched_on():
    assert len(play(at_the_second_row(), "1 1", dice="1 1").rolls) == 2
