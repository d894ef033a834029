"""Biomass, regrowth and drones."""

import pytest

from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.next_game import Refit, after_refit
from offcourse.rules.turn.phases import phases_in_play
from tests.rules.savasku.living import HOLDS, duel
from tests.support import play

GROW = ("1 power repair 6", "1 drones")


def test_growing_drones_after_six_damage_leaves_12_boxes_and_15_power():
    played = play(duel(), "1 6", *GROW, dice=HOLDS)
    assert (played.ship.hull_left, played.ship.power_generated, played.ship.damage.checks) == (12, 15, ())


def test_she_dies_when_damage_and_spending_meet():
    spent = play(duel(), "1 set spent 20")
    assert (spent.ship.boxes_to_check(spent.battle.rules), play(spent, "1 3").ship.destroyed) == (None, False)
    assert play(spent, "1 4").ship.destroyed
    last = play(spent, "1 3", "1 fire 2 5 F with pod", dice="1")
    assert last.ship.destroyed
    assert "kill her" in last.warnings


def test_she_cannot_spend_what_she_has_not_got():
    with pytest.raises(Refusal, match="takes 6 biomass"):
        play(duel(), "1 set spent 19", *GROW)


def test_drones_launch_the_turn_after_and_have_no_morale():
    grown = play(duel(morale="on"), *GROW)
    assert "not re-armed" in play(grown, "1 launch 1").warnings
    out = play(grown, "next turn", "1 launch", "1 group 1 strength 2")
    attacked = play(out, "1 group 1 attack 2", dice="4 5")
    assert (sum(attacked.other.armour_left), attacked.warnings) == (2, "")


def test_a_womb_holds_one_brood_and_grows_another_once_that_is_out():
    with pytest.raises(Refusal, match="no working womb that is empty"):
        play(duel(), *GROW, "1 drones")
    again = play(duel(), *GROW, "next turn", "1 launch", *GROW)
    assert [(each.strength, each.berth is None) for each in again.ship.flights] == [(6, True), (6, False)]


def test_returning_drones_become_biomass_and_their_place_is_used_again():
    back = play(duel(), *GROW, "next turn", "1 launch", "1 group 1 strength 4", "1 recover")
    assert (back.ship.hull_left, back.ship.flights[0].strength) == (22, 0)
    assert len(play(back, *GROW).ship.flights) == 1


def test_drones_are_absorbed_between_games_and_are_no_part_of_her_design():
    grown = play(duel(), *GROW, "1 group 1 strength 5").ship
    assert (after_refit(grown, Refit.NOTHING).hull_left, after_refit(grown, Refit.SYSTEMS).hull_left) == (
        23,
        23,
    )
    assert grown.afresh().design == duel().ships[0].design


@pytest.mark.parametrize(("die", "state", "left"), [(3, "lost", 24), (4, "working", 23)])
def test_repair_equal_to_its_mass_buys_a_try_on_4_and_success_takes_a_biomass(die, state, left):
    played = play(duel(), "1 lose stinger", "1 power repair 2", "1 repair", dice=f"{die}")
    assert (played.ship.state(4), played.ship.hull_left, played.warnings) == (state, left, "")


def test_too_little_repair_buys_nothing():
    hurt = play(duel(), "1 lose pod", "1 power repair 2")
    assert "repairs" not in phases_in_play(hurt.battle)
    assert "repairs" in phases_in_play(play(hurt, "1 power repair 3").battle)
    with pytest.raises(Refusal, match="nothing that her 2 Repair"):
        play(hurt, "1 regrow")
    assert "needs 3 Repair" in play(hurt, "1 regrow pod", dice="1").warnings


def test_a_generator_regrows_and_stays_until_it_is_lost_again():
    regrown = play(duel(), "1 6", "1 power repair 5", "1 regrow generator", "1 1", dice=f"{HOLDS} 4")
    assert regrown.ship.power_generated == 20


def test_repair_that_has_no_more_use_goes_back_to_attack():
    played = play(duel(), "1 lose stinger", "1 power attack 18 repair 2", "1 regrow", "next turn", dice="6")
    assert (played.ship.power.repair, played.ship.power.attack) == (0, 20)
