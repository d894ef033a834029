"""The ship table, the compass and the sheet."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offcourse.rules.ship import Helm
from offcourse.ui.views.ship_table_model import COLUMN
from offcourse.ui.widgets import Text
from tests.support import halcyon, ship


@pytest.fixture
def referee(start):
    return start(
        halcyon(player="Ann"),
        ship(name="Zebra", player="Bo"),
        ship(name="Adder", player="Bo"),
        movement="vector",
    )


def test_sorting_and_filtering_keep_the_selection(referee):
    header = referee.view.table.horizontalHeader()
    referee.click_cell(1, "name")
    referee.click(header.viewport(), QPoint(header.sectionViewportPosition(COLUMN["name"]) + 9, 9))
    assert (referee.column("name"), referee.view.table.selected_ids()) == (["Adder", "Halcyon", "Zebra"], [2])
    referee.press("Ctrl+F")
    referee.type("bo\n")
    assert referee.column("name") == ["Adder", "Zebra"]
    referee.type("1 1\n")
    referee.press("Esc")
    assert (referee.view.table.selected_ids(), referee.view.panel.title.text()) == ([1], "1 Halcyon")


def test_ships_come_and_go(referee):
    referee.type("2 remove\n")
    assert referee.column("number") == ["1", "3"]
    referee.press("Ctrl+Z")
    assert referee.column("number") == ["1", "2", "3"]


def test_editing_in_place_takes_digits_and_will_not_close_on_nonsense(referee):
    referee.click_cell(0, "velocity", twice=True)
    referee.type("9x\n")
    assert (referee.view.table.editing, "whole number" in referee.hint) == (True, True)
    referee.type("\b\n")
    referee.click_cell(0, "course", twice=True)
    referee.type("329\n")
    assert referee.ship(1).helm == Helm(9, 329, 2)


def test_handing_several_ships_over_is_one_step(referee):
    referee.click_cell(1, "name")
    referee.click_cell(2, "name", Qt.KeyboardModifier.ShiftModifier)
    referee.click_cell(1, "player", twice=True)
    referee.type("Cy\n")
    assert (referee.column("player"), referee.desk.game.history.position) == (["Ann", "Cy", "Cy"], 1)


@pytest.mark.parametrize("seat", [0, 180])
def test_dragging_the_compass_from_either_side_of_the_table(referee, seat):
    compass = referee.view.panel.compass
    referee.controls.options.set_seat(seat)
    for reach, direction in ((0.3, 270), (0.9, 180)):
        QTest.mousePress(compass, Qt.MouseButton.LeftButton, pos=compass.point_at(60, reach).toPoint())
        QTest.mouseMove(compass, compass.point_at(direction, 0.9).toPoint())
        QTest.mouseRelease(compass, Qt.MouseButton.LeftButton, pos=compass.point_at(direction, 0.9).toPoint())
    assert referee.ship(1).helm == Helm(12, 180, 9)
    assert (compass.point_at(0, 1).y() < compass.height() / 2) == (seat == 0)


def test_the_compass_by_keys_and_not_by_a_stray_click(referee):
    compass = referee.view.panel.compass
    referee.click(compass, compass.point_at(200, 0.8))
    referee.press("Right", "Shift+Left", "Ctrl+Right", "Up")
    assert referee.ship(1).helm == Helm(13, 31, 3)
    assert {arc.name: len(arc.guns) for arc in compass.dial.arcs} == {
        "F": 3,
        "FS": 3,
        "AS": 1,
        "A": 1,
        "AP": 1,
        "FP": 3,
    }


def test_a_click_marks_or_unmarks_anything_on_the_sheet(referee):
    sheet = referee.view.panel.sheet

    def click(kind, place):
        referee.click(
            sheet, next(mark for mark in sheet.sheet.marks if mark[:2] == (kind, place)).rect.center()
        )
        return referee.ship(1)

    assert [click("hull", box).damage.hull for box in (6, 6)] == [7, 6]
    assert [click("armour", box).armour_left for box in (1, 0)] == [(1,), (3,)]
    assert [click("system", 7).thrust for _ in range(3)] == [3, 0, 6]
    assert referee.ship(1).damage.checks == ()


def test_the_ship_menu(referee):
    menu = referee.window.menus["Ship"]
    menu.popup(QPoint(50, 50))
    referee.click(
        menu,
        menu.actionGeometry(next(each for each in menu.actions() if each.text() == "Surrendered")).center(),
    )
    assert referee.column("status")[0] == "→ surrendered"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_everything_fits_a_small_laptop(launch, theme):
    referee = launch()
    referee.click_button("Play a ready battle")
    referee.controls.options.set_theme(theme)
    referee.settle()
    assert (
        referee.window.width(),
        referee.window.height(),
        referee.view.table.horizontalScrollBar().maximum(),
    ) == (1366, 730, 0)
    assert (referee.window.grab().toImage().pixelColor(3, 400).lightness() < 128) == (theme == "dark")
    referee.controls.options.set_text_size(200)
    referee.settle()
    assert (referee.window.width(), referee.window.height(), QApplication.font().pixelSize()) == (
        1366,
        730,
        28,
    )


def test_handing_a_ship_over_from_its_menu(start):
    referee = start(ship(player="Ann", side="Blue"), ship(player="Bo", side="Blue"), ship(player="Foe"))
    menu = referee.window.menus["Ship"]
    menu.aboutToShow.emit()
    ann, bo, other = (each for each in menu.actions()[1].menu().actions() if each.text())
    assert (ann.isChecked(), bo.text()) == (True, "Bo")
    bo.trigger()
    assert referee.ship(1).player == "Bo"
    other.trigger()
    referee.type("Cy\n")
    assert referee.ship(1).player == "Cy"


def test_sorting_shows_the_top_of_the_table(start):
    referee = start(*[ship()] * 40)
    table = referee.view.table
    table.verticalScrollBar().setValue(5)
    header = table.horizontalHeader()
    referee.click(header.viewport(), QPoint(header.sectionViewportPosition(COLUMN["hull"]) + 9, 9))
    assert table.rowAt(0) == 0


def test_in_large_text_the_names_stay_in_view_after_orders(referee):
    referee.controls.options.set_text_size(200)
    referee.type("oMD1\n")
    referee.press("Esc")
    referee.type("3 1\n")
    assert referee.view.table.columnAt(0) == 0


def test_a_menu_widens_with_the_text_and_narrows_again(referee):
    menu, widths = referee.window.menus["Battle"], []
    for percent in (100, 200, 100):
        referee.controls.options.set_text_size(percent)
        referee.settle()
        plain = menu.sizeHint().width()
        menu.popup(QPoint(0, 0))
        widths.append((plain, menu.width()))
        menu.close()
    small, large, small_again = widths
    assert (small_again, large[1] > large[0]) == (small, True)


def test_a_word_too_long_for_its_line_is_broken(qapp):
    text = Text("W" * 40, wraps=True)
    assert text.heightForWidth(150) >= 3 * text.heightForWidth(2000)
