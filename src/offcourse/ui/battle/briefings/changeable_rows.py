"""A short list in which each row can be changed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import filling, label
from offcourse.ui.kit.layouts import grid_of, line_up, named, swap
from offcourse.ui.kit.style_sheet import Ink


class Row(NamedTuple):
    text: str
    aside: str = ""  # in small type, below it
    thing: object = None  # None if it is changed elsewhere
    ticked: bool | None = None
    ink: Ink = "quiet"  # of the aside


class ChangeableRows(QWidget):
    change_wanted = Signal(object)
    ticked = Signal(object)

    def __init__(self, if_empty: str) -> None:
        super().__init__()
        self.rows: Sequence[Row] | None = None
        self._if_empty, self._list = if_empty, QWidget()
        self._column = line_up(self._list)
        self.setLayout(self._column)

    def show_rows(self, rows: Sequence[Row]) -> None:
        if rows == self.rows:
            return
        self.rows, listed, grid = rows, QWidget(), grid_of(6, 6)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        if not rows:
            grid.addWidget(filling(label(self._if_empty, "quiet", wraps=True)))
        for n, row in enumerate(rows):
            words = [
                label(row.text, wraps=True),
                *([label(row.aside, row.ink, "small", wraps=True)] if row.aside else []),
            ]
            grid.addLayout(line_up(*map(filling, words), down=True, spacing=0), n, 0)
            if row.ticked is not None:
                tick = named(f"Done: {row.text}", QCheckBox("Done"))
                tick.setChecked(row.ticked)
                tick.clicked.connect(partial(self._tick, row))
                grid.addWidget(tick, n, 1, Qt.AlignmentFlag.AlignTop)
            if row.thing is not None:
                change = named(f"Change: {row.text}", button("Change…", look="link"))
                change.clicked.connect(partial(self._change, row))
                grid.addWidget(change, n, 2, Qt.AlignmentFlag.AlignTop)
        listed.setLayout(grid)
        swap(self._column, self._list, listed)
        self._list = listed

    def _tick(self, row: Row, checked: bool = False) -> None:
        self.ticked.emit(row.thing)

    def _change(self, row: Row, checked: bool = False) -> None:
        self.change_wanted.emit(row.thing)
