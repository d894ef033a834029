"""What has retired still works, in its simplest form."""

import importlib

from offcourse.rules.model.legs import Leg, Move
from offcourse.rules.model.ship import Helm
from offcourse.ui.painting import theme
from tests.ui.seeing import points_in


def old(path):
    return importlib.import_module(f"offcourse.{path}")


def test_text_and_button(qapp):
    text, button = old("ui.widgets").Text("<b>", "quiet", 0.9), old("ui.widgets").Button("Go")
    button.relabel("R&D")
    assert text.text() == "<b>"
    assert button.text() == "R&&D"


def test_each_kept_picture_is_still_painted(qapp):
    look, cells = old("ui.pictures").Look(theme.LIGHT, 14, 1), old("ui.views.cell_picture")
    pictures = [
        cells.picture_of(old("ui.views.ship_cells").Cell("Wren"), 60, cells.Row(24, 0), look),
        old("ui.views.table_header").picture_of((20,) * 12, 24, 0, False, look),
        old("ui.views.sheet_marks").picture_of(old("ui.views.sheet_marks").Box(True, ""), 20, 20, look),
        old("ui.views.move_diagram").picture_of(Move.along([Leg("move", 5, 0)], Helm()), 0, 0, 40, look),
        old("ui.views.dial").surround_of(60, 60, 25, 0, look),
    ]
    for picture in pictures:
        assert len(points_in(picture, theme.LIGHT.panel)) < picture.width() * picture.height()


def test_restoring_a_sheet_s_details():
    rows = [["Side", "Hull"], ["Blue", ""], ["", "2"]]
    xml = b'<sheet><row r="2"><c r="B2" t="e"><v>#N/A</v></c></row><mergeCell ref="A2:A3"/></sheet>'
    old("files.xlsx_details").restore_details(rows, xml)
    assert rows[1:] == [["Blue", "#VALUE!"], ["Blue", "2"]]


def test_changing_a_frozen_value():
    assert old("rules.frozen").changed(Helm(3), facing=2) == Helm(3, facing=2)
