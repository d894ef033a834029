import pytest

from offcourse.play.entry import parse_entry
from offcourse.play.foresight import foresee
from offcourse.rules.errors import Refusal
from tests.support import battle, ship


def hull_after(state, entry):
    return foresee(state, parse_entry(entry, state)).battle.ships[0].hull_left


def test_a_command_typed_again_is_not_worked_out_again():
    state = battle(ship(40))
    assert foresee(state, parse_entry("1 2", state)) is foresee(state, parse_entry("1 2", state))


def test_another_command_or_another_battle_is_worked_out_afresh():
    large, small = battle(ship(40)), battle(ship(20))
    assert [hull_after(large, "1 2"), hull_after(large, "1 3"), hull_after(small, "1 3")] == [38, 37, 17]


def test_a_refusal_is_raised_every_time():
    state = battle(ship(4))
    hit = parse_entry("1 4", state)
    wreck = foresee(state, hit).battle
    for _ in range(2):
        with pytest.raises(Refusal, match="already destroyed"):
            foresee(wreck, hit)
