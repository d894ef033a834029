"""The compass."""

import math

import pytest
from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest

from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.ui.kit import theme
from offcourse.ui.ship.compass.dial import Dial, DialPainter, dial_for
from offcourse.ui.ship.compass.key import key_for
from tests.support import halcyon
from tests.ui.seeing import o_clock, picture_of, points_in


@pytest.mark.parametrize("seat", [0, 180])
def test_dragging_the_compass_from_either_side_of_the_table(referee, seat):
    compass = referee.view.panel.compass
    referee.controls.battle.seat.set_seat(seat)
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


def furthest(points, within):
    return max(
        (point for point in points if math.hypot(*point) < within), key=lambda point: math.hypot(*point)
    )


@pytest.mark.parametrize(("seat", "bow", "arrow"), [(0, 3, 7), (90, 12, 4)])
def test_the_bow_and_the_arrow_point_to_their_hours(referee, seat, bow, arrow):
    referee.window.resize(1900, 1000)
    referee.type("1 set facing 3\n1 set course 7\n")
    referee.controls.battle.seat.set_seat(seat)
    compass, colours = referee.view.panel.compass, theme.colours_of(referee.window)
    picture = picture_of(compass, QRect(QPoint(), compass.point_at(0, 0).toPoint() * 2))  # without its key
    size = min(picture.width(), picture.height())
    assert o_clock(furthest(points_in(picture, colours.side(0)), size * 0.2)) == bow
    assert o_clock(furthest(points_in(picture, colours.warning), size * 0.4)) == arrow


@pytest.mark.parametrize("radius", [56, 120])
@pytest.mark.parametrize("course", range(0, 360, 23))
def test_the_lettering_keeps_clear_of_the_arrow(qapp, course, radius):
    dial = dial_for(halcyon(), 0, Rules())
    labels = DialPainter(QPainter(), QPointF(), radius, theme.LIGHT, pixels=12).arc_labels(dial, course, 60)
    east, north = math.sin(math.radians(course)), math.cos(math.radians(course))
    shaft = [QPointF(east * reach, -north * reach) for reach in range(radius)]
    assert not [text.glyphs.text() for rect, text, _ in labels if any(map(rect.contains, shaft))]


def test_the_key_says_the_course_in_words_and_that_it_can_be_dragged():
    texts = [
        line.text.replace("\N{NO-BREAK SPACE}", " ") for line in key_for(Dial(Helm(7, 176, 3)), vector=True)
    ]
    assert texts[:2] == ["Course just short of 6 o'clock, velocity 7", "Facing 3"]
    assert "Drag" in texts[-1]
