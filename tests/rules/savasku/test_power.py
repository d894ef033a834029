"""Sharing power out, with an order or by itself."""

import pytest

from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.power import Power
from offcourse.rules.moving.orders import parse_order
from offcourse.rules.turn.score import Condition, condition
from tests.rules.savasku.living import HOLDS, SHARE, duel, living
from tests.support import battle, play, ship


def test_move_5_buys_thrust_4_and_defence_3_a_screen():
    played = play(duel(), SHARE)
    assert (played.ship.thrust, played.ship.screen(played.battle.rules), played.warnings) == (4, 1, "")


@pytest.mark.parametrize(
    ("move", "whole", "damaged"), [(0, 0, 0), (1, 0, 0), (2, 1, 0), (5, 4, 2), (6, 5, 2), (20, 16, 8)]
)
def test_thrust_takes_two_per_cent_of_her_mass_or_four_when_damaged(move, whole, damaged):
    played = play(duel(), f"1 power move {move}")
    assert (played.ship.thrust, play(played, "1 lose drive").ship.thrust) == (whole, damaged)


@pytest.mark.parametrize(("defence", "screen"), [(2, 0), (3, 1), (6, 1), (7, 2), (20, 2)])
def test_each_node_takes_its_mass_for_a_level_up_to_two(defence, screen):
    played = play(duel(", 2x Screen node 4"), f"1 power defence {defence}")
    assert played.ship.screen(played.battle.rules) == screen


@pytest.mark.parametrize(("mass", "price"), [(30, 3), (60, 3), (130, 7)])
def test_a_node_of_no_stated_mass_is_a_twentieth_of_hers_and_at_least_3(mass, price):
    assert living(mass=mass, systems="Generator 9, Screen node").screen_prices == [price]


def test_she_has_an_advanced_drive_and_no_crew_whatever_is_written():
    for each in (living(), living(thrust=2)):
        assert (each.design.advanced_drive, each.design.thrust, each.design.stars) == (True, 16, ())


def test_an_order_is_judged_by_the_share_that_was_typed():
    assert play(duel(), SHARE, "1 order P4").warnings == ""
    assert "needs thrust 5, and has 4" in play(duel(), SHARE, "1 order +5").warnings


def test_a_share_in_an_order_waits_for_the_move():
    ordered = play(duel(), "1 order +4 power move 5 attack 15")
    assert ordered.ship.screen(ordered.battle.rules) == 1
    moved = play(ordered, "move")
    assert (moved.ship.power, moved.ship.helm.velocity) == (Power(5, 15, 0, 0), 10)
    assert moved.ship.screen(moved.battle.rules) == 0


def test_an_order_with_no_share_pays_for_its_move_and_keeps_last_turn_s_defence():
    first = play(duel(), "1 order P1 +2", "move")
    assert first.ship.power == Power(4, 13, 3, 0)
    later = play(first, "next turn", "1 order power attack 20", "move", "next turn", "1 order +1", "move")
    assert later.ship.power == Power(2, 18, 0, 0)


def test_an_illegal_move_still_has_its_share_but_too_great_a_share_is_not_had():
    assert play(duel(), "1 order +9 power move 1 attack 19", "move").ship.power == Power(1, 19, 0, 0)
    played = play(duel(), "1 order +1 power move 9 attack 19", "move")
    assert "shares out 28 power, and has 20" in played.warnings
    assert (played.ship.power, played.ship.helm.velocity) == (Power(0, 17, 3, 0), 6)


def test_a_jump_takes_the_mass_of_her_ftl():
    assert play(duel(", FTL"), "1 order FTL", "move").ship.power.move == 6
    assert "needs 6 Move" in play(duel(", FTL"), "1 order FTL power move 5").warnings


def test_a_share_for_several_ships_goes_only_to_those_with_as_much_power():
    state = battle(living(), living(), living(systems="Generator 9"), ship(thrust=4))
    ships = play(state, "1-4 order +1 power move 2 attack 18").battle.ships
    assert [each.turn.order for each in ships] == ["+1 power move 2 attack 18 defence 0 repair 0"] * 2 + [
        "+1"
    ] * 2


@pytest.mark.parametrize(
    "text", ["power move 5 attack 12 defence 3", "POWER M5, A12, D3, R0", "power attack: 12 defense=3 move 5"]
)
def test_a_share_as_people_write_it(text):
    assert parse_order(f"P1 {text}", vector=False).power == Power(5, 12, 3, 0)


@pytest.mark.parametrize(
    "text", ["", "5 12", "move", "move 5 move 2", "guns 3", "move -1", "move 1000", "move 2.5"]
)
def test_a_share_that_cannot_be_read_is_refused(text):
    with pytest.raises(Refusal):
        play(duel(), f"1 power {text}")


def test_only_a_living_ship_shares_power():
    with pytest.raises(Refusal, match="no generators"):
        play(duel(), "2 power move 1")


def test_six_damage_brings_a_check_and_leaves_15_power_from_the_next_turn():
    played = play(duel(), SHARE, "1 6", dice=HOLDS)
    assert (played.ship.power_generated, played.ship.power.total) == (15, 20)
    assert "Generator" not in " ".join(played.rolls[0].labels)
    assert play(played, "next turn").ship.power == Power(5, 7, 3, 0)


def test_setting_the_hull_takes_generators_and_gives_them_back():
    lowered = play(duel(), "1 set hull 11")
    assert (lowered.ship.power_generated, play(lowered, "1 set hull 13").ship.power_generated) == (10, 15)


def test_two_generators_end_the_second_row_and_the_last():
    state = battle(living(systems="2x Generator 4"))
    assert [play(state, f"1 set hull {left}").ship.power_generated for left in (13, 12, 1)] == [8, 4, 4]


def test_she_is_not_crippled_for_having_given_nothing_to_move():
    played = play(duel(), "1 power attack 20")
    assert condition(played.ship, played.battle.rules) is Condition.INTACT
