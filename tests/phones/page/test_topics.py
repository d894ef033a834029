"""Boarding, hazards and the Sa'Vasku, on a phone."""

import re

import pytest

from offcourse.play.rollers import DICE_NOTE
from offcourse.rules.model.power import Power
from tests.phones.browsing import needs_a_browser
from tests.rules.savasku.living import living
from tests.support import ship

pytestmark = needs_a_browser


def test_a_savasku_turn_outlasts_a_restart(serve, visit):
    table = serve(living(player="Ann"), ship(100, "Foe", player="Bo", mass=100))
    ann = visit(table, "Ann")
    ann.tap("Order", "Defence none", "Repair 6", "Turn P2")
    ann.sees("3 to Move (thrust 2), 11 to Attack", "savasku-order")
    ann.tap("Seal order")
    ann.until(lambda: table.host.game.sealed.waiting)
    table.restart()
    table.referee("move", "done", "phase fire")
    assert table.ship(1).power == Power(3, 11, 0, 6)
    ann.sees("● live")
    ann.tap("Fire", "Target 2", "Range 12", "Arc F", "Pod launcher, 4+")
    ann.choose("Stingers' power", "2 of 8, for 2 dice")
    ann.sees("Stingers' power", "savasku-fire")
    table.will_roll("4 4 4 5")
    ann.tap("Roll for me")
    ann.until(lambda: table.ship(2).damage.hull == 7)
    table.referee("phase repairs")
    ann.tap("Grow drones")
    ann.sees("6 of her 23 biomass", "savasku-drones")
    ann.tap("Grow")
    ann.sees("can launch in the next turn", "savasku-sheet")
    assert table.ship(1).hull_left == 17


def test_one_phone_boards_and_the_other_fights_with_real_dice(serve, visit):
    raider = ship(40, "Raider", player="Ann", mass=40, systems="3x Marines")
    table = serve(raider, ship(40, "Prey", player="Bo", mass=40), edition="pc")
    ann, bo = visit(table, "Ann"), visit(table, "Bo")
    ann.tap("Ram, board or hazard…", "Board", "Less: Marines")
    ann.sees("They stay aboard", "board")
    ann.tap("Board")
    ann.until(lambda: len(table.ship(2).boarders) == 2)
    table.referee("phase boarding")
    bo.tap("Fight boarders")
    bo.sees("Parties against boarder 2", "fight")
    bo.tap("I roll", "5")
    bo.sees("She kills 1 boarder")
    assert (table.ship(2).damage.hull, len(table.ship(2).boarders)) == (1, 1)


def test_a_prize_and_a_ship_that_has_struck_are_not_called_destroyed_and_only_one_is_a_target(serve, visit):
    foes = (ship(side="Red", player="Bo") for _ in range(3))
    table = serve(ship(side="Blue", player="Ann", systems="Beam-2 (all)"), *foes)
    table.referee("2 captured by Blue", "3 surrender", "done", "phase fire")
    ann = visit(table, "Ann")
    ann.tap("Fire")
    ann.sees_button("Target 4")
    assert ann.buttons(re.compile("Target")) == ["Target 3", "Target 4"]
    ann.tap("Back", "Table")
    ann.sees("captured")
    assert ("surrendered" in ann.text, "destroyed" in ann.text) == (True, False)


@pytest.mark.parametrize(("real_dice", "lit"), [(False, "Roll for me"), (True, "I roll")])
def test_the_lit_button_rolls_as_the_table_does(serve, visit, real_dice, lit):
    table = serve(ship(player="Ann", systems="Beam-2 (all), Fire control"), ship(player="Bo"))
    table.on_the_host(table.host.game.history.keep_note, DICE_NOTE, real_dice)
    table.referee("phase fire")
    ann = visit(table, "Ann")
    ann.tap("Fire", "Target 2", "Range 12", "Arc F")
    ann.sees_button(lit, disabled=False)
    assert ann.page.locator("button.lead", has_text=re.compile("roll", re.I)).all_inner_texts() == [lit]
