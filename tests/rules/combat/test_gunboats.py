"""Project Continuum's gunboats and assault shuttles."""

import pytest

from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship


def squadron(kind, defences="", berth="Gunboat rack", **cells):
    carrier = ship(systems=berth, fighters=kind)
    return play(battle(carrier, ship(200, systems=defences, **cells), edition="pc"), "1 launch")


def test_two_pds_and_a_beam_2_at_six_beam_boats():
    """The PDS need sixes. The beam's 4 and 6 are three hits, and the three boats that are left roll two dice each."""
    state = play(
        squadron("beam gunboat", "2x PDS, Beam-2, Fire control"), "2 fire 1 group 1 10 F", dice="4 6  1"
    )
    played = play(state, "1 group 1 attack 2 pds 2", dice="4 5  4 4 5 2 1 3")
    assert (played.ship.flights[0].strength, played.other.damage.hull) == (3, 3)


@pytest.mark.parametrize(
    ("kind", "entries", "dice", "left"),
    [
        ("beam", ["phase fire", "2 fire 1 group 1 10 F with beam"], "6", 5),
        ("beam", ["2 fire 1 group 1 10 F with torpedo"], "3", 5),
        ("heavy beam", ["2 fire 1 group 1 10 F with beam"], "4 5", 5),
        ("beam", ["1 group 1 attack 2 scatter 1"], "6 4" + " 1" * 6, 3),
    ],
)
def test_what_kills_them(kind, entries, dice, left):
    state = squadron(f"{kind} gunboat", "Beam-2, Pulse torpedo, Scattergun, Fire control")
    assert play(state, *entries, dice=dice).ship.flights[0].strength == left


@pytest.mark.parametrize(
    ("kind", "clause", "dice", "damage"),
    [
        ("plasma", "", "5 3", 3 + 1),
        ("graser", "", "4 6 1", 3),
        ("needle", "", "4 1", 1),
        ("gatling", "range 6", "4 " * 12, 12),
        ("gatling", "range 7", "4 " * 4, 4),
        ("pulse torpedo", "range 9", "4 5  3", 5),
        ("k-gun", "range 4", "2 1  1", 4),
        ("mkp", "", "4 1 1 1", 4),
        ("submunition", "range 12", "4 " * 8, 8),
        ("point defence", "range 7", "", 0),
    ],
)
def test_what_two_boats_do(kind, clause, dice, damage):
    played = play(
        squadron(f"{kind} gunboats"), "1 group 1 strength 2", f"1 group 1 attack 2 {clause}", dice=dice
    )
    assert (played.other.damage.hull, played.warnings) == (damage, "")


def test_a_range_that_is_not_given_draws_a_warning():
    assert "give its range" in play(squadron("k-gun gunboat"), "1 group 1 attack 2", dice="1 " * 6).warnings


def test_packs_are_fired_once():
    fired = play(squadron("mkp gunboat"), "1 group 1 attack 2", "next turn", dice="1 " * 12)
    with pytest.raises(Refusal, match="no gun to fire"):
        play(fired, "1 group 1 attack 2")


def test_a_die_picks_each_boat_that_a_mixed_squadron_loses():
    """A 6 takes a plasma boat. With five left a 6 picks none, and a 5 takes the other."""
    state = squadron("beam×4 plasma×2 gunboat", "2x PDS")
    played = play(state, "1 group 1 attack 2 pds 2", dice="6 6  6  6 5  " + "4 " * 8)
    assert played.other.damage.hull == 8


def test_shuttles_land_parties_once():
    played = play(squadron("assault", berth="Hangar"), "1 group 1 attack 2", dice="1 2 3 4 5 6")
    assert "4 boarding units land" in played.text
    with pytest.raises(Refusal, match="no boarding parties left"):
        play(played, "next turn", "1 group 1 attack 2")


def test_advanced_screens_keep_shuttles_out():
    assert (
        "Nobody gets aboard"
        in play(squadron("assault", "Advanced screen", "Hangar"), "1 group 1 attack 2").text
    )
