"""The headings of the ship table."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from offcourse.ui import drawing, lettering, theme
from offcourse.ui.views.ship_table_model import COLUMNS


class TableHeader(QHeaderView):
    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em(self) * 1.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit = theme.colours_of(self), theme.em(self)
        font, sorted_by, height = theme.font(unit * 0.85), self.sortIndicatorSection(), self.height()
        with drawing.begin(QPainter(self.viewport())) as painter:
            for section, column in enumerate(COLUMNS):
                left = self.sectionViewportPosition(section) + unit * 0.3
                rect = QRectF(left, 0, self.sectionSize(section) - unit * 0.3, height)
                ink = colours.text if section == sorted_by else colours.quiet
                width = lettering.write(painter, rect, column.title, font, ink)
                if section == sorted_by:
                    down = self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
                    painter.setPen(drawing.NO_PEN)
                    painter.setBrush(ink)
                    centre = QPointF(left + width + unit * 0.35, height / 2)
                    painter.drawPolygon(drawing.ship_outline(centre, 180 * down, unit * 0.3))
