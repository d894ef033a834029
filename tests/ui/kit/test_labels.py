"""Labels and buttons show any name as text, and fit their room."""

import pytest

from offcourse.ui.kit.buttons import ElidedButton, button
from offcourse.ui.kit.labels import elided_label, label
from tests.support import HOSTILE


def test_a_word_too_long_for_its_line_is_broken(qapp):
    shown = label("W" * 40, wraps=True)
    assert shown.heightForWidth(150) >= 3 * shown.heightForWidth(2000)
    assert shown.text() == "W" * 40


@pytest.mark.parametrize("make", [elided_label, ElidedButton])
def test_a_long_name_does_not_widen_the_window(qapp, make):
    assert make(HOSTILE).minimumSizeHint().width() < 120


def test_an_ampersand_makes_no_shortcut(qapp):
    assert button("R&D").shortcut().isEmpty()
