"""Another's action changes a roll in hand. Ann has fired two Beam-2s and a Beam-1, and has given 4 5 and 6."""

import pytest

from offcourse.play.notation.entry import parse_entry
from offcourse.rules.engine.actors import Actor
from tests.support import enter, new_game, reopened, ship

ANN = Actor("Ann")


@pytest.fixture
def game(battle_path):
    guns = "2x Beam-2, Beam-1, Fire control"
    game = new_game(
        battle_path, ship(20, "Ash", player="Ann", systems=guns), ship(40, "Birch", systems="Screen")
    )
    game.act(parse_entry("1 fire 2 6 F", game.battle), None, ANN)
    game.answer([4, 5, 6], ANN)
    return game


def told(game):
    remark = reopened(game).remarks.to("Ann")[-1]
    return " ".join([remark.headline, *remark.lines])


def test_the_dice_of_the_other_guns_stand_when_one_is_lost(game):
    enter(game, "1 set system 1 lost")
    assert game.rolls[ANN].work.answers == (6,)
    assert "These dice stand: 6. These dice no longer count: 4 and 5." in told(game)


def test_the_referee_is_told_too(game):
    enter(game, "1 set system 1 lost")
    assert game.remarks.take_the_referee_s() == [
        "Ann's roll has changed. These dice stand: 6. These dice no longer count: 4 and 5."
    ]


def test_faces_stand_when_the_target_loses_her_screen(game):
    enter(game, "2 lose screen")
    game.answer([1, 1, 1], ANN)
    assert game.battle.ships[1].damage.hull == 4


def test_dice_that_were_only_said_to_miss_are_asked_for_again_when_a_4_would_now_score(game):
    game.answer(["missed", "missed"], ANN)
    enter(game, "2 lose screen")
    assert game.rolls[ANN].needs.throw.missing == 2
    assert "no longer count: 2 dice that missed" in told(game)


def test_it_is_cancelled_when_the_target_dies(game):
    enter(game, "2 40", "")
    assert game.rolls == {}
    assert told(game).startswith("Your roll is cancelled 2 Birch is no longer on the table.")


def test_it_does_not_land_in_the_next_turn(game):
    enter(game, "next turn", "")
    assert game.rolls == {}
    assert "Ann has a roll in hand, which the next turn cancels." in [line.text for line in game.report.lines]


def test_nobody_is_troubled_by_a_step_that_changes_no_die(game):
    enter(game, "2 1", "")
    assert game.remarks.to("Ann") == []


def test_whoever_takes_up_a_check_hears_if_its_earlier_dice_no_longer_count(game):
    enter(game, "1 5")
    game.answer([2])
    game.leave_roll()
    enter(game, "1 lose beam-1")
    enter(game, "1 check")
    assert "no longer count" in game.remarks.take_the_referee_s()[-1]
