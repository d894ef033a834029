"""The ship sheet."""

import pytest

from offcourse.ui.kit import theme
from tests.support import ship
from tests.ui.seeing import o_clock, picture_of, points_in


def test_a_click_gives_a_box_back_and_steps_a_system_on(referee):
    sheet = referee.view.panel.sheet

    def click(kind, place):
        referee.click(
            sheet, next(mark for mark in sheet.sheet.marks if mark[:2] == (kind, place)).rect.center()
        )
        return referee.ship(1)

    referee.type("1 set hull 11\n1 set armour 1\n")
    assert click("hull", 6).damage.hull == 6
    assert click("armour", 0).armour_left == (3,)
    assert [click("system", 7).thrust for _ in range(3)] == [3, 0, 6]
    assert referee.ship(1).damage.checks == ()


def test_the_boxes_that_are_lost_are_the_ones_crossed_off(referee):
    referee.type("1 set armour 2\n1 set hull 16\n")
    sheet, red = referee.view.panel.sheet, theme.colours_of(referee.window).danger
    boxes = [mark for mark in sheet.sheet.marks if mark.kind in ("armour", "hull")]
    crossed = [(box.kind, box.place) for box in boxes if points_in(picture_of(sheet, box.rect.toRect()), red)]
    assert len(boxes) == 3 + 18
    assert crossed == [("armour", 0), ("hull", 0), ("hull", 1)]


def test_the_systems_that_are_lost_are_the_ones_crossed_off(referee):
    referee.type("1 lose pds\n")
    sheet, red = referee.view.panel.sheet, theme.colours_of(referee.window).danger
    symbols = [mark for mark in sheet.sheet.marks if mark.kind == "system"]
    assert [each.place for each in symbols if points_in(picture_of(sheet, each.rect.toRect()), red)] == [4]


@pytest.mark.parametrize(("arc", "hour"), [("F", 12), ("FS", 2), ("AS", 4), ("A", 6), ("AP", 8), ("FP", 10)])
def test_a_weapon_s_symbol_shows_its_arc_with_the_bow_upwards(start, arc, hour):
    referee = start(ship(systems=f"Beam-2 ({arc})"))
    sheet = referee.view.panel.sheet
    rect = next(mark for mark in sheet.sheet.marks if mark.kind == "system").rect
    rect.setHeight(theme.em(sheet) * 2.4)  # without its caption
    lit = points_in(picture_of(sheet, rect.toRect()), theme.colours_of(sheet).accent)
    assert o_clock([sum(axis) for axis in zip(*lit, strict=True)]) == hour


@pytest.mark.parametrize("size", [(1366, 730), (1280, 650)])
def test_all_22_systems_of_a_battleship_show_at_once(start, size):
    systems = "3x Beam-3, 4x Beam-2, 2x Beam-1, 2x Pulse torpedo, 4x PDS, 3x Fire control, 2x Screen, FTL"
    referee = start(ship(48, mass=160, armour="8+4", thrust=4, systems=systems))
    referee.window.resize(*size)
    referee.settle()
    sheet = referee.view.panel.sheet
    in_view = sheet.visibleRegion().boundingRect()
    assert (
        sum(in_view.contains(mark.rect.toRect()) for mark in sheet.sheet.marks if mark.kind == "system") == 22
    )


def test_settings_and_fields_show_on_the_sheet_at_once(start):
    user = start(ship(systems="Pulser, Vapour shroud"))
    user.type("1 set pulser long\n1 set shroud yes\n")
    captions = [mark.face.caption for mark in user.view.panel.sheet.sheet.marks if mark.kind == "system"]
    assert captions[:2] == ["Long", "On"]
