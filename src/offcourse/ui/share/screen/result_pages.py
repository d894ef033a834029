"""A result in type large enough for a room. What does not fit goes on to another page, and is never cut off."""

from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from offcourse.files.battle.record import Tone
from offcourse.play.messages.paragraphs import face_text
from offcourse.play.messages.rows import COLUMN_SHARES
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
    """A paragraph, a row, or a line of dice with their labels."""

    height: float
    parts: list[tuple[float, Shaped | _Die]]  # each with its distance from the left
    tone: Tone | None = None  # if it is a row


class ResultPages:
    def __init__(self, public: PublicView, width: float, most_height: float, unit: float) -> None:
        self._public, self._unit, self._width = public, unit, width - unit * 1.4
        self._headline = self._fitted(public.headline, unit * 1.7, most_height / 3, bold=True)
        room = most_height - self._headline.height - unit * 0.9
        paragraphs = (self._fitted(line, unit * 1.05, room) for line in public.lines)
        blocks = [
            *(_Block(each.height + unit * 0.15, [(0, each)]) for each in paragraphs),
            *self._rows(room),
            *self._dice(),
        ]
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
            ink = _COLOURS.text if block.tone in (None, "plain") else _COLOURS.warning
            if block.tone:
                painter.fillRect(QRectF(left, top, self._width, 1), _COLOURS.raised)
            for x, part in block.parts:
                if isinstance(part, _Die):
                    die = QRectF(left + x, top, unit * _DIE, unit * _DIE)
                    drawing.box(painter, die, unit / 4, _COLOURS.danger if part.failed else _COLOURS.raised)
                    spots = _COLOURS.on_accent if part.failed else _COLOURS.text
                    shaped_text.write(
                        painter, die, part.face, theme.font(unit, bold=True), spots, shaped_text.CENTRE
                    )
                else:
                    part.paint(painter, left + x, top + (block.height - part.height) / 2, ink)
            top += block.height

    def _fitted(
        self, text: str, size: float, most_height: float, bold: bool = False, share: float = 1
    ) -> Shaped:
        while (
            shaped := shaped_text.paragraph(text, theme.font(size, bold), int(self._width * share))
        ).height > most_height and size > 6:
            size *= 0.9
        return shaped

    def _rows(self, room: float) -> list[_Block]:
        """A column with nothing in it is left out."""
        rows, unit = self._public.rows, self._unit
        shares = {n: share for n, share in enumerate(COLUMN_SHARES) if any(any(row.cells[n]) for row in rows)}
        whole, blocks = sum(shares.values()), []
        lefts = (
            [self._width * each / whole for each in accumulate(shares.values(), initial=0)] if rows else []
        )
        for row in rows:
            cells = [
                self._fitted(
                    " ".join(row.cells[n]).strip(),
                    unit * 1.05,
                    room - unit,
                    n in (0, 3),
                    share / whole - 0.015,
                )
                for n, share in shares.items()
            ]
            height = max(cell.height for cell in cells) + unit * 0.3
            blocks.append(_Block(height, list(zip(lefts, cells, strict=False)), row.tone))
        return blocks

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
