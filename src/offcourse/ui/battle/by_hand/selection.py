"""Which ships a change by hand applies to."""

from offcourse.rules.model.ship import Ship
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.desk import Desk


def selected_ships(desk: Desk, table: ShipTable) -> list[Ship]:
    """The ships selected in the table, or else the one on the compass."""
    ids, ship = table.selected_ids(), desk.ship
    if ship and ship.id not in ids:
        return [ship]
    return [each for ship_id in ids if (each := desk.battle.find(ship_id))]
