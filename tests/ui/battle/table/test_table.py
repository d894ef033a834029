"""The ship table and its menu."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offcourse.rules.model.helm import Helm
from offcourse.ui.battle.table.ship_table_model import COLUMN
from tests.support import ship
from tests.ui.seeing import picture_of, read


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


def test_f2_edits_a_cell_without_qt_s_edit_key_which_macos_lacks(referee):
    table = referee.view.table
    assert not table.editTriggers() & table.EditTrigger.EditKeyPressed
    referee.click_cell(0, "player")
    referee.press("F2")
    referee.type("Di\n")
    assert referee.ship(1).player == "Di"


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


def test_the_ship_menu(referee):
    menu = referee.window.menus.ship
    menu.popup(QPoint(50, 50))
    referee.click(
        menu,
        menu.actionGeometry(next(each for each in menu.actions() if each.text() == "Surrendered")).center(),
    )
    assert referee.column("status")[0] == "→ surrendered"


def test_handing_a_ship_over_from_its_menu(start):
    referee = start(ship(player="Ann", side="Blue"), ship(player="Bo", side="Blue"), ship(player="Foe"))
    menu = referee.window.menus.ship
    menu.aboutToShow.emit()
    ann, bo, other, _ = (each for each in menu.actions()[1].menu().actions() if each.text())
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
    referee.controls.appearance.set_text_size(200)
    referee.type("oMD1\n")
    referee.press("Esc")
    referee.type("3 1\n")
    assert referee.view.table.columnAt(0) == 0


@pytest.mark.parametrize(
    ("key", "column"),
    [
        ("name", ["Halcyon", "Zebra", "Adder"]),
        ("player", ["Ann", "Bo", "Bo"]),
        ("velocity", ["12", "7", "0"]),
    ],
)
def test_each_cell_shows_its_own_ship_s_value(referee, key, column):
    referee.type("2 set velocity 7\n")
    table, vocabulary = referee.view.table, ["Halcyon", "Zebra", "Adder", "Ann", "Bo", "12", "7", "0"]
    cells = (table.visualRect(referee.cell(row, key)).adjusted(0, 0, 0, -2) for row in range(3))
    assert [read(picture_of(table.viewport(), cell), vocabulary) for cell in cells] == [
        [text] for text in column
    ]


def test_orders_typed_faster_than_the_program_reads_them_go_each_to_its_own_ship(referee):
    referee.type("o")
    for order in ("MD1", "MD2"):  # no event is handled between these keys
        QTest.keyClicks(QApplication.focusWidget(), order)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    referee.press("Esc")
    assert [referee.ship(number).turn.order for number in (1, 2)] == ["MD1", "MD2"]
