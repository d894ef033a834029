"""How long the board keeps its targets, and which defences it offers."""

import pytest

from offcourse.rules.combat.flight.flyers import Flyer
from tests.support import enter, new_game, reopened, ship

RAIDER, TARGET = 1, 2
GROUP, SALVO, BOLT = Flyer(RAIDER, "group", 0), Flyer(RAIDER, "marker", 0), Flyer(RAIDER, "marker", 1)


def aim(game, flyer, target):
    game.board.aim(flyer, target)
    game.keep_board()


@pytest.fixture
def game(battle_path):
    game = new_game(
        battle_path,
        ship(name="Raider", systems="Salvo rack, Plasma bolt-2, Hangar"),
        ship(name="Target", systems="PDS, 2x Beam-1"),
    )
    for entry in ("1 launch", "1 use salvo", "1 use plasma"):
        enter(game, entry)
    return game


@pytest.mark.parametrize("as_found", [lambda game: game, reopened], ids=["still open", "reopened"])
class TestATarget:
    def test_is_kept_from_phase_to_phase(self, game, as_found):
        aim(game, GROUP, TARGET)
        enter(game, "phase fire")
        assert as_found(game).board.aims[GROUP].target == TARGET

    def test_ends_with_the_turn(self, game, as_found):
        aim(game, GROUP, TARGET)
        enter(game, "next turn")
        assert as_found(game).board.aims[GROUP].target is None

    def test_comes_back_when_the_end_of_the_turn_is_undone(self, game, as_found):
        aim(game, GROUP, TARGET)
        enter(game, "next turn")
        assert game.board.aims[GROUP].target is None
        game.undo()
        assert as_found(game).board.aims[GROUP].target == TARGET


@pytest.mark.parametrize(
    ("flyer", "beams"), [(GROUP, 2), (SALVO, 2), (BOLT, 0)], ids=["group", "salvo", "bolt"]
)
def test_beams_are_offered_against_all_but_a_bolt(game, flyer, beams):
    aim(game, flyer, TARGET)
    assert len(game.board.left_for(flyer).beams) == beams


def test_point_defence_is_offered_against_a_bolt(game):
    aim(game, BOLT, TARGET)
    assert len(game.board.left_for(BOLT).pds) == 1
