"""A result in type large enough for a room. What does not fit goes on to another page, and is never cut off."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from offcourse.play.messages.paragraphs import face_text
from offcourse.play.output.public_view import PublicView
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.painting.shaped_text import Shaped

_COLOURS = theme.DARK
_DIE = 1.5  # units


class _Die(NamedTuple):
    face: str
    failed: bool


class _Block(NamedTuple):
    """A paragraph, or a line of dice with their labels."""

    height: float
    parts: list[tuple[float, Shaped | _Die]]  # each with its distance from the left


class ResultPages:
    def __init__(self, public: PublicView, width: float, most_height: float, unit: float) -> None:
        self._public, self._unit, self._width = public, unit, width - unit * 1.4
        self._headline = self._fitted(public.headline, unit * 1.7, most_height / 3, bold=True)
        room = most_height - self._headline.height - unit * 0.9
        paragraphs = (self._fitted(line, unit * 1.05, room) for line in public.lines)
        blocks = [*(_Block(each.height + unit * 0.15, [(0, each)]) for each in paragraphs), *self._dice()]
        self.pages: list[list[_Block]] = [[]]
        for block in blocks:
            if self.pages[-1] and sum(each.height for each in (*self.pages[-1], block)) > room:
                self.pages.append([])
            self.pages[-1].append(block)
        tallest = max(sum(block.height for block in page) for page in self.pages)
        self.height = self._headline.height + tallest + unit * 0.9

    def text_of(self, page: int) -> list[str]:
        parts = (part for block in self.pages[page] for _, part in block.parts)
        return [part.face if isinstance(part, _Die) else part.glyphs.text() for part in parts]

    def paint(self, painter: QPainter, rect: QRectF, page: int) -> None:
        unit, is_a_knock = self._unit, self._public.knock is not None
        drawing.box(painter, rect, unit / 2, _COLOURS.panel, _COLOURS.warning if is_a_knock else None, 3)
        left, top = rect.left() + unit * 0.7, rect.top() + unit * 0.3
        self._headline.paint(painter, left, top, _COLOURS.warning if is_a_knock else _COLOURS.text)
        top += self._headline.height + unit * 0.2
        for block in self.pages[page]:
            for x, part in block.parts:
                if isinstance(part, _Die):
                    die = QRectF(left + x, top, unit * _DIE, unit * _DIE)
                    drawing.box(painter, die, unit / 4, _COLOURS.danger if part.failed else _COLOURS.raised)
                    ink = _COLOURS.on_accent if part.failed else _COLOURS.text
                    shaped_text.write(
                        painter, die, part.face, theme.font(unit, bold=True), ink, shaped_text.CENTRE
                    )
                else:
                    part.paint(painter, left + x, top + (block.height - part.height) / 2, _COLOURS.text)
            top += block.height

    def _fitted(self, text: str, size: float, most_height: float, bold: bool = False) -> Shaped:
        while (
            shaped := shaped_text.paragraph(text, theme.font(size, bold), int(self._width))
        ).height > most_height and size > 6:
            size *= 0.9
        return shaped

    def _dice(self) -> list[_Block]:
        unit, x = self._unit, self._width
        blocks: list[_Block] = []
        for row in self._public.dice:
            label = shaped_text.line(row.label, theme.font(unit), int(self._width / 2))
            dice = [_Die(face_text(face), n in row.failed) for n, face in enumerate(row.faces)]
            parts: list[Shaped | _Die] = [label, *dice]
            for part in parts:
                width = (unit * _DIE if isinstance(part, _Die) else part.width + unit * 0.2) + unit * 0.2
                if x + width + unit * _DIE * (part is label) > self._width:
                    blocks.append(_Block(unit * (_DIE + 0.2), []))
                    x = 0
                blocks[-1].parts.append((x, part))
                x += width
            x += unit * 0.8
        return blocks
