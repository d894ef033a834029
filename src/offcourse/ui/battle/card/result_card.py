"""The result card: a sentence to read aloud, and every die."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollBar

from offcourse.files.battle.record import Report
from offcourse.ui.battle.card.report_view import ReportView
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.layouts import line_up, opaque, scrolling
from offcourse.ui.kit.panel import Panel


class _QuietBar(QScrollBar):
    """It is always there, and is seen only when needed: its coming and going would re-wrap the text."""

    def __init__(self) -> None:
        super().__init__()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum():
            super().paintEvent(event)


class ResultCard(Panel):
    """It takes the height that it is given, and scrolls if a result is longer."""

    def __init__(self) -> None:
        super().__init__()
        self.view = ReportView()
        self._area = scrolling(self.view)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setVerticalScrollBar(_QuietBar())
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        opaque(self.view, self._area.verticalScrollBar())
        self.take_back = button("Take back the last die", "⌫")
        self.as_rows = button("Show as rows", look="link")
        self.take_back.hide()
        layout = line_up(self._area, line_up(self.take_back, self.as_rows, None), down=True, spacing=2)
        layout.setContentsMargins(14, 9, 6, 6)
        self.setLayout(layout)

    def show_report(self, report: Report) -> None:
        if report != self.view.report:
            self.view.show_report(report)
            self._area.verticalScrollBar().setValue(0)
            self.set_edge({"knock": "warning", "loss": "danger"}.get(report.tone, ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.wrap_at(self._area.width() - self._area.verticalScrollBar().sizeHint().width() - 2)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        """Its headline."""
        return QSize(0, round(theme.em(self) * 3.2))
