"""Boarding, hazards and the Sa'Vasku, on a phone."""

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
