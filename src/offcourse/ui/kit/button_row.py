"""Buttons of equal width, of which at most one is lit."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSizePolicy, QWidget

from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.layouts import grid_of


class ButtonRow(QWidget):
    """It is for the mouse: whatever it offers can also be typed."""

    chosen = Signal(object)

    def __init__(self, options: Mapping[Any, str], across: int = 0) -> None:
        super().__init__()
        self.buttons: dict[Any, QPushButton] = {}
        self._grid = grid_of(3, 3)
        self._group = QButtonGroup(self, exclusive=False)
        self._group.idClicked.connect(self._clicked)
        self._lit: object = None
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._grid)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.offer(options, across)

    def offer(self, options: Mapping[Any, str], across: int = 0) -> None:
        """With `across`, a row holds no more than that."""
        if options == {value: each.text() for value, each in self.buttons.items()}:
            return
        for each in self.buttons.values():
            self._group.removeButton(each)
            self._grid.removeWidget(each)
            each.hide()
            each.deleteLater()
        self.buttons = {value: button(text, look="key") for value, text in options.items()}
        for n, each in enumerate(self.buttons.values()):
            each.setCheckable(True)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._group.addButton(each, n)
            self._grid.addWidget(each, *divmod(n, across or len(options)))
        self.light(self._lit)

    def light(self, value: object) -> None:
        self._lit = value
        for own, each in self.buttons.items():
            each.setChecked(own == value)

    def _clicked(self, place: int) -> None:
        self.light(self._lit)  # only the owner says what is lit
        self.chosen.emit(list(self.buttons)[place])
