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

_USUAL_HEIGHT = 8  # ems


class _QuietBar(QScrollBar):
    """It is always there, and is seen only when needed: its coming and going would re-wrap the text."""

    def __init__(self) -> None:
        super().__init__()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.maximum():
            super().paintEvent(event)


class ResultCard(Panel):
    """It keeps one height for ordinary results, so that the sheet above stays still, and grows for long ones."""

    def __init__(self) -> None:
        super().__init__()
        self.view = ReportView()
        self._area = scrolling(self.view)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setVerticalScrollBar(_QuietBar())
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        opaque(self.view, self._area.verticalScrollBar())
        self._wanted = 0
        self.take_back = button("Take back the last die", "⌫")
        self.take_back.hide()
        self._offer = line_up(self.take_back, None)
        layout = line_up(self._area, self._offer, down=True, spacing=2)
        layout.setContentsMargins(14, 9, 6, 6)
        self.setLayout(layout)
        self.view.laid_out.connect(self._fit)

    def show_report(self, report: Report) -> None:
        if report != self.view.report:
            self.view.show_report(report)
            self._area.verticalScrollBar().setValue(0)
            self.set_edge({"knock": "warning", "loss": "danger"}.get(report.tone, ""))

    def offer_take_back(self, offered: bool) -> None:
        if offered == self.take_back.isHidden():
            self.take_back.setVisible(offered)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.wrap_at(self._area.width() - self._area.verticalScrollBar().sizeHint().width() - 2)
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(0, self._wanted)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 90)

    def _fit(self) -> None:
        unit, room = theme.em(self), self.window().height()
        usual = min(unit * _USUAL_HEIGHT, room * 0.24)
        needed = self.view.minimumHeight() + 16 + (0 if self.take_back.isHidden() else unit * 2.3)
        wanted = round(max(usual, min(needed, room * (0.42 if unit < 20 else 0.6))))
        if wanted != self._wanted:
            self._wanted = wanted
            self.updateGeometry()
