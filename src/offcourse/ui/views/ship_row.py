"""Painting one row of the ship table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from offcourse.rules import clock
from offcourse.rules.battle import Battle
from offcourse.rules.ship import Ship
from offcourse.ui import drawing, theme
from offcourse.ui.theme import Colours
from offcourse.ui.views.ship_table_model import COLUMN, COLUMNS, Cell

_IDENTITY = COLUMN["hull"] + 1
_SMALL = ("side", "player", "hull", "status", "order")


class RowPainter:
    """`edges` are where the columns start, and where the last ends. `up` is the direction drawn upwards."""

    def __init__(
        self, painter: QPainter, battle: Battle, edges: Sequence[int], colours: Colours, em: int, up: float
    ) -> None:
        self._painter, self._battle, self._edges, self._colours, self._em, self._up = (
            painter,
            battle,
            edges,
            colours,
            em,
            up,
        )
        self._plain, self._small = theme.font(em), theme.font(em * 0.88)

    def paint(
        self, row: QRectF, ship: Ship, cells: Sequence[Cell], selected: bool, focused: int | None
    ) -> None:
        edges, colours = self._edges, self._colours
        if selected:
            self._painter.fillRect(row, colours.selection)
        self._painter.drawPixmap(
            edges[0], round(row.top()), self._identity(row.height(), ship, cells, selected)
        )
        self._cells(row.top(), row.height(), ship, cells, selected, range(_IDENTITY, len(cells)))
        if focused is not None:
            line = QRectF(edges[focused], row.bottom() - 2, edges[focused + 1] - edges[focused], 2)
            self._painter.fillRect(line, colours.accent)

    def _identity(self, height: float, ship: Ship, cells: Sequence[Cell], selected: bool) -> QPixmap:
        """The columns up to the hull are half the work of a row and seldom change, so Qt keeps their picture."""
        on_screen, edges, battle = self._painter, self._edges, self._battle
        ratio, widths = (
            on_screen.device().devicePixelRatioF(),
            [edge - edges[0] for edge in edges[: _IDENTITY + 1]],
        )
        drawn = (
            cells[:_IDENTITY],
            ship.design.ship_class,
            ship.design.hull_rows(battle.rules),
            battle.side_index(ship.side),
        )
        key = ascii((drawn, selected, widths, height, ratio, self._em, self._colours is theme.DARK))
        picture = QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = QPixmap(round(widths[-1] * ratio), round(height * ratio))
            picture.setDevicePixelRatio(ratio)
            picture.fill(self._colours.selection if selected else self._colours.panel)
            with drawing.begin(QPainter(picture)) as painter:
                RowPainter(painter, battle, widths, self._colours, self._em, self._up)._cells(
                    0, height, ship, cells, selected, range(_IDENTITY)
                )
            QPixmapCache.insert(key, picture)
        return picture

    def _cells(
        self, top: float, height: float, ship: Ship, cells: Sequence[Cell], selected: bool, places: range
    ) -> None:
        painter, colours, edges, pad = self._painter, self._colours, self._edges, self._em * 0.3
        side = self._battle.side_index(ship.side)
        for place in places:
            text, colour = cells[place]
            key, rect = (
                COLUMNS[place].key,
                QRectF(edges[place] + pad, top, edges[place + 1] - edges[place] - pad, height),
            )
            if key == "number":
                self._badge(rect, ship, side)
            elif key == "name":
                self._name(rect, ship, colours.named(colour), selected)
            else:
                if key == "hull":
                    self._hull(rect, ship)
                elif key == "facing" and ship.on_table:
                    self._facing(rect, ship, side)
                drawing.write(
                    painter, rect, text, self._small if key in _SMALL else self._plain, colours.named(colour)
                )

    def _badge(self, cell: QRectF, ship: Ship, side: int) -> None:
        """Sides alternate between round and square."""
        colours, rect = self._colours, cell.adjusted(0, self._em * 0.18, -self._em * 0.4, -self._em * 0.18)
        fill, ink = (
            (colours.side(side), colours.on_accent) if ship.on_table else (colours.raised, colours.quiet)
        )
        drawing.box(self._painter, rect, 2 if side % 2 else rect.height() / 2, fill)
        drawing.write(
            self._painter,
            rect.adjusted(-2, 0, 2, 0),
            str(ship.number),
            theme.font(self._em * 0.88, True),
            ink,
            drawing.CENTRE,
        )

    def _name(self, rect: QRectF, ship: Ship, ink: QColor, selected: bool) -> None:
        width = drawing.write(
            self._painter, rect, ship.name, theme.font(self._em, selected, ship.destroyed), ink
        )
        rect.adjust(width + self._em * 0.5, 0, 0, 0)
        if rect.width() > self._em * 3:
            drawing.write(self._painter, rect, ship.design.ship_class, self._small, self._colours.quiet)

    def _hull(self, rect: QRectF, ship: Ship) -> None:
        """Draws the bar, and takes its room out of `rect`."""
        bar = QRectF(
            rect.left(), round(rect.center().y() - self._em * 0.4), self._em * 5, round(self._em * 0.8)
        )
        drawing.hull_bar(
            self._painter, bar, ship.design.hull_rows(self._battle.rules), ship.damage.hull, self._colours
        )
        rect.adjust(self._em * 5.4, 0, 0, 0)

    def _facing(self, rect: QRectF, ship: Ship, side: int) -> None:
        centre = QPointF(rect.left() + self._em * 0.6, rect.center().y())
        self._painter.setPen(drawing.NO_PEN)
        self._painter.setBrush(self._colours.side(side))
        self._painter.drawPolygon(
            drawing.ship_outline(centre, clock.degrees(ship.helm.facing) - self._up, self._em * 0.6)
        )
        rect.adjust(self._em * 1.5, 0, 0, 0)
