"""A correction that makes one part of a later step impossible leaves the rest of that step standing."""

import pytest

from offcourse.play.rollers import ListedDice
from offcourse.rules.combat.flight.defences import Defence
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.fighters import Launch
from offcourse.rules.combat.flight.strikes import RollAttacks
from offcourse.rules.engine.together import Together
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


def test_the_rest_of_a_volley_at_fighters_fires_when_one_gun_is_taken_away(battle_path):
    game = new_game(battle_path, ship(systems="Beam-2, Beam-3, Fire control"), ship(systems="Hangar"))
    enter(game, "2 launch", "")
    enter(game, "1 f 2 group 1 6 F with beam-2, beam-3", "6 6")
    enter(game, "step 1 add 1 lose beam-3", "")
    assert game.battle.ships[1].flights[0].strength == 5


def test_the_other_attacks_on_the_board_stand_when_the_first_is_impossible(battle_path):
    game = new_game(battle_path, ship(systems="Hangar"), ship(80), ship(systems="Hangar"))
    game.act(Together((Launch(1), Launch(3))), None)
    attacks = tuple(FighterAttack(carrier, 0, 2, Defence()) for carrier in (1, 3))
    game.act(RollAttacks(fighters=attacks), ListedDice("4 4 4 1 1 1  4 1 1 1 1 1"))
    enter(game, "step 1 add 1 group 1 strength 0", "")
    assert game.battle.ships[1].damage.hull == 1


def test_a_list_inside_one_of_several_commands_is_thinned_too(battle_path):
    game = new_game(battle_path, ship(systems="2x Hangar"), ship(systems="Hangar"))
    game.act(Together((Launch(1, (0, 1)), Launch(2, (0,)))), None)
    enter(game, "step 1 add 1 group 1 strength 0", "")
    out = {each.id: [flight.berth is None for flight in each.flights] for each in game.battle.ships}
    assert out == {1: [False, True], 2: [True]}


def test_no_other_group_is_launched_in_place_of_one_that_is_gone(battle_path):
    game = new_game(battle_path, ship(systems="2x Hangar"))
    enter(game, "1 launch 1", "")
    enter(game, "step 1 add 1 group 1 strength 0", "")
    assert game.battle.ships[0].flights[1].berth is not None


def test_as_many_emp_hits_are_spent_as_she_still_has(battle_path):
    game = new_game(battle_path, ship(systems="EMP-2, Fire control"), ship(systems="FTL, Screen"))
    enter(game, "1 f 2 6 F", "5 5")
    enter(game, "2 emp ftl, screen", "6 6")
    enter(game, "step 1 die 2 is 1", "")
    assert game.battle.ships[1].damage.lost == (0,)


def test_a_bolt_still_bursts_when_another_ship_in_its_blast_is_taken_out(battle_path):
    game = new_game(battle_path, ship(80), ship(80))
    enter(game, "1 bolt 1 also 2", "3 4")
    enter(game, "step 1 add 2 remove", "")
    assert game.battle.ships[0].damage.hull == 3
