"""Headings and knocks in a player's words."""

import pytest

from offcourse.play.messages.phrases import course_in_brief, course_told
from offcourse.rules.model.helm import Helm
from tests.support import battle, play, ship


@pytest.mark.parametrize(
    ("degrees", "told", "brief"),
    [
        (176, "just short of 6 o'clock", "6−"),
        (180, "6 o'clock", "6"),
        (190, "just past 6 o'clock", "6+"),
        (165, "between 5 and 6 o'clock", "5½"),
        (13, "between 12 and 1 o'clock", "12½"),
        (359.7, "12 o'clock", "12"),
    ],
)
def test_a_vector_course(degrees, told, brief):
    assert (course_told(Helm(7, degrees), True), course_in_brief(Helm(7, degrees), True)) == (told, brief)


def test_a_knock_by_fighters_has_a_line_of_its_own():
    state = battle(ship(systems="Hangar"), ship(systems="PDS"))
    text = play(state, "1 launch", "1 group 1 attack 2 pds 1", dice="1  4 4 4 1 1 1  6  6 1").text
    assert (
        "2 Test: Knocked off course. Turn the model 2 points to starboard, to course 2." in text.splitlines()
    )
