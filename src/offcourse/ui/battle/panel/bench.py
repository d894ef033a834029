"""The place under the table for whatever is being worked on, such as a roll or an order."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.ui.kit.layouts import line_up


class Bench(QWidget):
    """It shows one thing at a time, and takes no room when it has none."""

    def __init__(self) -> None:
        super().__init__()
        self._wanted: list[QWidget] = []  # the last is on show
        self._column = line_up(down=True)
        self.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.hide()

    def add(self, widget: QWidget) -> None:
        widget.hide()
        self._column.addWidget(widget)

    def bring_forward(self, widget: QWidget) -> None:
        if self._wanted[-1:] != [widget]:
            self._show([*(each for each in self._wanted if each is not widget), widget])

    def put_away(self, widget: QWidget) -> None:
        self._show([each for each in self._wanted if each is not widget])

    def _show(self, wanted: list[QWidget]) -> None:
        for each in {*self._wanted, *wanted}:
            each.setVisible(wanted[-1:] == [each])
        self._wanted = wanted
        self.setVisible(bool(wanted))
