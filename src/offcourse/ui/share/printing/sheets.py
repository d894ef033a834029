"""Each player's ship sheets, with a grid for orders beside each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPagedPaintDevice

from offcourse.play.editing.design_edits import with_thrust
from offcourse.play.messages import phrases, status
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Design
from offcourse.rules.model.marks import Damage
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import nickname
from offcourse.ui.kit.theme import PAPER
from offcourse.ui.share.printing.paper import UNIT, Pages, pages_on
from offcourse.ui.ship.sheet.sheet import Sheet

ORDER_TURNS = 8
_SHEET_SHARE = 0.58  # of the page's width; the orders have the rest
_PAGE_HEADING, _SHIP_HEADING = 2.6 * UNIT, 2.3 * UNIT
_LEAST_ORDER_ROW, _GOOD_ORDER_ROW = 1.55 * UNIT, 2.1 * UNIT
_TYPE_SIZES = (1, 0.92, 0.85, 0.78, 0.72)  # tried in turn, to keep a player on one page


class Hand(NamedTuple):
    """One player's ships."""

    name: str
    ships: list[Ship]


def hands(battle: Battle) -> list[Hand]:
    by_player: dict[tuple[str, str], list[Ship]] = {}
    for ship in sorted(battle.ships, key=lambda ship: (battle.side_index(ship.side), ship.number)):
        if ship.in_play:
            by_player.setdefault((ship.side, ship.player), []).append(ship)
    return [Hand(player or side, ships) for (side, player), ships in by_player.items()]


def print_sheets(device: QPagedPaintDevice, battle: Battle, chosen: Sequence[Hand]) -> None:
    with pages_on(device) as pages:
        for hand in chosen:
            pages.start_a_leaf()
            print_hand(pages, hand, battle)


def print_hand(pages: Pages, hand: Hand, battle: Battle) -> None:
    pages.turn()
    sheets = _sheets_for(hand, battle, pages)
    spare = max(0, pages.height - _PAGE_HEADING - sum(map(_height_of, sheets))) / max(1, len(sheets))
    for sheet in sheets:
        if pages.y + _height_of(sheet) > pages.height + 1:
            pages.turn()
        if not pages.y:
            side = sheet.ship.side
            title = side if hand.name == side else f"{nickname(hand.name, 24)} · {nickname(side, 24)}"
            pages.line(
                title,
                1.4,
                bold=True,
                right=f"Turn {battle.turn} · {status.rules_summary(battle.rules)}",
            )
            pages.y = _PAGE_HEADING
        _print_ship(pages, sheet, battle, spare)


def _height_of(sheet: Sheet) -> float:
    return _SHIP_HEADING + max(sheet.height, (ORDER_TURNS + 1) * _LEAST_ORDER_ROW) + UNIT * 0.4


def _sheets_for(hand: Hand, battle: Battle, pages: Pages) -> list[Sheet]:
    """In the largest type that keeps them all on one page, if there is one that can still be read."""
    room = pages.height - _PAGE_HEADING
    for size in _TYPE_SIZES:
        sheets = [_fitted(ship, battle, pages, UNIT * size) for ship in hand.ships]
        if sum(map(_height_of, sheets)) <= room:
            return sheets
    return [_fitted(ship, battle, pages, UNIT * _TYPE_SIZES[2]) for ship in hand.ships]


def _fitted(ship: Ship, battle: Battle, pages: Pages, unit: float) -> Sheet:
    """A sheet too large for a page is drawn smaller."""
    width = pages.width * _SHEET_SHARE - UNIT * 0.5
    ship = ship.noting(used=())  # paper outlasts the turn
    if ship.dummy:
        ship = replace(ship, design=with_thrust(Design(hull=1), ship.thrust), damage=Damage())
    while (
        _height_of(sheet := Sheet(ship, battle.rules, width, unit, "paper")) > pages.height - _PAGE_HEADING
        and unit > 4
    ):
        unit *= 0.9
    return sheet


def _print_ship(pages: Pages, sheet: Sheet, battle: Battle, spare: float) -> None:
    ship, top = sheet.ship, pages.y
    design, helm = ship.design, ship.helm
    about = (
        design.ship_class,
        design.mass and f"mass {design.mass}",
        design.points and f"{design.points} points",
        ship.rolled and "rolled",
        ship.hidden and ("a dummy" if ship.dummy else "a bogey"),
        ship.in_reserve and f"due {phrases.due_told(ship.due)}",
    )
    pages.painter.fillRect(QRectF(0, top, pages.width, 3), PAPER.line)
    pages.line(ship.true_title, 1.3, bold=True, right=" · ".join(str(each) for each in about if each))
    pages.painter.save()
    pages.painter.translate(0, top + _SHIP_HEADING)
    sheet.paint(pages.painter, PAPER)
    pages.painter.restore()
    vector = ship.vector(battle.rules)
    now = [str(helm.velocity), phrases.course_in_brief(helm, vector), *[str(helm.facing)] * vector]
    rows = [
        ["Turn", "Order", "Vel.", "Course", *["Facing"] * vector],
        ["Now", "", *now],
        *([str(battle.turn + ship.turn.moved + n), "", *[""] * len(now)] for n in range(ORDER_TURNS)),
    ]
    room = _height_of(sheet) + spare - _SHIP_HEADING - UNIT * 0.4
    line = min(_GOOD_ORDER_ROW, room / (ORDER_TURNS + 1))
    widths = [2.2, 0, 2, 2.9, 2.9][: len(rows[0])]
    widths[1] = pages.width * (1 - _SHEET_SHARE) / UNIT - sum(widths)
    pages.y = top + _SHIP_HEADING
    pages.ruled(
        rows, pages.width * _SHEET_SHARE, widths, [line / UNIT / 2] * 2 + [line / UNIT] * ORDER_TURNS, 0.68
    )
    pages.y = max(pages.y + UNIT * 0.4, top + _height_of(sheet))
