"""Bogeys are shown by the referee or by firing, and dummies vanish."""

import pytest

from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.next_game import next_game
from offcourse.rules.turn.phases import yet_to_fire
from offcourse.rules.turn.score import points_by_side
from tests.support import battle, play, ship


@pytest.fixture
def state():
    cells = {"points": 100, "systems": "Beam-1, Fire control, 2x Hangar, Salvo rack"}
    return battle(
        ship(name="Wolf", side="Red", **cells),
        ship(name="Fox", side="Red", **cells),
        ship(name="Ore", side="Blue", **cells),
        edition="pc",
    )


@pytest.mark.parametrize(
    ("entry", "dice"),
    [
        ("1 show", ""),
        ("1 fire 3 6 F", "1"),
        ("3 1 by 1", ""),
        ("1 launch", ""),
        ("1 use salvo", ""),
        ("1 99", ""),
    ],
)
def test_what_shows_her(state, entry, dice):
    shown = play(state, "1 hide", entry, dice=dice)
    assert not shown.ship.hidden
    assert "Wolf" in shown.text


@pytest.mark.parametrize("entry", ["move", "1 1", "1 fired", "1 order -", "1 leave"])
def test_what_does_not(state, entry):
    played = play(state, "1 hide", entry)
    assert played.ship.hidden
    assert "Wolf" not in played.text


@pytest.mark.parametrize(("entry", "dice"), [("1 show", ""), ("1 7", ""), ("3 fire 1 6 F", "1")])
def test_a_dummy_vanishes_and_scores_nothing(state, entry, dice):
    played = play(state, "1 dummy", "objective Blue 50 destroy 1", entry, dice=dice)
    assert [each.name for each in played.battle.ships] == ["Fox", "Ore"]
    assert points_by_side(played.battle) == {"Red": 0, "Blue": 0}
    assert "take the marker off the table" in played.text


def test_a_second_attack_on_a_dummy_is_left_out(state):
    played = play(state, "1 dummy", "3 launch", "3 group 1 attack 1; 3 group 2 attack 1", dice="1 " * 6)
    assert [each.name for each in played.battle.ships] == ["Fox", "Ore"]


def test_a_dummy_that_lasts_scores_nothing_and_is_not_in_the_next_game(state):
    over = play(state, "1,2 dummy", "objective Red 50 protect 1", "2 leave", "end battle").battle
    assert points_by_side(over) == {"Red": 0, "Blue": 0}
    assert [each.name for each in next_game(over).ships] == ["Ore"]


@pytest.mark.parametrize("entry", ["1 fire 3 6 F", "1 launch", "1 use salvo", "1 captured by Blue"])
def test_a_dummy_is_no_ship(state, entry):
    with pytest.raises(Refusal, match="is a dummy"):
        play(state, "1 dummy", entry)


def test_nobody_waits_for_either_to_fire(state):
    assert [each.name for each in yet_to_fire(play(state, "1 hide", "2 dummy").battle)] == ["Ore"]
