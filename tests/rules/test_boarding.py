"""Boarding: the older editions' contest, and Project Continuum's fight."""

from functools import cache

import icepool
import pytest

from offcourse.rules.boarding.contest import attacking_factors, chance_to_capture, defending_factors
from offcourse.rules.model.editions import EDITIONS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.turn.phases import phases_in_play
from offcourse.rules.turn.score import points_by_side
from tests.support import battle, play, ship


def four_against_two(edition="cd", **cells):
    return battle(ship(24, mass=80, points=200), ship(12, mass=40, points=100, **cells), edition=edition)


@pytest.mark.parametrize("edition", ["cd", "fb"])
def test_four_factors_take_two_in_the_second_round(edition):
    played = play(four_against_two(edition), "1 board 2", dice="3 3 2 1 6 4  6 5 4 4 3")
    assert (played.other.fate, attacking_factors(played.ship, played.battle.rules)) == ("captured", 3)
    assert points_by_side(played.battle) == {"Side 1": 100, "Side 2": 0}


def test_a_prize_counts_for_an_objective():
    played = play(four_against_two(), "objective Side 1 50 capture 2", "1 board 2", dice="6 6 6 6 1 1")
    assert points_by_side(played.battle)["Side 1"] == 150


def test_a_tie_costs_nothing_and_beaten_attackers_get_half_back():
    played = play(four_against_two(), "1 board 2", dice="1 1 1 1 2 2  1 1 1 2 3 3  1 1 1 6 6")
    assert (played.other.fate, attacking_factors(played.ship, played.battle.rules)) == ("", 2)


def test_twice_the_other_s_total_is_not_enough():
    played = play(four_against_two(), "1 board 2", dice="2 2 2 2 2 2  6 6 6 6 1")
    assert (played.other.fate, len(played.rolls)) == ("captured", 4)


@pytest.mark.parametrize(
    ("edition", "cells", "factors"),
    [
        ("cd", {"mass": 100}, (5, 5)),
        ("cd", {"mass": 100, "systems": "Troop berth 9"}, (5, 7)),
        ("cd", {"mass": 150, "civilian": "yes"}, (3, 1)),
        ("ft2", {}, (5, 5)),
        ("ft2", {"civilian": "yes"}, (5, 2)),
    ],
)
def test_factors(edition, cells, factors):
    one, rules = ship(23, **cells), EDITIONS[edition]
    assert (attacking_factors(one, rules), defending_factors(one, rules)) == factors


@pytest.mark.parametrize(
    ("cells", "warning"), [({"velocity": 2}, "within 1"), ({"course": 2}, "within a point")]
)
def test_velocities_and_courses_must_match(cells, warning):
    assert warning in play(four_against_two(**cells), "1 board 2", dice="6 6 6 6 1 1").warnings
    assert play(four_against_two(velocity=1, course=11), "1 board 2", dice="6 6 6 6 1 1").warnings == ""


@cache
def contest(attackers, defenders):
    def outcome(attack, defence):
        if attack > 2 * defence or defence > 2 * attack:
            return attack > defence
        if attack == defence:
            return icepool.Reroll
        return contest(attackers - (attack < defence), defenders - (defence < attack))

    if not attackers or not defenders:
        return icepool.Die([not defenders])
    return icepool.map(outcome, attackers @ icepool.d6, defenders @ icepool.d6)


@pytest.mark.parametrize("factors", [(1, 1), (4, 2), (2, 3), (4, 4)])
def test_the_odds_of_a_contest_are_icepool_s(factors):
    assert chance_to_capture(*factors) == pytest.approx(float(contest(*factors).probability(True)))


RAIDER = "Transporter-2, Boarding torpedo (F), Boarding magazine 2, 2x Fire control, 5x Marines"


def continuum(hull=40, systems="Marines", edition="pc", **rules):
    return battle(
        ship(40, mass=40, points=50, systems=RAIDER),
        ship(hull, mass=80, points=90, systems=systems),
        edition=edition,
        **rules,
    )


def test_five_boarders_meet_one_marine_and_four_parties():
    entry = "2 fight duel 1 parties 3,1 marines 0,0,1"
    played = play(continuum(), "1 board 2", entry, dice="4 5 4 6")
    assert (played.other.damage.hull, len(played.other.boarders), played.other.working("marines")) == (
        2,
        3,
        [],
    )
    assert played.other.repair_parties(played.battle.rules) == 0


def test_the_suggested_round_is_that_one():
    given = play(continuum(), "1 board 2", "2 fight duel 1 parties 3,1 marines 0,0,1", dice="4 5 4 6")
    assert play(continuum(), "1 board 2", "2 fight", dice="4 5 4 6").battle == given.battle


def test_a_transporter_2_at_10_carries_two_units_through_screen_1():
    fired = play(continuum(systems="Screen"), "1 fire 2 10 F with transporter", dice="4 6")
    sent = play(fired, "1 board 2")
    assert (len(sent.other.boarders), len(sent.ship.working("marines")), sent.other.damage.hull) == (2, 3, 0)
    assert "only 2 units" in play(fired, "1 board 2 marines 3").warnings


def test_a_boarding_torpedo_does_1_and_lands_two_marines_and_a_miss_uses_a_load():
    hit, miss = (play(continuum(), "1 fire 2 10 F with torpedo", dice=die) for die in "32")
    assert [
        (each.other.damage.hull, len(each.other.boarders), each.ship.shots_left(2)) for each in (hit, miss)
    ] == [
        (1, 2, 1),
        (0, 0, 1),
    ]


def test_in_other_editions_nobody_stays_aboard():
    played = play(continuum(edition="fb"), "1 fire 2 10 F with torpedo", dice="3")
    assert (played.other.boarders, "for the table to judge" in played.text) == ((), True)
    with pytest.raises(Refusal, match="one contest"):
        play(played, "1 board 2 marines 1")


def test_the_boarding_phase_is_there_only_for_boarders():
    assert "boarding" not in phases_in_play(continuum())
    assert "boarding" in phases_in_play(play(continuum(), "1 board 2").battle)


def test_boarders_who_take_the_last_box_take_a_prize_that_one_more_damage_destroys():
    taken = play(continuum(4, "PDS"), "1 board 2", "2 fight parties 0")
    assert (taken.other.fate, taken.other.hull_left, points_by_side(taken.battle)["Side 1"]) == (
        "captured",
        1,
        90,
    )
    assert play(taken, "2 1").other.destroyed


def test_a_check_by_boarders_has_its_knock_and_kills_no_marine():
    aboard = play(continuum(16, "Marines, PDS"), "1 board 2", "next turn")
    played = play(aboard, "2 fight duel 0 parties 0 marines 0", "next turn", dice="6 6 6 2")
    assert (played.other.damage.lost, len(played.other.boarders)) == ((1,), 5)
    assert played.other.helm.facing != 12


def test_a_check_by_guns_kills_marines_of_either_side_but_not_those_who_have_just_come():
    aboard = play(continuum(16, knocked="off"), "1 board 2 marines 2")
    assert len(play(aboard, "2 4", "check", dice="6").other.boarders) == 2
    later = play(aboard, "next turn", "2 4", "check", dice="6 6 5")
    assert (later.other.working("marines"), len(later.other.boarders)) == ([], 1)


@pytest.mark.parametrize(
    ("dice", "marines", "screen"),
    [
        ("1", 5, True),
        ("2", 4, True),
        ("3", 4, True),
        ("4 3", 4, True),
        ("4 4", 5, True),
        ("5", 4, False),
        ("6", 5, False),
    ],
)
def test_a_commando_raid(dice, marines, screen):
    played = play(
        continuum(systems="Screen"), "1 fire 2 10 F with transporter", "1 raid 2 screen", dice=f"5 1 {dice}"
    )
    assert (len(played.ship.working("marines")), bool(played.other.working("screen"))) == (marines, screen)
    assert (played.other.damage.wrecked, played.warnings) == (() if screen else (0,), "")


def test_marines_sent_to_a_friend_defend_her():
    state = battle(
        ship(40, side="Blue", systems="2x Marines"),
        ship(40, side="Blue"),
        ship(40, systems="Marines"),
        edition="pc",
    )
    played = play(state, "1 board 2", "3 board 2", "2 fight parties 0", dice="1 4")
    assert (len(played.other.boarders), played.other.damage.hull) == (2, 0)


@pytest.mark.parametrize("state", [four_against_two(), continuum()])
def test_a_dummy_that_is_boarded_vanishes(state):
    assert "There is no ship" in play(state, "2 dummy", "1 board 2").text


@pytest.mark.parametrize(
    ("edition", "entries"), [("cd", ["1 board 2"]), ("pc", ["1 board 2 parties 2", "2 fight"])]
)
def test_a_ship_that_has_surrendered_is_taken_with_no_dice(edition, entries):
    played = play(four_against_two(edition), *entries[:-1], "2 surrender", entries[-1])
    assert (played.other.fate, played.other.damage.hull, played.other.boarders) == ("captured", 0, ())


def test_a_capture_is_headed_as_one():
    assert play(four_against_two(), "1 board 2", dice="6 6 6 6 1 1").text.startswith(
        "2 Test is captured by Side 1"
    )


def test_boarders_who_take_her_promise_no_check():
    state = play(four_against_two("pc"), "2 set hull 4", "1 board 2 parties 4")
    played = play(state, "2 fight parties 0,0,0,0")
    assert (played.other.fate, played.other.hull_left, "check" in played.text) == ("captured", 1, False)


def test_leaving_the_boarding_phase_warns_of_a_round_not_fought():
    state = play(four_against_two("pc"), "1 board 2 parties 1", "phase boarding")
    assert "have not been fought" in play(state, "phase repairs").warnings
