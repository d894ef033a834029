"""Sealed orders follow undo, redo and corrections."""

import pytest

from offcourse.rules.model.errors import Refusal
from tests.support import enter, new_game, reopened, ship


@pytest.fixture
def game(battle_path):
    game = new_game(
        battle_path, *(ship(12, name, thrust=4, velocity=8, player=name) for name in ("Ann", "Bo"))
    )
    game.sealed.seal(list(game.battle.ships), ["P2", "S1"])
    return game


def facings(game):
    return [each.helm.facing for each in game.battle.ships]


def sealed(game):
    return {ship_id: order.text for ship_id, order in reopened(game).sealed.waiting.items()}


def test_they_stand_when_the_move_is_typed_again(game):
    enter(game, "move")
    enter(game, "step 1 is move")
    assert facings(game) == [10, 1]


def test_they_are_sealed_again_when_the_move_is_dropped(game):
    enter(game, "move")
    enter(game, "step 1 drop")
    assert sealed(game) == {1: "P2", 2: "S1"}


def test_the_rest_are_sealed_again_when_only_one_ship_should_have_moved(game):
    enter(game, "move")
    enter(game, "step 1 is 1 move")
    assert {"facings": facings(game), "sealed": sealed(game)} == {"facings": [10, 12], "sealed": {2: "S1"}}


def test_the_move_opens_them_when_the_reveal_is_dropped(game):
    for entry in ("reveal", "move", "step 1 drop"):
        enter(game, entry)
    assert facings(game) == [10, 1]


def test_one_that_is_withdrawn_after_being_sealed_again_stays_withdrawn(game):
    enter(game, "move")
    enter(game, "step 1 drop")
    game.sealed.seal([game.battle.ships[0]], [""])
    enter(game, "move")
    enter(game, "step 1 add 2 set velocity 9")
    assert facings(game) == [12, 1]


def test_a_correction_cannot_move_ships_past_their_seals(game):
    enter(game, "1 1", "")
    with pytest.raises(Refusal, match="still sealed"):
        enter(game, "step 1 is move")


def test_redo_reveals_them_as_surely_as_the_reveal_did(game):
    enter(game, "reveal")
    game.undo()
    game.redo()
    with pytest.raises(Refusal, match="has been revealed"):
        game.sealed.seal([game.battle.ships[0]], ["S2"])


def test_a_player_is_told_when_redo_brings_back_an_order_that_they_have_since_changed(game):
    enter(game, "reveal")
    game.undo()
    game.sealed.seal([game.battle.ships[0]], ["S2"])
    game.redo()
    assert game.remarks.to("Ann")[-1].lines == ("1 Ann has the order P2.",)


def test_one_stands_when_the_open_order_before_it_is_undone(game):
    enter(game, "1 order +1")
    game.sealed.seal([game.battle.ships[0]], ["S2"])
    game.undo()
    assert sealed(game)[1] == "S2"


@pytest.mark.parametrize("entry", ["next turn", "phase fire"])
def test_passing_them_by_gives_a_warning(game, entry):
    enter(game, entry)
    assert any("2 sealed orders" in line.text for line in game.report.lines if line.style == "warning")
