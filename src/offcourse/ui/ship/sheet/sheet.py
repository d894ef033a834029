"""A ship's sheet, painted for the screen and the printer alike."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from offcourse.play.output.sheet_layout import Form, SheetLayout
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import shaped_text
from offcourse.ui.kit.theme import Colours
from offcourse.ui.ship.sheet.marks import Mark, paint_face


class Sheet:
    def __init__(self, ship: Ship, rules: Rules, width: float, unit: float, form: Form = "screen") -> None:
        self.layout = SheetLayout(ship, rules, width, unit, form)
        self.ship, self.height, self._unit = ship, self.layout.height, unit
        self.marks = [Mark(*mark) for mark in self.layout.marks]

    def paint(self, painter: QPainter, colours: Colours) -> None:
        small = theme.font(self._unit * 0.88)
        for text, left, top, width, height in self.layout.captions:
            shaped_text.write(painter, QRectF(left, top, width, height), text, small, colours.quiet)
        for mark in self.marks:
            paint_face(painter, mark.rect, mark.face, self._unit, colours)
