"""Entering damage and rolling checks, with real keys and clicks."""

import pytest

from tests.support import halcyon, ship, states


@pytest.fixture
def referee(start):
    return start(ship(name="Other", systems="Beam-1"), halcyon(), movement="vector")


def test_a_whole_hit_is_number_space_damage_enter(referee):
    referee.program_will_roll("5 2 1 3 4 2 1 6  4 5 5")
    referee.type("2 14")
    assert "Check on 4+, 50% to be knocked" in referee.hint
    referee.type("\n\n")  # a second Enter must do no harm
    assert "Turn the model 5 points to starboard, to face 7." in referee.card
    assert [referee.column(key)[1] for key in ("hull", "check", "thrust", "course", "facing")] == [
        "7/18",
        "in 3",
        "3 of 6",
        "1",
        "7",
    ]
    dial = referee.view.panel.compass.dial
    assert (dial.helm.facing, dial.ghost.facing, referee.view.table.editing) == (7, 2, False)
    referee.press("Ctrl+Z")
    assert referee.column("hull")[1] == "18/18"
    assert "Check that she faces 2, with her course arrow at 2 o'clock." in referee.card
    referee.press("Ctrl+Y")
    assert "knocked" in referee.column("status")[1]


def test_a_bad_entry_is_explained_and_kept_for_mending(referee):
    referee.type("9 2\n")
    assert ("No ship has base number 9" in referee.hint, referee.view.entry.field.text()) == (True, "9 2")
    referee.press("Esc")
    assert (referee.view.entry.field.text(), referee.desk.game.history.position) == ("", 0)


@pytest.mark.parametrize("typed", ["9 2\n2 4\n", "2 4x\n\b\n"])
def test_after_a_bad_entry_a_digit_starts_afresh_and_other_keys_mend(referee, typed):
    referee.type(typed)
    assert referee.column("hull") == ["12/12", "17/18"]


def test_the_damage_dialog_needs_only_the_keyboard(referee):
    referee.type("d")
    referee.press("Shift+Tab")
    referee.type("2\t2\t1\t3\t\t\t1")
    assert referee.dialog.message.text() == "Halcyon: 3 armour and 3 hull. No check."
    referee.type("\n")
    assert (referee.ship(2).damage.hull, referee.ship(1).turn.fired, referee.dialog) == (3, True, None)


def test_the_dialog_will_not_apply_nonsense(referee):
    referee.type("dx\n999999\n")
    assert "Damage must be from 0 to 99,999" in referee.dialog.message.text()
    assert referee.desk.game.history.position == 0


class TestRealDice:
    @pytest.fixture(autouse=True)
    def rolling(self, referee):
        referee.press("Ctrl+D")
        referee.type("2 14\n")

    @pytest.mark.parametrize(("keys", "facing"), [("5", 7), ("11", 1), ("1\n", 3), ("1\b12", 2)])
    def test_typed_faces_and_the_d12(self, referee, keys, facing):
        referee.type(f"52134216 4 5 {keys}")
        assert (referee.ship(2).helm.facing, referee.ship(2).thrust, referee.controls.battle.dice.asking) == (
            facing,
            3,
            False,
        )

    def test_ticking_only_the_failures(self, referee):
        tray = referee.controls.battle.dice.prompt.tray
        referee.type("\n")  # with nothing ticked, Enter passes nothing
        referee.click(tray, tray.place_of(3).center())
        referee.press("Right", "X", "Return")
        referee.type("0")
        assert (referee.ship(2).damage.lost, referee.ship(2).turn.knocks) == ((3, 4), 0)

    def test_taking_back_and_handing_over(self, referee):
        referee.type("669\b")
        tray = referee.controls.battle.dice.prompt.tray
        referee.click(tray, tray.place_of(2).center())
        referee.program_will_roll("1 " * 8)
        referee.type("r")
        assert states(referee.ship(2))[:4] == ["lost", "working", "lost", "working"]

    def test_a_hit_on_ship_10_typed_by_mistake_does_not_pass_the_check(self, referee):
        referee.type("10 5\n")
        assert referee.desk.game.needs.throw.answers == (1, 5)
        assert "taken as dice, with 7 to come" in referee.controls.battle.dice.prompt.hint.text()

    def test_a_check_waits_visibly_while_other_hits_go_in(self, referee):
        referee.press("Esc")
        referee.type("1 2\n")
        assert (referee.column("status"), referee.view.prompt_bar.checks.isVisible()) == (
            ["", "▶ check 4+"],
            True,
        )
        referee.type("c")
        assert referee.view.panel.title.text() == "2 Halcyon"
        referee.type("00")
        assert (referee.column("status"), referee.ship(1).damage.hull) == (["", ""], 2)

    @pytest.mark.parametrize("keys", [["oMD1\n", "Esc"], ["/1 order TP1\n"]], ids=["column", "entry line"])
    def test_an_order_in_the_middle_of_the_check_leaves_it_in_hand(self, referee, keys):
        referee.type("521")
        referee.type(keys[0])
        referee.press(*keys[1:])
        assert referee.controls.battle.dice.asking
        referee.type("34216 1")
        assert referee.ship(2).damage.lost == (0, 4)
        assert any(each.turn.order for each in referee.desk.battle.ships)

    def test_the_prompt_stays_still_while_an_order_is_typed(self, referee):
        prompt = referee.controls.battle.dice.prompt
        place = prompt.geometry()
        referee.type("oMD1")
        assert referee.view.entry.isVisible()
        assert prompt.geometry() == place

    def test_in_large_text_that_order_is_in_view(self, referee):
        referee.controls.appearance.set_text_size(200)
        referee.type("o")
        referee.press("Esc")
        referee.type("oMD1")
        table = referee.view.table
        assert table.viewport().rect().contains(table.visualRect(table.currentIndex()).center())

    def test_the_next_launch_resumes_in_the_middle_of_the_check(self, referee, launch):
        referee.type("521")
        referee.leave()
        again = launch()
        again.type("34216 1")
        assert (again.ship(2).damage.lost, again.desk.game.history.position) == ((0, 4), 1)


def test_shift_enter_uses_the_other_dice_once(referee):
    referee.type("2 14")
    referee.press("Shift+Return")
    assert (referee.controls.battle.dice.asking, referee.desk.table_rolls) == (True, False)
