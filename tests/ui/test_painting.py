"""Pictures are kept, and only what changed is repainted. The screen must never show it."""

from PySide6.QtGui import QImage

from offcourse.ui import theme
from offcourse.ui.views.cell_picture import picture_of
from tests.support import halcyon, ship


def on_screen(window):
    return window.screen().grabWindow(window.winId()).toImage().convertToFormat(QImage.Format.Format_RGB32)


def assert_as_if_painted_afresh(referee, after):
    referee.settle()  # lays out
    referee.settle()  # and paints
    shown = on_screen(referee.window)
    picture_of.cache_clear()
    referee.window.repaint()
    assert not shown.isNull()
    assert shown == on_screen(referee.window), after


def test_the_screen_after_each_kind_of_change(start):
    referee = start(halcyon(), ship(name="Zebra", thrust=4, facing=1), halcyon(), knocked="off", core="on")
    referee.program_will_roll("6 1 1 6 1 1 1 6 6 1 1 3")
    for entry in ("1 2", "1 6", "undo", "2 order P1 +2", "move", "2 12", "next turn", "3 set hull 9", "undo"):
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
