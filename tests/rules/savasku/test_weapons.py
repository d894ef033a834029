"""Stingers, the three pods and spicules."""

import icepool
import pytest

from offcourse.play.forms.preview import preview
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.combat.flight.suggestions import suggested
from offcourse.rules.model.errors import Refusal
from offcourse.rules.savasku.sharing import attack_left
from tests.rules.savasku.living import SHARE, duel, living
from tests.support import battle, lost, play, ship


def test_attack_12_buys_four_stinger_dice_at_20_a_lance_and_a_spicule():
    state = duel(enemy=ship(100, mass=100, armour=4, systems="Heavy missile"))
    stung = play(state, SHARE, "1 fire 2 range 20 arc F power 8", dice="4 5 1 1")
    assert (lost(stung), attack_left(stung.ship)) == ((2, 0), 4)
    lanced = play(stung, "1 fire 2 10 F with lance", dice="4 5")
    assert (lost(lanced), attack_left(lanced.ship), lanced.ship.hull_left) == ((3, 4), 1, 23)
    defended = play(lanced, "1 missile pds 1", dice="5")
    assert (attack_left(defended.ship), defended.ship.hull_left, defended.warnings) == (0, 23, "")


@pytest.mark.parametrize(
    ("distance", "dice"), [(12, 40), (12.5, 20), (24, 20), (36, 10), (48, 5), (60, 2), (72, 1)]
)
def test_the_price_of_a_die_doubles_with_each_12(distance, dice):
    played = play(duel(", Generator 20"), "1 power attack 40", f"1 fire 2 {distance} F", dice="1 " * dice)
    assert attack_left(played.ship) == (8 if distance > 48 else 0)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("73 F", "reaches only 72"),
        ("60 F", "needs 16 Attack, and she has 12"),
        ("20 F power 1", "need 2 power"),
        ("25 F with pod", "no “pod” that can fire"),
        ("5 F with pod power 3", "Power is for stingers"),
        ("5 F with lance, leech", "are alike"),
    ],
)
def test_what_cannot_be_fired(entry, why):
    with pytest.raises(Refusal, match=why):
        play(duel(), SHARE, f"1 fire 2 {entry}")


def test_more_power_than_she_has_draws_a_warning():
    assert "needs 13 Attack" in play(duel(), SHARE, "1 fire 2 5 F power 13", dice="1 " * 13).warnings


def test_one_stinger_takes_it_all_and_the_other_is_kept_for_another_target():
    state = battle(living(", Stinger (F), Cortex"), ship(50), ship(50))
    first = play(state, SHARE, "1 fire 2 5 F power 7", dice="4 " * 7)
    assert first.ship.turn.splitting
    second = play(first, "1 fire 3 5 F", dice="4 " * 5)
    assert ([each.damage.hull for each in second.battle.ships], second.warnings) == ([0, 7, 5], "")


def test_stingers_have_what_the_pods_of_their_volley_leave():
    played = play(duel(), SHARE, "1 fire 2 5 F with all", dice="1 " * 9 + "2")
    assert (attack_left(played.ship), played.ship.damage.consumed) == (0, 1)


def test_at_fighters_a_stinger_pays_for_one_die():
    state = duel(enemy=ship(50, systems="Hangar"))
    played = play(state, SHARE, "2 launch", "1 fire 2 group 1 20 F", dice="6")
    assert (played.other.flights[0].strength, attack_left(played.ship)) == (5, 10)


@pytest.mark.parametrize(("distance", "needs"), [(6, 3), (12, 4), (18, 5), (24, 6)])
def test_a_lance_hits_by_the_range(distance, needs):
    entries = (SHARE, f"1 fire 2 {distance} F with pod")
    assert lost(play(duel(), *entries, dice=f"{needs - 1}")) == (0, 0)
    assert lost(play(duel(), *entries, dice=f"{needs} 6")) == (1, 5)


def leeched(state=None):
    return play(state or duel(), SHARE, "1 fire 2 5 F with leech", dice="3")


def test_a_leech_does_2_at_once_and_2_as_each_later_turn_ends():
    turns = [leeched()]
    for _ in range(3):
        turns.append(play(turns[-1], "next turn"))
    assert [lost(each) for each in turns] == [(2, 0), (2, 0), (4, 0), (4, 2)]
    assert turns[-1].other.hull_taken == ((0, 2),)


def test_a_leech_that_finishes_a_row_has_its_check_and_its_knock():
    state = leeched(duel(enemy=ship(16, velocity=4, systems="PDS")))
    burned = play(state, "next turn", "next turn", dice="6 6 2")
    assert (burned.other.damage.lost, burned.other.helm.facing != 12) == ((0,), True)


@pytest.mark.parametrize(("parties", "needs"), [(1, 6), (2, 5), (3, 4)])
def test_repair_parties_kill_a_leech_and_repair_nothing_else(parties, needs):
    failed = play(leeched(), f"2 leech {parties}", dice=f"{needs - 1}")
    assert (len(failed.other.leeches), failed.other.repair_parties(failed.battle.rules)) == (1, 5 - parties)
    assert "already tried" in play(failed, "2 leech 1", dice="1").warnings
    killed = play(leeched(), f"2 leech {parties}", "next turn", "next turn", dice=f"{needs}")
    assert lost(killed) == (2, 0)


def test_a_living_ship_spends_repair_on_a_leech():
    played = play(leeched(duel(enemy=living())), "2 power repair 3", "2 leech", dice="4")
    assert (played.other.leeches, played.other.turn.repair_spent, played.warnings) == ((), 3, "")


@pytest.mark.parametrize(("edition", "dice"), [("fb", "6"), ("cd", "4 4 5 1")])
def test_an_interceptor_pod_is_a_scattergun(edition, dice):
    played = play(duel(edition=edition), SHARE, "1 salvo scatter 1", dice=f"3 {dice}")
    assert (played.ship.damage.hull, played.ship.damage.consumed, attack_left(played.ship)) == (0, 1, 9)


def test_a_spicule_needs_power_and_covers_no_friend():
    assert "0 PDS free" in play(duel(), "1 power move 20", "1 missile pds 1", dice="6").warnings
    state = battle(living(", ADFC", side="Blue"), ship(50, side="Blue"))
    assert "too few more" in play(state, SHARE, "2 missile pds 1 from 1", dice="6").warnings


@pytest.mark.parametrize("attack", [0, 1, 3, 4, 12])
def test_the_suggested_defence_is_within_her_attack(attack):
    state = play(duel(", 2x Spicule"), f"1 power attack {attack}").battle
    (defence,) = suggested(state, [parse_entry("1 salvo", state)])
    assert min(attack, 1) <= defence.pds + 3 * defence.scatter <= attack


BEAM = icepool.d6.map({1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2 + icepool.Again}, again_depth=12, again_end=0)


@pytest.mark.parametrize(
    ("entry", "damage"),
    [
        ("20 F power 8", 4 @ BEAM),
        ("10 F with pod", (icepool.d6 >= 4) @ icepool.d6),
        ("10 F with leech", (icepool.d6 >= 4) * 2),
        ("14 F with all", 4 @ BEAM + (icepool.d6 >= 5) @ icepool.d6),
    ],
)
def test_the_odds_are_icepool_s(entry, damage):
    state = play(duel(), SHARE).battle
    odds = preview(state, parse_entry(f"1 fire 2 {entry}", state)).odds
    for amount in range(min(8, len(odds.damage))):
        assert odds.damage[amount] == pytest.approx(float(damage.probability(amount)), abs=1e-6)


def test_spent_biomass_brings_a_kill_nearer_and_no_check():
    state = play(duel(enemy=living()), "2 set spent 21", "2 power move 0", SHARE).battle
    odds = preview(state, parse_entry("1 fire 2 5 F with pod", state)).odds
    assert (odds.check, odds.kill) == (0, pytest.approx(4 / 6 * 4 / 6))


def test_a_pod_s_result_is_headed_by_its_damage():
    assert play(play(duel(), SHARE), "1 fire 2 5 F with lance", dice="6 3").text.startswith("2 Foe takes 3")


def test_repairing_first_warns_of_the_leech():
    state = leeched(duel(enemy=ship(100, "Foe", mass=100, systems="Beam-1")))
    assert "has a leech" in play(state, "2 lose beam", "2 repair", dice="1").warnings
