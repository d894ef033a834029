"""Fitting the window at each size of text."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_everything_fits_a_small_laptop(launch, theme):
    referee = launch()
    referee.play_scenario("The battle of the Narrows")
    referee.controls.appearance.set_theme(theme)
    referee.settle()
    assert (
        referee.window.width(),
        referee.window.height(),
        referee.view.table.horizontalScrollBar().maximum(),
    ) == (1366, 730, 0)
    assert (referee.window.grab().toImage().pixelColor(3, 400).lightness() < 128) == (theme == "dark")
    referee.controls.appearance.set_text_size(200)
    referee.settle()
    assert (referee.window.width(), referee.window.height(), QApplication.font().pixelSize()) == (
        1366,
        730,
        28,
    )


def test_a_menu_widens_with_the_text_and_narrows_again(referee):
    menu, widths = referee.window.menus.battle, []
    for percent in (100, 200, 100):
        referee.controls.appearance.set_text_size(percent)
        referee.settle()
        plain = menu.sizeHint().width()
        menu.popup(QPoint(0, 0))
        widths.append((plain, menu.width()))
        menu.close()
    small, large, small_again = widths
    assert (small_again, large[1] > large[0]) == (small, True)
