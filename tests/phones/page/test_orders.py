"""Writing and sealing orders. Every ship has thrust 4 and velocity 8, and faces 12."""

import re

import pytest

from tests.phones.browsing import needs_a_browser
from tests.phones.conftest import fleets
from tests.phones.page.looking import bearing, bow, lines

pytestmark = needs_a_browser


def orders(table, player="Ann"):
    return {ship["number"]: ship["order"] for ship in table.phone(player).state["ships"]}


def test_a_sealed_order_is_obeyed(table, ann):
    ann.tap("Order", "Turn P2", "More: velocity")
    ann.sees("P2 +1")
    ann.tap("Seal order")
    ann.sees_button("✓ 1 Wren")
    table.referee("move")
    helm = table.ship(1).helm
    assert {"facing": helm.facing, "velocity": helm.velocity} == {"facing": 10, "velocity": 9}


def test_sealing_goes_on_to_the_next_ship(table, ann):
    ann.tap("Order", "Turn S1", "Seal order")
    ann.sees_button("2 Lark", pressed=True)
    ann.tap("Less: velocity", "Seal order")
    ann.sees("Waiting for orders from")
    assert orders(table) == {1: "S1", 2: "-1"}


def test_same_for_the_rest(table, ann):
    ann.tap("Order", "Turn S1", "Same for the rest")
    ann.sees("Waiting for orders from Bo and Cy.")
    assert orders(table) == {1: "S1", 2: "S1"}


def test_a_sealed_order_can_be_changed(table, ann):
    table.phone("Ann").enter("1,2 order S1")
    ann.tap("Order")
    ann.sees("✓ Sealed")
    ann.tap("Turn P1", "Seal order")
    ann.sees("Order: P1")
    assert orders(table) == {1: "P1", 2: "S1"}


def test_a_turn_of_more_than_half_her_thrust_cannot_be_sealed(ann):
    ann.tap("Order", "Turn P3")
    ann.sees("Illegal")
    assert ann.button("Seal order").is_disabled()


def test_the_pad_closes_when_the_ships_move(table, ann):
    ann.tap("Order", "Turn P1")
    ann.sees("With thrust, she cannot launch", "warned")
    table.referee("move")
    ann.sees("1 Wren has moved without P1.")
    ann.tap("OK", "All moved")
    ann.sees_button("Fire")
    assert ann.buttons("Order") == []


def test_a_vector_order(serve, visit):
    table = serve(*fleets(movement="vector"))
    bo = visit(table, "Bo")
    bo.tap("Order", "Rotate S2", "Burn 3", "Seal order")
    bo.sees("Waiting for orders from")
    assert orders(table, "Bo") == {3: "TS2 MD3"}


@pytest.mark.parametrize(
    ("course", "turn", "told", "drawn"),
    [
        (12, "P2", "to port", {"bow": 10, "track": 10.5}),
        (4, "S2", "to starboard", {"bow": 2, "track": 1.5}),
    ],
)
def test_the_move_is_drawn_with_her_present_facing_upwards(table, ann, course, turn, told, drawn):
    """Half of the move follows one point of the turn, and half follows both."""
    table.referee(f"1 set course {course}", "done")
    ann.sees(f"Faces {course}")
    ann.tap("Order", f"Turn {turn}")
    move = ann.picture(told)
    (track,) = lines(move)
    assert {"bow": bow(move).points_to, "track": bearing(track.points[0], track.points[-1])} == drawn


def test_the_same_for_the_rest_leaves_a_sealed_order_alone(serve, visit):
    table = serve(*fleets(player="Ann", side="Blue"))
    table.phone("Ann").enter("2 order P2")
    ann = visit(table, "Ann")
    ann.tap("Order", "Turn S1", "Same for the rest")
    ann.sees("Waiting for orders from Cy.")
    assert orders(table) == {1: "S1", 2: "P2", 3: "S1"}


def test_an_order_can_be_withdrawn(table, ann):
    table.phone("Ann").enter("1,2 order S1")
    ann.tap("Order", "Withdraw")
    ann.sees("Write an order for 1 Wren.")
    assert orders(table) == {1: "", 2: "S1"}


def test_a_draft_does_not_look_sealed_and_can_be_thrown_away(table, ann):
    table.phone("Ann").enter("1,2 order S1")
    ann.tap("Order", "Turn P1")
    ann.sees("Not sealed. Her order is still S1.", "draft")
    assert ann.buttons("1 Wren") == ["✎ 1 Wren", "Seal your order for 1 Wren."]
    ann.tap("Keep her order")
    ann.sees_button("✓ 1 Wren")


def test_a_draft_is_on_every_phone_of_that_seat(table, visit, ann):
    ann.tap("Order", "Turn P2")
    ann.sees_button("Turn P2", pressed=True)
    other = visit(table, "Ann")
    other.tap("Order")
    other.sees_button("Turn P2", pressed=True)


def test_a_player_is_told_when_damage_makes_a_sealed_order_illegal(table, ann):
    table.phone("Ann").enter("1,2 order +4")
    table.referee("2 lose drive")
    ann.tap("The sealed order for 2 Lark is now illegal. Change it.")
    ann.sees("Sealed, but she will go straight on", "spoiled")
    ann.tap("Less: velocity", "Less: velocity", "Seal order")
    ann.sees("Order: +2")


def test_a_key_says_what_it_does(ann):
    ann.tap("Order", "Turn P2")
    ann.sees("She turns 2 clock points to port (her left), for 2 thrust.", "key")


def test_after_the_battle_there_is_the_result_and_no_order(table, ann):
    table.referee("award Blue 5", "end battle")
    ann.sees("The battle is over: Blue won by 5", "over")
    assert ann.buttons(re.compile("Order|Fire|Launch")) == []
    assert table.phone("Ann").enter("1 order P1") == 422
