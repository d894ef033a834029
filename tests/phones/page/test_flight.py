"""Launching, aiming and defending. A die of 4 or 5 kills one fighter, or does one point of damage."""

import pytest

from tests.phones.browsing import needs_a_browser
from tests.phones.conftest import GUNS, fleets
from tests.phones.page.looking import centre
from tests.support import ship

pytestmark = needs_a_browser


def roll_the_board(table, dice):
    table.referee("roll board", dice=dice)


def attack_wren(bo, ann):
    """With Flint's group, which is already out."""
    bo.tap("In flight")
    bo.choose("Target of 3 Flint, group 1", "1 Wren")
    ann.tap("Defend")
    ann.sees("3 Flint, group 1 attacks 1 Wren")


@pytest.fixture
def flying(table, ann):
    table.referee("1 launch")
    ann.tap("In flight")
    ann.sees("1 Wren, group 1")
    return ann


def test_a_group_is_launched(table, ann):
    ann.tap("Launch", "Launch group 1, 6 standard")
    ann.sees("1 Wren, group 1")
    assert table.ship(1).flights[0].berth is None


def test_a_carrier_that_uses_thrust_is_told_that_she_may_not_launch(table, ann):
    table.phone("Ann").enter("1 order P1")
    table.phone("Ann").enter("2 order -")
    table.referee("phase fighters")
    ann.sees("You may launch from 2 Lark now.")
    ann.tap("Launch")
    ann.sees("may not launch")
    assert table.ship(1).flights[0].berth is not None


def test_a_group_attacks_the_ship_that_it_is_aimed_at(table, visit, flying):
    flying.choose("Target of 1 Wren, group 1", "4 Slate")
    visit(table, "Cy").sees_button("Defend")
    roll_the_board(table, "1  1  4 4 1 1 1 1")
    assert {n: table.ship(n).damage.hull for n in (3, 4)} == {3: 0, 4: 2}


def test_a_group_that_is_drawn_into_a_dogfight_turns_on_its_attacker(table, flying, bo):
    table.referee("3 launch")
    flying.choose("Target of 1 Wren, group 1", "Dogfight 3's group 1")
    bo.tap("In flight")
    bo.page.get_by_role("option", name="Dogfight 1's group 1", selected=True).wait_for(state="attached")


def test_a_beam_joins_the_defence_and_its_cost_is_said(table, ann, bo):
    table.referee("3 launch")
    attack_wren(bo, ann)
    ann.sees("Costs this turn's fire from Beam-1.")
    ann.sees_button("More: dice of 1 Beam-1", disabled=True)
    roll_the_board(table, "4  5  1 1 1 1")
    assert table.ship(3).flights[0].strength == 4


def test_point_defence_can_be_held_back(table, ann, bo):
    table.referee("3 launch")
    attack_wren(bo, ann)
    ann.tap("Less: dice of 1 PDS")
    ann.sees_button("Less: dice of 1 PDS", disabled=True)
    ann.tap("Less: dice of 1 Beam-1")
    ann.no_longer_sees("Costs this turn's fire")
    roll_the_board(table, "1 1 1 1 1 1")
    assert table.ship(1).turn.used == ()


def test_an_escort_lends_her_point_defence(serve, visit):
    wren, _, *others = fleets()
    table = serve(wren, ship(12, "Lark", side="Blue", player="Ann", systems=f"{GUNS}, ADFC"), *others)
    table.referee("3 launch")
    ann = visit(table, "Ann")
    attack_wren(visit(table, "Bo"), ann)
    ann.choose("Escort", "2 Lark")
    ann.sees("of 2 PDS")
    roll_the_board(table, "4 4  1  1 1 1 1")
    assert table.ship(3).flights[0].strength == 4


def test_a_player_chooses_which_gun_defends(serve, visit):
    _, lark, *others = fleets()
    wren = ship(12, "Wren", side="Blue", player="Ann", systems="Pulser-C, Pulser-L, Fire control")
    table = serve(wren, lark, *others)
    table.referee("3 launch")
    ann = visit(table, "Ann")
    attack_wren(visit(table, "Bo"), ann)
    ann.sees("Costs this turn's fire from Long-range pulser.")
    ann.tap(*ann.buttons("Long-range pulser"))
    ann.no_longer_sees("Costs this turn's fire")
    ann.tap(*ann.buttons("Short-range pulser"))
    ann.sees("Costs this turn's fire from Short-range pulser.")
    roll_the_board(table, "1  1 1 1 1 1 1")
    assert table.ship(1).turn.used == (0,)


def test_a_bolt_is_launched_and_aimed_and_no_beam_is_offered_against_it(serve, visit):
    table = serve(*fleets(systems="Plasma bolt-2"))
    ann, bo = visit(table, "Ann"), visit(table, "Bo")
    bo.tap("Launch")
    bo.sees("Aboard 3 Flint")
    bo.tap(*bo.buttons("Launch Plasma bolt"))
    bo.choose("Target of 3 Flint", "1 Wren")
    ann.tap("Defend")
    ann.sees("attacks 1 Wren")
    assert ann.buttons("More: dice") == ["More: dice of 1 PDS"]


def test_a_second_move_costs_a_point_of_endurance(table, flying):
    flying.tap("Secondary move, for 1 endurance")
    flying.sees("endurance 5")
    assert table.ship(1).flights[0].endurance == 5


def test_a_group_evades(table, flying):
    flying.tap("Evade ships' guns, for 1 endurance")
    flying.sees("evading")
    assert table.ship(1).turn.evading == (0,)


def test_a_group_is_recovered(table, flying):
    table.referee("next turn")
    flying.sees("Turn 2")
    flying.tap("In flight", "Recover")
    flying.no_longer_sees("1 Wren, group 1")
    assert table.ship(1).flights[0].berth is not None


def test_rockets_are_given_the_range_that_they_were_launched_from(serve, visit):
    table = serve(*fleets(systems="Rocket pod"))
    table.referee("3 use rocket")
    bo = visit(table, "Bo")
    bo.tap("In flight", "18 MU")
    bo.sees("from 18 MU")


def test_a_double_tap_launches_one_of_two_salvos_which_have_their_own_names(serve, visit):
    table = serve(*fleets(systems="2 Salvo rack (F), Fire control"))
    bo = visit(table, "Bo")
    bo.tap("Launch")
    bo.pause()
    where = centre(bo.button("Launch Salvo rack (F) #1"))
    for _ in range(2):
        bo.page.touchscreen.tap(*where)
        bo.pause()
    bo.sees("Salvo rack (F) #1: launched", "launched")
    assert table.ship(3).turn.used == (0,)


def test_no_launch_is_offered_from_an_empty_magazine(serve, visit):
    table = serve(*fleets(systems="2 Salvo launcher (F), Magazine 1, Fire control"))
    bo = visit(table, "Bo")
    bo.tap("Launch", "Launch Salvo launcher (F) #1")
    bo.sees_button("Salvo launcher (F) #2: no shots left", disabled=True)
