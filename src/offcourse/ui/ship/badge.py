"""A base number in its side's colour and shape."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.theme import Colours


def paint_badge(
    painter: QPainter,
    rect: QRectF,
    number: str,
    side: int,
    colours: Colours,
    unit: float,
    faded: bool = False,
) -> None:
    """Sides alternate between round and square."""
    fill, ink = (colours.raised, colours.quiet) if faded else (colours.side(side), colours.on_accent)
    drawing.box(painter, rect, 2 if side % 2 else rect.height() / 2, fill)
    font = theme.font(unit * 0.88, bold=True)
    shaped_text.write(painter, rect.adjusted(-2, 0, 2, 0), number, font, ink, shaped_text.CENTRE)
