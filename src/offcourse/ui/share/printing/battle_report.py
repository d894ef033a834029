"""The battle report as one self-contained HTML file, or as a PDF of the same."""

import base64

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPainter,
    QPen,
    QPolygonF,
    QTextDocument,
)

from offcourse.files.battle.history import History
from offcourse.play.output import battle_report
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.theme import LIGHT
from offcourse.ui.share.printing.paper import pdf_bytes

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)


def report_html(history: History, with_log: bool = True) -> str:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(chart_image(battle_report.hull_chart(history)))
    return battle_report.report_html(
        history, "data:image/png;base64," + base64.b64encode(buffer.data().data()).decode(), with_log
    )


def report_pdf(history: History, with_log: bool = True) -> bytes:
    document = QTextDocument()
    document.setDefaultFont(theme.font(12))
    document.setHtml(report_html(history, with_log))

    def draw(device: QPagedPaintDevice) -> None:
        device.setPageMargins(QMarginsF(15, 15, 15, 15), QPageLayout.Unit.Millimeter)
        document.setPageSize(QSizeF(720, 720 * device.height() / device.width()))
        document.print_(device)

    return pdf_bytes(draw)


def chart_image(chart: battle_report.HullChart) -> QImage:
    """Each side has its own dashes as well as its colour, for printing in black and white."""
    image = QImage(1500, 600, QImage.Format.Format_RGB32)
    image.fill(LIGHT.panel)
    plot, font = QRectF(110, 30, 1010, 490), theme.font(28)
    step = max(1, -(-max((max(boxes) for boxes in chart.sides.values()), default=0) // 4))

    def at(turn: int, boxes: float) -> QPointF:
        return QPointF(
            plot.left() + plot.width() * turn / (len(chart.turns) - 1),
            plot.bottom() - plot.height() * boxes / (4 * step),
        )

    with drawing.begin(QPainter(image)) as painter:
        for boxes in range(0, 5 * step, step):
            painter.setPen(QPen(LIGHT.raised, 2))
            painter.drawLine(at(0, boxes), at(len(chart.turns) - 1, boxes))
            shaped_text.write(
                painter,
                drawing.around(at(0, boxes) - QPointF(60, 0), 48),
                str(boxes),
                font,
                LIGHT.quiet,
                shaped_text.RIGHT,
            )
        for turn, label in list(enumerate(chart.turns))[:: 1 + len(chart.turns) // 12]:
            place = drawing.around(at(turn, 0) + QPointF(0, 40), 70)
            shaped_text.write(
                painter, place, f"Turn {label}" if turn == 1 else label, font, LIGHT.quiet, shaped_text.CENTRE
            )
        for n, (side, hull) in enumerate(chart.sides.items()):
            key = QPointF(plot.right() + 40, plot.top() + 20 + n * 48)
            painter.setPen(QPen(LIGHT.side(n), 6, _DASHES[n % len(_DASHES)]))
            painter.drawPolyline(QPolygonF([at(turn, boxes) for turn, boxes in enumerate(hull)]))
            painter.drawLine(key, key + QPointF(70, 0))
            shaped_text.write(painter, QRectF(key.x() + 85, key.y() - 24, 250, 48), side, font, LIGHT.text)
    return image
