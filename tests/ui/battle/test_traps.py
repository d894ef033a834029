"""What a hurried referee would otherwise get wrong."""

from PySide6.QtWidgets import QAbstractButton

from offcourse.files.battle.history import History
from offcourse.ui.battle.table.ship_table_model import COLUMN
from tests.support import battle, ship

GUNS = "Beam-2 (F), Beam-2 (AS), 2 Fire control"


def test_after_split_fire_f_opens_on_the_same_attacker_and_another_target(start):
    user = start(ship(side="Blue", systems=GUNS), *(ship(40, side="Red", systems=GUNS) for _ in range(2)))
    user.program_will_roll("1 1 1 1")
    user.type("1 f 2 6 f\nf")
    assert (user.dialog.attacker.ship.number, user.dialog.target.ship.number) == (1, 3)
    user.press("Esc")
    user.type("1 f 3 6 as\nf")
    assert user.dialog.attacker.ship.side == "Red"


def test_o_starts_at_the_first_ship_without_an_order_and_not_at_the_last_one_adjusted(start):
    user = start(*(ship(thrust=4) for _ in range(4)))
    user.type("1 o +2\n4 set course 3\no+1\n")
    assert user.column("order") == ["+2", "+1", "", ""]


def test_the_warning_about_a_skipped_move_offers_to_move(start):
    user = start(ship(thrust=4))
    user.type("1 o +2\n")
    user.press("Shift+N")
    user.click_button("Move the ships now")
    assert (user.ship(1).helm.velocity, user.desk.battle.turn) == (2, 1)


def test_wrecks_are_folded_away_and_move_now_leaves_them_out(start):
    user = start(ship(velocity=3), ship())
    user.type("2 99\n")
    assert user.column("number") == ["1"]
    user.click_button("Show 1 lost")
    user.view.table.selectAll()
    user.window.menus.ship.popup(user.window.pos())
    user.click_in_menu("Move now")
    assert user.ship(1).turn.moved


def test_single_choices_in_a_ship_s_menu_are_not_tick_boxes(referee):
    menu = referee.window.menus.ship
    menu.aboutToShow.emit()
    one_of = {each.text(): bool(each.actionGroup()) for each in menu.actions() if each.isCheckable()}
    assert (one_of["Has fired"], one_of["Surrendered"], one_of["Always vector"]) == (False, True, True)


def test_filtering_out_a_ship_whose_order_is_half_made_gives_her_that_order(start):
    user = start(*(ship(name=name, thrust=4, velocity=6) for name in ("Wren", "Flint", "Slate")))
    user.press("Shift+O")
    user.click(next(each for each in user.window.findChildren(QAbstractButton) if each.text() == "S1"))
    user.view.prompt_bar.filter.setText("slate")
    user.settle()
    assert user.ship(1).turn.order == "S1"


def test_an_export_asks_about_the_name_that_it_will_really_have(referee, tmp_path):
    (existing := tmp_path / "St. Ives.ocfleet").write_text("mine")
    referee.choose("export")
    referee.click_button("Save")
    referee.choose_file(tmp_path / "St. Ives")
    assert referee.dialog.text().startswith("St. Ives.ocfleet already exists")
    referee.click_button("Keep it")
    assert existing.read_text() == "mine"


def test_orders_typed_down_the_table_pass_over_a_prize(start):
    user = start(ship(thrust=4, side="Blue"), *(ship(thrust=4, side="Red") for _ in range(2)))
    user.type("2 captured by Blue\n1\no+1\n+2\n")
    assert [user.ship(n).turn.order for n in (1, 2, 3)] == ["+1", "", "+2"]


def test_orders_do_not_begin_at_a_prize(start):
    user = start(ship(thrust=4, side="Red"), ship(thrust=4, side="Blue"))
    user.type("1 captured by Blue\no+1\n")
    assert [user.ship(n).turn.order for n in (1, 2)] == ["", "+1"]


def test_an_arrival_s_d12_is_asked_for_as_a_plain_die(start):
    user = start(ship(systems="FTL"))
    user.press("Ctrl+D")
    user.type("1 ftl\n")
    user.type("93")
    assert "Put her 3 MU from her written point, towards 9 o'clock." in user.card


def test_another_battle_opens_with_its_own_columns(start, tmp_path):
    user = start(ship())
    user.desk.open(History.create(tmp_path / "Vector.ocbattle", battle(ship(), movement="vector")))
    user.settle()
    assert not user.view.table.isColumnHidden(COLUMN["facing"])
