"""Results that touch several ships, and the ship's panel beside them."""

import pytest
from PySide6.QtCore import QPoint

from offcourse.play.rollers import program_dice
from tests.support import convention_ships, ship
from tests.ui.conftest import rows_in

# Each PDS kills one fighter. Group 1 does 3, and the check takes a PDS and knocks her. Group 2's check takes nothing.
RAID = "4  4   4 4 4 1 1  6 1  6 2   4 4 4 1 1  1  1"


@pytest.fixture
def user(start):
    return start(
        ship(40, "Rookery", side="Blue", systems="2x Hangar, Salvo rack, Beam-2, Fire control", velocity=4),
        ship(12, "Cinder", side="Red", systems="2x PDS", velocity=6),
    )


@pytest.fixture
def raided(user):
    user.program_will_roll(RAID)
    user.type("1 launch\n1 group 1,2 attack 2 pds 2\n")
    return user


def test_a_ship_s_row_has_her_damage_her_losses_and_only_where_she_must_end(raided):
    assert raided.rows == [
        "Ship | What happened | Lost | On the table",
        "Cinder | 6 damage from 2 attacks Hull 6 of 12. | PDS | Knocked: turn her to course 1. 1 point to starboard",
        "Fighters | Now | Attacked | On the table",
        "Rookery, group 1 | ●●●●●○ | 2 Cinder | Take off 1",
        "Rookery, group 2 | ●●●●●○ | 2 Cinder | Take off 1",
    ]
    assert not raided.view.table.isVisible()


def test_keys_choose_a_row_unfold_its_dice_and_go_back(raided):
    raided.press("Down", "Down", "Up")
    raided.view.results.rows.setCurrentItem(raided.view.results.rows.topLevelItem(1))
    raided.press("Space")
    assert raided.rows[2].startswith(
        "1 Rookery attacks with fighter group 1. PDS 4; Beams 4 4 4 1 1. 3 damage"
    )
    raided.press("Esc")
    assert (raided.rows, raided.view.table.hasFocus()) == ([], True)
    assert "holds her course" not in raided.card
    raided.click_button("Show as rows")
    assert raided.rows


def test_an_attack_is_changed_from_its_row(raided):
    rows = raided.view.results.rows
    raided.click_item(rows, rows.topLevelItem(1), 4)
    raided.click_item(rows, rows.topLevelItem(1).child(rows.topLevelItem(1).childCount() - 1))
    assert raided.dialog.windowTitle() == "Correct step 2"


def test_the_log_has_the_same_rows(raided):
    rows = raided.rows
    raided.press("L")
    assert rows_in(raided.dialog.rows) == rows


def test_a_hit_can_be_typed_over_them_and_brings_the_table_back(user):
    user.press("M")
    assert user.rows[1:] == [
        "Rookery | Course 12, velocity 4. | Move 4.",
        "Cinder | Course 12, velocity 6. | Move 6.",
    ]
    user.type("1 1\n")
    assert (user.rows, user.ship(1).damage.hull) == ([], 1)


def test_undoing_a_move_gives_each_model_its_row(user):
    user.press("M", "Ctrl+Z")
    assert [
        ("MU towards 6 o'clock" in row) for row in user.rows if row.startswith(("Rookery", "Cinder"))
    ] == [True] * 2


def test_a_referee_s_carrier_turn(user):
    """From paper orders to the next turn, following the lit button."""
    user.desk.roller = program_dice(2)
    for button in ("Seal orders", "Next: initiative", "Roll initiative", "Next: launch", "Launch…"):
        user.click_button(button)
    for button in (
        "All &fighters",
        "All &missiles",
        "Launch",
        "Next: move",
        "Paper orders",
        "Next ship",
        "Finish",
    ):
        user.click_button(button)
    for button in ("Move ships", "Next: fighters", "In flight"):
        user.click_button(button)
    user.type("2\t2\t2\n")
    assert user.card.startswith("3 attacks on 1 ship") or "left out" in user.card
    user.click_button("Next: ships fire")
    assert (user.desk.battle.phase, user.clicks, len(user.ship(1).turn.fought)) == ("fire", 16, 2)


class TestTheShipSPanel:
    @pytest.fixture
    def user(self, start):
        ships = list(convention_ships())
        user = start(*ships, movement="vector")
        user.desk.roller = program_dice(1)
        return user

    def test_it_keeps_its_place_and_no_sheet_scrolls(self, user):
        panel, places = user.view.panel, set()
        user.desk.game.to_do.use_seat("Red 1", True)
        for keys in ("27\n", "m", "21 60\n", "7 launch\n", "O", "\x1b", "/dice", "1 22\n"):
            user.desk.set_table_rolls(True) if keys == "/dice" else user.type(keys.replace("\x1b", ""))
            user.press("Esc") if keys == "\x1b" else user.settle()
            places.add(
                (panel.mapTo(user.window, QPoint()).toTuple(), panel.size().toTuple(), panel.compass.height())
            )
            assert panel.sheet.visibleRegion().boundingRect().height() >= panel.sheet.minimumHeight()
        assert (len(places), user.controls.battle.dice.asking) == (1, True)

    @pytest.mark.parametrize("percent", [100, 150, 200])
    def test_a_vector_move_is_always_drawn(self, user, percent):
        user.controls.appearance.set_text_size(percent)
        user.type("1 o TP2 MD2\nm")
        compass = user.view.panel.compass
        assert compass.diagram_place().width() > 90
        assert compass.visibleRegion().boundingRect().contains(compass.diagram_place().toRect())
