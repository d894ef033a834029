"""Rams, rocks, mines, meteors, dust, flares and arriving by FTL."""

import icepool
import pytest

from offcourse.play.forms.preview import preview
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.hazards.ramming import Ram, chance_to_ram
from offcourse.rules.model.errors import Refusal
from tests.support import battle, lost, play, ship


def meeting(edition="pc", **cells):
    """The second ship meets it."""
    return battle(ship(100, systems="Beam-2, Fire control, Minelayer 2"), ship(100, **cells), edition=edition)


def test_a_ram_deals_a_die_times_the_hull_that_each_had():
    state = battle(ship(5, thrust=6), ship(20, thrust=4), knocked="off")
    played = play(state, "1 ram 2", dice="6 3 4 3 2 1")
    assert (played.other.damage.hull, played.ship.destroyed) == (15, True)
    assert "40" in played.text


@pytest.mark.parametrize("dice", ["5", "6 2 4"])
def test_a_ram_needs_a_six_and_then_the_higher_total(dice):
    played = play(battle(ship(5, thrust=6), ship(20, thrust=4)), "1 ram 2", dice=dice)
    assert (played.ship.damage.hull, played.other.damage.hull) == (0, 0)


def test_the_checks_of_a_ram_come_last_by_base_number():
    state = battle(ship(12, systems="PDS", armour=6), ship(12, systems="Screen", armour=6), knocked="off")
    played = play(state, "2 ram 1 on 1", dice="1 6 1 1 1 1 1")
    assert [roll.labels for roll in played.rolls[-2:]] == [("PDS",), ("Screen",)]


def test_the_chance_of_a_ram_is_icepool_s():
    one, other = ship(thrust=6), ship(thrust=4)
    expected = ((icepool.d6 >= 5) & (icepool.d6 + 6 > icepool.d6 + 4)).probability(True)
    assert chance_to_ram(Ram(1, 2, 5), one, other) == pytest.approx(float(expected))


@pytest.mark.parametrize(("velocity", "thrust", "needs"), [(10, 6, 4), (12, "3A", 6)])
def test_an_asteroid_is_dodged_on_velocity_less_thrust(velocity, thrust, needs):
    state = meeting(velocity=velocity, thrust=thrust)
    assert not play(state, "2 asteroid", dice=f"{needs}").other.destroyed
    assert play(state, "2 asteroid", dice=f"{needs - 1}").other.destroyed


def test_a_sweeper_that_rolls_1_takes_3_normal_damage_and_1_penetrating():
    played = play(meeting(armour=9, systems="Screen, Minesweeper"), "2 sweep by 1", dice="1 1 4 5 6 4")
    assert (lost(played), played.other.hull_taken) == ((3, 1), ((0, 1),))


@pytest.mark.parametrize(("die", "told"), [("2", "stays"), ("3", "off the table")])
def test_a_sweep_that_is_safe_still_takes_her_fire(die, told):
    played = play(meeting(systems="Minesweeper"), "2 sweep", dice=die)
    assert (told in played.text, played.other.turn.fired) == (True, True)


def test_a_layer_drops_one_mine_a_turn_until_it_is_empty():
    laid = play(meeting(), "1 use minelayer")
    assert (laid.ship.shots_left(2), laid.warnings) == (1, "")
    assert play(laid, "1 use minelayer").warnings
    assert (
        "no shots left" in play(laid, "next turn", "1 use minelayer", "next turn", "1 use minelayer").warnings
    )


@pytest.mark.parametrize(("velocity", "dice", "hull"), [(14, "3 5", 8), (5, "", 0), (18, "1 1 1", 3)])
def test_meteors_penetrate_for_a_die_in_each_full_6(velocity, dice, hull):
    assert lost(play(meeting(velocity=velocity, armour=9), "2 meteors", dice=dice)) == (0, hull)


def test_several_ships_take_their_damage_and_then_their_checks_and_knocks():
    state = battle(*[ship(12, velocity=6, systems="PDS")] * 2)
    played = play(state, "2,1 debris", dice="3 4  1 1  6 6 2")
    assert [(each.damage.hull, each.damage.lost, each.turn.knocks) for each in played.battle.ships] == [
        (3, (), 0),
        (4, (0,), 1),
    ]


@pytest.mark.parametrize(
    ("velocity", "screen", "dice", "hull"),
    [(12, "PDS", "", 0), (13, "Screen", "4", 1), (13, "Advanced screen", "4", 0)],
)
def test_dust_is_a_beam_die_above_velocity_12(velocity, screen, dice, hull):
    assert lost(play(meeting(velocity=velocity, systems=screen), "2 dust", dice=dice)) == (0, hull)


@pytest.mark.parametrize("in_dust", [1, 2])
def test_fire_through_dust_needs_a_4_and_meets_one_more_screen(in_dust):
    dusty = play(meeting(), f"{in_dust} dust")
    missed = play(dusty, "1 fire 2 5 F", dice="3")
    assert (lost(missed), missed.ship.turn.used) == ((0, 0), ())
    assert lost(play(dusty, "1 fire 2 5 F", dice="4 4 5")) == (0, 1)
    assert lost(play(dusty, "next turn", "1 fire 2 5 F", dice="4 5")) == (0, 2)


def test_the_odds_through_dust_are_icepool_s():
    state = play(meeting("ft2"), "2 dust").battle
    expected = (icepool.d6 >= 4) @ (2 @ icepool.d6.map({1: 0, 2: 0, 3: 0, 4: 0, 5: 1, 6: 2}))
    odds = preview(state, parse_entry("1 fire 2 5 F", state)).odds
    assert odds.damage[:5] == pytest.approx([float(expected.probability(n)) for n in range(5)])


@pytest.mark.parametrize(("screen", "dice"), [("PDS", "3 4"), ("Screen", "2 3")])
def test_a_flare_takes_each_fire_control_and_sensor_that_does_not_make_4(screen, dice):
    played = play(meeting(systems=f"Fire control, Enhanced sensors, {screen}"), "2 flare", dice=dice)
    assert played.other.damage.lost == (0,)


def test_she_arrives_4_towards_9_o_clock_beside_a_cruiser():
    state = battle(ship(100, armour=9, systems="FTL"), ship(100, armour=9, systems="Screen"))
    arrived = play(state, "1 arrives turn 2", "next turn", "1 ftl", dice="9 4")
    assert ("4 MU from her written point, towards 9 o'clock" in arrived.text, arrived.ship.turn.moved) == (
        True,
        True,
    )
    played = play(arrived, "1 ftl close", "2 ftl wash", dice="6 3 2 5")
    assert [(each.damage.hull, each.armour_left) for each in played.battle.ships] == [(18, (9,)), (7, (9,))]


def test_an_advanced_ftl_arrives_on_her_point():
    assert "on her written point" in play(meeting(systems="Advanced FTL"), "2 ftl").text


def test_a_wreck_meets_no_hazard():
    with pytest.raises(Refusal, match="destroyed"):
        play(meeting(), "2 100", "2 meteors")
