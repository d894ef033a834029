"""A correction that makes one part of a later step impossible leaves the rest of that step standing."""

import pytest

from tests.support import enter, new_game, ship


@pytest.fixture
def game(battle_path):
    """At 6 MU a Beam-2 has two dice and a Beam-3 has three, and each 4 does a point of damage."""
    game = new_game(
        battle_path, ship(name="Wren", systems="Beam-2, Beam-3, Fire control"), ship(40, name="Flint")
    )
    enter(game, "2 set velocity 4")
    enter(game, "1 fire 2 range 6 arc F with beam-2, beam-3", dice="4 4  4 4 4")
    return game


@pytest.mark.parametrize(("lost", "damage"), [("beam-3", 2), ("beam-2", 3)])
def test_the_rest_of_a_volley_fires_when_one_gun_is_taken_away(game, lost, damage):
    enter(game, f"step 1 add 1 lose {lost}", dice="")
    assert game.battle.ships[1].damage.hull == damage


def test_a_volley_is_left_out_when_every_gun_is_taken_away(game):
    for gun in ("beam-2", "beam-3"):
        enter(game, f"step 1 add 1 lose {gun}", dice="")
    assert game.battle.ships[1].damage.hull == 0
