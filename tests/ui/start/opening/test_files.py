"""Starting, importing, editing, exporting and rescuing, through the window."""

import sqlite3
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QLabel

from offcourse.cli import main
from offcourse.files import disk
from offcourse.files.battle import database
from offcourse.files.battle.history import History
from offcourse.files.fleets.importing import import_file
from offcourse.ui.desk.folders import home_folder
from offcourse.ui.fleets.picking.fleet_tree import Column
from offcourse.ui.shell.crash import CrashReporter
from tests.support import battle, halcyon, ship


def test_a_new_battle_from_a_file_and_the_library_leaves_the_old_one(start, tmp_path, battle_path):
    (tmp_path / "Greens.csv").write_text("Name,Hull,Systems\nLeaf,8,Tea urn")
    referee = start(halcyon())
    referee.press("Ctrl+N")
    referee.click_button("From a file")
    referee.choose_file(tmp_path / "Greens.csv")
    picker = referee.dialog.picker
    assert "“Tea urn”" in picker.warnings.toPlainText()
    referee.click_tab(picker.tabs, "Red")
    referee.click_item(picker.tree, picker.tree.topLevelItem(1), Column.MORE)
    referee.click_button("Start battle")
    assert referee.column("side") == ["Greens", *["Basalt Combine"] * 7]
    assert History.open(battle_path).battle.ships[0].name == "Halcyon"


def test_pasted_cells_join_the_battle_and_a_bad_file_changes_nothing(start, tmp_path):
    referee = start(halcyon())
    QApplication.clipboard().setText("Name\tHull\nLate\t6\n")
    referee.press("Ctrl+V")
    tree = referee.dialog.picker.tree
    referee.click_item(tree, tree.topLevelItem(0), Column.MORE)
    referee.click_button("Bring them in")
    (tmp_path / "bad.csv").write_text("Name,Hull\nA,1\nB,lots")
    referee.drop(tmp_path / "bad.csv")
    assert "bad.csv: Row 3 “B”, column B (Hull)" in referee.dialog.text()
    assert referee.column("name") == ["Halcyon", "Late"]


def test_a_dropped_battle_opens_and_a_fleet_on_the_command_line_starts_one(
    start, launch, tmp_path, battle_path
):
    referee = start(halcyon())
    referee.choose("lesson")
    referee.drop(battle_path)
    assert referee.column("name") == ["Halcyon"]
    referee.leave()
    (tmp_path / "settings.ini").unlink()
    (tmp_path / "f.csv").write_text("Name,Hull\nA,1")
    again = launch(tmp_path / "f.csv")
    again.click_button("Start battle")
    assert again.column("name") == ["A"]


def test_the_editor_does_not_drop_work_on_escape(start):
    referee = start(halcyon())
    editor = referee.choose("edit_fleet")
    referee.type("Lark")
    referee.press("Esc", "Return")
    assert referee.dialog is editor
    referee.click_button("Apply")
    assert referee.column("name") == ["Lark"]


@pytest.mark.parametrize(
    ("form", "name", "armour"),
    [("damaged", "f.ocfleet", 1), ("repaired", "f.ocfleet", 3), ("csv", "f.csv", 3)],
)
def test_export(start, tmp_path, form, name, armour):
    referee = start(halcyon())
    referee.type("1 2\n")
    referee.choose("export").form.choose(form)
    referee.click_button("Save")
    referee.choose_file(tmp_path / name)
    assert import_file(tmp_path / name).fleets[0].ships[0].armour_left == (armour,)


def test_reset_is_a_new_file(start, battle_path):
    referee = start(halcyon())
    referee.type("1 99\n")
    referee.choose("reset")
    referee.click_button("Start the battle")
    assert (referee.column("hull"), referee.desk.game.history.store.path.stem) == (
        ["18/18"],
        f"{battle_path.stem} (2)",
    )
    assert History.open(battle_path).battle.ships[0].destroyed


def test_a_pulled_stick_raises_a_lasting_banner_until_the_battle_is_saved_elsewhere(
    start, tmp_path, battle_path
):
    referee = start(halcyon())
    battle_path.unlink()
    referee.type("1 1\n1 1\n")
    assert (referee.view.banner.isVisible(), referee.window.close()) == (True, False)
    referee.settle()
    referee.click_button("Save elsewhere")
    referee.choose_file(tmp_path / "safe.ocbattle")
    saved = History.open(tmp_path / "safe.ocbattle")
    assert (referee.view.banner.isVisible(), saved.battle.ships[0].armour_left, saved.position) == (
        False,
        (1,),
        2,
    )


def test_a_change_from_the_command_line_is_picked_up(start, battle_path):
    referee = start(halcyon())
    assert main(["do", str(battle_path), "1 2"]) == 0
    referee.type("1 1\n")
    assert ("Another program" in referee.hint, referee.ship(1).armour_left) == (True, (1,))
    referee.type("\n")
    assert History.open(battle_path).battle.ships[0].armour_left == (0,)


def test_a_damaged_battle_is_left_alone_and_its_backup_offered(start, launch, battle_path):
    referee = start(halcyon())
    referee.type("1 2\n")
    referee.press("Shift+N")
    referee.leave()
    battle_path.write_bytes(b"torn")
    again = launch()
    again.click_button("Open the backup")
    assert (again.desk.battle.turn, again.ship(1).armour_left, battle_path.read_bytes()) == (2, (1,), b"torn")


def test_restoring_from_the_menu(start, qtbot, tmp_path):
    referee = start(halcyon())
    referee.type("1 2\n")
    qtbot.waitUntil(lambda: bool(list(tmp_path.glob("Backups/*/*.ocbattle"))))
    referee.choose("restore")
    referee.type("\n")
    assert (referee.ship(1).armour_left, "from turn 1" in referee.window.windowTitle()) == ((3,), True)


def test_an_unexpected_error_is_logged_and_play_goes_on(start, tmp_path, monkeypatch):
    referee = start(ship())
    monkeypatch.setattr(sys, "excepthook", CrashReporter(referee.desk))
    referee.desk.roller = lambda throw: 1 / 0
    referee.type("1 3\n")
    assert ("Your battle is saved" in referee.dialog.text(), "errors.log" in referee.dialog.text()) == (
        True,
        True,
    )
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text("utf-8")
    referee.press("Return", "Esc")
    referee.type("1 1\n")
    assert (referee.ship(1).damage.hull, len(referee.ship(1).damage.checks)) == (4, 1)


@pytest.mark.parametrize("program", ["OffCourse.exe", "Off Course.app/Contents/MacOS/OffCourse"])
def test_portable_mode_keeps_files_beside_the_program(qapp, tmp_path, monkeypatch, program):
    (tmp_path / "portable.txt").touch()
    monkeypatch.delenv("OFFCOURSE_HOME", raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert home_folder() == tmp_path / "Off Course"


@pytest.fixture
def stick(tmp_path, monkeypatch):
    folder = tmp_path / "Stick"
    folder.mkdir()
    (folder / "portable.txt").touch()
    monkeypatch.delenv("OFFCOURSE_HOME", raising=False)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(folder / "OffCourse.exe"))
    return folder


def warnings_on_home(referee):
    return [
        each.text() for each in referee.window.findChildren(QLabel) if each.isVisible() and "⚠" in each.text()
    ]


def test_a_scanner_that_holds_the_probe_does_not_change_the_folder(qapp, stick, monkeypatch):
    def held(path):
        raise PermissionError

    monkeypatch.setattr(Path, "unlink", held)
    assert home_folder() == stick / "Off Course"
    assert disk.files_in(stick / "Off Course") == []


def test_home_says_nothing_of_a_stick_that_works(launch, stick):
    assert warnings_on_home(launch()) == []


def test_home_says_when_the_stick_cannot_be_written_to(launch, stick, tmp_path):
    (stick / "Off Course").touch()
    assert warnings_on_home(launch()) == [
        f"⚠ {stick / 'Off Course'} cannot be written to, so your files go to {tmp_path}."
    ]


def test_home_says_what_to_do_about_a_mac_s_hidden_copy(launch, tmp_path, monkeypatch):
    hidden = "/private/var/folders/x/T/AppTranslocation/1A2B/d/Off Course.app/Contents/MacOS/OffCourse"
    monkeypatch.setattr(sys, "executable", hidden)
    (warning,) = warnings_on_home(launch())
    assert (str(tmp_path) in warning, "drag Off Course" in warning) == (True, True)


def test_a_battle_that_macos_hands_over_opens_whether_or_not_the_window_is_up(qapp, launch, tmp_path):
    early, late = (tmp_path / f"{name}.ocbattle" for name in ("Early", "Late"))
    for path in (early, late):
        History.create(path, battle(halcyon()))
    qapp.sendEvent(qapp, QFileOpenEvent(str(early)))
    referee = launch()
    assert (referee.desk.has_open(early), referee.window.pages.in_battle) == (True, True)
    qapp.sendEvent(qapp, QFileOpenEvent(str(late)))
    referee.settle()
    assert referee.desk.has_open(late)


def test_the_self_test(qapp, tmp_path):
    assert (
        main(["--self-test", "--screenshot", str(tmp_path / "s.png")]),
        (tmp_path / "s.png").exists(),
    ) == (0, True)


@pytest.mark.parametrize(("choice", "armour"), [("Carry on", (1,)), ("Open the other", (3,))])
def test_an_older_copy_put_in_the_battle_s_place_holds_up_closing_and_asks(
    start, battle_path, choice, armour
):
    referee = start(halcyon())
    older = battle_path.read_bytes()
    referee.type("1 2\n")
    battle_path.write_bytes(older)
    assert not referee.window.close()
    referee.settle()
    referee.click_button(choice)
    assert referee.ship(1).armour_left == armour
    assert {History.open(path).position for path in battle_path.parent.glob("*.ocbattle")} == {0, 1}


def test_a_deleted_battle_is_written_again_by_saving(start, battle_path):
    referee = start(halcyon())
    referee.type("1 2\n")
    battle_path.unlink()
    referee.press("Ctrl+S")
    assert History.open(battle_path).position == 1


def test_opening_a_battle_that_was_read_only_shows_its_newest_state(start, battle_path, monkeypatch):
    referee = start(halcyon())
    with monkeypatch.context() as patch:
        patch.setattr(
            database,
            "connect",
            lambda path: sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None),
        )
        referee.type("1 2\n")
        assert referee.view.banner.isVisible()
    referee.controls.opening.open_files([battle_path])
    assert referee.ship(1).armour_left == (1,)
