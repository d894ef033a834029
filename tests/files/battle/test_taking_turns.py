"""Two programs at one battle."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from offcourse.files.battle.crash_journal import journal_of
from offcourse.files.battle.history import History
from offcourse.play import scripting
from offcourse.play.host import BattleHost
from offcourse.play.requests.kinds import QuickEntry
from offcourse.rules.engine.actors import Actor
from tests.support import battle, ship

# It stands still at the moment when a save has written the file, and has yet to delete its journal.
SLOW_SAVE = """
import sqlite3, sys
file = sqlite3.connect(sys.argv[1], isolation_level=None)
file.executescript("PRAGMA cache_size = 1; BEGIN IMMEDIATE")
file.execute("INSERT INTO meta VALUES ('spill', zeroblob(300000))")
print(flush=True)
sys.stdin.readline()
file.execute("DELETE FROM meta WHERE key = 'spill'")
file.execute("COMMIT")
"""


@pytest.fixture
def path(battle_path):
    History.create(battle_path, battle(ship(400, player="Ann", thrust=4), ship(400))).store.close()
    return battle_path


def test_a_script_and_a_phone_that_race_both_land_in_the_one_file(path):
    def script():
        for _ in range(25):
            scripting.do(path, ["2 1"], "")

    with closing(BattleHost(History.open(path))) as host, ThreadPoolExecutor() as beside:
        hits, flags = beside.submit(script), 0
        while not hits.done():
            host.submit(Actor("Ann"), QuickEntry(f"1 order +{flags % 4 + 1}"))
            host.wait_for_the_disk()
            flags += 1
        hits.result()
        host.pick_up()
        assert host.battle.ships[1].damage.hull == 25
        assert host.game.sealed.waiting[1].text == f"+{(flags - 1) % 4 + 1}"
    assert [each.name for each in path.parent.glob("*.ocbattle")] == [path.name]


class TestDuringAnotherProgramsSlowSave:
    @pytest.fixture(autouse=True)
    def impatient(self, monkeypatch):
        connect = sqlite3.connect
        monkeypatch.setattr(
            sqlite3, "connect", lambda *names, **how: connect(*names[:1], **how | {"timeout": 0.01})
        )

    @pytest.fixture
    def host(self, path):
        with closing(BattleHost(History.open(path))) as host:
            yield host

    @pytest.fixture
    def finish(self, path, host):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", SLOW_SAVE, path], **pipes) as writer:
            writer.stdout.readline()
            yield lambda: writer.communicate(b"\n")

    def test_its_journal_is_left_alone(self, path, host, finish):
        host.pick_up()
        assert journal_of(path).exists()

    def test_what_it_goes_on_to_save_is_no_conflict(self, path, host, finish):
        host.pick_up()
        finish()
        scripting.do(path, ["2 1"], "")
        assert host.pick_up()
        assert host.path == path
