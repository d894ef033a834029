"""Secret orders with no phones, and paper ones at the move."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QToolTip

from offcourse.play.forms.order_writers import order_writers
from offcourse.play.requests.orders import SealOrder
from tests.support import ship


@pytest.fixture
def user(start):
    cells = {"thrust": 4, "velocity": 6, "course": 12}
    return start(
        ship(name="Ash", side="Blue", player="Ann", systems="Salvo rack", **cells),
        ship(name="Birch", side="Blue", player="Ann", **cells),
        ship(name="Cedar", side="Red", player="Bo", **cells),
    )


def on_show(user):
    kinds = (QLabel, QAbstractButton, QLineEdit)
    return " ".join(
        each.text() for kind in kinds for each in user.window.findChildren(kind) if each.isVisible()
    )


def sealed(user):
    return {ship: order.text for ship, order in user.desk.game.sealed.waiting.items()}


def test_by_keys_each_sees_only_their_own_ships_and_nobody_s_order(user):
    user.type("s\nP2+1\n")
    assert ("Birch" in on_show(user), "Cedar" in on_show(user)) == (True, False)
    user.type("\n\n")
    assert ("Cedar" in on_show(user), "Ash" in on_show(user), "P2 +1" in on_show(user)) == (
        True,
        False,
        False,
    )
    user.type("-2\n\n")
    assert (sealed(user), user.desk.battle.phase) == ({1: "P2 +1", 2: "-", 3: "-2"}, "initiative")
    assert user.column("order") == ["✓ sealed"] * 3


def test_changing_never_shows_what_was_sealed_and_keeps_what_is_not_changed(user):
    user.type("1 seal P2+1\n2 seal S1\ns")
    user.click_button("Change")
    page = user.window.pages.front
    assert ("P2 +1" in on_show(user), page.own.panel.compass.dial.plan) == (False, None)
    user.type("+3")
    user.click_button("Seal, and")
    assert sealed(user) == {1: "+3", 2: "S1"}


def test_an_illegal_order_is_not_sealed(user):
    user.type("s\nP4\n\n")
    assert (sealed(user), "Illegal" in on_show(user), "Overrule" in on_show(user)) == ({}, True, False)


def test_no_key_of_the_battle_works_on_the_page(user):
    user.type("1 1\ns")
    user.press("N", "M", "Ctrl+Z", "Esc")
    assert user.desk.game.history.position == 1


def test_laptop_phone_and_paper_in_one_turn(start):
    user = start(*(ship(thrust=4, velocity=6, player=player) for player in ("Ann", "Bo", "Cy")))
    user.desk.game.to_do.use_seat("Bo", True)
    user.type("1 seal P1\n2 seal S1\n/phase move\n")
    assert user.view.prompt_bar.reminder.text() == "No orders yet from Cy."
    user.click_button("Paper orders")
    user.fill(user.controls.battle.orders.pad_control.pad.field, "S2\n")
    user.click_button("Move ships")
    assert [each.helm.facing for each in user.desk.battle.ships] == [11, 1, 2]
    user.press("Shift+N")
    assert [each.told for each in order_writers(user.desk.game)] == [
        "Not yet",
        "On a phone: 0 of 1 sealed",
        "On paper",
    ]


def test_following_the_lit_button_shows_no_order_before_the_salvos_are_placed(user):
    user.type("s")
    user.click_button("Next:")
    user.type("/initiative Red\nn")
    assert (user.view.turn_bar.phases.accessibleName(), user.view.prompt_bar.task.text()) == (
        "Phase: Launch",
        "Launch…",
    )
    user.press("N")
    assert user.view.prompt_bar.task.text() == "Paper orders…"


class TestASideWithNoOrders:
    @pytest.fixture(autouse=True)
    def second_turn(self, user):
        user.type("1,3 order +1\nm")
        user.press("Shift+N")
        user.type("1 seal P1\nm")

    def test_is_asked_about(self, user):
        assert user.dialog.text().startswith("Red had orders last turn but none now")
        user.click_button("Go straight on")
        assert [each.helm.facing for each in user.desk.battle.ships] == [11, 12, 12]

    def test_can_be_given_them(self, user):
        user.click_button("Give their orders")
        assert user.controls.battle.orders.pad_control.pad.ship.name == "Cedar"
        assert not user.ship(3).turn.moved


def test_once_the_page_is_left_it_never_takes_the_keys_back(user):
    user.type("s")
    user.press("Esc")
    user.desk.act(SealOrder((3,), "P1"))
    assert user.view.table.hasFocus()


def test_a_paper_order_can_be_typed_as_soon_as_the_pad_is_open(user):
    user.type("1,2 seal P1\n/phase move\n")
    user.click_button("Paper orders")
    user.type("S1+2\n")
    assert user.ship(3).turn.order == "S1 +2"


def test_no_move_is_drawn_for_a_ship_whose_order_is_sealed(user):
    user.type("1 seal P2\n")
    user.click_cell(0, "name")
    user.press("Shift+O")
    assert user.controls.battle.orders.pad_control.pad.diagram.move_shown is None
    assert user.view.panel.compass.dial.plan is None


def test_undoing_the_move_says_that_the_orders_have_been_seen(user):
    user.type("1 seal P2\n/move\n")
    user.press("Ctrl+Z")
    assert "The table has seen the orders" in " ".join(line.text for line in user.desk.report.lines)


def test_each_battle_keeps_its_own_choice_of_dice(user):
    first = user.desk.host.path
    user.press("Ctrl+D")
    user.choose("lesson")
    assert not user.desk.table_rolls
    user.drop(first)
    assert user.desk.table_rolls


def test_a_symbol_and_a_key_have_tooltips_that_say_what_they_do(user):
    user.click_cell(0, "name")
    user.press("Shift+O")
    sheet = user.view.panel.sheet
    point = next(mark for mark in sheet.sheet.marks if mark.kind == "system").rect.center().toPoint()
    QApplication.sendEvent(sheet, QHelpEvent(QEvent.Type.ToolTip, point, sheet.mapToGlobal(point)))
    assert "It launches once." in QToolTip.text()
    assert "to port" in user.controls.battle.orders.pad_control.pad.keys.rows["turn"].buttons["-1"].toolTip()
    QToolTip.hideText()


def test_a_refusal_is_told_once_the_page_has_gone(user):
    user.type("s")
    user.press("Esc")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    user.type("/award Pink 5\n")
    assert "no side called" in user.hint
