"""The fields that dialogs are made of."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QSpinBox, QWidget

from offcourse.play.forms.preview import Unfinished
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit.stepper import Counter

_NUMBER_PAUSE_MS = 1500  # after which a digit begins another base number


class Choice(QComboBox):
    """A list of labelled values. The values stay in Python, since Qt would change their types."""

    def __init__(self, options: Mapping[Any, str] | None = None, chosen: object = None) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(16)
        self.setMaxVisibleItems(24)
        self.offer(options or {}, chosen)

    def offer(self, options: Mapping[Any, str], chosen: object = None) -> None:
        """Options that have not changed are left alone, so that an open list stays as it is."""
        with QSignalBlocker(self):
            if list(options.items()) != [(value, self.itemText(n)) for n, value in enumerate(self._values)]:
                self.clear()
                self._values = list(options)
                self.addItems(list(options.values()))
            self.setCurrentIndex(self._values.index(chosen) if chosen in self._values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # as a counter does

    def choose(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None


class NumberedChoice(Choice):
    """Typing a base number picks its ship."""

    def __init__(self, options: Mapping[Any, str], numbers: Mapping[Any, int], chosen: object = None) -> None:
        """`numbers` has the base number of each value that is a ship's id."""
        super().__init__(options, chosen)
        self._numbers = numbers
        self._typed, self._typed_at = "", 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt's own search starts after the present item, so from ship 1 it would take 1 for 10."""
        if not event.text().isdecimal():
            super().keyPressEvent(event)
            return
        goes_on = event.timestamp() - self._typed_at < _NUMBER_PAUSE_MS
        for typed in (self._typed * goes_on + event.text(), event.text()):
            if ids := [ship for ship, number in self._numbers.items() if str(number).startswith(typed)]:
                self._typed, self._typed_at = typed, event.timestamp()
                self.choose(ids[0])
                return


class ShipChoice(NumberedChoice):
    def __init__(self, ships: Iterable[Ship], chosen: Ship | None = None, nobody: str = "") -> None:
        self._ships = {ship.id: ship for ship in sorted(ships, key=lambda ship: ship.number)}
        options: dict[object, str] = {None: nobody} if nobody else {}
        super().__init__(
            options | {key: ship.title for key, ship in self._ships.items()},
            {key: ship.number for key, ship in self._ships.items()},
            chosen and chosen.id,
        )

    @property
    def ship(self) -> Ship | None:
        return self._ships[self.value] if isinstance(self.value, int) else None

    def required(self, role: str) -> Ship:
        if not self.ship:
            raise Unfinished(f"There is no ship to be the {role}.")
        return self.ship


def counter(most: int, value: int = 0, least: int = 0) -> QSpinBox:
    box = Counter()
    box.setRange(least, most)
    box.setValue(value)
    return box


def form(rows: Mapping[str, QWidget], narrow: bool = False) -> QFormLayout:
    """Labels of our own, in which `&` marks the key that goes to the field. If `narrow`, they stand above."""
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    wrap = QFormLayout.RowWrapPolicy
    layout.setRowWrapPolicy(wrap.WrapAllRows if narrow else wrap.WrapLongRows)
    for label, field in rows.items():
        field.setAccessibleName(label.replace("&", ""))
        layout.addRow(label, field)
    return layout
