"""The headings of the ship table."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView

from offcourse.ui.battle.table.ship_table_model import COLUMNS
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.theme import Colours


class TableHeader(QHeaderView):
    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em(self) * 1.5))

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        down = self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        arrow = (180 if down else 0) if section == self.sortIndicatorSection() else None
        paint_heading(
            drawing.begin(painter),
            rect,
            COLUMNS[section].title,
            arrow,
            theme.colours_of(self),
            theme.em(self),
        )


def paint_heading(
    painter: QPainter, place: QRect, title: str, arrow: float | None, colours: Colours, unit: int
) -> None:
    """Only the column that the table is sorted by has an arrow, given as its angle."""
    rect = QRectF(place).adjusted(unit * 0.3, 0, 0, 0)
    ink = colours.quiet if arrow is None else colours.text
    width = shaped_text.write(painter, rect, title, theme.font(unit * 0.85), ink)
    if arrow is not None:
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(ink)
        centre = QPointF(rect.left() + width + unit * 0.35, rect.center().y())
        painter.drawPolygon(drawing.ship_outline(centre, arrow, unit * 0.3))
