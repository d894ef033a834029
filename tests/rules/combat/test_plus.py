"""Damage that was rolled at the table adds to a volley. Within 12 MU a Beam-2 has two dice, and a gatling six."""

import pytest

from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship

DUEL = battle(ship(systems="Beam-2, Gatling, Gravitic gun-2, Fire control"), ship(200))


@pytest.mark.parametrize("guns", ["", "with all", "with beam, gatling, gravitic"])
def test_every_gun_that_has_dice_is_still_rolled(guns):
    assert play(DUEL, f"1 f 2 6 F {guns} plus 5", dice="4 4  4 4 4 1 1 1").other.damage.hull == 10


@pytest.mark.parametrize("guns", ["", "with beam, gravitic"])
def test_a_gun_that_the_damage_is_said_to_be_for_fires_and_is_not_rolled(guns):
    played = play(DUEL, f"1 f 2 6 F {guns} plus 5 for gatling", dice="4 4")
    assert played.other.damage.hull == 7
    assert played.ship.turn.used == (0, 1, 2)


def test_for_needs_the_damage():
    with pytest.raises(Refusal, match="Give the damage"):
        play(DUEL, "1 f 2 6 F for gatling")
