"""Missiles, fighter attacks and dogfights."""

import pytest

from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship


@pytest.mark.parametrize(
    ("source", "entry", "dice", "armour_left", "hull"),
    [
        ("PC 6.5", "1 salvo pds 1", "2  6 1", 50, 0),
        ("PC 6.5", "1 salvo beams 2", "5  4 6 2  1 1 1 4", 46, 3),
        ("PC 6.4", "1 missile pds 1 beams 1", "4 5  3 3 3", 45, 4),
        ("PC 6.4", "1 missile pds 1", "5", 50, 0),
        ("PC 6.4", "1 missile beams 1", "6", 50, 0),
    ],
)
def test_missiles(source, entry, dice, armour_left, hull):
    played = play(battle(ship(200, armour=50, systems="PDS, 2x Beam-1")), entry, dice=dice)
    assert (played.ship.armour_left, played.ship.damage.hull, played.warnings) == ((armour_left,), hull, "")


def test_point_defence_fires_once_a_turn():
    start = battle(ship(systems="PDS, Beam-1, Fire control"), ship())
    defended = play(start, "1 missile pds 1 beams 1", dice="6 6")
    assert "0 PDS free" in play(defended, "1 missile pds 1", dice="6").warnings
    with pytest.raises(Refusal, match="has fired this turn"):
        play(defended, "1 f 2 6 F")


def test_fighters_attack_with_what_point_defence_leaves():
    start = battle(ship(systems="Hangar"), ship(200, systems="2x PDS, Screen"))
    played = play(start, "1 launch", "1 group 1 attack 2 pds 2", dice="4 6 1  4 5 6 4")
    flight = played.ship.flights[0]
    assert (flight.strength, flight.endurance, played.other.damage.hull) == (3, 5, 4)


def test_a_dogfight_as_in_continuum_8_10():
    start = battle(
        ship(systems="Hangar", fighters="standard (5)"), ship(systems="Hangar", fighters="standard (4)")
    )
    played = play(start, "1 group 1 dogfight 2 group 1", dice="2 2 6 4 1  3  3 1 5 5")
    assert [each.flights[0].strength for each in played.battle.ships] == [3, 1]
