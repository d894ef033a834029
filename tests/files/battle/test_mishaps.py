"""What other programs, crashes and failing disks can do to a battle's file."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from offcourse.files import disk
from offcourse.files.battle import backups, database
from offcourse.files.battle.history import History
from offcourse.files.battle.schema import DamagedBattle
from offcourse.play import scripting
from offcourse.play.host import BattleHost, Conflict
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.actors import REFEREE
from tests.stress.flip import flip_bits
from tests.support import FIXTURES, battle, halcyon, ship


@pytest.fixture
def news():
    return []


@pytest.fixture
def host(battle_path, news):
    with closing(BattleHost(History.create(battle_path, battle(halcyon(), ship(40))), news.append)) as host:
        send(host, "2 1")
        yield host


def send(host, *entries):
    for entry in entries:
        host.submit(REFEREE, QuickEntry(entry), program_dice(1))
        host.game.history.store.finish_save()


def an_older_copy(path, older):
    path.write_bytes(older)


def an_older_copy_played_further(path, older):
    path.write_bytes(older)
    scripting.do(path, ["1 1"], None)
    scripting.do(path, ["1 1", "1 1"], None)


def another_battle(path, older):
    path.unlink()
    History.create(path, battle(ship()))


def a_letter(path, older):
    path.write_text("Dear Sir")


@pytest.mark.parametrize("put", [an_older_copy, an_older_copy_played_further, another_battle, a_letter])
@pytest.mark.parametrize(
    "then", [BattleHost.pick_up, BattleHost.save, lambda host: send(host, "1 set velocity 12")]
)
def test_what_does_not_continue_our_history_is_a_conflict_and_both_are_kept(host, news, put, then):
    path, older = host.path, host.path.read_bytes()
    send(host, "2 1")
    put(path, older)
    theirs = path.read_bytes()
    then(host)
    assert host.save()
    assert Conflict(path) in news
    assert path.read_bytes() == theirs
    assert History.open(host.path).battle.ships[1].damage.hull == 2


def test_an_undo_made_elsewhere_does_continue_our_history(host):
    scripting.do(host.path, ["undo", "1 1"], None)
    assert host.pick_up()
    assert host.battle.ships[1].damage.hull == 0


def test_damage_that_leaves_our_stamp_is_found_before_closing(host, news):
    path = host.path
    path.write_bytes(path.read_bytes().replace(b'"hull":40', b'"hull":41'))
    assert host.save()
    assert Conflict(path) in news
    assert History.open(host.path).battle == host.battle


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_deleted_or_emptied_file_is_not_called_saved_until_it_is_written_again(host, lose):
    lose(host.path)
    assert not host.save()
    assert host.trouble
    assert host.save(write_again=True)
    assert History.open(host.path).battle == host.battle


def test_a_turn_begun_while_the_disk_is_away_is_backed_up_when_it_returns(host, tmp_path):
    host.path.rename(tmp_path / "away")
    send(host, "next turn", "2 1")
    assert backups.backups_of(host.path) == []
    (tmp_path / "away").rename(host.path)
    send(host, "2 1")
    host.close()
    assert [backup.turn for backup in backups.backups_of(host.path)] == [2]


def crash_in_mid_save(path):
    """Leave the file half written and its journal beside it."""
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.executescript(
            "PRAGMA cache_size = 1; BEGIN; DELETE FROM step; UPDATE entity SET value = zeroblob(99999)"
        )
        torn, journal = path.read_bytes(), Path(f"{path}-journal").read_bytes()
    path.write_bytes(torn)
    Path(f"{path}-journal").write_bytes(journal)


class TestAfterACrash:
    @pytest.fixture(params=[1, 2], ids=["format 1", "format 2"])
    def path(self, request, host, tmp_path):
        return Path(
            shutil.copy(
                FIXTURES / "format-1.ocbattle" if request.param == 1 else host.path, tmp_path / "b.ocbattle"
            )
        )

    def test_its_own_journal_mends_the_file(self, path):
        whole = History.open(path).battle
        crash_in_mid_save(path)
        assert History.open(path).battle == whole

    def test_a_backup_copied_over_it_opens_unchanged(self, path):
        backup = path.read_bytes()
        scripting.do(path, ["1 set velocity 1"] * 30, None)
        crash_in_mid_save(path)
        path.write_bytes(backup)
        assert History.open(path).position < 30
        assert path.read_bytes() == backup

    def test_a_damaged_file_copied_over_it_is_refused_untouched(self, path):
        damaged = path.read_bytes()[:5000]
        scripting.do(path, ["1 set velocity 1"] * 30, None)
        crash_in_mid_save(path)
        path.write_bytes(damaged)
        with pytest.raises(DamagedBattle):
            History.open(path)
        assert path.read_bytes() == damaged


def test_a_flipped_bit_gives_the_same_battle_or_damage(host, tmp_path):
    send(host, "1 14", "move", "step 1 drop")
    same, damaged = flip_bits(host.path, tmp_path, 250)
    assert same + damaged == 250
    assert damaged > 150


def test_a_save_syncs_as_far_as_the_system_allows(host, monkeypatch):
    settings = []

    class Watched(sqlite3.Connection):
        def commit(self):
            settings.extend(
                self.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
            )
            super().commit()

    monkeypatch.setattr(
        database, "connect", lambda path: sqlite3.connect(path, isolation_level=None, factory=Watched)
    )
    send(host, "2 1")
    assert settings == [3, 1]  # EXTRA, and on


def test_on_a_mac_our_own_writes_are_flushed_to_the_drive(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, call: calls.append(call))
    )
    disk.write_whole(tmp_path / "file", b"data")
    assert set(calls) == {51}
