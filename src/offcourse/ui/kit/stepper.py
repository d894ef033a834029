"""A number with a button on either side, big enough for a mouse."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import in_ems, line_up, named


class Counter(QSpinBox):
    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click, so that typing replaces the number

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling down a page must not change what passes under the pointer


class Stepper(QWidget):
    changed = Signal(int)  # by the user, and never by `show_value`

    def __init__(self, name: str, most: int, least: int = 0, wraps: bool = False) -> None:
        super().__init__()
        self.field = named(name, Counter(minimum=least, maximum=most))
        self.field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setWrapping(wraps)
        self.field.setKeyboardTracking(False)  # or retyping 48 as 50 would pass through 5
        in_ems(self.field, QWidget.setFixedWidth, 3.4)
        self.less, self.more = named(f"Less: {name}", button("−")), named(f"More: {name}", button("+"))
        for each, step in ((self.less, self._step_down), (self.more, self._step_up)):
            each.setAutoRepeat(True)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.clicked.connect(step)
        self.field.valueChanged.connect(self.changed)
        self.setLayout(line_up(self.less, self.field, self.more, spacing=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusProxy(self.field)

    @property
    def value(self) -> int:
        return self.field.value()

    def show_value(self, value: int) -> None:
        if value != self.value:
            with QSignalBlocker(self.field):
                self.field.setValue(value)

    def _step_down(self) -> None:
        self.field.stepDown()
        self.field.lineEdit().deselect()

    def _step_up(self) -> None:
        self.field.stepUp()
        self.field.lineEdit().deselect()


def titled(title: str, field: QWidget) -> QWidget:
    """A field under its name."""
    field.setAccessibleName(title)
    in_ems(field, QWidget.setMinimumHeight, 2.1)  # as tall as a button
    both = QWidget()
    both.setLayout(line_up(label(title, "quiet", "small"), field, down=True, spacing=2))
    return both
