"""Taking survivors into another game."""

from dataclasses import replace

import pytest

from offcourse.rules.model.marks import Flight
from offcourse.rules.setup.next_game import Refit, next_game
from offcourse.rules.turn.score import points_by_side, series_points
from tests.support import battle, halcyon, play, ship


@pytest.fixture
def fought():
    """Halcyon has lost her 3 armour, 4 hull and her PDS. Ship 2 is a wreck."""
    ships = halcyon(points=200, player="Ann"), ship(points=100, side="Red"), ship(points=60, side="Red")
    return play(
        battle(*ships, movement="vector"), "1 7", "1 lose pds", "2 99", "next turn", "end battle"
    ).battle


def test_wrecks_are_left_out_and_the_rest_keep_their_places(fought):
    after = next_game(fought)
    assert [(each.number, each.side, each.player) for each in after.ships] == [
        (1, "Side 1", "Ann"),
        (3, "Red", ""),
    ]
    assert after.rules == fought.rules
    assert after.turn == 1
    assert not after.ended


@pytest.mark.parametrize(
    ("refit", "hull", "armour", "lost"),
    [
        (Refit.NOTHING, 14, 0, 1),
        (Refit.SYSTEMS, 14, 0, 0),
        (Refit.SOME_HULL, 16, 2, 0),
        (Refit.EVERYTHING, 18, 3, 0),
    ],
)
def test_each_refit(fought, refit, hull, armour, lost):
    refitted = next_game(fought, {1: refit}).ships[0]
    assert refitted.hull_left == hull
    assert refitted.armour_left == (armour,)
    assert len(refitted.damage.lost) == lost


def test_a_ship_can_stay_behind(fought):
    assert [each.number for each in next_game(fought, {1: Refit.LEFT_OUT}).ships] == [3]


def test_old_damage_scores_nothing_and_a_kill_scores_the_rest(fought):
    second = next_game(fought)
    assert points_by_side(second) == {"Side 1": 0, "Red": 0}
    assert points_by_side(play(second, "1 99").battle) == {"Side 1": 0, "Red": 150}


def test_the_series_adds_up_every_game(fought):
    third = next_game(play(next_game(fought), "3 1").battle)
    assert series_points(third) == {"Side 1": 100 + 15, "Red": 50}
    assert third.game == 3


def test_fighters_start_aboard_with_their_losses():
    carrier = battle(ship(systems="Hangar"))
    group = carrier.ships[0].design.groups[0]
    flying = replace(carrier, ships=(carrier.ships[0].with_flight(0, Flight(4, 1, None)),))
    assert next_game(flying).ships[0].flights == (Flight(4, group.endurance, 0),)
