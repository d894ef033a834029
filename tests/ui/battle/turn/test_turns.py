"""Whole turns through the window."""

import time

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from offcourse.rules.model.helm import Helm
from tests.support import ship

GUNS = "Beam-3 (FP F FS), Beam-2 (FS), Beam-1, Submunition (FS), Fire control"


@pytest.mark.parametrize(
    ("movement", "order", "told", "knock", "helm"),
    [
        ("cinematic", "P3", "turn 1 to port, move 5, turn 2, move 5", "6 1", Helm(10, 330, 11)),
        (
            "vector",
            "TP3 MD6",
            "move 10 along the arrow, turn 3 to port, move 6 ahead",
            "6 2 5",
            Helm(12, 359.036243, 2),
        ),
    ],
)
def test_a_full_turn(start, movement, order, told, knock, helm):
    referee = start(ship(thrust=6, velocity=10), ship(thrust=4, systems=GUNS), movement=movement)
    referee.type(f"o{order}")
    assert told in referee.view.panel.compass.move_told
    referee.type("\nX9\n")
    assert ("“X9”" in referee.hint, referee.column("order")) == (True, [order, ""])
    referee.press("Esc")
    referee.program_will_roll(f"2 5   4 4 5 1  6 {knock}   6")
    referee.type("ninmn")
    assert referee.view.prompt_bar.reminder.text().startswith("Side 2 to fire: 2")
    referee.type("2 f 1 6 F\n")
    assert (referee.ship(1).helm, referee.ship(1).thrust) == (helm, 3)
    referee.type("nr\n")
    assert (referee.view.turn_bar.phases.current, referee.ship(1).thrust) == ("repairs", 6)
    referee.type("n")
    assert (referee.view.turn_bar.turn.text(), referee.column("status"), referee.ship(1).helm) == (
        "Turn 2",
        ["", ""],
        helm,
    )


def test_one_order_for_several_ships_and_an_illegal_one_is_marked(start):
    referee = start(ship(thrust=6), ship(thrust=2))
    referee.press("Ctrl+A")
    referee.type("o+4\n")
    assert referee.column("order") == ["+4", "✗ +4"]
    referee.type("m")
    assert "needs thrust 4, and has 2" in referee.dialog.text()
    referee.click_button("Continue")
    assert referee.column("velocity") == ["4", "0"]


def test_the_fire_dialog(start):
    referee = start(ship(systems=GUNS), ship(40, systems="Screen"))
    referee.type("f\t18")
    dialog = referee.dialog
    referee.click(dialog.compass, dialog.compass.point_at(60, 0.7))
    rows = [dialog.guns.item(row) for row in range(dialog.guns.count())]
    assert [row.text() for row in rows] == [
        "Beam-3 (FP F FS): 2 dice against screen 1",
        "Beam-2 (FS): 1 die against screen 1",
        "Beam-1 (all round): reaches only 12",
        "Submunition (FS): 1 die, one shot",
    ]
    referee.click_item(dialog.guns, rows[1])
    assert dialog.chart.odds.damage[0] == pytest.approx((4 / 6) ** 2)
    referee.program_will_roll("5 6 4")
    referee.click_button("Fire")
    assert (referee.ship(2).damage.hull, referee.ship(1).turn.used, referee.desk.game.history.position) == (
        4,
        (0,),
        1,
    )


def test_a_salvo_through_the_attack_dialog(start):
    referee = start(ship(40, systems="2x PDS"), ship())
    referee.program_will_roll("4  4 1  1 2 3")
    referee.type("a\n")
    assert ("3 missiles get through" in referee.card, referee.ship(1).damage.hull) == (True, 6)


def test_changing_the_rules_in_mid_battle(start):
    referee = start(ship(), movement="vector")
    form = referee.choose("rules").form
    form.choices["edition"].choose("pc")
    assert form.choices["checks"].value == "phase"
    referee.type("\n")
    assert (referee.desk.battle.rules.repairs, referee.desk.battle.rules.movement) == ("low", "vector")


def test_the_clock_counts_down_across_a_restart_and_then_stops(start, launch, monkeypatch):
    now = [1_000_000]
    monkeypatch.setattr(time, "time", lambda: now[0])
    referee = start(ship())
    referee.controls.clock.start(120)
    referee.leave()
    now[0] += 61
    again = launch()
    assert again.view.prompt_bar.clock.text() == "0:59"
    now[0] += 59
    again.controls.clock.tick()
    assert again.view.prompt_bar.clock.text() == "Time!"
    again.type("n")
    assert again.view.prompt_bar.clock.text() == "Clock"


def test_the_players_screen_follows_play_and_survives_losing_its_monitor(start):
    referee = start(ship(), ship())
    referee.press("F5")
    screen = referee.controls.screen.screen
    referee.program_will_roll("6 1")
    referee.type("1 3\n")
    assert (screen.public.headline, screen.public.knock.after.facing) == ("1 Test is knocked off course", 2)
    screen.showFullScreen()
    screen.screen_removed(screen.screen())
    assert (screen.isVisible(), screen.isFullScreen()) == (True, False)


def test_an_order_for_several_ships_says_so_and_leaves_one_selected(start):
    referee = start(ship(thrust=6), ship(thrust=6), ship(thrust=6))
    referee.press("Ctrl+A")
    referee.type("o+1")
    assert "The same order for 3 ships" in referee.hint
    referee.type("\n")
    assert len(referee.view.table.selected_ids()) == 1
    referee.press("Esc", "Ctrl+A")
    referee.type("2\noS1\n")
    assert referee.column("order") == ["+1", "S1", "+1"]


def test_undo_while_typing_orders_goes_back_to_the_last_ship(start):
    referee = start(ship(thrust=6), ship(thrust=6), ship(thrust=6))
    referee.type("o+1\n+2\n")
    referee.press("Ctrl+Z")
    assert referee.column("order") == ["+1", "", ""]
    referee.type("+3\n")
    assert referee.column("order") == ["+1", "+3", ""]


@pytest.mark.parametrize(("keys", "orders"), [("", ["+1", ""]), ("3\n", ["", "+1"])])
def test_a_new_turn_s_orders_start_at_the_first_ship_unless_one_is_chosen(start, keys, orders):
    referee = start(ship(2), ship(thrust=6), ship(40, thrust=6))
    referee.type("1 2\n3 1\n")
    referee.press("Shift+N")
    referee.type(f"{keys}o+1\n")
    assert referee.column("order") == orders


def test_passing_the_move_with_orders_unused_asks_first(start):
    referee = start(ship(thrust=6))
    referee.type("1 o +2\nnn")
    assert "passes the move, with 1 order" in referee.dialog.text()
    referee.click_button("Cancel")
    referee.type("mn")
    assert (referee.dialog, referee.desk.battle.phase) == (None, "fire")


def test_the_wheel_does_not_change_repair_parties(start):
    referee = start(ship(mass=60, systems="PDS"))
    referee.type("1 lose pds\nr")
    (box,) = referee.dialog.parties.values()
    point, buttons, keys = QPointF(5, 5), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    down = QWheelEvent(
        point, point, QPoint(), QPoint(0, -120), buttons, keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(box, down)
    assert box.value() == 3


def test_orders_begun_part_way_down_go_round_once_to_the_ships_above(start):
    referee = start(*[ship(thrust=6)] * 4)
    referee.type("2 o +2\n3\no+3\n\n+1\n")
    assert (referee.column("order"), referee.view.table.editing) == (["+1", "+2", "+3", ""], False)


@pytest.mark.parametrize(("typed", "number"), [("1", 1), ("10", 10), ("11", 11), ("15", 5)])
def test_a_base_number_picks_its_ship_in_a_dialog(start, typed, number):
    referee = start(*[ship()] * 11)
    referee.type("d")
    referee.press("Shift+Tab")
    referee.type(f"{typed}\t1\n")
    assert [each.number for each in referee.desk.battle.ships if each.damage.hull] == [number]


def test_a_tie_for_initiative_is_announced(start):
    referee = start(ship(), ship())
    referee.press("Ctrl+D")
    referee.type("i")
    hint = referee.controls.battle.dice.prompt.hint
    assert "tie" not in hint.text()
    referee.type("33")
    assert "A tie" in hint.text()


def test_enter_presses_the_button_that_was_tabbed_to(start):
    referee = start(ship())
    dialog = referee.choose("rules")
    dialog.form.choices["knocked"].setFocus()
    referee.press("Tab", "Return")
    assert dialog.form.more.text() == "Fewer"


def test_rules_that_are_confirmed_unchanged_are_no_step(start):
    referee = start(ship())
    referee.choose("rules")
    referee.press("Return")
    assert referee.desk.game.history.position == 0


@pytest.mark.parametrize(("guns", "said"), [("6x Beam-3", "damage on average"), ("344x Beam-3", "too many")])
def test_slow_odds_follow_the_typing_and_never_hold_it_up(start, qtbot, guns, said):
    referee = start(ship(systems=f"{guns}, Fire control"), ship(40, armour="9+9+9+9"))
    referee.view.entry.field.setText("1 f 2 6 f")
    assert "being worked out" in referee.hint
    qtbot.waitUntil(lambda: said in referee.hint, timeout=60_000)
