"""Orders and both movement systems. Ends are (towards 3 o'clock, towards 12 o'clock), worked out by us."""

import pytest

from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.orders import parse_order
from tests.support import battle, play, ship


def move(order, thrust=6, velocity=0, course=12, dice="", **rules):
    return play(
        battle(ship(thrust=thrust, velocity=velocity, course=course), **rules),
        f"1 order {order}",
        "move",
        dice=dice,
    )


@pytest.mark.parametrize(
    ("source", "course", "velocity", "order", "rules", "new_course", "new_velocity", "end"),
    [
        ("PC 3.4", 3, 10, "P3", {}, 12, 10, (4.330, 7.500)),
        ("PC 3.4", 7, 6, "S1 +5", {}, 8, 11, (-7.696, -7.330)),
        ("PC 3.4, exact halves", 7, 6, "S1 +5", {"edition": "light"}, 8, 11, (-7.513, -7.513)),
        ("PC 3.2", 10, 6, "P3", {}, 7, 6, None),
        ("PC 3.2", 10, 6, "S3", {}, 1, 6, None),
        ("PC 3.5", 12, 8, "8P2+4: 12", {}, 10, 12, None),
        ("FT1", 7, 14, "S2, +4", {}, 9, 18, None),
        ("FT1", 3, 12, "S2", {}, 5, 12, (8.196, -8.196)),
        ("a review by S. O'Sullivan", 12, 4, "+2,S1", {}, 1, 6, None),
        ("PC 2.1", 12, 6, "S2", {}, 2, 6, None),
        ("PC 2.1", 7, 6, "S2", {}, 9, 6, None),
        ("PC 3.5", 12, 8, "P1 S1", {}, 12, 8, (-2, 7.464)),
        ("full-thrust-lite's tests", 12, 4, "S3", {}, 3, 4, (3, 1.732)),
        ("full-thrust-lite's tests", 12, 4, "P1", {}, 11, 4, (-1, 3.732)),
        ("PC 3.5, no order", 3, 5, "-", {}, 3, 5, (5, 0)),
    ],
)
def test_cinematic(source, course, velocity, order, rules, new_course, new_velocity, end):
    played = move(order, 6, velocity, course, **rules)
    helm = played.ship.helm
    assert (helm.facing, helm.course, helm.velocity, played.warnings) == (
        new_course,
        new_course % 12 * 30,
        new_velocity,
        "",
    )
    assert end is None or played.ship.last_move == pytest.approx(end, abs=0.001)


@pytest.mark.parametrize(
    ("source", "thrust", "velocity", "order", "told"),
    [
        ("PC 3.4", 6, 10, "P3", "Turn 1 to port, move 5, turn 2, move 5."),
        ("mj12games forum", 4, 6, "P2 +2", "Turn 1 to port, move 4, turn 1, move 4."),
        ("GZG-L, February 1997", 6, 5, "S3", "Turn 1 to starboard, move 2, turn 2, move 3."),
        ("PC 3.3", "6A", 8, "S6", "Turn 3 to starboard, move 4, turn 3, move 4."),
        ("PC 3.5", 6, 8, "P1 S1", "Turn 1 to port, move 4, turn 1 to starboard, move 4."),
    ],
)
def test_both_legs_are_spelled_out(source, thrust, velocity, order, told):
    assert told in move(order, thrust, velocity).text


@pytest.mark.parametrize(
    ("source", "thrust", "velocity", "rules", "legal", "illegal"),
    [
        ("PC 3.2", 4, 8, {}, ["+4", "-4", "P2 +2", "S1 -3"], ["P3", "+5", "P2 +3", "P2 S1"]),
        ("PC 16.2", 4, 8, {}, ["Roll", "Roll P1 +2"], ["Roll P2", "Roll P1 +3"]),
        ("PC 3.1, no reverse", 4, 2, {}, ["-2"], ["-3"]),
        ("FB1 p.5", 5, 8, {}, ["P2"], ["P3"]),
        ("FT2 p.5", 5, 8, {"edition": "ft2"}, ["P3"], ["P4"]),
        ("Light", 5, 8, {"edition": "light"}, ["P3"], ["P4"]),
        ("FB1 p.5", 1, 8, {}, ["P1"], ["P1 +1"]),
        ("FT2 p.7", 2, 0, {"edition": "ft2"}, ["P6", "+2"], ["P6 +1"]),
        ("FT2 p.7, not while stopping", 2, 2, {"edition": "ft2"}, ["-2"], ["-2 P6"]),
        ("PC 3.5", 2, 0, {"edition": "pc"}, ["P1"], ["P2"]),
        (
            "PC 12.12",
            6,
            8,
            {"movement": "vector"},
            ["MD6 PS3", "TP4 MD6 PP2", "MD3 TS1 MD3", "PR3"],
            ["MD7", "PS4", "TP1 PS3", "TP1 TS1", "PP1 PS1"],
        ),
        ("PC 12.12", 4, 8, {"movement": "vector"}, ["MD4 PS2"], ["PS3", "Roll TP1 PS1"]),
        ("ftLibShip's tests", 5, 8, {"movement": "vector"}, ["PS2"], ["PS3"]),
        ("ftLibShip's tests", 2, 8, {"movement": "vector"}, ["TP6"], ["TP1 PS3"]),
        ("thrust 1 keeps a thruster", 1, 8, {"movement": "vector"}, ["TP6 MD1"], ["TP1 PS1"]),
        (
            "FB2 p.3",
            4,
            8,
            {"movement": "vector", "thrusters": "fb2"},
            ["TP3 MD2 TS3", "MD4", "PS3"],
            ["TP1 MD4"],
        ),
    ],
)
def test_limits(source, thrust, velocity, rules, legal, illegal):
    found = [
        order for order in legal + illegal if "illegal" in move(order, thrust, velocity, **rules).warnings
    ]
    assert found == illegal


def test_an_illegal_order_is_straight_on_unless_it_is_overruled():
    assert (move("P3 +1", 4, 8).ship.last_move, move("P3 +1", 4, 8).ship.helm.velocity) == ((0, 8), 8)
    overruled = move("P3 +1 !", 4, 8)
    assert (overruled.ship.helm.facing, overruled.ship.helm.velocity) == (9, 9)
    assert "it may turn 2 points, not 3" in overruled.warnings


def test_an_order_is_judged_against_the_thrust_left_when_the_ship_moves():
    assert play(battle(ship(thrust=4)), "1 order +4", "1 lose drive", "move").ship.helm.velocity == 0


def test_continuum_s_thrust_1_may_not_turn_two_turns_running():
    turns = ["1 order S1", "move", "next turn"] * 3
    assert [
        play(battle(ship(thrust=1, velocity=2), edition=edition), *turns).ship.helm.facing
        for edition in ("fb", "pc")
    ] == [3, 2]


def test_written_velocities_are_checked():
    assert "it is at velocity 6, not 8" in move("8+2", velocity=6).warnings
    assert "gives velocity 8, not 9" in move("+2: 9", velocity=6).warnings


def test_rolling_swaps_the_arcs_until_she_rolls_back():
    start = battle(ship(thrust=4, velocity=4, systems="Beam-2 (AP FP F)"))
    rolled = play(start, "1 order roll", "move", "next turn")
    beam = rolled.ship.design.systems[0]
    assert rolled.ship.arcs_of(beam, start.rules) == ("F", "FS", "AS")
    assert play(rolled, "1 order roll", "move").ship.arcs_of(beam, start.rules) == ("AP", "FP", "F")


@pytest.mark.parametrize(
    ("source", "velocity", "order", "new_velocity", "course", "facing", "end"),
    [
        ("PC 12.12, figure 1", 10, "TP3 MD6", 12, 329.04, 9, (-6, 10)),
        ("PC 12.12", 6, "MD4", 10, 0, 12, (0, 10)),
        ("PC 12.12", 0, "PR3", 3, 180, 12, (0, -3)),
        ("GZG-L, August 1999", 0, "MD6 TP6 PR2", 8, 0, 6, (0, 8)),
        ("ftLibShip's tests", 2, "MD3", 5, 0, 12, (0, 5)),
        ("orders go as written", 0, "MD6 TS3", 6, 0, 3, (0, 6)),
        ("a push is named for the way she moves", 4, "PS3", 5, 36.87, 12, (3, 4)),
        ("RP is a rotation", 0, "RP3 MD2", 2, 270, 9, (-2, 0)),
    ],
)
def test_vector(source, velocity, order, new_velocity, course, facing, end):
    moved = move(order, 6, velocity, movement="vector").ship
    assert (moved.helm.velocity, moved.helm.facing, moved.last_move) == (new_velocity, facing, end)
    assert moved.helm.course == pytest.approx(course, abs=0.005)


def test_a_ship_that_stops_keeps_its_arrow():
    helm = move("TP6 MD4", 6, 4, course=2, movement="vector").ship.helm
    assert (helm.velocity, helm.course) == (0, 60)


class TestEmergencyThrust:
    """Project Continuum 3.6."""

    @pytest.mark.parametrize(("thrust", "most"), [(4, 6), (3, 4)])
    def test_it_adds_half_of_thrust(self, thrust, most):
        assert move(f"+{most} ET", thrust, dice="1").ship.helm.velocity == most
        assert "illegal" in move(f"+{most + 1} ET", thrust).warnings

    @pytest.mark.parametrize(
        ("dice", "works", "thrust"),
        [("2 3", True, 4), ("1 5", True, 2), ("4 5", False, 2), ("6 6", False, 0)],
    )
    def test_the_roll(self, dice, works, thrust):
        moved = move("P3 +3 ET", 4, 8, dice=dice).ship
        assert (moved.helm.velocity, moved.thrust) == (11 if works else 8, thrust)

    def test_each_earlier_use_adds_a_die(self):
        played = play(move("P3 +3 ET", 4, 8, dice="2 3"), "next turn", "1 order S3 +1 ET", dice="1 1")
        assert [roll.count for roll in played.rolls] == [2]


@pytest.mark.parametrize(
    ("text", "vector", "part"),
    [
        ("P2 X4", False, "X4"),
        ("MD6", False, "MD6"),
        ("P2", True, "P2"),
        ("TP3 burn", True, "BURN"),
        ("P", False, "P"),
    ],
)
def test_an_unreadable_order_names_the_part_and_shows_an_example(text, vector, part):
    with pytest.raises(Refusal, match=f"“{part}”.*looks like"):
        parse_order(text, vector)


def test_an_unreadable_order_leaves_the_others_and_one_order_serves_several_ships():
    ordered = play(battle(*[ship(thrust=4)] * 3), "1-2 order +2")
    with pytest.raises(Refusal):
        play(ordered, "2,3 order +x")
    assert [each.helm.velocity for each in play(ordered, "move").battle.ships] == [2, 2, 0]


def test_a_ship_moved_alone_is_not_moved_again_with_the_rest():
    played = play(battle(ship(thrust=4), ship(velocity=3)), "1 order +2", "1 move", "move")
    assert (played.text.count("1 Test moves"), played.other.last_move, played.warnings) == (1, (0, 3), "")
    assert "already moved" in play(played, "move").warnings


def test_an_ftl_exit_takes_two_turns_and_needs_its_drive():
    warming = play(
        battle(ship(velocity=10, thrust=4, systems="FTL"), knocked="off"), "1 order FTL", "move", "next turn"
    )
    gone = play(warming, "move").ship
    assert (warming.ship.fate, gone.fate, gone.last_move) == ("", "jumped", (0, 5))
    assert play(warming, "1 3", "move", dice="6 1").ship.fate == ""


@pytest.mark.parametrize(("dice", "fate", "hull_lost"), [("1", "", 0), ("3 2", "jumped", 2), ("5", "", 40)])
def test_jumping_too_close(dice, fate, hull_lost):
    jumper = play(battle(ship(40, armour=5, systems="FTL")), "1 jump close", dice=dice).ship
    assert (jumper.fate, jumper.damage.hull) == (fate, hull_lost)


@pytest.mark.parametrize(
    ("written", "meant", "vector"),
    [
        ("1P+2", "P1 +2", False),
        ("2S", "S2", False),
        ("2s-1", "S2 -1", False),
        ("+2 1P", "+2 P1", False),
        ("1P 1S", "P1 S1", False),
        ("3TP 4MD", "TP3 MD4", True),
    ],
)
def test_the_digit_may_come_first(written, meant, vector):
    assert parse_order(written, vector) == parse_order(meant, vector)


def test_a_leading_velocity_is_still_one():
    assert parse_order("8P2+4", False) == parse_order("P2 +4", False)._replace(old_velocity=8)
