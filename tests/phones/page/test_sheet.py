"""A ship's sheet and compass."""

import pytest

from tests.phones.browsing import needs_a_browser
from tests.phones.conftest import fleets
from tests.phones.page.looking import arrowhead, bearing, bow, centre, lines, shapes

pytestmark = needs_a_browser


def test_each_ship_has_her_own_sheet(table, ann):
    table.referee("2 2")
    ann.picture("Hull 12 of 12").wait_for()
    ann.tap("2 Lark")
    ann.picture("Hull 10 of 12").wait_for()


def test_a_box_is_struck_through_for_each_point_of_damage(table, ann):
    before = len(lines(ann.picture("Hull 12 of 12")))
    table.referee("1 2")
    assert len(lines(ann.picture("Hull 10 of 12"))) == before + 2


def test_a_lost_system_is_crossed_out(table, ann):
    before = len(shapes(ann.picture("PDS: working")))
    table.referee("1 lose pds")
    assert len(shapes(ann.picture("PDS: lost"))) > before


def test_the_dial_is_a_clock_face(ann):
    compass = ann.picture("Faces 12")
    hours = range(1, 13)
    numerals = {n: centre(compass.get_by_text(str(n), exact=True)) for n in hours}
    assert {n: bearing(centre(compass), numerals[n]) for n in hours} == {n: n for n in hours}


@pytest.mark.parametrize("facing", [2, 7])
def test_the_bow_points_where_she_faces(table, ann, facing):
    table.referee(f"1 set course {facing}", "done")
    assert bow(ann.picture(f"Faces {facing}.")).points_to == facing


def test_in_vector_movement_her_bow_and_her_course_are_drawn_apart(table, ann):
    table.referee("1 set movement vector", "1 set course 4", "1 set facing 9", "done")
    compass = ann.picture("Faces 9.")
    drawn = {"bow": bow(compass).points_to, "course": bearing(centre(compass), arrowhead(compass).middle)}
    assert drawn == {"bow": 9, "course": 4}


def test_her_move_is_spelt_out(table, ann):
    table.referee("1 order S2", "move", "done")
    ann.sees("This turn: turn 1 to starboard, move 4, turn 1, move 4")


@pytest.mark.parametrize(
    ("mark", "told"),
    [
        ("PDS: working", "4-5 kills 1, 6 kills 2, and a 6 rolls again"),
        ("Hull, row 2", "is lost on 5+, and she may be knocked off course"),
        ("Hull, row 4", "she is destroyed"),
        ("Fire control: working", "one target in a turn"),
    ],
)
def test_a_tap_says_what_a_symbol_or_a_box_is(ann, mark, told):
    ann.page.locator(f"[data-about='{mark}']").first.tap()
    ann.sees(told, "meaning")


def test_the_sheet_gives_her_class_and_hull(serve, visit):
    table = serve(*fleets(hull=18, **{"class": "Light cruiser"}))
    table.referee("3 2")
    bo = visit(table, "Bo")
    bo.sees("Light cruiser")
    bo.sees("Hull 16 of 18")


def test_help_explains_a_turn_and_this_battle_s_rules(ann):
    ann.tap("Help")
    ann.sees("How a turn goes", "help")
    ann.sees("Armour takes all ordinary damage first.")


def test_in_large_text_every_button_stays_on_the_screen(table, ann):
    table.referee("1 lose pds")
    ann.page.evaluate("document.documentElement.style.fontSize = '150%'")
    ann.sees("Repair", "large-sheet")
    ann.tap("Order", "Turn S1")
    ann.sees("1 clock point to starboard", "large-pad")
