"""The ship sheet on screen."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from offcourse.play.output.glossary import meaning_of
from offcourse.play.output.sheet_layout import Box, Form
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import font_changed
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.plain_text import tooltip
from offcourse.ui.ship.sheet.marks import Mark
from offcourse.ui.ship.sheet.sheet import Sheet

_SMALLER = 0.86


class ShipSheet(QWidget):
    """Meant for a scroll area: it asks for the height that its width needs."""

    clicked = Signal(object)  # a Mark
    dragged = Signal(object, object)  # from one Mark to another
    menu_asked = Signal(object, QPoint)

    def __init__(self, parent: QWidget | None = None, boxes_only: bool = False) -> None:
        super().__init__(parent)
        self._form: Form = "boxes" if boxes_only else "screen"
        self._since: Ship | None = None
        self._room: int | None = None
        self.sheet: Sheet | None = None
        self._shown: tuple[Ship, Rules] | None = None
        self._drawn: object = None
        self._cursor = 0
        self._pressed: Mark | None = None
        self._chosen: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Ship sheet")

    def show_ship(self, ship: Ship | None, rules: Rules, since: Ship | None = None) -> None:
        """Boxes that she has lost `since` then stand out."""
        self._since = since
        drawn = ship and (_as_her_sheet_shows_her(ship), ship.in_her_cloak, rules, since)
        if drawn != self._drawn:
            self._shown, self._drawn = (ship, rules) if ship else None, drawn
            self._lay_out()

    def fit_into(self, height: int) -> None:
        """It is drawn a little smaller if that lets the whole of it show."""
        if height != self._room:
            self._room = height
            self._lay_out()

    def choose(self, place: int | None) -> None:
        """Light up one system, or none."""
        self._chosen = place
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 28, self.minimumHeight())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.sheet:
            mark = self._mark_at(QPointF(event.pos()))
            told = "\n".join(meaning_of(mark, self.sheet.layout)) if mark else ""
            QToolTip.showText(event.globalPos(), told and tooltip(told), self)
            return True
        if font_changed(event):
            self._lay_out()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.sheet:
            colours = theme.colours_of(self)
            with drawing.begin(QPainter(self)) as painter:
                for mark in self.sheet.marks:
                    if (mark.kind, mark.place) == ("system", self._chosen):
                        drawing.box(painter, mark.rect, 6, colours.selection)
                self.sheet.paint(painter, colours)
                for mark in filter(self._is_newly_lost, self.sheet.marks):
                    drawing.box(painter, mark.rect, 3, drawing.faded(colours.danger, 0.3))
                if self.hasFocus():
                    drawing.box(painter, self.sheet.marks[self._cursor].rect, 3, None, colours.accent, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (mark := self._mark_at(event.position())):
            self._pressed = mark
            self.clicked.emit(mark)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, self._pressed, end = self._pressed, None, self._mark_at(event.position())
        if start and end and start[:2] != end[:2]:
            self.dragged.emit(start, end)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = self.sheet and event.reason() == QContextMenuEvent.Reason.Keyboard
        if (
            mark := self.sheet.marks[self._cursor]
            if self.sheet and by_key
            else self._mark_at(QPointF(event.pos()))
        ):
            self.menu_asked.emit(mark, self.mapToGlobal(mark.rect.center().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
        if self.sheet and event.key() in steps:
            self._cursor = (self._cursor + steps[Qt.Key(event.key())]) % len(self.sheet.marks)
            self.setAccessibleDescription(self.sheet.layout.describe(self.sheet.marks[self._cursor]))
            self.update()
        elif self.sheet and event.key() == Qt.Key.Key_Space:
            self.clicked.emit(self.sheet.marks[self._cursor])
        else:
            super().keyPressEvent(event)

    def _is_newly_lost(self, mark: Mark) -> bool:
        if not self._since or not isinstance(mark.face, Box) or not mark.face.crossed:
            return False
        before = self._since.damage
        return mark.place >= (
            before.hull if mark.kind == "hull" else self._since.per_layer(before.armour)[mark.layer]
        )

    def _mark_at(self, position: QPointF) -> Mark | None:
        return (
            next((mark for mark in self.sheet.marks if mark.rect.contains(position)), None)
            if self.sheet
            else None
        )

    def _lay_out(self) -> None:
        self.sheet = Sheet(*self._shown, self.width(), theme.em(self), self._form) if self._shown else None
        if self._shown and self.sheet and self._room is not None and self.sheet.height > self._room:
            self.sheet = Sheet(*self._shown, self.width(), theme.em(self) * _SMALLER, self._form)
        self._cursor = min(self._cursor, len(self.sheet.marks) - 1) if self.sheet else 0
        self.setMinimumHeight(self.sheet.height if self.sheet else 0)
        self.update()


def _as_her_sheet_shows_her(ship: Ship) -> Ship:
    """Less what a sheet never shows, so that orders for sister ships do not each lay it out again."""
    unnamed = replace(ship, name="", id=0, number=0, side="", player="", helm=Helm(), start=Helm())
    return unnamed.noting(order="")
