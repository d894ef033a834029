"""Threshold checks, and what failed systems cause."""

from dataclasses import replace

import pytest

from offcourse.rules.damage.checks import RollCheck, RollChecks
from offcourse.rules.engine.action import Refused, resolve
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, POWER_CORE
from offcourse.rules.turn.upkeep import breach_dice
from tests.support import battle, owing, play, ship, states


@pytest.mark.parametrize(
    ("source", "cells", "rules", "hits", "targets"),
    [
        ("FB1 p.5", {"hull": 12}, {}, [2], []),
        ("FB1 p.5", {"hull": 12}, {}, [3, 3, 3], [6, 5, 4]),
        ("PC 4.11", {"hull": 12}, {}, [7], [4]),
        ("FB1 p.5", {"hull": 12}, {}, [3, 6], [6, 3]),
        ("FB1 p.5", {"hull": 12}, {}, [9], [2]),
        ("PC 4.11, not in the last row", {"hull": 12}, {}, [9, 2], [2]),
        ("rows are not fractions", {"hull": 26}, {}, [6], []),
        ("rows are not fractions", {"hull": 26}, {}, [7, 6], [6]),
        ("rows are not fractions", {"hull": 26}, {}, [7, 7, 5], [6, 5]),
        ("rows are not fractions", {"hull": 26}, {}, [7, 7, 6], [6, 5, 4]),
        ("empty rows are no thresholds", {"hull": 2}, {}, [1], [6]),
        ("armour is no threshold", {"hull": 12, "armour": 9}, {}, [11], []),
        ("deep rows", {"hull": 12, "rows": 6}, {}, [2] * 5, [6, 5, 4, 3, 2]),
        ("deep rows, held", {"hull": 12, "rows": 6}, {"deep": "hold"}, [2] * 5, [6, 5, 4, 4, 4]),
        ("no roll is always safe", {"hull": 12, "rows": 6}, {}, [8], [0]),
        ("one check per row", {"hull": 12}, {"skipped": "each"}, [9], [6, 5, 4]),
        ("FT2 escort", {"hull": 8, "mass": 16}, {"edition": "ft2"}, [4, 3], [6]),
        ("PC 2.6", {"hull": 12}, {"edition": "pc"}, [3, 1, 2], [4]),
    ],
)
def test_target_numbers(source, cells, rules, hits, targets):
    assert [
        check.target for check in owing(battle(ship(**cells), **rules), *hits).ships[0].damage.checks
    ] == targets


@pytest.mark.parametrize(
    ("edition", "damage", "lost_on"),
    [("fb", 6, {6}), ("fb", 10, {4, 5, 6}), ("light", 6, {1}), ("light", 10, {1, 2, 3})],
)
def test_which_faces_fail(edition, damage, lost_on):
    played = play(
        battle(ship(18, systems="6x PDS"), edition=edition, knocked="off"), f"1 {damage}", dice="1 2 3 4 5 6"
    )
    assert {face for face, state in enumerate(states(played.ship), 1) if state == "lost"} == lost_on


def test_only_live_systems_roll():
    start = battle(ship(systems="PDS, Submunition (F), FTL", thrust=4), knocked="off")
    played = play(start, "1 use sub", "1 3", "1 3", dice="6 1 6  5 1")
    assert [roll.labels for roll in played.rolls] == [("PDS", "FTL", "Main drive"), ("FTL", "Main drive")]
    assert [(roll.name, roll.roller) for roll in played.rolls] == [("systems", "1 Test")] * 2
    assert states(played.ship) == ["lost", "spent", "lost", "damaged"]


@pytest.mark.parametrize(("thrust", "after_one"), [(6, 3), (5, 2), (2, 1), (1, 0)])
def test_the_drive_fails_in_two_steps(thrust, after_one):
    once = play(battle(ship(thrust=thrust), knocked="off"), "1 3", dice="6")
    assert once.ship.thrust == after_one
    assert play(once, "1 3", dice="5" if after_one else "").ship.thrust == 0


def test_the_drive_rolls_twice_only_when_two_rows_go():
    start = battle(ship(systems="PDS", thrust=4), knocked="off", drive="twice")
    assert play(start, "1 3", dice="1 6").ship.thrust == 2
    played = play(start, "1 6", dice="1 4 4")
    assert (played.ship.thrust, played.text.count("Drive lost")) == (0, 1)


@pytest.mark.parametrize(
    ("edition", "generators", "before", "after"), [("fb", 2, 2, 1), ("fb", 3, 2, 2), ("ft2", 3, 3, 2)]
)
def test_screens_drop_a_level(edition, generators, before, after):
    start = battle(ship(rows=4, systems=f"{generators}x Screen"), edition=edition, knocked="off")
    hit = play(start, "1 3", dice="6" + " 1" * (generators - 1)).ship
    assert (start.ships[0].screen(start.rules), hit.screen(start.rules)) == (before, after)


def test_cross_dimensions_loses_the_biggest_hold_whatever_the_dice():
    start = battle(ship(systems="Hold 2, Hold 9, PDS, Hold 5"), edition="cd", knocked="off")
    assert states(play(start, "1 3", dice="6 1 1 6").ship) == ["working", "lost", "working", "working"]
    assert states(play(start, "1 6", dice="1 1 1 1").ship) == ["working", "lost", "working", "lost"]
    assert states(play(start, "1 3", "1 3", dice="1 1 1 1  1 1 1").ship) == [
        "working",
        "lost",
        "working",
        "lost",
    ]


def test_waiting_checks_roll_oldest_first_against_what_is_alive_by_then():
    waiting = owing(battle(ship(systems="2x PDS"), knocked="off"), 3, 3)
    assert waiting.ships[0].damage.checks == (Check(1, 1, 6), Check(2, 2, 5))
    played = play(waiting, "check", dice="6 5  5")
    assert [roll.targets for roll in played.rolls] == [(6, 6), (5,)]
    assert (states(played.ship), played.ship.damage.checks) == (["lost", "lost"], ())


def test_one_ship_s_check_can_be_rolled_alone():
    waiting = owing(owing(battle(ship(), ship(), knocked="off"), 3), 3, target=2)
    assert [len(each.damage.checks) for each in play(waiting, "2 check").battle.ships] == [1, 0]
    assert [len(each.damage.checks) for each in play(waiting, "check").battle.ships] == [0, 0]


def test_a_check_that_is_not_owed_is_refused():
    assert resolve(battle(ship()), RollChecks()) == Refused("No threshold check is waiting.")
    assert resolve(battle(ship()), RollCheck(1)) == Refused("1 Test owes no threshold check.")


def test_destruction_or_a_correction_cancels_a_waiting_check():
    waiting = owing(battle(ship()), 3)
    assert owing(waiting, 9).ships[0].damage.checks == ()
    assert play(waiting, "1 set hull 10").ship.damage.checks == ()


class TestContinuumGathersChecks:
    start = replace(battle(ship(systems="PDS"), ship(), edition="pc", knocked="off"), phase="fire")

    def test_a_phase_s_hits_make_one_check_when_it_ends(self):
        hit = play(self.start, "1 3", "1 3")
        assert hit.rolls == []
        played = play(hit, "next", dice="4")
        assert (played.battle.phase, states(played.ship)) == ("thresholds", ["lost"])

    def test_the_next_turn_rolls_what_has_gathered(self):
        played = play(self.start, "1 3", "next turn", dice="6")
        assert (played.battle.turn, states(played.ship)) == (2, ["lost"])

    def test_missile_damage_is_checked_before_ships_fire(self):
        played = play(replace(self.start, phase="missiles"), "1 3", "next", "1 3", "next", dice="5  5")
        assert [roll.targets for roll in played.rolls] == [(6,), (5,)]

    def test_only_the_check_still_gathering_grows(self):
        closed = self.start.ships[0].marked(hull=6, checks=(Check(1, 1, 6), Check(2, 2, 5, gathering=True)))
        grown = owing(replace(self.start, ships=(closed,)), 3).ships[0]
        assert grown.damage.checks == (Check(1, 1, 6), Check(2, 3, 3, gathering=True))


class TestCoreSystems:
    """Project Continuum 10.3. The dice are the bridge, life support and the power core."""

    start = battle(ship(mass=130), core="on", knocked="off")
    row_1 = play(start, "1 3", dice="6 6 6")

    def test_they_cannot_fail_at_row_1_and_fail_on_6_at_row_2(self):
        assert self.row_1.ship.damage.lost == ()
        assert play(self.row_1, "1 3", dice="5 5 6").ship.damage.lost == (POWER_CORE,)

    def test_a_bridge_hit_lasts_its_die_counting_this_turn(self):
        hit = play(self.row_1, "1 3", dice="6 1 1  2")
        assert not play(hit, "next turn").ship.under_control
        assert play(hit, "next turn", "next turn").ship.under_control

    def test_a_6_on_the_bridge_is_for_good(self):
        hit = play(self.row_1, "1 3", *["next turn"] * 7, dice="6 1 1  6")
        assert (hit.ship.under_control, hit.ship.damage.wrecked) == (False, (BRIDGE,))

    def test_life_support_counts_from_the_next_turn_and_never_rolls_again(self):
        hit = play(self.row_1, "1 3", "1 3", dice="1 6 1  2   1 1")
        assert hit.ship.damage.lost == (LIFE_SUPPORT,)
        assert [play(hit, *["next turn"] * turns).ship.fate for turns in (2, 3)] == ["", "hulk"]

    def test_a_repair_stops_the_countdown(self):
        assert play(self.row_1, "1 3", "repair", "next turn", "next turn", dice="1 6 1  1  6").ship.fate == ""

    def test_the_power_core(self):
        hit = play(self.row_1, "1 3", dice="1 1 6")
        assert [play(hit, "next turn", dice=face).ship.destroyed for face in "45"] == [False, True]
        assert not play(hit, "1 dump core", "next turn").ship.under_control
        assert play(hit, "1 abandon", "next turn", "next turn", dice="4 4").ship.destroyed
        with pytest.raises(Refusal, match="no damaged power core"):
            play(self.start, "1 dump")

    def test_a_breach_is_a_die_for_each_full_25_mass(self):
        assert breach_dice(self.start.ships[0]) == 5
        start = battle(ship(mass=130), core="on", breach="on")
        assert "3 MU takes 5d6" in play(start, "1 lose power core", "next turn", dice="6").text


@pytest.mark.parametrize(
    ("edition", "expected"), [("fb", ["working", "lost", "lost"]), ("cd", ["lost", "working", "lost"])]
)
def test_holds_roll_like_systems_except_in_cross_dimensions(edition, expected):
    start = battle(ship(systems="Hold 9, Hold 2, PDS"), edition=edition, knocked="off")
    assert states(play(start, "1 3", dice="1 6 6").ship) == expected
