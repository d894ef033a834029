"""Reserves wait off the table for their turn, or for a roll."""

import pytest

from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.next_game import next_game
from offcourse.rules.turn.score import points_by_side
from tests.support import battle, play, ship


@pytest.fixture
def state():
    cells = {"points": 100, "velocity": 6, "course": 3}
    return battle(
        *(
            ship(name=name, side=side, **cells)
            for name, side in zip("ABC", ("Red", "Red", "Blue"), strict=True)
        )
    )


def fates(played):
    return [each.fate for each in played.battle.ships]


def test_she_comes_as_her_turn_begins(state):
    waiting = play(state, "1 arrives turn 3", "next turn")
    assert fates(waiting) == ["reserve", "", ""]
    come = play(waiting, "next turn")
    assert fates(come) == ["", "", ""]
    assert "arrives at velocity 6: put the model on the table, facing 3" in come.text


def test_each_has_a_die_at_each_turn_until_she_comes(state):
    first = play(state, "1,2 arrives turn 3 on 4+", "next turn", "next turn", dice="3 4")
    assert fates(first) == ["reserve", "", ""]
    assert fates(play(first, "next turn", dice="6")) == ["", "", ""]


def test_nobody_comes_as_the_battle_ends(state):
    assert fates(play(state, "1 arrives turn 1 on 2+", "last turn 1", "next turn")) == ["reserve", "", ""]


def test_the_referee_can_bring_her_now_but_only_once(state):
    come = play(state, "1 arrives turn 9", "1 arrive")
    assert fates(come) == ["", "", ""]
    with pytest.raises(Refusal, match="not in reserve"):
        play(come, "1 arrive")


@pytest.mark.parametrize("move", ["move", "1-3 move"])
def test_she_does_not_move(state, move):
    assert [each.turn.moved for each in play(state, "1 arrives turn 2", move).battle.ships] == [
        False,
        True,
        True,
    ]


def test_one_that_never_comes_gives_up_nothing_and_is_in_the_next_game(state):
    over = play(state, "1 arrives turn 9", "end battle").battle
    assert points_by_side(over) == {"Red": 0, "Blue": 0}
    assert [each.fate for each in next_game(over).ships] == ["", "", ""]


def test_a_side_that_has_not_come_rolls_no_initiative(state):
    assert play(
        state, "1 set side Green", "1 arrives turn 2", "initiative", dice="1 6"
    ).battle.initiative == ("Blue", "Red")


@pytest.mark.parametrize(
    ("entries", "warning"),
    [
        (["1 arrives turn 1"], "waits for the next"),
        (["last turn 4", "1 arrives turn 5"], "will never come"),
        (["1 arrives turn 2", "1 1"], "is in reserve"),
    ],
)
def test_what_is_odd_is_warned_of(state, entries, warning):
    assert warning in play(state, *entries).warnings


@pytest.mark.parametrize("when", ["", "3", "turn 0", "turn 3 on 7+", "turn 3 on"])
def test_an_arrival_that_cannot_be_read_is_refused(state, when):
    with pytest.raises(Refusal, match=r"arrives turn 3|must be"):
        play(state, f"1 arrives {when}")
