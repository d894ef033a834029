"""Ending a battle, and who has won it."""

import pytest

from offcourse.play.editing.revision import revision
from offcourse.play.messages.verdicts import verdict
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.turn.score import points_by_side
from tests.support import battle, play, ship


@pytest.fixture
def duel():
    return battle(ship(points=100), ship(points=200))


def test_the_verdict_gives_the_winner_and_the_margin(duel):
    ended = play(duel, "1 1", "2 99", "end battle").battle
    assert verdict(ended) == "Side 1 won by 175 (200 to 25)"


def test_equal_scores_are_a_draw(duel):
    assert verdict(play(duel, "end battle").battle) == "a draw (0 to 0)"


def test_the_battle_ends_with_its_last_turn_and_not_before(duel):
    second = play(duel, "last turn 2", "next turn").battle
    over = play(second, "next turn").battle
    assert not second.ended
    assert over.ended
    assert over.turn == 2


@pytest.mark.parametrize("entry", ["next turn", "last turn none", "last turn 5"])
def test_an_ended_battle_can_be_taken_up_again(duel, entry):
    assert not play(duel, "last turn 1", "next turn", entry).battle.ended


def test_awards_add_to_a_score_and_can_be_taken_back(duel):
    awarded = play(duel, "2 1", "award side 2 80", "award side 2 -20").battle
    assert points_by_side(awarded) == {"Side 1": 50, "Side 2": 60}


def test_awards_follow_a_side_that_is_renamed(duel):
    side = Fleet("Side 2", duel.ships[1:])
    renamed = play(duel, "award side 2 80", revision(side, Fleet("Red", side.ships))).battle
    assert points_by_side(renamed) == {"Side 1": 0, "Red": 80}


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        (["award Green 5"], "no side called “green”"),
        (["next turn", "next turn", "last turn 2"], "must be from 3"),
        (["end battle", "end battle"], "ended already"),
    ],
)
def test_refusals(duel, entries, reason):
    with pytest.raises(Refusal, match=f"(?i){reason}"):
        play(duel, *entries)
