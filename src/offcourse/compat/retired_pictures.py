"""Release 1.0 painted from kept pictures. These make the same pictures afresh."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QWidget

from offcourse.play.output.sheet_layout import Box, Tile
from offcourse.rules.model.legs import Move
from offcourse.ui.compass.dial import DialPainter
from offcourse.ui.compass.move_diagram import paint_move
from offcourse.ui.painting import drawing, theme
from offcourse.ui.painting.theme import Colours
from offcourse.ui.sheet.marks import paint_face
from offcourse.ui.table.cell_painting import CellPainter
from offcourse.ui.table.ship_cells import Cell
from offcourse.ui.table.ship_table_model import COLUMNS
from offcourse.ui.table.table_header import paint_heading


class Look(NamedTuple):
    colours: Colours
    em: int
    pixel_ratio: float

    def blank(self, width: float, height: float, ground: QColor | None = None) -> QImage:
        ratio = self.pixel_ratio
        picture = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_ARGB32_Premultiplied)
        picture.setDevicePixelRatio(ratio)
        picture.fill(ground or self.colours.panel)
        return picture


class Row(NamedTuple):
    height: int
    up: float
    selected: bool = False


def look_of(widget: QWidget) -> Look:
    return Look(theme.colours_of(widget), theme.em(widget), widget.devicePixelRatioF())


@contextmanager
def _canvas(width: int, height: int, look: Look) -> Iterator[tuple[QImage, QPainter]]:
    picture = look.blank(width, height)
    with drawing.begin(QPainter(picture)) as painter:
        yield picture, painter


def cell_picture(cell: Cell, width: int, row: Row, look: Look) -> QImage:
    with _canvas(width, row.height, look) as (picture, painter):
        CellPainter(painter, look.colours, look.em, row.up).paint(
            cell, QRect(0, 0, width, row.height), row.selected
        )
    return picture


def header_picture(widths: tuple[int, ...], height: int, sorted_by: int, down: bool, look: Look) -> QImage:
    with _canvas(sum(widths), height, look) as (picture, painter):
        for n, column in enumerate(COLUMNS):
            rect, arrow = QRect(sum(widths[:n]), 0, widths[n], height), 180 * down if n == sorted_by else None
            paint_heading(painter, rect, column.title, arrow, look.colours, look.em)
    return picture


def mark_picture(face: Box | Tile, width: int, height: int, look: Look) -> QImage:
    with _canvas(width, height, look) as (picture, painter):
        paint_face(painter, QRectF(0, 0, width, height), face, look.em, look.colours)
    return picture


def move_picture(move: Move, side: int, up: float, size: int, look: Look) -> QImage:
    with _canvas(size, size, look) as (picture, painter):
        paint_move(painter, QRectF(0, 0, size, size), move, look.colours, side, up)
    return picture


def surround_of(width: int, height: int, radius: float, up: float, look: Look) -> QImage:
    centre = QPointF(width / 2, height / 2)
    with _canvas(width, height, look) as (picture, painter):
        DialPainter(painter, centre, radius, look.colours, up).paint_rim()
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        drawing.box(painter, drawing.around(centre, radius * 0.93), radius, look.colours.panel)
    return picture
