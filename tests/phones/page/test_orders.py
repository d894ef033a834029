"""Writing and sealing orders. Every ship has thrust 4 and velocity 8, and faces 12."""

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
    ann.sees("All your ships have orders")
    assert orders(table) == {1: "S1", 2: "-1"}


def test_same_for_all(table, ann):
    ann.tap("Order", "Turn S1", "Same for all")
    ann.sees("1 of 3 players are ready")
    assert orders(table) == {1: "S1", 2: "S1"}


def test_a_sealed_order_can_be_changed(table, ann):
    table.phone("Ann").enter("1,2 order S1")
    ann.tap("Order")
    ann.sees("S1 ✓ sealed")
    ann.tap("Turn P1", "Seal order")
    ann.sees("Order: P1")
    assert orders(table) == {1: "P1", 2: "S1"}


def test_a_turn_of_more_than_half_her_thrust_cannot_be_sealed(ann):
    ann.tap("Order", "Turn P3")
    ann.sees("Illegal")
    assert ann.button("Seal order").is_disabled()


def test_the_pad_closes_when_the_ships_move(table, ann):
    ann.tap("Order", "Turn P1")
    table.referee("move")
    ann.sees("Ships moved")
    assert ann.buttons("Order") == []


def test_a_vector_order(serve, visit):
    table = serve(*fleets(movement="vector"))
    bo = visit(table, "Bo")
    bo.tap("Order", "Rotate S2", "Burn 3", "Seal order")
    bo.sees("All your ships have orders")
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
