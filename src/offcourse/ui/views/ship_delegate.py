"""Painting and editing the cells of the ship table."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QValidator
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from offcourse.rules import clock
from offcourse.rules.ship import Ship
from offcourse.ui import drawing, theme
from offcourse.ui.views.ship_table_model import COLUMN, COLUMNS, Index, ShipTableModel

# Ship id, column key and text: whether the text can be accepted.
Checker = Callable[[int, str, str], bool]

_SELECTED, _FOCUSED = QStyle.StateFlag.State_Selected.value, QStyle.StateFlag.State_HasFocus.value


class _CellValidator(QValidator):
    """Text that cannot be read is intermediate, so Enter leaves the editor open to be put right."""

    def __init__(self, accepts: Callable[[str], bool], editor: QLineEdit) -> None:
        super().__init__(editor)
        self._accepts = accepts

    def validate(self, text: str, position: int) -> QValidator.State:
        return QValidator.State.Acceptable if self._accepts(text) else QValidator.State.Intermediate


class ShipDelegate(QStyledItemDelegate):
    def __init__(self, model: ShipTableModel, view: QWidget) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self.checker: Checker = lambda ship_id, key, text: True
        self.view_angle = 0.0  # the direction on the table that is drawn upwards
        self.restyle()

    def restyle(self) -> None:
        """Fonts and colours are looked up once, not for every cell."""
        self._colours, self._em = theme.colours_of(self._view), theme.em(self._view)
        self._plain, self._small = theme.font(self._em), theme.font(self._em * 0.88)
        self._bold, self._badge = theme.font(self._em, bold=True), theme.font(self._em * 0.88, bold=True)
        self._struck = theme.font(self._em, struck=True)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        ship, column = self._model.ship_at(index.row()), COLUMNS[index.column()]
        editor.setAccessibleName(f"{column.title} of {ship.title}")
        editor.setValidator(_CellValidator(lambda text: self.checker(ship.id, column.key, text), editor))
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        rect = option.rect
        editor.setGeometry(rect.adjusted(0, 0, self._em * 6 if index.column() == COLUMN["order"] else 0, 0))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, column, state = index.row(), index.column(), option.state.value
        text, colour_name = self._model.cells(row)[column]
        rect, key, colours = QRectF(option.rect), COLUMNS[column].key, self._colours
        if state & _SELECTED:
            painter.fillRect(rect, colours.selection)
        if state & _FOCUSED:
            painter.fillRect(QRectF(rect.left(), rect.bottom() - 2, rect.width(), 2), colours.accent)
        if not text:
            return
        rect.adjust(self._em * 0.3, 0, 0, 0)
        ship, colour = self._model.ship_at(row), colours.named(colour_name)
        if key == "number":
            self._paint_badge(painter, rect, ship)
        elif key == "name":
            font = self._struck if ship.destroyed else self._bold if state & _SELECTED else self._plain
            rect.adjust(
                drawing.write(drawing.begin(painter), rect, text, font, colour) + self._em * 0.5, 0, 0, 0
            )
            if rect.width() > self._em * 3:
                drawing.write(painter, rect, ship.design.ship_class, self._small, colours.quiet)
        else:
            if key == "hull":
                bar = QRectF(
                    rect.left(),
                    round(rect.center().y() - self._em * 0.4),
                    self._em * 5,
                    round(self._em * 0.8),
                )
                drawing.hull_bar(
                    painter, bar, ship.design.hull_rows(self._model.battle.rules), ship.damage.hull, colours
                )
                rect.adjust(self._em * 5.4, 0, 0, 0)
            elif key == "facing" and ship.on_table:
                self._paint_facing(painter, QPointF(rect.left() + self._em * 0.6, rect.center().y()), ship)
                rect.adjust(self._em * 1.5, 0, 0, 0)
            small = key in ("side", "player", "hull", "status", "order")
            drawing.write(painter, rect, text, self._small if small else self._plain, colour)

    def _side_colour(self, ship: Ship) -> QColor:
        return self._colours.side(self._model.battle.side_index(ship.side))

    def _paint_badge(self, painter: QPainter, cell: QRectF, ship: Ship) -> None:
        """Sides alternate between round and square."""
        colours, rect = self._colours, cell.adjusted(0, self._em * 0.18, -self._em * 0.4, -self._em * 0.18)
        radius = 2 if self._model.battle.side_index(ship.side) % 2 else rect.height() / 2
        drawing.box(
            drawing.begin(painter), rect, radius, self._side_colour(ship) if ship.on_table else colours.raised
        )
        ink = colours.on_accent if ship.on_table else colours.quiet
        drawing.write(painter, rect.adjusted(-2, 0, 2, 0), str(ship.number), self._badge, ink, drawing.CENTRE)

    def _paint_facing(self, painter: QPainter, centre: QPointF, ship: Ship) -> None:
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(self._side_colour(ship))
        painter.drawPolygon(
            drawing.ship_outline(centre, clock.degrees(ship.helm.facing) - self.view_angle, self._em * 0.6)
        )
