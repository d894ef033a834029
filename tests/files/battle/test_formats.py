"""Battles and fleets that a release has saved."""

import json
import shutil
from pathlib import Path

import pytest

from offcourse.files.battle import schema
from offcourse.files.battle.history import History
from offcourse.files.battle.store import OnDisk, Store
from offcourse.files.fleets.importing import import_file
from offcourse.play import scripting
from offcourse.play.game import Game
from offcourse.play.output import listing
from offcourse.rules.engine.action import Action
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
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


class TestMigratingFormat1:
    @pytest.fixture
    def path(self, tmp_path):
        return Path(shutil.copy(FIXTURES / "format-1.ocbattle", tmp_path))

    def test_showing_it_changes_nothing(self, path):
        scripting.show(path, True, log=True, at=1)
        assert path.read_bytes() == (FIXTURES / "format-1.ocbattle").read_bytes()
        assert list(path.parent.iterdir()) == [path]

    def test_the_first_save_keeps_a_copy_and_then_nothing_is_lost(self, path):
        game = Game(History.open(path))
        game.resume()
        before, log = game.battle, game.history.log()
        game.answer([1])
        game = reopened(reopened(game))
        (copy,) = path.parent.glob("Backups/format-1/*")
        assert copy.read_bytes() == (FIXTURES / "format-1.ocbattle").read_bytes()
        assert schema.format_of(path) == 3
        assert game.battle == before
        assert game.history.log() == log
        assert game.needs.throw.answers == (6, 1)

    def test_with_no_room_for_the_copy_the_file_is_left_as_it_was(self, path):
        (path.parent / "Backups").touch()
        with pytest.raises(Refusal, match=r"cannot be saved.*Backups"):
            scripting.do(path, ["1 1"], None)
        assert path.read_bytes() == (FIXTURES / "format-1.ocbattle").read_bytes()

    def test_its_old_steps_say_that_they_cannot_be_corrected_and_new_ones_can_be(self, path):
        game = Game(History.open(path))
        before = game.battle
        with pytest.raises(Refusal, match="Step 1 was saved by an earlier Off Course"):
            enter(game, "step 1 drop")
        enter(game, "1 set velocity 1")
        enter(game, f"step {game.history.position} drop")
        assert game.battle == before

    def test_an_open_window_follows_a_migration_made_by_the_command_line(self, path):
        store = Store.open(path)
        scripting.do(path, ["1 set velocity 1"], None)
        assert store.on_disk() is OnDisk.CONTINUED


class TestFormat2:
    """Never regenerated. Halcyon, on course 2, took 14 and was knocked, and then her screen stopped a beam.

    Step 1 was corrected from 2 damage on the other ship to 1, and the knock's direction die from 1 to 6.
    The other ship has since taken 2, and is one die into its check.
    """

    @pytest.fixture
    def game(self, tmp_path):
        game = Game(History.open(Path(shutil.copy(FIXTURES / "format-2.ocbattle", tmp_path))))
        game.resume()
        return game

    def test_it_opens_with_its_corrections_and_its_roll(self, game):
        assert [each.damage.hull for each in game.battle.ships] == [11, 3]
        assert game.battle.ships[0].helm.facing == 12
        assert [entry.corrected_by for entry in game.history.log()] == [4, 5, 0, 0, 0, 0]
        assert game.needs.throw.answers == (6,)

    def test_its_steps_can_be_played_again_with_their_dice(self, game):
        enter(game, "step 5 drop", "")
        assert game.battle.ships[0].helm.facing == 4
        assert game.battle.ships[0].damage.lost == (0, 4)
        assert game.battle.ships[0].damage.hull == 11
