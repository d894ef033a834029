"""Each player's ship sheets, with a grid for orders."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QPagedPaintDevice

from offcourse.play.messages import phrases, status
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.ui.painting.theme import PAPER
from offcourse.ui.printing.paper import UNIT, Pages, pages_on
from offcourse.ui.sheet.sheet import Sheet

ORDER_TURNS = 8
_AROUND_SHEET = 11 * UNIT  # the ship's title and its order grid
_PAGE_HEADING = 3 * UNIT


class Hand(NamedTuple):
    """One player's ships."""

    name: str
    ships: list[Ship]


def hands(battle: Battle) -> list[Hand]:
    by_player: dict[tuple[str, str], list[Ship]] = {}
    for ship in sorted(battle.ships, key=lambda ship: (battle.side_index(ship.side), ship.number)):
        if ship.on_table:
            by_player.setdefault((ship.side, ship.player), []).append(ship)
    return [Hand(player or side, ships) for (side, player), ships in by_player.items()]


def print_sheets(device: QPagedPaintDevice, battle: Battle, chosen: Sequence[Hand]) -> None:
    with pages_on(device) as pages:
        for hand in chosen:
            pages.turn()
            for ship in hand.ships:
                sheet = _fitted(ship, battle, pages)
                if pages.y + sheet.height + _AROUND_SHEET > pages.height:
                    pages.turn()
                if not pages.y:
                    pages.line(
                        hand.name,
                        1.6,
                        bold=True,
                        right=f"Turn {battle.turn} · {status.rules_summary(battle.rules)}",
                    )
                _print_ship(pages, sheet, battle)


def _fitted(ship: Ship, battle: Battle, pages: Pages) -> Sheet:
    """A sheet too large for a page is drawn smaller."""
    unit = UNIT * 1.05
    while (
        sheet := Sheet(ship, battle.rules, pages.width, unit)
    ).height + _AROUND_SHEET + _PAGE_HEADING > pages.height and unit > 6:
        unit *= 0.9
    return sheet


def _print_ship(pages: Pages, sheet: Sheet, battle: Battle) -> None:
    ship, vector = sheet.ship, sheet.ship.vector(battle.rules)
    design, helm = ship.design, ship.helm
    about = (
        design.ship_class,
        design.mass and f"mass {design.mass}",
        design.points and f"{design.points} points",
        ship.rolled and "rolled",
    )
    pages.y += UNIT * 0.4
    pages.line(ship.title, 1.3, bold=True, right=" · ".join(str(each) for each in about if each))
    pages.painter.save()
    pages.painter.translate(0, pages.y)
    sheet.paint(pages.painter, PAPER)
    pages.painter.restore()
    pages.y += sheet.height + UNIT * 0.3
    blanks = [""] * ORDER_TURNS
    heading = phrases.course(helm, vector) + (f", {helm.facing}" if vector else "")
    rows = [
        ["Turn", "Now", *(str(battle.turn + ship.turn.moved + n) for n in range(ORDER_TURNS))],
        ["Order", "", *blanks],
        ["Velocity", str(helm.velocity), *blanks],
        ["Course, facing" if vector else "Course", heading, *blanks],
    ]
    pages.grid(rows, 7.5, (1.3, 2.6, 1.7, 1.7), 0.85)
