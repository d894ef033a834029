"""A report, laid out and painted: its headline, its paragraphs and its dice."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from offcourse.files.battle.record import Report
from offcourse.play.messages.paragraphs import Paragraph, dice_labels, face_text, paragraphs
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import font_changed
from offcourse.ui.kit.painting import drawing, shaped_text

TONES = {"plain": "text", "check": "text", "knock": "warning", "loss": "danger"}
MOST_PARAGRAPHS = 60

_STYLES = {
    "instruction": (1.17, "text"),
    "result": (1.0, "text"),
    "detail": (0.9, "quiet"),
    "warning": (0.9, "warning"),
}
_DIE = 1.45  # ems


class _Words(NamedTuple):
    x: float
    y: float
    text: str
    shaped: shaped_text.Shaped
    ink: str


class _Die(NamedTuple):
    rect: QRectF
    face: str
    failed: bool


class ReportView(QWidget):
    """One report, at the height that its width needs."""

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self._width = 600
        self._words: list[_Words] = []
        self._dice: list[_Die] = []

    def text(self) -> str:
        """In the order that it is read."""
        words = [(round(each.y + each.shaped.height / 2), each.x, each.text) for each in self._words]
        dice = [(round(die.rect.center().y()), die.rect.x(), die.face) for die in self._dice]
        return "\n".join(text for *_, text in sorted(words + dice))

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
        colours, figures = theme.colours_of(self), theme.font(theme.em(self) * 0.92, bold=True)
        with drawing.begin(QPainter(self)) as painter:
            for words in self._words:
                words.shaped.paint(painter, words.x, words.y, colours.named(words.ink))
            for rect, face, failed in self._dice:
                drawing.box(painter, rect, rect.width() / 5, colours.danger if failed else colours.raised)
                ink = colours.on_accent if failed else colours.text
                shaped_text.write(painter, rect, face, figures, ink, shaped_text.CENTRE)

    def _lay_out(self) -> None:
        self._words, self._dice, report, unit = [], [], self.report, theme.em(self)
        if report:
            body = paragraphs(report)
            if len(body) > MOST_PARAGRAPHS:
                body[MOST_PARAGRAPHS:] = [Paragraph("detail", "The log has the rest.")]
            y = self._add_text(
                0, report.headline.text, theme.font(unit * 1.35, bold=True), TONES[report.tone]
            )
            for style, text in body:
                ems, ink = _STYLES[style]
                y = self._add_text(
                    y, f"⚠ {text}" if style == "warning" else text, theme.font(unit * ems), ink
                )
            self.setMinimumHeight(round(self._add_dice(y + unit * 0.1, report, unit) if report.dice else y))
            self.setAccessibleDescription(" ".join(text for _, text in body[:5]))
        self.update()

    def _add_text(self, y: float, text: str, font: QFont, ink: str) -> float:
        """Returns the top of the next paragraph."""
        shaped = shaped_text.paragraph(text, font, self._width)
        self._words.append(_Words(0, y, text, shaped, ink))
        return y + shaped.height + font.pixelSize() * 0.18

    def _add_dice(self, top: float, report: Report, unit: int) -> float:
        font, size, gap = theme.font(unit * 0.88), round(unit * _DIE), round(unit * 0.2)
        x, y = 0, round(top)
        for label, row in zip(dice_labels(report), report.dice, strict=True):
            shaped = shaped_text.line(label, font, unit * 14, Qt.TextElideMode.ElideMiddle)
            width = round(shaped.width + unit * 0.4)
            if x and x + width + size * len(row.faces) > self._width:
                x, y = 0, y + size + gap
            self._words.append(_Words(x, y + (size - shaped.height) / 2, label, shaped, "quiet"))
            x += width
            for n, face in enumerate(row.faces):
                if x + size > self._width:
                    x, y = 0, y + size + gap
                self._dice.append(_Die(QRectF(x, y, size, size), face_text(face), n in row.failed))
                x += size + gap
            x += round(unit * 0.8)
        return y + size
