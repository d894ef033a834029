"""The headings of the ship table."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.pictures import Look, look_of
from offcourse.ui.table.ship_table_model import COLUMNS


class TableHeader(QHeaderView):
    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em(self) * 1.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        widths = tuple(map(self.sectionSize, range(len(COLUMNS))))
        down = self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        picture = picture_of(widths, self.height(), self.sortIndicatorSection(), down, look_of(self))
        with QPainter(self.viewport()) as painter:
            painter.drawImage(-self.offset(), 0, picture)


@lru_cache(maxsize=1)
def picture_of(widths: tuple[int, ...], height: int, sorted_by: int, down: bool, look: Look) -> QImage:
    picture, unit = look.blank(sum(widths), height), look.em
    with drawing.begin(QPainter(picture)) as painter:
        for section, column in enumerate(COLUMNS):
            left = sum(widths[:section]) + unit * 0.3
            rect = QRectF(left, 0, widths[section] - unit * 0.3, height)
            ink = look.colours.text if section == sorted_by else look.colours.quiet
            width = shaped_text.write(painter, rect, column.title, theme.font(unit * 0.85), ink)
            if section == sorted_by:
                painter.setPen(drawing.NO_PEN)
                painter.setBrush(ink)
                centre = QPointF(left + width + unit * 0.35, height / 2)
                painter.drawPolygon(drawing.ship_outline(centre, 180 * down, unit * 0.3))
    return picture
