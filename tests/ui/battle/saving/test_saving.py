"""The window does not wait for the disk, and never claims more than the disk has."""

import sqlite3
from threading import Event, Timer

import pytest

from offcourse.files.battle.history import History
from tests.support import halcyon


class SlowDisk:
    """Holds every commit until it is let go."""

    def __init__(self, monkeypatch):
        self.answers, self.full = Event(), False
        disk, connect = self, sqlite3.connect

        class Connection(sqlite3.Connection):
            def commit(self):
                assert disk.answers.wait(20), "the test never let go"
                if disk.full:
                    error = sqlite3.OperationalError("database or disk is full")
                    error.sqlite_errorcode = sqlite3.SQLITE_FULL
                    raise error
                super().commit()

        monkeypatch.setattr(
            sqlite3, "connect", lambda *how, **more: connect(*how, **more, factory=Connection)
        )

    def answer_soon(self):
        Timer(0.05, self.answers.set).start()


@pytest.fixture
def referee(start):
    referee = start(halcyon())
    referee.waits_for_disk = False
    return referee


@pytest.fixture
def disk(referee, monkeypatch):
    disk = SlowDisk(monkeypatch)
    yield disk
    disk.answers.set()


def armour_on_disk(path):
    return History.open(path).battle.ships[0].armour_left


def test_the_result_is_shown_while_a_slow_disk_saves_it(referee, disk, battle_path, qtbot):
    referee.type("1 2\n")
    assert "takes 2 damage" in referee.card
    qtbot.waitUntil(lambda: referee.view.saved.text() == "Saving…")
    disk.answers.set()
    qtbot.waitUntil(lambda: referee.view.saved.text() == "✓ Saved")
    assert armour_on_disk(battle_path) == (1,)


def test_a_save_that_fails_at_the_last_moment_raises_the_banner(referee, disk, battle_path, qtbot):
    referee.type("1 2\n")
    disk.full = True
    disk.answers.set()
    qtbot.waitUntil(referee.view.banner.isVisible)
    assert "the disk is full" in referee.view.banner.message.text()
    assert (referee.view.saved.text(), armour_on_disk(battle_path)) == ("⚠ Not saved", (3,))
    disk.full = False
    referee.click_button("Try again")
    assert (referee.view.banner.isVisible(), armour_on_disk(battle_path)) == (False, (1,))


def test_the_disk_is_never_more_than_one_action_behind(referee, disk, battle_path):
    referee.type("1 1\n1 1")
    disk.answer_soon()
    referee.type("\n")
    assert disk.answers.is_set()  # so the second hit waited for the first
    referee.desk.save()
    assert armour_on_disk(battle_path) == (1,)


@pytest.mark.parametrize("full", [False, True])
def test_closing_waits_for_the_disk_and_hears_its_answer(referee, disk, battle_path, full):
    referee.type("1 2\n")
    disk.full = full
    disk.answer_soon()
    assert (referee.window.close(), armour_on_disk(battle_path)) == ((False, (3,)) if full else (True, (1,)))
