"""After any crash or failure, a battle holds the state before or after the action in hand."""

import errno
import os
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from offcourse.files.battle import backups, database
from offcourse.files.battle.history import History
from offcourse.files.battle.schema import DamagedBattle
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_file
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from tests.stress.kill import kill_often
from tests.support import enter, halcyon, new_game, reopened, ship


@pytest.fixture
def game(battle_path):
    game = new_game(battle_path, halcyon(), ship())
    enter(game, "1 2")
    return game


def on_disk(game):
    return History.open(game.history.store.path).battle


def test_killing_the_process_at_random(tmp_path):
    assert kill_often(tmp_path, 24)[0] == 24  # each kill checks the battle that it leaves


@pytest.mark.parametrize("after_it_ran", [False, True])
def test_failing_each_statement_of_a_save(game, monkeypatch, after_it_ran):
    real_connect = database.connect

    class Failing:
        def __init__(self, path):
            self.real = real_connect(path)
            self.close = self.real.close

        def __getattr__(self, name):
            def call(*arguments):
                failing = next(calls) == failure
                result = None if failing and not after_it_ran else getattr(self.real, name)(*arguments)
                if failing:
                    raise sqlite3.OperationalError("disk I/O error")
                return result

            return call

    for failure in count():
        before, calls = game.battle, count()
        with monkeypatch.context() as patch:
            patch.setattr(database, "connect", Failing)
            enter(game, f"1 set velocity {failure}")
        if not game.history.store.trouble:
            break
        assert on_disk(game) in (before, game.battle)
        assert game.history.store.save()
        assert on_disk(game) == game.battle
    assert failure >= 7


@pytest.mark.parametrize(
    "operation", [(Path, "open"), (os, "fsync"), (Path, "replace"), (Path, "mkdir"), (Path, "unlink")]
)
def test_failing_each_operation_of_a_fleet_save_and_a_backup(game, tmp_path, monkeypatch, operation):
    path, fleet_path, image = game.history.store.path, tmp_path / "fleet.ocfleet", game.history.store.image()
    old, new = Fleet("Old", (ship(),)), Fleet("New", (ship(),))
    fleet_file.save_fleet(fleet_path, old)
    for turn in range(1, 7):
        backups.back_up(path, turn, image)

    def fail(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    def refused(task):
        with monkeypatch.context() as patch:
            patch.setattr(*operation, fail)
            try:
                task()
            except Refusal as refusal:
                assert "the disk is full" in str(refusal)
                return True
        return False

    expected = old if refused(lambda: fleet_file.save_fleet(fleet_path, new)) else new
    assert import_file(fleet_path).fleets == [expected]
    turn = 6 if refused(lambda: backups.back_up(path, 7, image)) else 7
    assert (backups.newest_good(path).turn, len(backups.backups_of(path)) >= 6) == (turn, True)
    assert list(tmp_path.rglob("*.tmp")) == []


def test_an_action_made_during_a_save_goes_into_the_next_one(game):
    game.act(parse_entry("1 1", game.battle), None)
    first = game.battle
    game.history.store.start_save()
    game.act(parse_entry("2 1", game.battle), None)
    assert (game.history.store.finish_save(), on_disk(game)) == (False, first)
    assert (game.history.store.save(), on_disk(game)) == (True, game.battle)


def test_a_save_that_dies_of_anything_else_is_not_taken_for_done(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(database, "stamp_in", lambda file: 1 / 0)
        enter(game, "1 1")
    assert game.history.store.trouble.startswith("the save did not finish (ZeroDivisionError")
    assert (game.history.store.save(), on_disk(game)) == (True, game.battle)


def test_steps_done_undone_and_replaced_while_the_disk_is_away_reach_it_in_order(game, monkeypatch):
    with monkeypatch.context() as patch:
        read_only(game, patch)
        for entry in (
            "1 1",
            "1-2 set velocity 5",
            "1 set velocity 7",
            "undo",
            "undo",
            "2 1",
            "1 1",
            "undo",
            "undo",
        ):
            game.undo() if entry == "undo" else enter(game, entry)
        enter(game, "2 2")
        assert game.history.store.trouble
    assert game.history.store.save()
    saved = History.open(game.history.store.path)
    assert (saved.battle, saved.length) == (game.battle, 3)
    assert [entry.report.label for entry in saved.log()] == ["hit on 1", "hit on 1", "hit on 2"]


def test_a_fleet_too_large_for_one_statement_is_saved_whole(battle_path):
    game = new_game(battle_path, *[ship(side="Swarm")] * 320)
    enter(game, "1-320 set velocity 3")
    assert [each.helm.velocity for each in on_disk(game).ships] == [3] * 320


def disk_full(game, monkeypatch):
    def connect(path, real=database.connect):
        connection = real(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(database, "connect", connect)


def read_only(game, monkeypatch):
    monkeypatch.setattr(
        database,
        "connect",
        lambda path: sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None),
    )


def stick_pulled(game, monkeypatch):
    game.history.store.path.unlink()


def written_by_another(game, monkeypatch):
    enter(reopened(game), "2 1")


@pytest.mark.parametrize(
    ("mishap", "trouble"),
    [
        (disk_full, "full"),
        (read_only, "read-only"),
        (stick_pulled, "gone"),
        (written_by_another, "another program"),
    ],
)
def test_play_goes_on_and_saving_elsewhere_keeps_the_whole_history(
    game, tmp_path, monkeypatch, mishap, trouble
):
    with monkeypatch.context() as patch:
        mishap(game, patch)
        for _ in range(10):
            enter(game, "move")
        assert trouble in game.history.store.trouble
    game.history.store.save_as(tmp_path / "rescued.ocbattle")
    rescued = reopened(game)
    assert (rescued.battle, game.history.store.trouble) == (game.battle, "")
    for _ in range(11):
        rescued.undo()
    assert rescued.battle.ships[0].armour_left == (3,)


def test_a_stick_that_comes_back_is_brought_up_to_date(game, tmp_path):
    path = game.history.store.path
    path.rename(tmp_path / "away")
    enter(game, "1 1")
    assert not path.exists()
    (tmp_path / "away").rename(path)
    enter(game, "2 1")
    assert (on_disk(game), game.history.store.trouble) == (game.battle, "")


def test_two_copies_never_overwrite_each_other(game):
    other = reopened(game)
    enter(other, "2 1")
    assert game.history.store.changed_elsewhere()
    enter(game, "1 1")
    assert on_disk(game) == other.battle


def test_a_new_battle_never_overwrites_or_inherits_backups(game, battle_path):
    with pytest.raises(Refusal, match="never overwrites"):
        new_game(battle_path, ship())
    backups.back_up(battle_path, 1, game.history.store.image())
    battle_path.rename(battle_path.with_name("morning.ocbattle"))
    new_game(battle_path, ship())
    assert (backups.backups_of(battle_path), len(list(battle_path.parent.glob("Backups/*/*")))) == ([], 1)


def test_backups_are_thinned_and_the_newest_good_one_is_restored_as_a_new_file(game, battle_path):
    for turn in range(1, 15):
        backups.back_up(battle_path, turn, game.history.store.image())
    assert [backup.turn for backup in backups.backups_of(battle_path)] == [14, 13, 12, 11, 10, 6, 1]
    backups.backups_of(battle_path)[0].path.write_bytes(b"torn")
    restored = backups.restore(battle_path, backups.newest_good(battle_path))
    assert (restored.battle, restored.store.path.stem.endswith("from turn 13")) == (game.battle, True)


def run_sql(sql):
    def change(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(sql)

    return change


@pytest.mark.parametrize(
    ("harm", "error", "reason"),
    [
        (lambda path: path.write_bytes(b""), DamagedBattle, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), DamagedBattle, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + bytes(30_000)), DamagedBattle, "damaged"),
        (run_sql("UPDATE entity SET value = '{' WHERE kind = 'ship'"), DamagedBattle, "damaged"),
        (
            run_sql("UPDATE entity SET value = replace(value, '\"facing\":2', '\"facing\":99')"),
            DamagedBattle,
            "Facing",
        ),
        (run_sql("DELETE FROM entity WHERE kind = 'design'"), DamagedBattle, "damaged"),
        (run_sql("DELETE FROM step"), DamagedBattle, "history"),
        (
            run_sql("CREATE TRIGGER t AFTER INSERT ON step BEGIN DELETE FROM entity; END"),
            DamagedBattle,
            "tables",
        ),
        (run_sql("PRAGMA user_version = 4"), Refusal, "newer Off Course"),
        (run_sql("PRAGMA application_id = 7"), Refusal, "another program's"),
    ],
)
def test_a_file_that_cannot_be_opened_is_left_untouched(game, battle_path, harm, error, reason):
    harm(battle_path)
    before = battle_path.read_bytes()
    with pytest.raises(error, match=reason):
        History.open(battle_path)
    assert battle_path.read_bytes() == before
