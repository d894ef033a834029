"""Picking forces for a battle."""

import pytest

from offcourse.play.editing.forces import Forces
from offcourse.play.starting import next_title
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from tests.support import battle, halcyon, ship


def picked(*points):
    forces = Forces()
    for each in points:
        forces.pick(forces.sides[0], ship(points=each))
    return forces, forces.sides[0]


def test_two_sides_start_facing_each_other_with_numbers_of_their_own():
    forces, _ = picked(1, 1)
    forces.pick(forces.sides[1], ship())
    ships = [each for fleet in forces.fleets for each in fleet.ships]
    assert [(each.side, each.number, each.helm.facing) for each in ships] == [
        ("Blue", 1, 3),
        ("Blue", 2, 3),
        ("Red", 21, 9),
    ]


def test_a_stated_heading_is_kept_until_the_side_s_is_chosen():
    forces = Forces()
    force = forces.bring(Fleet("Home", (halcyon(),)))
    assert force.ships[0].helm == halcyon().helm
    force.set_heading(6, 4)
    assert force.ships[0].start == Helm(4).on_point(6)


def test_ships_are_dealt_evenly_by_points():
    forces, blue = picked(100, 300, 100, 100)
    forces.set_player_count(blue, 2)
    assert [pick.player for pick in blue.picks] == ["Blue 2", "Blue 1", "Blue 2", "Blue 2"]


def test_the_other_side_gets_as_many_players_until_its_own_are_chosen():
    forces, blue = picked()
    forces.set_player_count(blue, 4)
    assert len(forces.sides[1].players) == 4
    forces.set_player_count(forces.sides[1], 3)
    assert len(blue.players) == 4


def test_handing_over_one_ship_moves_no_other_and_survives_a_change_of_name():
    _, blue = picked(100, 100, 100, 100)
    blue.set_players(["Ann", "Bo"])
    blue.hand_over(blue.picks[:1], "Bo")
    blue.set_players(["Ann", "Bob"])
    assert [pick.player for pick in blue.picks] == ["Bob", "Bob", "Ann", "Bob"]


def test_base_numbers_swap_and_run_in_sequence():
    forces, blue = picked(1, 1, 1)
    forces.set_number(blue.picks[0], 3)
    assert [pick.number for pick in blue.picks] == [3, 2, 1]
    forces.number_from(blue, 7)
    assert [pick.number for pick in blue.picks] == [7, 8, 9]


def test_reinforcements_cannot_take_a_number_that_is_on_the_table():
    forces = Forces(battle(halcyon()))
    forces.pick(forces.sides[0], ship())
    with pytest.raises(Refusal, match="Halcyon already has base number 1"):
        forces.set_number(forces.sides[0].picks[0], 1)


def test_two_sides_cannot_share_a_name():
    forces, blue = picked()
    with pytest.raises(Refusal, match="already a side called “red”"):
        forces.rename(blue, "red")


def test_a_reinforcement_takes_the_next_name_and_base_of_its_class():
    sisters = [ship(name=f"Wren {n}", side="Blue") for n in (1, 2)]
    forces = Forces(battle(*sisters))
    forces.pick(forces.sides[0], sisters[0])
    assert ([each.title for each in forces.sides[0].ships], forces.sides[0].first_number) == (["3 Wren 3"], 3)


@pytest.mark.parametrize(
    ("side", "player"), [("Outer Worlds League (OWL) Navy", "OWL 1"), ("Thistle Reach", "Thistle 1")]
)
def test_unnamed_players_are_told_apart_in_a_narrow_column(side, player):
    force = Forces().add_side(side)
    force.set_player_count(1)
    assert force.players == [player]


def test_a_long_title_is_cut_between_words():
    title = "Tuesday Squadron against the Outer Worlds League"
    assert next_title(title, 2) == "Tuesday Squadron against the Outer, game 2"
