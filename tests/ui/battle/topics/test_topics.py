"""Hazards and boarding, through the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support import ship

RAIDER = "Transporter-2, Fire control, 5x Marines"


def from_her_menu(user, row, *texts):
    user.click_cell(row, "name")
    table = user.view.table
    table.customContextMenuRequested.emit(table.visualRect(user.cell(row, "name")).center())
    user.settle()
    for text in texts:
        user.click_in_menu(text)
        QTest.qWait(400)  # a submenu opens after a moment


def test_one_dialog_sends_several_ships_through_meteors_with_real_dice_and_one_undo(start):
    user = start(ship(40, velocity=14), ship(40, velocity=6), ship(40, velocity=9))
    user.press("Ctrl+D", "Z")
    ticks = user.dialog.fields["ships"]
    user.click_item(ticks, ticks.findItems("2 ", Qt.MatchFlag.MatchStartsWith)[0])
    user.click_button("Roll")
    user.type("354")
    assert [user.ship(n).damage.hull for n in (1, 2, 3)] == [8, 4, 0]
    user.press("Ctrl+Z")
    assert [user.ship(n).damage.hull for n in (1, 2, 3)] == [0, 0, 0]


def test_a_reminder_offers_its_hazard(start):
    user = start(ship(40, systems="Fire control"), ship())
    user.type("/remind turn 2 The sun flares [flare]\n/next turn\n")
    user.program_will_roll("3")
    user.click_button("Hazard")
    assert user.dialog.fields["hazard"].currentText() == "A flare"
    user.press("Return")
    assert user.ship(1).damage.lost == (0,)


def test_a_contest_gives_its_odds_first_and_takes_a_prize(start):
    user = start(ship(24, mass=20), ship(12, mass=20))
    from_her_menu(user, 0, "Ram, board", "Board")
    assert "1 factor against 1, and her chance is 50%" in user.dialog.message.text()
    user.program_will_roll("5 2")
    user.press("Return")
    assert (user.ship(2).fate, "is captured by Side 1" in user.card or "prize of Side 1" in user.card) == (
        "captured",
        True,
    )


def test_continuum_s_boarders_cross_and_fight_by_enter_and_a_correction_follows(start):
    user = start(ship(40, mass=40, systems=RAIDER), ship(40, mass=20), edition="pc")
    user.program_will_roll("4 6")
    user.type("/phase fire\n1 f 2 10 F\n/next\n")
    user.click_button("Boarding")
    user.press("Return")
    assert len(user.ship(2).boarders) == 3
    user.program_will_roll("6")
    user.click_button("Boarding")
    user.press("Return")
    assert (len(user.ship(2).boarders), user.ship(2).damage.hull) == (2, 2)
    user.type(f"/step {user.desk.game.history.position} die 1 is 5\n")
    user.press("Return")
    assert (len(user.ship(2).boarders), user.ship(2).damage.hull) == (3, 3)
