"""What the players see on the projector."""

from tests.support import halcyon, ship
from tests.ui.seeing import picture_of, read


def test_it_shows_the_turn_each_ship_s_condition_and_the_last_result(start):
    referee = start(halcyon(side="Blue"), ship(name="Granite", side="Green"))
    referee.type("2 12\n")
    referee.press("F5")
    screen = referee.controls.options.screen
    screen.resize(1366, 768)
    expected = [
        "Turn 1 · Orders",
        *("Blue", "Green"),
        *("1 Halcyon", "intact", "2 Granite", "destroyed"),
        "2 Granite is destroyed",
        "Take the model off the table.",
    ]
    assert read(picture_of(screen), [*expected, "crippled", "Turn 1"]) == expected
