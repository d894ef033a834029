"""The picture of one cell of the ship table."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from offcourse.rules.model import clock
from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.pictures import Look
from offcourse.ui.table.ship_cells import Badge, Bow, Cell, HullBar, Nameplate


class Row(NamedTuple):
    height: int
    up: float  # the direction on the table that is drawn upwards
    selected: bool = False


@lru_cache(maxsize=600)  # a tall screen's worth, in about 5 MB
def picture_of(cell: Cell, width: int, row: Row, look: Look) -> QImage:
    colours, pad = look.colours, look.em * 0.3
    picture = look.blank(width, row.height, colours.selection if row.selected else None)
    with drawing.begin(QPainter(picture)) as painter:
        rect = QRectF(pad, 0, width - pad, row.height)
        match cell.figure:
            case Badge() as badge:
                _badge(painter, rect, cell.text, badge, look)
            case Nameplate() as plate:
                _name(painter, rect, cell, plate, row.selected, look)
            case HullBar(rows, lost):
                bar = QRectF(pad, round(row.height / 2 - look.em * 0.4), look.em * 5, round(look.em * 0.8))
                drawing.hull_bar(painter, bar, rows, lost, colours)
                _text(painter, rect.adjusted(look.em * 5.4, 0, 0, 0), cell, look)
            case Bow(side, facing):
                centre = QPointF(pad + look.em * 0.6, row.height / 2)
                painter.setPen(drawing.NO_PEN)
                painter.setBrush(colours.side(side))
                painter.drawPolygon(
                    drawing.ship_outline(centre, clock.degrees(facing) - row.up, look.em * 0.6)
                )
                _text(painter, rect.adjusted(look.em * 1.5, 0, 0, 0), cell, look)
            case None:
                _text(painter, rect, cell, look)
    return picture


def _text(painter: QPainter, rect: QRectF, cell: Cell, look: Look) -> None:
    font = theme.font(look.em * 0.88 if cell.small else look.em)
    shaped_text.write(painter, rect, cell.text, font, look.colours.named(cell.colour))


def _badge(painter: QPainter, room: QRectF, number: str, badge: Badge, look: Look) -> None:
    """Sides alternate between round and square."""
    colours, rect = look.colours, room.adjusted(0, look.em * 0.18, -look.em * 0.4, -look.em * 0.18)
    fill, ink = (
        (colours.side(badge.side), colours.on_accent) if badge.on_table else (colours.raised, colours.quiet)
    )
    drawing.box(painter, rect, 2 if badge.side % 2 else rect.height() / 2, fill)
    font = theme.font(look.em * 0.88, True)
    shaped_text.write(painter, rect.adjusted(-2, 0, 2, 0), number, font, ink, shaped_text.CENTRE)


def _name(painter: QPainter, rect: QRectF, cell: Cell, plate: Nameplate, bold: bool, look: Look) -> None:
    font = theme.font(look.em, bold, plate.destroyed)
    width = shaped_text.write(painter, rect, cell.text, font, look.colours.named(cell.colour))
    rest = rect.adjusted(width + look.em * 0.5, 0, 0, 0)
    if rest.width() > look.em * 3:
        _text(painter, rest, Cell(plate.ship_class, "quiet", small=True), look)
