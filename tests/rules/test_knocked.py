"""Every face of every table of the house rule, from the blog post, and of Project Continuum 12.11."""

import pytest

from offcourse.rules import knocked
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine.action import resolve
from offcourse.rules.model.helm import Helm
from tests.support import battle, halcyon, play, ship

FACES = range(1, 7)


def knock(dice, damage=3, ship_cells=None, **rules):
    """A ship with no systems, so that the first die is the house rule's."""
    return play(battle(ship(**{"velocity": 12} | (ship_cells or {})), **rules), f"1 {damage}", dice=dice)


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(
    ("damage", "edition", "knocked_on"),
    [
        (3, "fb", {6}),
        (6, "fb", {4, 5, 6}),
        (9, "fb", {2, 3, 4, 5, 6}),
        (3, "light", {1}),
        (6, "light", {1, 2, 3}),
    ],
)
def test_the_extra_die_uses_the_check_s_target(damage, edition, knocked_on, face):
    played = knock(f"{face} 1" if face in knocked_on else f"{face}", damage, edition=edition)
    assert played.ship.helm.facing == (2 if face in knocked_on else 12)
    assert ("holds her course" in played.text) == (face not in knocked_on)


@pytest.mark.parametrize(("face", "course"), list(zip(FACES, (2, 1, 1, 11, 11, 10), strict=True)))
def test_the_cinematic_table(face, course):
    assert knock(f"6 {face}").ship.helm == Helm(12, course % 12 * 30, course)


@pytest.mark.parametrize(("face", "course"), list(zip(FACES, (30, 30, 30, 330, 330, 330), strict=True)))
def test_the_vector_arrow_table(face, course):
    assert knock(f"6 {face} 12", movement="vector").ship.helm == Helm(12, course, 12)


@pytest.mark.parametrize(
    ("d12", "facing"), list(zip(range(1, 13), (10, 11, 12, 1, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
)
def test_the_tumble_counts_from_the_present_facing(d12, facing):
    assert (
        knock(f"6 1 {d12}", ship_cells={"facing": 9, "course": 4}, movement="vector").ship.helm.facing
        == facing
    )


@pytest.mark.parametrize("first", FACES)
@pytest.mark.parametrize(("second", "adds"), list(zip(FACES, (0, 0, 0, 6, 6, 6), strict=True)))
def test_two_d6_as_a_d12(first, second, adds):
    assert knock(f"6 1 {first} {second}", movement="vector", d12="2d6").ship.helm.facing == first + adds


@pytest.mark.parametrize(("first", "second", "d12"), [(4, 2, 4), (4, 5, 10), (6, 6, 12), (1, 3, 1)])
def test_the_tumble_is_reported_as_the_d12_that_it_stands_for(first, second, d12):
    owing = resolve(battle(ship(), movement="vector", d12="2d6"), Volley(1, (Hit(3),))).battle
    assert resolve(owing, RollCheck(1), [6, 1, first, second]).events[-1].facing_points == d12


def test_the_arrow_keeps_its_free_angle():
    assert knock(
        "6 2 5", ship_cells={"course": "329.04deg", "facing": 9}, movement="vector"
    ).ship.helm == Helm(12, 359.04, 2)


def test_the_dice_are_asked_for_by_name():
    def asked(dice, **rules):
        return [(roll.roller, roll.name, roll.count, roll.sides) for roll in knock(dice, **rules).rolls]

    assert asked("6 1") == [("1 Test", "course", 1, 6), ("1 Test", "direction", 1, 6)]
    assert asked("6 1 1", movement="vector")[1:] == [("1 Test", "arrow", 1, 6), ("1 Test", "tumble", 1, 12)]
    assert asked("6 1 1 1", movement="vector", d12="2d6")[2] == ("1 Test", "tumble", 2, 6)
    both = asked("6 1 6 1", movement="vector", knocked="continuum")
    assert [each[:2] for each in both] == [
        ("1 Test", name) for name in ("facing", "direction", "course", "arrow")
    ]
    assert [each[1] for each in asked("6 1", knocked="continuum")] == ["course", "direction"]


def test_the_extra_die_is_labelled_for_the_table():
    assert knock("6 1").rolls[0].labels == ("Knocked off course",)


def test_several_knocks_follow_on_and_the_next_turn_starts_from_the_last():
    twice = play(battle(ship(velocity=4)), "1 3", "1 3", dice="6 1  5 2")
    assert (twice.ship.helm.facing, twice.ship.turn.knocks, twice.ship.turn.before_knock.facing) == (3, 2, 2)
    moved = play(twice, "next turn", "move").ship
    assert (moved.last_move, moved.turn.knocks) == ((4, 0), 0)


def test_no_die_when_switched_off_exempt_or_destroyed():
    assert (
        knock("", knocked="off").rolls
        == knock("", ship_cells={"exempt": "yes"}).rolls
        == knock("", 12).rolls
        == []
    )


def test_a_halted_ship_is_knocked_too():
    assert knock("6 4 6", ship_cells={"velocity": 0}, movement="vector").ship.helm == Helm(0, 330, 6)


def test_a_ship_uses_its_own_movement_system():
    assert knock("6 1 6", ship_cells={"movement": "vector"}).ship.helm == Helm(12, 30, 6)
    assert knock("6 1", ship_cells={"movement": "cinematic"}, movement="vector").ship.helm == Helm(12, 60, 2)


def test_the_core_systems_modifier_does_not_apply():
    assert knock("1 1 1  6 1", core="on").ship.helm.facing == 2


@pytest.mark.parametrize(("face", "course"), list(zip(FACES, (1, 1, 1, 11, 11, 11), strict=True)))
def test_continuum_turns_one_point(face, course):
    assert knock(f"6 {face}", knocked="continuum").ship.helm == Helm(12, course * 30, course)


@pytest.mark.parametrize(
    ("dice", "course", "facing"), [("5 5", 0, 12), ("6 1 5", 0, 1), ("5 6 4", 330, 12), ("6 4 6 1", 30, 11)]
)
def test_continuum_makes_two_checks_in_vector(dice, course, facing):
    assert knock(dice, movement="vector", knocked="continuum").ship.helm == Helm(12, course, facing)


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        ({}, 1 / 2),
        ({"movement": "vector"}, 1 / 2),
        ({"knocked": "off"}, 0),
        ({"knocked": "continuum"}, 1 / 2),
        ({"knocked": "continuum", "movement": "vector"}, 3 / 4),
    ],
)
def test_the_chance_of_a_knock_on_4_plus(rules, chance):
    state = battle(ship(), **rules)
    assert knocked.chance(state.ships[0], 4, state.rules) == chance


def test_what_the_card_says():
    text = play(battle(halcyon(), movement="vector"), "1 14", dice="5 2 1 3 4 2 1 6  4 5 5").text
    assert text.startswith("1 Halcyon is knocked off course.")
    assert "Turn the course arrow 1 point to port. Turn the model 5 points to starboard, to face 7." in text
    assert "Lost: Beam-2 (FP F FS), PDS. Drive damaged: thrust 3." in text
    assert "Rows 1 and 2 gone: one check, lost on 4+." in text
    assert "2 points to port, to face 10" in knock("6 1 10", movement="vector").text
    assert "Turn the model 2 points to port, to course 10." in knock("6 6").text


def test_the_arcs_reminder_is_only_for_a_ship_that_has_yet_to_fire():
    start = battle(ship(systems="Beam-3 (F), Beam-2 (FP)"))
    assert "what was dead ahead is now in FP (Beam-2)" in play(start, "1 3", dice="1 1 6 1").text
    assert "now between FP (Beam-2) and F (Beam-3)" in play(start, "1 3", dice="1 1 6 2").text
    assert "arcs have moved" not in play(start, "1 fired", "1 3", dice="1 1 6 1").text
