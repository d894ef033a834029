"""The words beside the compass. Each has a sample of the mark that it explains."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from offcourse.play.messages import phrases
from offcourse.rules.model import clock
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.theme import Colours
from offcourse.ui.ship.compass.dial import Dial


class KeyLine(NamedTuple):
    mark: Literal["arrow", "ship", "before", "after", ""]
    text: str


def key_for(dial: Dial, vector: bool, move_told: str = "") -> list[KeyLine]:
    helm = dial.helm
    lines = [
        KeyLine("arrow", f"Course {clock.told(helm.course)}, velocity\N{NO-BREAK SPACE}{helm.velocity}"),
        KeyLine("ship", f"Facing {helm.facing}"),
    ]
    if dial.ghost:
        was = (
            f"course {phrases.course_in_brief(dial.ghost, vector)}" + f", facing {dial.ghost.facing}" * vector
        )
        lines.append(KeyLine("before", f"Before the knock: {was}"))
    if move_told:
        return [*lines, KeyLine("after" if dial.plan else "", move_told)]
    guns = "Each arc counts its guns. " if any(arc.guns for arc in dial.arcs) else ""
    return [
        *lines,
        KeyLine("", f"{guns}Drag the {'ship or the arrow' if vector else 'ship'} to put it right."),
    ]


def paint_key(
    painter: QPainter, rect: QRectF, lines: list[KeyLine], side: int, colours: Colours, unit: float
) -> None:
    """In smaller type if need be."""
    while True:
        fonts = [theme.font(unit * (1 if n < 2 else 0.85), bold=n < 2) for n in range(len(lines))]
        width = round(rect.width() - unit * 1.6)
        texts = [
            shaped_text.paragraph(line.text, font, width) for line, font in zip(lines, fonts, strict=True)
        ]
        if sum(text.height + unit * 0.3 for text in texts) <= rect.height() or unit <= 10:
            break
        unit -= 1
    top = rect.top()
    for (mark, _), text in zip(lines, texts, strict=True):
        ink = {"arrow": colours.warning, "ship": colours.side(side), "after": colours.good}.get(
            mark, colours.quiet
        )
        middle = QPointF(rect.left() + unit * 0.6, top + shaped_text.line_height(text.font) / 2)
        half = QPointF(unit * 0.6, 0)
        if mark in ("arrow", "before", "after"):
            painter.setPen(QPen(ink, 2, Qt.PenStyle.SolidLine if mark == "arrow" else Qt.PenStyle.DotLine))
            painter.drawLine(middle - half, middle + half / 2)
        if mark in ("arrow", "ship"):
            painter.setPen(drawing.NO_PEN)
            painter.setBrush(ink)
            centre, size = (middle + half / 2, 0.35) if mark == "arrow" else (middle, 0.6)
            painter.drawPolygon(drawing.ship_outline(centre, 90, unit * size))
        text.paint(painter, rect.left() + unit * 1.6, top, ink)
        top += text.height + unit * 0.3
