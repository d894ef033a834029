"""What the players' screen and the battle report are given."""

import re
from dataclasses import replace

import pytest

from offcourse.play.output import battle_report
from offcourse.play.output.public_view import public_view
from offcourse.rules.model.helm import Helm
from offcourse.rules.setup.roster import ShowSide
from tests.support import enter, halcyon, new_game, play, ship


class TestPlayersScreen:
    @pytest.fixture
    def game(self, battle_path):
        game = new_game(battle_path, halcyon(), ship(name="Other"))
        enter(game, "1 14", dice="5 2 1 3 4 2 1 6  4 1")
        return game

    def shown(self, game, level):
        return public_view(play(game.battle, ShowSide("Side 1", level)).battle, game.report)

    def test_everything(self, game):
        view = self.shown(game, "everything")
        assert ("7/18" in view.sides[0].ships[0].words, "Lost: Beam-2" in view.lines[1]) == (True, True)

    @pytest.mark.parametrize(("level", "words"), [("condition", "crippled"), ("names", "")])
    def test_hidden_values_are_nowhere_but_the_knock_is_told(self, game, level, words):
        view = self.shown(game, level)
        assert view.sides[0].ships == [
            ("1 Halcyon", words, (), 0, 0, False, ("course 4, velocity 12", "C4 V12"), "")
        ]
        assert view.lines == ["Turn the model 2 points to starboard, to course 4."]
        assert view.knock.after == Helm(0, 120, 4)
        assert [row.label for row in view.dice] == ["Knock die", "Direction"]

    @pytest.mark.parametrize("entry", ["1 order P1 +1", "1,2 order -", "1 order P3 ET"])
    def test_orders_are_never_shown(self, game, entry):
        before = self.shown(game, "everything")._replace(headline="", lines=[], knock=None, dice=())
        enter(game, entry, dice="1")
        assert self.shown(game, "everything") == before


def test_the_report_s_figures(battle_path):
    game = new_game(battle_path, ship(20, "A"), replace(ship(30, "B"), exempt=True))
    for entry, dice in (
        ("1 2 by 2", ""),
        ("next turn", ""),
        ("1 3 by 2", "6 1"),
        ("2 4", ""),
        ("next turn", ""),
        ("2 1", ""),
    ):
        enter(game, entry, dice)
    assert battle_report.hull_chart(game.history) == (
        ["Start", "1", "2", "3"],
        {"Side 1": [20, 18, 15, 15], "Side 2": [30, 30, 26, 25]},
    )
    text = " ".join(re.sub("<[^>]+>", " ", battle_report.report_html(game.history, "data:")).split())
    assert "2 B 1 A 5" in text
    assert "2 1 A: Turn the model 2 points to starboard" in text


def test_a_hit_on_a_hidden_sheet_is_told_without_what_broke(battle_path):
    game = new_game(battle_path, halcyon())
    enter(game, "1 8", dice="6 " + "1 " * 8)
    view = public_view(game.battle, game.report)
    assert (view.headline, view.lines, view.dice) == ("1 Halcyon takes 8 damage", [], ())
