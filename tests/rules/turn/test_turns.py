"""Phases, initiative and the end of the turn."""

import pytest

from offcourse.rules.turn import phases
from tests.support import battle, halcyon, play, ship


def walk(state):
    seen = []
    while state.turn == 1:
        seen.append(state.phase)
        state = play(state, "next").battle
    return " ".join(seen)


@pytest.mark.parametrize(
    ("edition", "plain", "busy"),
    [
        (
            "fb",
            "orders initiative move fire",
            "orders initiative fighters launch move secondary allocate defence missiles fire repairs",
        ),
        ("ft2", "orders move fire", "orders move fighters fire repairs"),
        (
            "cd",
            "orders initiative move fire",
            "orders initiative launch fighters move secondary allocate dogfights missiles fire repairs",
        ),
        (
            "pc",
            "orders initiative move fire",
            "orders initiative launch fighters move secondary allocate dogfights defence missiles fire repairs",
        ),
        ("light", "orders move initiative fire", "orders move initiative fire"),
    ],
)
def test_phases_with_nothing_to_do_are_passed_over(edition, plain, busy):
    assert walk(battle(ship(), ship(), edition=edition)) == plain
    carrier = ship(systems="Hangar, Salvo rack (F), PDS, Marines")
    assert walk(play(battle(carrier, ship(), edition=edition), "1 launch", "1 lose pds").battle) == busy


def test_damage_survives_every_phase_and_the_next_turn_clears_the_fired_mark():
    hit = play(battle(halcyon(), ship()), "1 8 by 2", dice="6 1 1 1 1 1 1 6 1")
    later = play(hit, *["next"] * 5)
    assert (later.battle.turn, later.ship.damage) == (2, hit.ship.damage)
    assert (hit.other.turn.fired, later.other.turn.fired) == (True, False)


def test_initiative_re_rolls_ties_and_sides_then_alternate():
    ships = [ship(side=side) for side in ("Blue", "Blue", "Blue", "Red")]
    played = play(battle(*ships), "initiative", dice="3 3  2 5")
    goes = []
    for number in (4, 1, 2, 3):
        goes.append(phases.side_to_fire(played.battle))
        played = play(played, f"{number} fired")
    assert (goes, phases.side_to_fire(played.battle)) == (["Red", "Blue", "Blue", "Blue"], None)
    assert phases.side_to_fire(battle(*ships, edition="ft2")) == "Blue"


def test_regenerative_armour_follows_continuum_7_8():
    turn_2 = play(battle(ship(armour="1 4r")), "1 5", "next turn", dice="1 4 5 6")
    assert turn_2.ship.armour_left == (2,)
    assert play(turn_2, "next turn", "next turn", dice="6").ship.armour_left == (3,)
