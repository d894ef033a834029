"""How many turns will fit. Times are in minutes from the first step."""

import pytest

from tests.support import enter, new_game, reopened, ship

START = 1_800_000_000


@pytest.fixture
def game(battle_path):
    """The turns took 20 minutes, 70 with lunch, and 20. The fourth began at 110."""
    game = new_game(battle_path, ship())
    for entry, minute in (("1 1", 0), ("next turn", 20), ("next turn", 90), ("next turn", 110)):
        turn = game.battle.turn
        enter(game, entry)
        game.pace.follow(turn, START + minute * 60)
    game.pace.stop_at(START + 180 * 60)
    return game


@pytest.mark.parametrize(
    ("minute", "told"),
    [
        (111, "about 2 more turns"),
        (150, "about 1 more turn"),
        (165, "this is likely the last turn"),
        (180, "time is up"),
    ],
)
def test_by_the_usual_turn_even_after_a_restart(game, minute, told):
    assert reopened(game).pace.told(START + minute * 60).endswith(f": {told}")


def test_yesterday_s_time_is_forgotten(game):
    assert game.pace.told(START + 24 * 3600) == ""
