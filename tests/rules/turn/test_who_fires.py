"""Who has yet to fire, and warnings about who did."""

import pytest

from offcourse.rules.turn.phases import side_to_fire, yet_to_fire
from tests.support import battle, play, ship

GUNS = "Beam-2 (F), Beam-1, 2 Fire control"


def waiting(played):
    return [each.number for each in yet_to_fire(played.battle)]


@pytest.fixture
def state():
    red = (ship(side="Red", systems=GUNS), ship(side="Red", systems="PDS"))
    return play(battle(ship(side="Blue", systems=GUNS), *red), "initiative Blue")


def test_an_unarmed_ship_is_not_waited_for(state):
    assert waiting(state) == [1, 2]


def test_a_ship_that_keeps_guns_back_has_not_finished(state):
    split = play(state, "1 f 2 6 f with beam-2", dice="1 1")
    assert (waiting(split), side_to_fire(split.battle)) == ([1, 2], "Blue")
    for entry, dice in (("1 f 3 6 f", "1"), ("1 fired", "")):
        done = play(split, entry, dice=dice)
        assert (waiting(done), side_to_fire(done.battle)) == ([2], "Red")


@pytest.mark.parametrize(
    ("entry", "warning"), [("3 1 by 2", "same side"), ("1 1 by 3", "no working guns"), ("1 1 by 2", "")]
)
def test_a_hit_by_a_friend_or_an_unarmed_ship_warns(state, entry, warning):
    warnings = play(state, entry).warnings
    assert warning in warnings if warning else not warnings
