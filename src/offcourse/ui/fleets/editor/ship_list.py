"""The designs of a fleet, each as a name over its class and points."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from offcourse.files.readers.values import clean
from offcourse.play.editing.workbench import Line
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text


class _TwoLines(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(theme.em(self._view), round(theme.em(self._view) * 3.1))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours, unit, rect = theme.colours_of(self._view), theme.em(self._view), QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            drawing.box(
                drawing.begin(painter), rect, 6, colours.selection, colours.accent if focused else None
            )
        name, about = index.data().split("\n")
        row = QRectF(rect.left() + 6, rect.top() + unit * 0.25, rect.width() - 10, unit * 1.3)
        shaped_text.write(painter, row, name, theme.font(unit, bold=True), colours.text)
        shaped_text.write(
            painter, row.translated(0, unit * 1.3), about, theme.font(unit * 0.88), colours.quiet
        )


class ShipList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Ships")
        self.setItemDelegate(_TwoLines(self))
        self.setStyleSheet("QListWidget { border: none; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_lines(self, lines: Sequence[Line], current: int) -> None:
        with QSignalBlocker(self):
            if self.count() != len(lines):
                self.clear()
                self.addItems(["\n"] * len(lines))
            for row, line in enumerate(lines):
                self.item(row).setText(_line_told(line))
            self.setCurrentRow(current)


def _line_told(line: Line) -> str:
    ship, design = line.ship, line.ship.design
    about = (ship.is_marked and "Damaged", design.points and f"{design.points:,} points", design.ship_class)
    name = ship.name if line.quantity == 1 else f"{line.quantity} × {ship.name}"
    told = " · ".join(str(each) for each in about if each) or f"Hull {design.hull}"
    return f"{clean(name)}\n{clean(told)}"
