"""Pages to draw on, the same for a printer and for a PDF."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter, QPicture
from PySide6.QtPrintSupport import QPrinter

from offcourse.rules.model.errors import Refusal
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.theme import PAPER

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
DOTS_PER_INCH = 300
UNIT = 42  # ten-point type
_MARGIN_MM = 13


def pdf_bytes(draw: Callable[[QPagedPaintDevice], None], paper: str = "A4") -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Off Course")
    writer.setPageSize(QPageSize(PAPERS[paper]))
    draw(writer)
    return bytes(buffer.data().data())


class Pages:
    """A painter in 300ths of an inch, and how far down the page it has got. Each page is kept as a picture."""

    def __init__(self, width: float, height: float, two_sided: bool) -> None:
        self.width, self.height, self.two_sided = width, height, two_sided
        self.pictures: list[QPicture] = []
        self._start_a_page()

    def turn(self) -> None:
        if self.y:
            self._end_the_page()

    def start_a_leaf(self) -> None:
        """For another reader, who must not find the last one's secrets on the back."""
        self.turn()
        if self.two_sided and len(self.pictures) % 2 == 0:
            self._end_the_page()

    def _end_the_page(self) -> None:
        self.painter.end()
        self._start_a_page()

    def _start_a_page(self) -> None:
        self.pictures.append(picture := QPicture())
        self.painter, self.y = drawing.begin(QPainter(picture)), 0.0
        scale = picture.logicalDpiX() / DOTS_PER_INCH
        self.painter.scale(scale, scale)

    def line(self, text: str, size: float = 1, bold: bool = False, right: str = "") -> None:
        rect = QRectF(0, self.y, self.width, UNIT * size * 1.5)
        taken = shaped_text.write(
            self.painter,
            rect.adjusted(self.width * 0.4, 0, 0, 0),
            right,
            theme.font(UNIT * 0.9),
            PAPER.text,
            shaped_text.RIGHT,
        )
        shaped_text.write(
            self.painter,
            rect.adjusted(0, 0, -taken - UNIT, 0),
            text,
            theme.font(UNIT * size, bold),
            PAPER.text,
        )
        self.y = rect.bottom()

    def paragraph(self, text: str, size: float = 1) -> None:
        self.painter.setFont(theme.font(UNIT * size))
        self.painter.setPen(PAPER.text)
        rect = self.painter.boundingRect(
            QRectF(0, self.y, self.width, self.height), shaped_text.WRAPPED, text
        )
        self.painter.drawText(QRectF(0, self.y, self.width, rect.height() + UNIT), shaped_text.WRAPPED, text)
        self.y = rect.bottom() + UNIT * 0.5

    def grid(
        self, rows: Sequence[Sequence[str]], first_width: float, heights: Sequence[float], size: float = 1
    ) -> None:
        """Ruled cells across the page. Sizes are in units, and the first column holds titles."""
        others = len(rows[0]) - 1
        self.ruled(
            rows, 0, [first_width, *[(self.width / UNIT - first_width) / others] * others], heights, size
        )
        self.y += UNIT * 0.6

    def ruled(
        self,
        rows: Sequence[Sequence[str]],
        left: float,
        widths: Sequence[float],
        heights: Sequence[float],
        size: float,
    ) -> None:
        for row, height in zip(rows, heights, strict=True):
            x = left
            for n, (text, width) in enumerate(zip(row, widths, strict=True)):
                cell = QRectF(x, self.y, width * UNIT, height * UNIT)
                drawing.box(self.painter, cell.adjusted(-1, -1, 1, 1), 0, None, PAPER.line, 2)
                font = theme.font(UNIT * size, bold=not n)
                shaped_text.write(self.painter, cell, text, font, PAPER.text, shaped_text.CENTRE)
                x = cell.right()
            self.y += height * UNIT


@contextmanager
def pages_on(device: QPagedPaintDevice) -> Iterator[Pages]:
    device.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    dots = DOTS_PER_INCH / device.logicalDpiX()
    two_sided = isinstance(device, QPrinter) and device.duplex() != QPrinter.DuplexMode.DuplexNone
    pages = Pages(device.width() * dots, device.height() * dots, two_sided)
    try:
        yield pages
    finally:
        pages.painter.end()
    _print(pages, device)


def _print(pages: Pages, device: QPagedPaintDevice) -> None:
    """Qt leaves the print dialog's choice of pages, and their order, to the program."""
    pictures, ranges = pages.pictures, device.pageRanges()
    wanted = [picture for n, picture in enumerate(pictures, 1) if ranges.isEmpty() or ranges.contains(n)]
    if not wanted:
        raise Refusal(f"Nothing was printed: the last page is page {len(pictures)}.")
    if isinstance(device, QPrinter) and device.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        if pages.two_sided and len(wanted) % 2:
            wanted.append(QPicture())  # or every page would be paired with the wrong neighbour
        wanted.reverse()
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal("Nothing was printed: the job was cancelled, or the printer is not available.")
    with painter:
        for picture in wanted:
            if picture is not wanted[0]:
                device.newPage()
            painter.drawPicture(0, 0, picture)
