"""Choosing a target, the range, the arc and the guns.

Within 12 MU the Beam-2 has two dice and the Beam-1 has one. A 4 or a 5 does a point of damage.
"""

import re
from collections import Counter

import pytest

from tests.phones.browsing import needs_a_browser
from tests.phones.conftest import fleets
from tests.phones.page.looking import bearing, centre, lines, middle_of

pytestmark = needs_a_browser

AT_FLINT = ("Fire", "Target 3", "Range 12", "Arc F")
GUNS = re.compile("^Beam")


def guns_fired(table, number):
    ship = table.ship(number)
    return [ship.design.systems[place].name for place in ship.turn.used]


def test_every_gun_that_bears_fires_at_the_chosen_target(table, ann):
    table.will_roll("4 1 5")
    ann.tap("Fire", "Target 4", "Range 12", "Arc F", "Roll for me")
    ann.sees("4 Slate takes 2 damage")
    assert {n: table.ship(n).damage.hull for n in (3, 4)} == {3: 0, 4: 2}


def test_a_held_gun_does_not_fire(table, ann):
    table.will_roll("4 1 1")
    ann.tap(*AT_FLINT, "Beam-2, 2d6")
    ann.sees_button("Beam-2, 2d6", pressed=False)
    ann.tap("Roll for me")
    ann.sees("3 Flint takes 1 damage")
    assert guns_fired(table, 1) == ["Beam-1"]


def test_a_held_gun_can_fire_at_another_target(serve, visit):
    table = serve(*fleets(systems="Beam-2, Beam-1, 2x Fire control"))
    table.will_roll("4 4  4")
    bo = visit(table, "Bo")
    bo.tap("Fire", "Target 1", "Range 12", "Arc F", "Beam-1, 1d6")
    bo.sees_button("Beam-1, 1d6", pressed=False)
    bo.tap("Roll for me", "Fire other guns", "Target 2", "Range 6", "Arc F", "Roll for me")
    bo.sees("2 Lark takes")
    assert {n: table.ship(n).damage.hull for n in (1, 2)} == {1: 2, 2: 1}


def test_only_enemies_are_targets(ann):
    ann.tap("Fire")
    ann.sees_button("Target 3")
    assert ann.buttons("Target") == ["Target 3", "Target 4"]


def test_a_typed_range_just_past_a_band_costs_dice(ann):
    ann.tap(*AT_FLINT)
    ann.sees_button("Beam-2, 2d6")
    ann.page.get_by_role("textbox", name="Range").fill("12,5")
    ann.page.keyboard.press("Enter")
    ann.sees_button("Beam-2, 1d6")
    assert ann.buttons(GUNS) == ["Beam-2, 1d6"]


def test_nothing_can_be_rolled_when_no_gun_reaches(ann):
    ann.tap("Fire", "Target 3", "Range 30", "Arc F")
    ann.sees("No gun bears and reaches.")
    assert ann.button("Roll for me").is_disabled()


def test_she_can_hold_her_fire(table, ann):
    ann.tap("Fire", "She holds her fire this turn")
    ann.sees("✓ fired")
    assert table.ship(1).turn.fired


def test_the_arcs_lie_round_the_ship_with_starboard_on_the_right(ann):
    clock = {"F": 12, "FS": 2, "AS": 4, "A": 6, "AP": 8, "FP": 10}
    ann.tap("Fire")
    places = {arc: centre(ann.button(f"Arc {arc}")) for arc in clock}
    ship = middle_of(places.values())
    assert {arc: bearing(ship, place) for arc, place in places.items()} == clock


@pytest.mark.parametrize(("arc", "side"), [("FS", 2), ("AP", 8)])
def test_a_gun_s_symbol_lights_the_arc_that_it_covers(serve, visit, arc, side):
    bo = visit(serve(*fleets(systems=f"Beam-3 ({arc}), Fire control")), "Bo")
    bo.tap("Fire", "Target 1", "Range 6", f"Arc {arc}")
    ring = lines(bo.button("Beam-3, 3d6"))
    inks = Counter(each.ink for each in ring)
    (lit,) = (each for each in ring if inks[each.ink] == 1)
    assert bearing(middle_of(each.middle for each in ring), lit.middle) == side


def test_a_scattergun_can_fire_at_a_ship(serve, visit):
    table = serve(*fleets(systems="Beam-1, Scattergun, Fire control"))
    table.will_roll("1 4")
    bo = visit(table, "Bo")
    bo.tap("Fire", "Target 1", "Range 6", "Arc F", "Scattergun, 1d6")
    bo.sees_button("Scattergun, 1d6", pressed=True)
    bo.tap("Roll for me")
    bo.sees("1 Wren takes 1 damage")
    assert guns_fired(table, 3) == ["Beam-1", "Scattergun"]


def test_a_friend_s_area_screen_can_be_named_though_her_sheet_is_hidden(serve, visit):
    table = serve(*fleets(systems="Area screen"))
    table.will_roll("4 4 5")  # through one level of screen, only a 5 scores
    ann = visit(table, "Ann")
    ann.tap("Fire", "Target 4", "Range 12", "Arc F", "Is she under an area screen?")
    ann.choose("Area screen", "Under 3 Flint's, and the firer is outside it")
    ann.tap("Roll for me")
    ann.sees("4 Slate takes 1 damage")


def test_a_needle_is_aimed_at_a_sheet_that_is_on_show(serve, visit):
    table = serve(*fleets(systems="Needle, Fire control"))
    table.referee("show Blue everything")
    table.will_roll("6")
    bo = visit(table, "Bo")
    bo.tap("Fire", "Target 1", "Range 6", "Arc F")
    bo.choose("Needle aims at", "PDS")
    bo.tap("Roll for me")
    bo.sees("1 Wren takes 1 damage")
    assert table.ship(1).damage.wrecked == (3,)


def test_guns_can_fire_at_fighters_whose_carrier_is_on_show(table, ann):
    table.referee("show Red everything", "3 launch")
    table.will_roll("6 1")
    ann.tap("Fire", "Target 3 Flint, group 1", "Range 12", "Arc F", "Roll for me")
    ann.sees("✓ fired")
    assert table.ship(3).flights[0].strength == 5


def test_the_first_tap_after_typing_a_range_fires_at_that_range(table, ann):
    table.will_roll("4")
    ann.tap("Fire", "Target 3", "Arc F")
    ann.pause()
    ann.page.get_by_role("textbox", name="Range").press_sequentially("13")
    ann.button("Roll for me").tap()
    ann.sees("3 Flint takes 1 damage")


def test_a_range_that_is_too_long_is_refused_in_plain_words(ann):
    ann.tap("Fire", "Target 3", "Arc F")
    ann.page.get_by_role("textbox", name="Range").fill("1200")
    ann.sees("No gun bears and reaches.")


def test_holding_fire_by_mistake_can_be_taken_back(table, ann):
    ann.tap("Fire", "She holds her fire this turn")
    ann.tap("Take back my ceasefire for 1")
    ann.sees_button("Fire")
    assert not table.ship(1).turn.fired


def test_the_program_s_dice_are_taken_back_only_by_the_referee(table, ann):
    table.will_roll("1 1 1")
    ann.tap(*AT_FLINT, "Roll for me", "Take back my attack on 3")
    ann.sees("Waiting for the referee to say yes.")
    table.say(False)
    ann.sees("The referee has turned it down.")
    assert table.ship(1).turn.fired


def test_a_gun_and_an_arc_say_what_they_are(ann):
    ann.tap("Fire", "Target 3", "Range 12", "Arc FS")
    ann.sees("FS is fore and starboard (her right).")
    ann.tap("Beam-2, 2d6")
    ann.sees("To 12 MU: 2 dice. To 24 MU: 1 die.", "gun")
