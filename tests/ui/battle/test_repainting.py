"""Only what has changed is repainted. The screen must never show it."""

import random

import pytest
from PIL import Image, ImageChops
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from offcourse.play.rollers import program_dice
from offcourse.ui.battle.table.ship_table_model import ShipTableModel
from offcourse.ui.kit import theme
from tests.support import convention_ships, halcyon, ship

UNSEEN = 3  # of 255. The edge of a curve comes out a shade different when only part of it is repainted


def on_screen(window):
    return window.screen().grabWindow(window.winId()).toImage().convertToFormat(QImage.Format.Format_RGB32)


def greatest_difference(*images):
    one, other = (Image.frombytes("L", (each.sizeInBytes(), 1), bytes(each.constBits())) for each in images)
    return ImageChops.difference(one, other).getextrema()[1]


def cells_in(model):
    return {model.ship_at(row).id: model.cells(row) for row in range(model.rowCount())}


def assert_as_if_painted_afresh(referee, after):
    for _ in range(4):  # a layout can lead to another, and then it is painted
        referee.settle()
    shown = on_screen(referee.window)
    for widget in (referee.window, *referee.window.findChildren(QWidget)):
        QWidget.update(widget)  # each of them, since a parent leaves out its opaque children
    referee.settle()
    assert not shown.isNull()
    assert greatest_difference(shown, on_screen(referee.window)) <= UNSEEN, after
    fresh = ShipTableModel()
    fresh.open(referee.desk.battle)
    assert cells_in(referee.view.table.ships).items() <= cells_in(fresh).items(), after


def test_the_screen_after_each_kind_of_change(start):
    referee = start(halcyon(), ship(name="Zebra", thrust=4, facing=1), halcyon(), knocked="off", core="on")
    referee.program_will_roll("6 1 1 6 1 1 1 6 6 1 1 3")
    for entry in (
        "1 2",
        "1 6",
        "undo",
        "2 order P1 +2",
        "move",
        "2 12",
        "next turn",
        "1-3 set hull 9",
        "undo",
    ):
        steps = referee.desk.game.history.position
        referee.type(f"/{entry}\n")
        assert referee.desk.game.history.position != steps, (entry, referee.hint)
        assert_as_if_painted_afresh(referee, entry)
    referee.view.turn_view(90)
    assert_as_if_painted_afresh(referee, "turning the view")
    try:
        theme.apply_theme("dark")
        assert_as_if_painted_afresh(referee, "the dark theme")
    finally:
        theme.apply_theme("light")


@pytest.mark.parametrize("seed", [1, 2])
def test_a_long_table_as_it_scrolls_and_the_card_grows_and_shrinks(start, seed):
    referee = start(*convention_ships(), knocked="off")
    referee.desk.roller, generator, table = program_dice(seed), random.Random(seed), referee.view.table
    entries = [
        "move",
        "move",
        "next turn",
        "undo",
        "{} 4",
        "{} order P1",
        "{} set player Kim",
        "1-12 set hull 3",
        "{} set side Green",
    ]

    def enter():
        referee.view.entry.field.setFocus()
        referee.view.entry.field.setText(
            generator.choice(entries).format(generator.choice([1, 5, 12, 22, 32]))
        )
        referee.press("Return", "Esc")

    def resize():
        referee.window.resize(generator.choice([1000, 1366]), generator.randint(600, 730))

    def scroll():
        table.verticalScrollBar().setValue(generator.randint(0, 20))
        table.horizontalScrollBar().setValue(generator.randint(0, 200))

    def narrow():
        referee.view.prompt_bar.filter.setText(generator.choice(["", "", "red", "no such ship"]))

    def sort():
        table.horizontalHeader().setSortIndicator(
            generator.randrange(12), table.horizontalHeader().sortIndicatorOrder()
        )

    for step in range(40):
        change = generator.choice([enter] * 5 + [resize, resize, scroll, narrow, sort])
        change()
        assert_as_if_painted_afresh(referee, (step, change.__name__))
    referee.view.prompt_bar.filter.setText("no such ship")
    for entry in ("next turn", "move"):
        table.setFocus()
        referee.type(f"/{entry}\n")
        assert_as_if_painted_afresh(referee, (entry, "over an empty table"))
    assert referee.card.splitlines()[0].endswith("ships move")


def test_a_hit_repaints_only_its_own_row(start, monkeypatch):
    referee, rows = start(*convention_ships()), set()
    referee.type("1 1\n")
    cells = ShipTableModel.cells
    monkeypatch.setattr(ShipTableModel, "cells", lambda model, row: rows.add(row) or cells(model, row))
    referee.type("1 1\n")
    assert rows == {0}
