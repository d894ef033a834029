"""The rows of an order form's keys."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.order_keys import MOST_KEYS
from offcourse.play.forms.orders import KeyRow, RowId
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import grid_of

# Each row's caption, which is shorter than its title.
_ROWS: dict[RowId, str] = {
    "turn": "Turn",
    "second turn": "Then",
    "change": "Velocity",
    "rotate": "Rotate",
    "burn": "Burn",
    "push": "Push",
    "defence": "Defence",
    "repair": "Repair",
}
_MOST_PUSHES = 9  # in one line


class HelmKeys(QWidget):
    pressed = Signal(str, str)  # a row's id and a key's

    def __init__(self) -> None:
        super().__init__()
        self.rows = {row_id: ButtonRow({}) for row_id in _ROWS}
        self._captions = {row_id: label(caption, "quiet", "small") for row_id, caption in _ROWS.items()}
        grid = grid_of(6, 3)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for n, (row_id, row) in enumerate(self.rows.items()):
            grid.addWidget(self._captions[row_id], n, 0)
            grid.addWidget(row, n, 1)
            row.chosen.connect(partial(self.pressed.emit, row_id))
        self.setLayout(grid)

    def show_rows(self, rows: Sequence[KeyRow]) -> None:
        shown = {row.id: row for row in rows}
        for row_id, buttons in self.rows.items():
            if row := shown.get(row_id):
                is_split = row_id == "push" and len(row.keys) > _MOST_PUSHES
                buttons.offer(
                    {key.id: key.label for key in row.keys}, len(row.keys) // 2 + 1 if is_split else MOST_KEYS
                )
                buttons.light(next((key.id for key in row.keys if key.lit), None))
                buttons.setEnabled(row.enabled)
                for key in row.keys:
                    buttons.buttons[key.id].setToolTip(key.about)
            buttons.setVisible(row is not None)
            self._captions[row_id].setVisible(row is not None)
