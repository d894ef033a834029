"""The log, corrections and the replay, with real keys and clicks."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint

from offcourse.rules.setup.by_hand import SetHelm
from tests.support import FIXTURES, ship


@pytest.fixture
def referee(start):
    referee = start(*(ship(name=name, thrust=4, velocity=6, course=12) for name in ("Ash", "Birch", "Cedar")))
    referee.program_will_roll("1  6 1")
    referee.type("1 2\n3 3\n")
    referee.press("Shift+N")
    referee.type("2 1 by 3\n")
    return referee


def listed(log):
    return [int(log.listed.index(row, 0).data()) for row in range(log.listed.rowCount())]


def test_a_typed_correction_is_previewed_and_then_made(referee):
    referee.type("/step 1 is 2 1")
    assert "1 Ash: Hull 12, not 10." in referee.hint
    referee.type("\n")
    assert referee.column("hull") == ["12/12", "10/12", "9/12"]
    assert referee.card.startswith("Step 1 is corrected")


def test_the_log_is_searched_and_filtered(referee):
    log = referee.choose("log")
    assert listed(log) == [1, 2, 3, 4]
    log.search.setText("KNOCKED cedar")
    assert listed(log) == [2]
    log.search.clear()
    log.ship.choose(3)
    assert listed(log) == [2, 4]
    log.turn.choose(2)
    assert listed(log) == [4]
    log.search.setText("nothing of the kind")
    assert not log.change.isEnabled()


def test_changing_a_step_from_the_log_by_keys_alone(referee):
    referee.press("L", "Home", "Return")
    assert referee.dialog.instead.text() == "1 2"
    referee.press("Ctrl+A")
    referee.type("2 1")
    assert "2 Birch: Hull 10, not 11." in referee.dialog.differences.toPlainText()
    referee.type("\n")
    assert referee.column("hull") == ["12/12", "10/12", "9/12"]


def test_dropping_a_step_and_changing_a_die_by_mouse(referee):
    referee.click_button("Log")
    referee.click_button("Drop")
    referee.click_button("Correct it")
    assert referee.column("hull")[1] == "12/12"
    referee.click_button("Log")
    steps = referee.dialog.list
    referee.click(steps.viewport(), steps.visualRect(steps.model().index(1, 0)).center())
    referee.click_button("Change a die")
    referee.dialog.die.choose(3)
    referee.dialog.face.setValue(6)
    referee.click_button("Correct it")
    assert "3 Cedar: Turn the model to course 10." in referee.card


def test_changing_a_correction_changes_the_step_that_it_was_about(referee):
    referee.type("/step 1 drop\n")
    referee.press("L", "Return", "Ctrl+A")
    referee.type("1 1\n")
    assert referee.column("hull")[0] == "11/12"


def test_typing_over_a_step_s_order_keeps_its_ship(referee):
    referee.type("1 order S2\n")
    referee.press("L", "Return")
    referee.type("P2\n")
    assert referee.column("order")[0] == "P2"


def test_a_late_order_typed_in_the_table_stays_on_its_ship(referee):
    referee.type("m")
    referee.click_cell(0, "order")
    referee.type("P1\n")
    assert referee.dialog.first.text() == "1 order P1"
    assert referee.desk.ship.number == 1


def test_a_correction_s_new_dice_can_be_real_ones(referee):
    referee.press("Ctrl+D")
    referee.type("/step 1 is 1 3\n")
    assert referee.view.panel.title.text() == "1 Ash"
    referee.type("61")
    assert referee.column("thrust")[0] == "2 of 4"


def test_a_correction_far_back_is_shown_before_it_is_made(referee):
    for velocity in range(100):
        referee.desk.act(SetHelm(3, velocity))
    referee.type("/step 1 drop\n")
    assert "Hull 12, not 10" in referee.dialog.differences.toPlainText()
    referee.type("\n")
    assert referee.column("hull")[0] == "12/12"


@pytest.mark.parametrize(
    ("choice", "velocity", "order"), [("Correct it", "7", "✓ +1"), ("Keep it", "9", "+1")]
)
def test_an_order_given_after_the_move_offers_to_mend_the_first(referee, choice, velocity, order):
    referee.type("1 order +3\nm1 order +1\n")
    referee.click_button(choice)
    assert referee.column("velocity")[0] == velocity
    assert referee.column("order")[0] == order


def test_the_steps_of_format_1_say_that_they_cannot_be_corrected(launch, tmp_path):
    log = launch(Path(shutil.copy(FIXTURES / "format-1.ocbattle", tmp_path))).choose("log")
    assert "saved by an earlier Off Course" in log.message.text()
    assert not log.change.isEnabled()


class TestReplay:
    @pytest.fixture(autouse=True)
    def replaying(self, referee):
        referee.press("Ctrl+R", "Left", "Left", "Left")

    def test_every_view_shows_the_earlier_step_and_is_marked(self, referee):
        assert referee.column("hull") == ["10/12", "12/12", "12/12"]
        assert referee.card.startswith("1 Ash takes 2 damage")
        assert referee.view.panel.sheet.sheet.ship.damage.hull == 2
        assert referee.view.replay_bar.title.text() == "REPLAY: step 1 of 4"
        referee.press("Right")
        assert referee.view.panel.compass.dial.helm.facing == 2
        referee.press("F5")
        assert referee.controls.screen.screen.public.turn.startswith("REPLAY: step 2 of 4 · Turn 1")

    def test_the_slider_reaches_the_start(self, referee):
        slider = referee.view.replay_bar.slider
        referee.click(slider, QPoint(2, slider.height() // 2))
        assert referee.card == "The start of the battle"

    def test_nothing_can_be_changed_and_escape_returns_to_the_game(self, referee):
        sheet = referee.view.panel.sheet
        referee.click(sheet, sheet.sheet.marks[5].rect.center())
        assert "nothing can be changed" in referee.hint
        referee.click_cell(0, "order")
        referee.type("2 5\nmn")
        referee.press("Ctrl+Z", "Esc")
        assert referee.desk.game.history.position == 4
        assert referee.column("hull") == ["10/12", "11/12", "9/12"]
        assert not referee.view.replay_bar.isVisible()

    def test_the_step_on_show_can_be_corrected(self, referee):
        referee.click_button("Correct")
        assert referee.dialog.instead.text() == "1 2"
