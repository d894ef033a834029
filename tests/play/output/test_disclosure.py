"""Who may read what of an attack by a ship whose sheet is hidden."""

import pytest

from offcourse.play.output.disclosure import Disclosure
from offcourse.rules.engine.actors import Actor
from tests.support import enter, new_game, ship


@pytest.fixture
def game(battle_path):
    game = new_game(
        battle_path,
        ship(name="Wren", player="Ann", systems="Beam-3, Fire control"),
        ship(40, name="Flint", player="Bo"),
    )
    enter(game, "1 fire 2 range 6 arc F", dice="4 4 1")
    return game


def read_by(viewer, game):
    lines = (game.report.headline, *game.report.lines)
    return " ".join(line.text for line in lines if Disclosure(game.battle, viewer).may_read(line))


def test_the_referee_s_report_names_the_gun(game):
    assert "Beam-3" in " ".join(line.text for line in game.report.lines)


@pytest.mark.parametrize("viewer", [Actor("Bo"), None], ids=["the target", "the room"])
def test_the_attacker_s_guns_are_not_disclosed(game, viewer):
    assert "Beam-3" not in read_by(viewer, game)


def test_the_target_reads_her_own_damage(game):
    assert "2 damage" in read_by(Actor("Bo"), game)
