"""Choosing a system from a searchable list, and clicking its arcs."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QSizePolicy, QWidget

from offcourse.files.readers.systems_text import default_arcs
from offcourse.files.readers.values import clean
from offcourse.rules.model import arcs, clock
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.equipment import KINDS
from offcourse.rules.model.words import squashed
from offcourse.ui.elements.buttons import button
from offcourse.ui.elements.layouts import line_up
from offcourse.ui.painting import drawing, shaped_text, theme

_RATINGS = {"": (0,), "class": (1, 2, 3, 4), "shots": (2, 3, 4, 6), "size": (0,)}
_CATALOGUE = [
    System(key, rating, default_arcs(key, rating))
    for key, kind in KINDS.items()
    for rating in ((1, 2, 3, 4, 5, 6) if key == "kgun" else _RATINGS[kind.rating])
    if key != "drive"
]
_COMMON = ("beam", "fire_control", "pds", "screen", "ftl", "torpedo", "hangar")


class ArcPicker(QWidget):
    """Click an arc, or press 1 to 6 clockwise from the bow, to switch it."""

    def __init__(self) -> None:
        super().__init__()
        self.arcs: tuple[str, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Arcs")
        self.setToolTip("Click an arc, or press 1 to 6, to switch it on or off.")

    def set_arcs(self, bearing: tuple[str, ...]) -> None:
        self.arcs = bearing
        self.setAccessibleDescription(" ".join(bearing))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 7, theme.em(self) * 7)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        offset = event.position() - QRectF(self.rect()).center()
        self._switch(arcs.at_angle(clock.angle_of(offset.x(), -offset.y()), arcs.SIX))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in list("123456"):
            self._switch(arcs.SIX[int(event.text()) - 1])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit, rect = (
            theme.colours_of(self),
            theme.em(self),
            QRectF(self.rect()).adjusted(3, 3, -3, -3),
        )
        with drawing.begin(QPainter(self)) as painter:
            drawing.arc_rose(painter, rect, self.arcs, arcs.SIX, colours.accent, colours)
            for n, arc in enumerate(arcs.SIX):
                place = drawing.around(drawing.polar(rect.center(), n * 60, rect.width() * 0.31), unit)
                ink = colours.on_accent if arc in self.arcs else colours.quiet
                shaped_text.write(
                    painter, place, arc, theme.font(unit * 0.85, arc in self.arcs), ink, shaped_text.CENTRE
                )
            if self.hasFocus():
                drawing.box(painter, QRectF(self.rect()), 6, None, colours.accent)

    def _switch(self, arc: str) -> None:
        self.set_arcs(arcs.ordered({*self.arcs} ^ {arc}))


class SystemPicker(QWidget):
    chosen = Signal(object)  # a System

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText="Find a system, or name your own")
        self.list, self.arc_picker, self.add = QListWidget(), ArcPicker(), button("Add system")
        self.search.setAccessibleName("Find a system")
        self.list.setAccessibleName("Systems to add")
        self._offered: list[System] = []
        self.setLayout(
            line_up(
                line_up(self.search, self.list, down=True, spacing=4),
                line_up(self.arc_picker, self.add, None, down=True),
            )
        )
        self.search.textChanged.connect(self._offer)
        self.list.currentRowChanged.connect(self._show_arcs)
        self.list.itemDoubleClicked.connect(self._add)
        self.add.clicked.connect(self._add)
        for widget in (self.search, self.list, self.arc_picker):
            widget.installEventFilter(self)
        self._offer()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter here adds the system, rather than closing the editor."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        ):
            self._add()
            return True
        return False

    def _offer(self) -> None:
        typed = clean(self.search.text())
        found = [system for system in _CATALOGUE if squashed(typed) in squashed(system.name)]
        found.sort(key=lambda system: _COMMON.index(system.kind) if system.kind in _COMMON else len(_COMMON))
        self._offered = found + ([System(CUSTOM, label=typed)] if typed else [])
        self.list.clear()
        self.list.addItems(
            [f"Your own: {each.name}" if each.kind == CUSTOM else each.name for each in self._offered]
        )
        self.list.setCurrentRow(0)

    def _show_arcs(self, row: int) -> None:
        if row >= 0:
            system = self._offered[row]
            self.arc_picker.set_arcs(system.arcs)
            self.arc_picker.setEnabled(bool(system.arcs) or system.kind == CUSTOM)

    def _add(self) -> None:
        system = self._offered[self.list.currentRow()]
        self.chosen.emit(
            System(system.kind, system.rating, self.arc_picker.arcs or system.arcs, label=system.label)
        )
        self.search.selectAll()
