"""What each player is credited with."""

import pytest

from offcourse.play.output.honours import NOT_RECORDED, Honours, honours
from tests.support import enter, halcyon, new_game, ship


@pytest.fixture
def game(battle_path):
    return new_game(battle_path, halcyon(player="Ann"), ship(player="Bo"), ship())


def test_damage_kills_and_knocks_go_to_the_player_who_fired(game):
    enter(game, "3 12 by 1", "")
    enter(game, "1 8 by 2", "1 1 1 1 1 1 1 1 6 1")
    assert honours(game.battle, game.history.log()) == [
        Honours("Ann", damage=12, kills=1, knocked=1),
        Honours("Bo", damage=8, knocks=1),
        Honours("Side 3"),
    ]


def test_a_hit_with_no_attacker_is_shown_as_that(game):
    enter(game, "2 2", "")
    assert honours(game.battle, game.history.log())[-1] == Honours(NOT_RECORDED, damage=2)
