"""A fire form's guns, with a tick for each that is to fire."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from offcourse.play.forms.fire import GunChoice
from offcourse.ui.kit.tick_list import WholeRowTicks


class GunList(QListWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Guns")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(WholeRowTicks(self))
        self._toggled: dict[int, set[int]] = {}  # by ship
        self._ship, self._places = 0, list[int]()
        self.itemChanged.connect(self._toggle)

    def toggled_on(self, ship_id: int) -> tuple[int, ...]:
        """The guns whose ticks the referee has changed."""
        return tuple(self._toggled.get(ship_id, ()))

    def toggle_only(self, ship_id: int, places: Sequence[int]) -> None:
        self._toggled[ship_id] = set(places)

    def show_guns(self, ship_id: int, guns: Sequence[GunChoice]) -> None:
        """Rows are changed in place, since this is called while one of them is being ticked."""
        self._ship, self._places = ship_id, [gun.place for gun in guns]
        with QSignalBlocker(self):
            while self.count() > len(guns):
                self.takeItem(self.count() - 1)
            for row, gun in enumerate(guns):
                item = self.item(row) or QListWidgetItem(self)
                item.setText(f"{gun.name} ({gun.arcs}): {gun.told}")
                item.setCheckState(Qt.CheckState.Checked if gun.chosen else Qt.CheckState.Unchecked)
                item.setFlags(QListWidgetItem().flags() if gun.able else Qt.ItemFlag.NoItemFlags)

    def _toggle(self, item: QListWidgetItem) -> None:
        self._toggled.setdefault(self._ship, set()).symmetric_difference_update(
            {self._places[self.row(item)]}
        )
        self.changed.emit()
