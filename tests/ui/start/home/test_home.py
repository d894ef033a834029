"""The home page, by mouse."""

import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QApplication

from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.fleets import fleet_file, library
from offcourse.files.fleets.importing import import_file
from offcourse.files.scenario_file import our_scenarios
from offcourse.rules.model.battle import Fleet
from tests.support import FIXTURES, HOSTILE, battle, halcyon, play, ship


@pytest.fixture
def home(launch, tmp_path):
    """One battle is open behind the home page, another has ended, and there is one fleet."""
    duel = battle(halcyon(points=200), ship(points=100))
    History.create(tmp_path / "Monday.ocbattle", play(duel, "2 99", "end battle").battle)
    History.create(tmp_path / "Friday.ocbattle", duel)
    fleet_file.save_fleet(tmp_path / "Raiders.ocfleet", Fleet("Raiders", (halcyon(points=1200), ship())))
    referee = launch(tmp_path / "Friday.ocbattle")
    referee.type("1 2\n")
    referee.press("Shift+N")
    referee.click_button("‹ Home")
    return referee


def titles(referee):
    return {card.title.text() for card in referee.controls.home.page.cards} - {
        path.stem for path in (*library.our_files(), *our_scenarios())
    }


def test_each_card_says_what_its_file_holds(home):
    assert {title: home.card_of(title).about.text() for title in titles(home)} == {
        "Friday": "Turn 2 · Fleet Book · cinematic · today",
        "Monday": "Side 1 won by 100 (100 to 0) · today",
        "Raiders": "2 ships · 1,200 points · today",
    }


def test_released_files_a_spreadsheet_and_a_torn_file_appear_as_they_are(launch, tmp_path):
    (tmp_path / "Library").mkdir()
    (tmp_path / "Library" / "Greens.csv").write_text("Name,Hull\nLeaf,8")
    (tmp_path / "Torn.ocbattle").write_bytes(b"torn")
    for suffix in (".ocbattle", ".ocfleet"):
        shutil.copy(FIXTURES / f"format-1{suffix}", tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.glob("*.oc*")}
    referee = launch()
    assert len(titles(referee)) == 4
    assert referee.card_of("format-1").about.text().startswith("Turn")
    assert referee.card_of("Torn").about.text().startswith("⚠ Torn.ocbattle")
    assert {path: path.read_bytes() for path in before} == before


def test_a_fleet_with_damage_says_so_here_and_in_the_picker(launch, tmp_path):
    fleet_file.save_fleet(
        tmp_path / "f.ocfleet", Fleet(HOSTILE.strip(), play(battle(halcyon()), "1 4").battle.ships)
    )
    referee = launch()
    assert "with damage" in referee.card_of(HOSTILE.strip()).about.text()
    referee.click_button("New battle")
    assert "with damage" in referee.dialog.picker.tree.topLevelItem(0).text(0)


def test_the_battle_s_keys_do_nothing_here(home):
    home.type("1 2\n")
    home.press("Ctrl+Z", "N")
    assert home.desk.game.history.position == 2


def test_continue_and_replay(home):
    home.from_the_menu_of("Monday", "Replay")
    assert home.desk.replay.step == 0
    home.click_button("‹ Home")
    home.click_button("Continue", home.card_of("Friday"))
    assert home.ship(1).armour_left == (1,)
    assert home.view.isVisible()


@pytest.mark.parametrize(("title", "resumes"), [("Friday", True), ("Monday", False)])
def test_only_a_battle_in_play_resumes_at_launch(home, launch, tmp_path, title, resumes):
    home.drop(tmp_path / f"{title}.ocbattle")
    home.leave()
    assert launch().view.isVisible() == resumes


def test_a_renamed_battle_keeps_its_steps_and_backups_and_still_resumes(home, launch, tmp_path):
    home.from_the_menu_of("Friday", "Rename")
    home.type("Club night\n")
    assert titles(home) == {"Club night", "Monday", "Raiders"}
    assert backups.newest_good(tmp_path / "Club night.ocbattle")
    home.leave()
    assert launch().desk.game.history.position == 2


def test_a_rename_that_clashes_says_so_and_changes_nothing(home, tmp_path):
    home.from_the_menu_of("Friday", "Rename")
    home.type("Monday\n")
    assert "already one called “Monday”" in home.dialog.message.text()
    assert History.open(tmp_path / "Monday.ocbattle").battle.ended
    assert History.open(tmp_path / "Friday.ocbattle").position == 2


def test_a_renamed_fleet_changes_its_file_and_its_name(home, tmp_path):
    home.from_the_menu_of("Raiders", "Rename")
    home.type("Pirates\n")
    assert [import_file(path).fleets[0].name for path in tmp_path.glob("Pirates.*")] == ["Pirates"]


@pytest.mark.parametrize("title", ["Friday", "Raiders"])
def test_duplicate(home, title):
    home.from_the_menu_of(title, "Duplicate")
    assert home.card_of(f"{title} copy").about.text() == home.card_of(title).about.text()


def test_a_copy_to_send_has_every_step(home, tmp_path):
    (tmp_path / "stick").mkdir()
    home.from_the_menu_of("Friday", "Save a copy")
    home.choose_file(tmp_path / "stick" / "Sent.ocbattle")
    assert History.open(tmp_path / "stick" / "Sent.ocbattle").position == 2


def test_show_in_folder(home, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())) or True
    )
    home.from_the_menu_of("Raiders", "Show in folder")
    assert opened == [tmp_path]


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the bin be put in a temporary folder")
def test_delete_moves_a_battle_to_the_system_s_bin(home, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    home.from_the_menu_of("Friday", "Delete")
    home.click_button("Move to the bin")
    assert titles(home) == {"Monday", "Raiders"}
    assert History.open(tmp_path / "data" / "Trash" / "files" / "Friday.ocbattle").position == 2


def test_a_file_that_has_vanished_is_named_and_leaves_the_list(home, tmp_path):
    (tmp_path / "Raiders.ocfleet").unlink()
    home.click_button("Edit", home.card_of("Raiders"))
    assert "Raiders.ocfleet is no longer in" in home.dialog.text()
    assert "Raiders" not in titles(home)


def test_pasted_cells_become_a_fleet(home, tmp_path):
    QApplication.clipboard().setText("Name\tHull\nLate\t6\n")
    home.click_button("Paste or import")
    home.click_in_menu("Paste")
    home.click_button("Take 1 ship")
    assert home.card_of("Pasted ships").path.parent == tmp_path / "Library"


def test_every_one_of_many_battles_can_be_reached_by_scrolling_or_by_its_title(launch, tmp_path):
    for n in range(30):
        History.create(tmp_path / f"Game {n}.ocbattle", battle(ship()))
    referee = launch()
    assert len(titles(referee)) < 30
    bar = referee.controls.home.page.battles.area.verticalScrollBar()
    for _ in range(10):
        bar.setValue(bar.maximum())
        referee.settle()
    assert len(titles(referee)) == 30
    referee.fill(referee.controls.home.page.search, "me 17")
    assert titles(referee) == {"Game 17"}


def test_ships_pasted_on_the_home_page_are_kept(launch, tmp_path):
    user = launch()
    QGuiApplication.clipboard().setText("Heron: mass 60, hull 18, thrust 4, 2 PDS")
    user.press("Ctrl+V")
    user.click_button("Take 1 ship")
    assert [path.name for path in (tmp_path / "Library").iterdir()] == ["Pasted ships.ocfleet"]


def offered_for(referee, title):
    return [action.text() for action in referee.card_of(title).menu.actions()]


def test_the_original_of_an_import_can_only_be_taken_off_the_list(home, tmp_path):
    (tmp_path / "Club").mkdir()
    (original := tmp_path / "Club" / "Navy.csv").write_text("Name,Hull\nWren,8\n")
    home.desk.settings.remember_fleet(original)
    home.controls.home.page.refresh()
    home.settle()
    assert {"Rename…", "Delete…"}.isdisjoint(offered_for(home, "Navy"))
    home.from_the_menu_of("Navy", "Take off the list")
    assert "Navy" not in titles(home)
    assert original.exists()


def test_one_of_our_fleets_is_still_ours_after_it_has_been_played_with(home):
    home.desk.settings.remember_fleet(library.our_files()[0])
    home.controls.home.page.refresh()
    home.settle()
    assert "Rename…" not in offered_for(home, library.our_files()[0].stem)
