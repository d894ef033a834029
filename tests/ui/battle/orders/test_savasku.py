"""A Sa'Vasku ship's turn, through the window."""

from offcourse.rules.model.power import Power
from tests.rules.savasku.living import living
from tests.support import ship


def press_key(user, pad, row, key):
    user.click(pad.keys.rows[row].buttons[key])


def test_she_shares_power_on_the_pad_fires_grows_drones_and_is_offered_the_same_share(start):
    user = start(living(), ship(100, "Foe", mass=100, systems="Beam-1, Fire control"))
    user.choose("order_pad")
    pad = user.controls.battle.orders.pad_control.pad
    assert "3 to Defence (screen 1)" in pad.power.text()
    for row, key in (("defence", "0"), ("repair", "6"), ("change", "4")):
        press_key(user, pad, row, key)
    assert pad.text == "+4 power move 5 attack 9 defence 0 repair 6"
    assert "5 to Move (thrust 4), 9 to Attack (9 dice within 12 MU, or 4 within 24)" in pad.power.text()
    user.click_button("Done")
    user.type("/move\n/phase fire\n")
    assert user.ship(1).power == Power(5, 9, 0, 6)

    user.click_cell(0, "name")
    dialog = user.choose("fire")
    user.fill(dialog.range, "10")
    user.click_item(dialog.guns, dialog.guns.item(1))
    user.click_choice(dialog.pods, "Leeches")
    user.click_choice(dialog.power, "2 of 6, for 2 dice")
    user.program_will_roll("4 5 4")
    user.click_button("Fire")
    assert (user.ship(2).damage.hull, len(user.ship(2).leeches), user.ship(1).turn.attack_spent) == (4, 1, 5)

    user.type("/phase repairs\n")
    user.program_will_roll("4")
    for task in ("Kill a leech", "Spend Repair"):
        user.click_button(task)
        user.press("Return")
    assert (user.ship(2).leeches, user.ship(1).hull_left, user.ship(1).flights[0].strength) == ((), 17, 6)

    user.type("/next turn\n")
    user.click_cell(0, "name")
    user.choose("order_pad")
    assert "20 to Attack" in pad.power.text()
    assert [key for key, each in pad.keys.rows["defence"].buttons.items() if each.isChecked()] == ["0"]


def test_a_click_on_spent_biomass_gives_it_back(start):
    user = start(living(), ship())
    user.type("1 set spent 4\n")
    user.click_box(user.view.panel.sheet, "hull", 21)
    assert (user.ship(1).damage.consumed, user.ship(1).damage.hull) == (2, 0)


def test_other_ships_have_none_of_it_on_their_pad(start):
    user = start(ship(thrust=4, systems="Screen"), living())
    user.choose("order_pad")
    pad = user.controls.battle.orders.pad_control.pad
    assert [each.isVisible() for each in (pad.power, pad.keys.rows["defence"], pad.keys.rows["repair"])] == [
        False
    ] * 3


def test_the_sheet_on_show_follows_her_power_and_her_parties(start):
    def captions():
        return " ".join(each.text for each in user.view.panel.sheet.sheet.layout.captions)

    user = start(living(), ship(40, mass=100, systems="Beam-1"))
    user.click_cell(0, "name")
    assert "Power until her next order: 17 to Attack" in captions()
    user.type("1 order power move 5 attack 9 repair 6\n1 move\n")
    assert "Power: 5 to Move (thrust 4), 9 to Attack, 6 to Repair" in captions()
    user.program_will_roll("3 1")
    user.type("1 fire 2 5 F with leech\n2 leech 3\n")
    assert "Repair parties 2 of 5" in captions()
    user.type("/next turn\n")
    assert "Repair parties 5 of 5" in captions()
