"""What the window remembers between runs, and what it takes from the system."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from offcourse.files.battle.history import History
from offcourse.ui.kit import theme
from tests.support import battle, halcyon, ship


def test_the_window_comes_back_as_it_was_left(start, launch):
    first = start(halcyon())
    first.view.splitter.setSizes([700, 600])
    first.controls.appearance.set_theme("dark")
    first.controls.battle.seat.set_seat(90)
    first.choose("larger_text")
    first.choose("real_dice")
    left = first.view.splitter.sizes()
    first.leave()
    theme.apply_theme("light")
    theme.apply_text_size(100)

    second = launch()
    assert second.view.splitter.sizes() == left
    assert (theme.colours_of(second.window), theme.em(second.window)) == (theme.DARK, 18)
    assert (second.view.panel.compass.up, second.view.table.up, second.desk.table_rolls) == (90, 90, True)


def test_the_system_s_theme_is_followed_until_one_is_chosen(start, monkeypatch):
    referee, hints = start(halcyon()), QGuiApplication.styleHints()

    def after_system_turns(scheme):
        monkeypatch.setattr(type(hints), "colorScheme", lambda _: scheme)
        hints.colorSchemeChanged.emit(scheme)
        referee.settle()
        return theme.colours_of(referee.window)

    assert after_system_turns(Qt.ColorScheme.Dark) is theme.DARK
    assert after_system_turns(Qt.ColorScheme.Light) is theme.LIGHT
    referee.controls.appearance.set_theme("light")
    assert after_system_turns(Qt.ColorScheme.Dark) is theme.LIGHT


def test_recent_battles_are_listed_newest_first_and_a_missing_one_is_explained(launch, tmp_path):
    referee = launch()
    for name in ("R&D", "Gone", "Last"):
        History.create(tmp_path / f"{name}.ocbattle", battle(ship(name=name)))
        referee.controls.opening.open_files([tmp_path / f"{name}.ocbattle"])
    (tmp_path / "Gone.ocbattle").unlink()
    menu = referee.controls.opening.recent_menu
    menu.aboutToShow.emit()
    assert [action.text() for action in menu.actions()] == ["Last", "Gone", "R&&D"]
    menu.actions()[2].trigger()
    menu.actions()[1].trigger()
    assert (referee.column("name"), "Gone.ocbattle" in referee.dialog.text()) == (["R&D"], True)


def test_tab_goes_round_the_whole_window(start):
    referee = start(halcyon())
    view, visited = referee.view, []
    for _ in range(30):
        referee.press("Tab")
        visited.append(QApplication.focusWidget())
    order = [view.entry.field, view.panel.compass, view.panel.sheet, view.turn_bar.damage, view.table]
    assert [widget for widget in dict.fromkeys(visited) if widget in order] == order


def test_a_last_battle_in_a_folder_that_may_not_be_entered(start, launch, battle_path, monkeypatch):
    start(halcyon()).leave()

    def stat(path, real=Path.stat, **options):
        if path == battle_path:
            raise PermissionError(13, "Permission denied")
        return real(path, **options)

    monkeypatch.setattr(Path, "stat", stat)
    assert launch().controls.home.page.isVisible()


@pytest.mark.parametrize(
    "line",
    [
        r"recent=a\0b",
        "recent=" + "x" * 5000,
        r"recent=@Variant(\0\0\0\x7f\0\0\0\x4Nope)",
        "recent=@Rect(1 2 3 4)",
        r"splitter=@ByteArray(\0\0\0\xff\0\0\0\x1\0\0\0\x2\0\0\x3\x8e\0\0\x1\xae\0\0\0\x7f\xff\x1\0\0\0\x2\0)",
    ],
    ids=["nul", "long", "variant", "rectangle", "wide handle"],
)
def test_damaged_settings_do_not_spoil_the_start(launch, tmp_path, line, qtlog):
    (tmp_path / "settings.ini").write_text(f"[General]\n{line}\n")
    with qtlog.disabled():
        referee = launch()
    referee.click_button("Try the lesson")
    assert referee.window.width() == 1366
    assert referee.view.table.width() > referee.view.panel.width() > 200
