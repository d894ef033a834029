"""Ordnance, the types of fighter, and what defends against them. Sections are Project Continuum's."""

import pytest

from offcourse.rules.combat.flight.markers import in_flight_from
from tests.support import battle, lost, play, ship


def raid(fighters="standard", defences="", edition="pc", armour=50, **rules):
    target = ship(200, systems=defences, armour=armour, side="B")
    escort = ship(systems="2x PDS, ADFC, Scattergun", side="B")
    state = battle(ship(systems="Hangar", fighters=fighters), target, escort, edition=edition, **rules)
    return play(state, "1 launch")


@pytest.mark.parametrize(
    ("source", "edition", "defences", "entry", "dice", "armour_and_hull"),
    [
        ("6.6", "pc", "2x Screen", "2 antimatter", "6 5 4", (5, 4)),
        ("6.6", "pc", "PDS", "2 antimatter pds 1", "5  3 3", (3, 3)),
        ("6.7", "pc", "", "2 rockets range 10", "3 2  5", (2, 1)),
        ("6.8", "pc", "PDS", "2 bolt 1 pds 1", "6", (0, 0)),
        ("6.8", "pc", "", "2 bolt 6", "1 1 1 1 1 1", (6, 0)),
        ("6.8", "pc", "3x PDS, Scattergun", "2 bolt 3 pds 3 scatter 1", "6 5 2  4  3", (3, 0)),
        ("6.8", "pc", "2x Screen", "2 bolt 3", "2 5 6", (7, 0)),
        ("FB2 p.36", "fb", "2x Screen", "2 bolt 3", "2 5 6", (2, 0)),
        ("CD p.22", "cd", "2x Screen", "2 bolt 1", "2", (0, 0)),
        ("CD p.22", "cd", "Screen", "2 bolt 1", "6", (3, 2)),
        ("7.14", "pc", "", "2 salvo scatter 1 from 3", "1  1", (1, 0)),
        ("7.10", "pc", "", "2 salvo pds 2 from 3", "3  4 5  2", (1, 1)),
        ("7.15", "pc", "Grapeshot", "2 salvo scatter 1", "3  4 4 4 1", (0, 0)),
        ("MT p.3", "ft2", "PDS", "2 missile pds 1", "5  3 3", (3, 3)),
        ("MT p.3", "ft2", "PDS", "2 missile pds 1", "6", (0, 0)),
    ],
)
def test_ordnance(source, edition, defences, entry, dice, armour_and_hull):
    assert lost(play(raid("standard", defences, edition), entry, dice=dice)) == armour_and_hull


def test_each_ship_in_a_blast_has_its_own_dice():
    played = play(raid(), "2 bolt 1 also 3", dice="5 2")
    assert (lost(played), played.battle.ships[2].damage.hull) == ((5, 0), 2)


@pytest.mark.parametrize(
    ("fighters", "dice", "armour_and_hull"),
    [
        ("attack", "1 2 3 4 5 6  3", (6, 0)),
        ("interceptor (2)", "5 6  4", (1, 1)),
        ("torpedo", "1 2 3 4 5 6", (8, 7)),
        ("ace standard", "4 4 4 4 4 4 4", (7, 0)),
        ("light", "4 4 4 4 4 4 4 4", (8, 0)),
        ("plasma (2)", "3 5", (4, 0)),
        ("graser (1)", "4  5", (2, 1)),
        ("mkp (1)", "4", (1, 3)),
    ],
)
def test_types_against_a_ship(fighters, dice, armour_and_hull):
    played = play(raid(fighters), "1 group 1 attack 2", dice=dice)
    assert (lost(played), played.warnings) == (armour_and_hull, "")


def test_a_torpedo_group_looses_once():
    again = play(raid("torpedo (1)"), "1 group 1 attack 2", "next turn", "1 group 1 attack 2", dice="1  5")
    assert lost(again) == (0, 0)


def test_missile_fighters_lose_a_missile_for_each_fighter_gone():
    played = play(raid("missile"), "1 group 1 strength 4", "1 group 1 attack 2", dice="5  2 2 2")
    assert lost(played) == (3, 3)


@pytest.mark.parametrize(
    ("fighters", "edition", "defences", "defence", "dice", "left"),
    [
        ("standard", "pc", "Scattergun", "scatter 1", "5", 1),
        ("heavy", "pc", "Scattergun", "scatter 1", "5", 3),
        ("light", "pc", "Scattergun", "scatter 1", "5", 2),
        ("standard", "fb", "2x K-gun-1", "beams 2", "5 6", 4),
        ("standard", "pc", "2x K-gun-1", "beams 2", "5 6  5", 3),
        ("heavy", "pc", "3x PDS", "pds 3", "4 5 6  4", 3),
        ("standard", "fb", "2x Pulser (all)", "pds 2", "4 5", 4),
        ("standard", "cd", "Scattergun", "scatter 1", "4 4 1 1", 4),
    ],
)
def test_defence_against_fighters(fighters, edition, defences, defence, dice, left):
    played = play(raid(fighters, defences, edition), f"1 group 1 attack 2 {defence}", dice=dice + " 1" * left)
    assert (played.ship.flights[0].strength, played.warnings) == (left, "")


def carriers(ours="standard", theirs="standard", guns="Beam-1"):
    fleets = (
        ship(systems=f"2x Hangar, Fire control, {guns}", fighters=ours),
        ship(systems="2x Hangar, 2x Salvo rack, Fire control", fighters=theirs),
    )
    return play(battle(*fleets, edition="pc"), "1 launch", "2 launch")


@pytest.mark.parametrize(("dice", "kills"), [("2", 0), ("3", 1), ("4", 1), ("5", 2), ("6 1", 2)])
def test_light_fighters_are_easier_to_kill(dice, kills):
    played = play(carriers("standard (1)", "light"), "1 group 1 dogfight 2 group 1", dice=dice + " 1" * 8)
    assert played.other.flights[0].strength == 8 - kills


def test_a_group_in_two_dogfights_rolls_once_and_pays_once():
    state = carriers("standard (1)", "standard (1), standard (1)")
    played = play(state, "1 group 1 dogfight 2 group 1", "1 group 1 dogfight 2 group 2", dice="1 1  1")
    assert played.ship.flights[0].endurance == 5


@pytest.mark.parametrize(
    ("fighters", "dice", "endurance"), [("standard", "6", 6), ("robot standard", "1 1", 5)]
)
def test_an_attack_called_off_is_free_and_robots_have_no_morale(fighters, dice, endurance):
    played = play(raid(fighters, morale="on"), "1 group 1 strength 2", "1 group 1 attack 2", dice=dice)
    assert played.ship.flights[0].endurance == endurance


def test_guns_roll_a_die_each_at_a_group_unless_it_evades():
    state = carriers(guns="2x Beam-2")
    entry = "1 fire 2 group 1 range 9 arc F with beam"
    assert play(state, entry, dice="4 6").other.flights[0].strength == 5
    evaded = play(state, "2 group 1 evade", entry)
    assert (evaded.other.flights[0].strength, evaded.other.flights[0].endurance) == (6, 5)
    assert len(evaded.ship.turn.used) == 2


def test_a_secondary_move_costs_endurance():
    assert play(carriers(), "1 group 1 move").ship.flights[0].endurance == 5


def test_interception_thins_a_salvo_at_a_risk():
    state = play(carriers("standard (3)"), "2 use salvo rack")
    thinned = play(state, "1 group 1 intercept 2", dice="5 5 4  6 1")
    assert (thinned.ship.flights[0].strength, in_flight_from(thinned.other)[0].strength) == (2, 4)
    assert play(thinned, "1 salvo by 2 pds 0", dice="3  2").ship.damage.hull == 2


def test_two_half_groups_share_a_hangar():
    thinned = play(carriers("standard, standard"), "1 group 1,2 strength 3", "1 lose hangar", "1 recover")
    assert [flight.berth is not None for flight in thinned.ship.flights] == [True, True]


@pytest.mark.parametrize(
    ("systems", "entries", "dice", "warning"),
    [
        ("Hangar", ["1 launch", *["1 group 1 attack 2 pds 0"] * 2], "1 " * 12, "already fought"),
        ("Salvo rack", ["1 use salvo", *["2 salvo by 1 pds 0"] * 2], "1 1  1 1", "none ready to launch"),
        ("Salvo rack", ["1 use salvo", "2 salvo by 1"], "1 1", "No point defence is rolled"),
        ("2x Hangar, Launch tube", ["1 launch"], "", "1 working launch tube for 2 groups"),
        ("Plasma bolt launcher-2", ["1 use plasma", "next turn", "1 use plasma"], "", "two turns running"),
        ("Salvo rack, FTL", ["1 order FTL", "1 use salvo"], "", "warming up"),
        ("Hangar, Launch tube", ["1 order +1", "1 launch"], "", "uses thrust"),
        ("Hangar, Catapult launch tube", ["1 order +1", "1 launch"], "", ""),
    ],
)
def test_warnings(systems, entries, dice, warning):
    state = battle(
        ship(systems=f"{systems}, Fire control", thrust=4), ship(99, systems="2x PDS"), edition="pc"
    )
    given = play(state, *entries, dice=dice).warnings
    assert warning in given if warning else not given
