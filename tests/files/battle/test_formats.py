"""Battles and fleets that a release has saved."""

import json
import shutil
from pathlib import Path

import pytest

from offcourse.files.battle.history import History
from offcourse.files.fleets.importing import import_file
from offcourse.play.game import Game
from offcourse.play.output import listing
from offcourse.rules.engine.action import Action
from offcourse.rules.model.battle import Battle
from offcourse.rules.setup.arrivals import add_fleets
from tests.support import FIXTURES, enter, reopened


class TestFormat1:
    """These files are never regenerated. What they should hold was worked out from the rules."""

    expected = json.loads((FIXTURES / "format-1.json").read_text("utf-8"))

    @pytest.fixture(autouse=True)
    def no_rules(self, monkeypatch):
        monkeypatch.setattr(Action, "__init__", lambda *_: pytest.fail("a rule was called"))

    def matches(self, state, expected):
        found = listing.as_data(state, True)["ships"]
        return [
            {key: each[key] for key in wanted} for each, wanted in zip(found, expected, strict=True)
        ] == expected

    def test_the_battle_opens_undoes_and_redoes(self, tmp_path):
        game = Game(History.open(Path(shutil.copy(FIXTURES / "format-1.ocbattle", tmp_path))))
        assert self.matches(game.battle, self.expected["end"])
        assert (game.battle.turn, game.battle.rules.movement, game.history.waiting.answers) == (
            2,
            "vector",
            (6,),
        )
        assert [entry.report.label for entry in game.history.log()] == self.expected["steps"]
        for _ in self.expected["steps"]:
            game.undo()
        assert self.matches(game.battle, self.expected["start"])
        for _ in self.expected["steps"]:
            game.redo()
        assert self.matches(game.battle, self.expected["end"])

    def test_the_fleet_opens(self):
        assert self.matches(
            add_fleets(Battle(), import_file(FIXTURES / "format-1.ocfleet").fleets, print),
            self.expected["fleet"],
        )


def test_format_1_s_half_rolled_check_resumes(tmp_path):
    game = Game(History.open(Path(shutil.copy(FIXTURES / "format-1.ocbattle", tmp_path))))
    game.resume()
    assert (game.needs.throw.roll.roller, game.needs.throw.answers) == ("2 Rookery", (6,))


def test_dice_that_release_1_set_aside_are_taken_up_again(tmp_path):
    """It was given 5 and 2 for ship 1's check and 6 for ship 2's, and both were left waiting."""
    game = Game(History.open(Path(shutil.copy(FIXTURES / "format-1-dice-aside.ocbattle", tmp_path))))
    enter(game, "1 check")
    assert game.needs.throw.answers == (5, 2)
    game = reopened(game)
    enter(game, "2 check")
    assert game.needs.throw.answers == (6,)
