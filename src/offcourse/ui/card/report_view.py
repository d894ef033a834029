"""A report, laid out and painted: its headline, its paragraphs and its dice."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from offcourse.play.messages.paragraphs import Paragraph, dice_labels, face_text, paragraphs
from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.pictures import Look, look_of
from offcourse.ui.widgets import font_changed

if TYPE_CHECKING:
    from offcourse.files.battle.record import Report

TONES = {"plain": "text", "check": "text", "knock": "warning", "loss": "danger"}
MOST_PARAGRAPHS = 60

_STYLES = {
    "instruction": (1.17, "text"),
    "result": (1.0, "text"),
    "detail": (0.9, "quiet"),
    "warning": (0.9, "warning"),
}
_DIE = 1.45  # ems
_AFTER_NAME = re.compile("(?<=:) ")


class _Style(NamedTuple):
    font: QFont
    colour: str
    pixels: int
    line_height: float


@lru_cache(maxsize=32)
def _style(unit: int, size: float, colour: str, bold: bool = False) -> _Style:
    font = theme.font(unit * size, bold)
    return _Style(font, colour, font.pixelSize(), shaped_text.line_height(font))


class _Words(NamedTuple):
    x: float
    y: float
    height: float
    text: str
    style: _Style
    shaped: (
        shaped_text.Shaped | None
    )  # None for a line that plainly fits, so that only those in view are shaped


class _Die(NamedTuple):
    x: int
    y: int
    face: str
    failed: bool


@lru_cache(maxsize=64)
def _die_picture(face: str, failed: bool, look: Look) -> QImage:
    colours, size = look.colours, round(look.em * _DIE)
    ink, ground = (colours.on_accent, colours.danger) if failed else (colours.text, colours.raised)
    picture, rect = look.blank(size, size), QRectF(0, 0, size, size)
    with drawing.begin(QPainter(picture)) as painter:
        drawing.box(painter, rect, size / 5, ground)
        shaped_text.write(painter, rect, face, theme.font(look.em * 0.92, bold=True), ink, shaped_text.CENTRE)
    return picture


class ReportView(QWidget):
    """One report, at the height that its width needs."""

    laid_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self._width = 600
        self._words: list[_Words] = []
        self._dice: list[_Die] = []

    def text(self) -> str:
        """In the order that it is read."""
        pieces = [(round(each.y), each.x, each.text) for each in self._words]
        return "\n".join(
            text for *_, text in sorted(pieces + [(die.y, die.x, die.face) for die in self._dice])
        )

    def show_report(self, report: Report) -> None:
        if report != self.report:
            self.report = report
            self.setAccessibleName(report.headline.text)
            self._lay_out()

    def wrap_at(self, width: int) -> None:
        if width != self._width:
            self._width = width
            self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, top, bottom = look_of(self), event.rect().top(), event.rect().bottom()
        with drawing.begin(QPainter(self)) as painter:
            for x, y, height, text, style, shaped in self._words:
                if y > bottom or y + height < top:
                    continue
                ink = look.colours.named(style.colour)
                if shaped:
                    shaped.paint(painter, x, y + (height - shaped.height) / 2, ink)
                    continue
                # A ship's name and its move are shaped apart, since each has been shown before.
                for part in _AFTER_NAME.split(text, 1):
                    line = shaped_text.line(part, style.font, self._width)
                    line.paint(painter, x, y, ink)
                    x += line.width + style.pixels * 0.35
            for die in self._dice:
                painter.drawImage(die.x, die.y, _die_picture(die.face, die.failed, look))

    def _lay_out(self) -> None:
        self._words, self._dice, report, unit = [], [], self.report, theme.em(self)
        if report:
            body = paragraphs(report)
            if len(body) > MOST_PARAGRAPHS:
                body[MOST_PARAGRAPHS:] = [Paragraph("detail", "The log has the rest.")]
            y = self._add_text(0, report.headline.text, _style(unit, 1.35, TONES[report.tone], bold=True))
            styles = {name: _style(unit, *look) for name, look in _STYLES.items()}
            for name, text in body:
                y = self._add_text(y, "⚠ " * (name == "warning") + text, styles[name])
            self.setMinimumHeight(round(self._add_dice(y + unit * 0.1, report, unit) if report.dice else y))
            self.setAccessibleDescription(" ".join(text for _, text in body[:5]))
        self.update()
        self.laid_out.emit()

    def _add_text(self, y: float, text: str, style: _Style) -> float:
        plainly_fits = len(text) * style.pixels * 0.62 < self._width and text.replace("°", "").isascii()
        shaped = None if plainly_fits else shaped_text.paragraph(text, style.font, self._width)
        height = shaped.height if shaped else style.line_height
        self._words.append(_Words(0, y, height, text, style, shaped))
        return y + height + style.pixels * 0.18

    def _add_dice(self, top: float, report: Report, unit: int) -> float:
        style, size, gap = _style(unit, 0.88, "quiet"), round(unit * _DIE), round(unit * 0.2)
        x, y = 0, round(top)
        for label, row in zip(dice_labels(report), report.dice, strict=True):
            shaped = shaped_text.line(label, style.font, unit * 14, Qt.TextElideMode.ElideMiddle)
            width = round(shaped.width + unit * 0.4)
            if x and x + width + size * len(row.faces) > self._width:
                x, y = 0, y + size + gap
            self._words.append(_Words(x, y, size, label, style, shaped))
            x += width
            for n, face in enumerate(row.faces):
                if x + size > self._width:
                    x, y = 0, y + size + gap
                self._dice.append(_Die(x, y, face_text(face), n in row.failed))
                x += size + gap
            x += round(unit * 0.8)
        return y + size
