"""Painting the cells of the ship table."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from offcourse.rules.model import clock
from offcourse.ui.battle.table.column_widths import HULL_BAR
from offcourse.ui.battle.table.ship_cells import Badge, Bow, Cell, HullBar, Nameplate, Notes
from offcourse.ui.battle.table.ship_table_model import Index, ShipTableModel
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.theme import Colours
from offcourse.ui.ship.badge import paint_badge

_MOST_SIGNS = 3


class CellPainter(NamedTuple):
    painter: QPainter
    colours: Colours
    unit: int  # the size of the type
    up: float  # the direction on the table that is drawn upwards

    def paint(self, cell: Cell, place: QRect, selected: bool) -> None:
        painter, colours, unit, up = self
        if selected:
            painter.fillRect(place, colours.selection)
        rect = QRectF(place).adjusted(unit * 0.3, 0, 0, 0)
        match cell.figure:
            case Badge() as badge:
                self._badge(rect, cell.text, badge)
            case Nameplate() as plate:
                self._name(rect, cell, plate, bold=selected)
            case HullBar(rows, lost, consumed) if rect.width() > unit * (HULL_BAR + 1.5):
                top = round(rect.center().y() - unit * 0.4)
                bar = QRectF(rect.left(), top, unit * (HULL_BAR - 0.4), round(unit * 0.8))
                drawing.hull_bar(painter, bar, rows, lost, colours, consumed)
                self._text(rect.adjusted(unit * HULL_BAR, 0, 0, 0), cell)
            case Notes(texts):
                self._notes(rect, texts, cell.colour)
            case Bow(side, facing):
                centre = QPointF(rect.left() + unit * 0.6, rect.center().y())
                painter.setPen(drawing.NO_PEN)
                painter.setBrush(colours.side(side))
                painter.drawPolygon(drawing.ship_outline(centre, clock.degrees(facing) - up, unit * 0.6))
                self._text(rect.adjusted(unit * 1.5, 0, 0, 0), cell)
            case _:
                self._text(rect, cell)

    def _text(self, rect: QRectF, cell: Cell) -> None:
        font = theme.font(self.unit * 0.88 if cell.small else self.unit)
        shaped_text.write(self.painter, rect, cell.text, font, self.colours.named(cell.colour))

    def _notes(self, rect: QRectF, texts: tuple[str, ...], colour: str) -> None:
        """As many as fit whole, and the signs of the rest. The tooltip has them all."""
        font, text = theme.font(self.unit * 0.88), ""
        for shown in range(len(texts), -1, -1):
            signs = [note[0] if not note[0].isalnum() else "•" for note in texts[shown:]]
            text = "  ".join([*texts[:shown], *signs[:_MOST_SIGNS]])
            if shaped_text.width_of(text, font) <= rect.width():
                break
        self._text(rect, Cell(text, colour, small=True))

    def _badge(self, room: QRectF, number: str, badge: Badge) -> None:
        inset = (room.height() - min(self.unit * 1.36, room.height() - 2)) / 2
        rect = room.adjusted(0, inset, -self.unit * 0.4, -inset)
        paint_badge(self.painter, rect, number, badge.side, self.colours, self.unit, not badge.on_table)

    def _name(self, rect: QRectF, cell: Cell, plate: Nameplate, bold: bool) -> None:
        font = theme.font(self.unit, bold, plate.destroyed)
        width = shaped_text.write(self.painter, rect, cell.text, font, self.colours.named(cell.colour))
        rest = rect.adjusted(width + self.unit * 0.5, 0, 0, 0)
        if rest.width() >= shaped_text.width_of(plate.ship_class, theme.font(self.unit * 0.88)):
            self._text(rest, Cell(plate.ship_class, "quiet", small=True))


class CellDelegate(QStyledItemDelegate):
    def __init__(self, model: ShipTableModel, view: QWidget) -> None:
        super().__init__(view)
        self._model, self._view = model, view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, rect, state = theme.colours_of(self._view), option.rect, option.state
        painter.save()
        # In close rows, a letter's tail would stray.
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        cells = CellPainter(drawing.begin(painter), colours, theme.em(self._view), self._model.up)
        cells.paint(
            self._model.cells(index.row())[index.column()], rect, QStyle.StateFlag.State_Selected in state
        )
        if QStyle.StateFlag.State_HasFocus in state:
            painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), colours.accent)
        painter.restore()
