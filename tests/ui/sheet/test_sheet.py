"""The ship sheet."""

from offcourse.ui.painting import theme
from tests.ui.seeing import picture_of, points_in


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


def test_the_boxes_that_are_lost_are_the_ones_crossed_off(referee):
    referee.type("1 set armour 2\n1 set hull 16\n")
    sheet, red = referee.view.panel.sheet, theme.colours_of(referee.window).danger
    boxes = [mark for mark in sheet.sheet.marks if mark.kind in ("armour", "hull")]
    crossed = [(box.kind, box.place) for box in boxes if points_in(picture_of(sheet, box.rect.toRect()), red)]
    assert len(boxes) == 3 + 18
    assert crossed == [("armour", 0), ("hull", 0), ("hull", 1)]
