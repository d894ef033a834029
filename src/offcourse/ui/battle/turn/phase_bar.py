"""The sequence of play, as a row of phases that can be clicked."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text


class PhaseBar(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.phases: dict[str, str] = {}  # titles, by key
        self.current = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_phases(self, phases: dict[str, str], current: str) -> None:
        if (phases, current) != (self.phases, self.current):
            self.phases, self.current = phases, current
            self.setAccessibleName(f"Phase: {phases[current]}")
            self.update()

    def pills(self) -> dict[str, QRectF]:
        """Where each phase is. When they do not all fit, those furthest from the current one are left off."""
        unit, keys = theme.em(self), list(self.phases)
        font = theme.font(unit * 0.88, bold=True)
        widths = {key: shaped_text.width_of(self.phases[key], font) + unit * 1.2 for key in keys}
        while len(keys) > 1 and sum(widths[key] for key in keys) > self.width():
            keys.pop(0 if keys.index(self.current) > len(keys) / 3 else -1)
        pills, x = {}, 0.0
        for key in keys:
            pills[key] = QRectF(
                x, (self.height() - unit * 1.9) / 2, min(widths[key], self.width()) - unit * 0.25, unit * 1.9
            )
            x += widths[key]
        return pills

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(self) * 6, theme.em(self) * 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit = theme.colours_of(self), theme.em(self)
        with drawing.begin(QPainter(self)) as painter:
            for key, rect in self.pills().items():
                now = key == self.current
                drawing.box(painter, rect, rect.height() / 2, colours.accent if now else colours.panel)
                ink = colours.on_accent if now else colours.quiet
                shaped_text.write(
                    painter, rect, self.phases[key], theme.font(unit * 0.88, now), ink, shaped_text.CENTRE
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        key = next(
            (key for key, rect in self.pills().items() if rect.contains(event.position())), self.current
        )
        if key != self.current and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(key)
