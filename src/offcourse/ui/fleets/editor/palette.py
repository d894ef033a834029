"""The systems that can be added to a ship, as symbols to click."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QWidget,
)

from offcourse.files.readers.values import clean
from offcourse.play.editing.design_edits import USUAL_SHOTS
from offcourse.play.output.sheet_layout import SYMBOL_EMS
from offcourse.play.output.symbols import symbol_for
from offcourse.rules.model import limits
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import KINDS
from offcourse.rules.model.mountings import usual_mounting
from offcourse.rules.model.words import squashed
from offcourse.ui.kit import theme
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.plain_text import tooltip
from offcourse.ui.ship.sheet.marks import paint_face

_SHELVES = {"gun": "Guns", "ordnance": "Missiles", "defence": "Defence", "system": "Other"}
_FIRST = ("beam", "pds", "screen", "fire_control", "ftl", "hangar", "salvo_launcher", "magazine")
_USUAL_POWER = 5
_SHELVED_AS = {"screen_node": "defence", "screen": "defence", "adfc": "defence", "magazine": "ordnance"}


def _catalogue() -> Iterator[System]:
    for key in dict.fromkeys([*_FIRST, *KINDS]):
        usual = {"class": 1, "shots": USUAL_SHOTS}.get(KINDS[key].rating, _USUAL_POWER * (key == "generator"))
        for rating in (1, 2, 3) if key == "beam" else (usual,) if key != "drive" else ():
            yield System(key, rating, usual_mounting(System(key, rating), Rules()).arcs)


class _SymbolDelegate(QStyledItemDelegate):
    def __init__(self, palette: "Palette") -> None:
        super().__init__(palette)
        self._palette = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(*(round(theme.em(self._palette) * (ems + 0.4)) for ems in SYMBOL_EMS))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours, system = theme.colours_of(self._palette), self._palette.offered[index.row()]
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            drawing.box(drawing.begin(painter), QRectF(option.rect), 6, colours.selection)
        symbol = (
            symbol_for(system)._replace(caption="Your own") if system.kind == CUSTOM else symbol_for(system)
        )
        paint_face(
            drawing.begin(painter),
            QRectF(option.rect).adjusted(0, 3, 0, 0),
            symbol,
            theme.em(self._palette),
            colours,
        )


class Palette(QWidget):
    chosen = Signal(object)  # a System

    def __init__(self) -> None:
        super().__init__()
        self.offered: list[System] = []
        self.search = named("Find a system", QLineEdit(placeholderText="Search", clearButtonEnabled=True))
        self.shelves, self.list = named("Kind of system", QTabBar()), named("Systems to add", QListWidget())
        for title in _SHELVES.values():
            self.shelves.addTab(title)
        self.shelves.setDrawBase(False)
        self.list.setItemDelegate(_SymbolDelegate(self))
        self.list.setFlow(QListWidget.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.list.setMouseTracking(True)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        heading = label("Add a system", scale="heading", bold=True)
        self.setLayout(line_up(heading, self.search, self.shelves, self.list, down=True, spacing=5))
        self.search.textChanged.connect(self._offer)
        self.search.returnPressed.connect(self._add_current)
        self.shelves.currentChanged.connect(self._turn_to_shelf)
        self.list.itemClicked.connect(self._add_current)
        self.list.itemDoubleClicked.connect(self._add_current)  # the second of two quick clicks
        QShortcut(
            QKeySequence("Return"), self.list, context=Qt.ShortcutContext.WidgetShortcut
        ).activated.connect(self._add_current)
        self._offer()

    def _turn_to_shelf(self) -> None:
        self.search.clear()
        self._offer()

    def _offer(self) -> None:
        typed, shelf = clean(self.search.text()), list(_SHELVES)[self.shelves.currentIndex()]
        if typed:
            found = [each for each in _catalogue() if squashed(typed) in squashed(each.name)]
        else:
            found = [each for each in _catalogue() if _SHELVED_AS.get(each.kind, each.sort.role) == shelf]
        self.offered = [*found, System(CUSTOM, label=typed[: limits.NAME] or "New system")]
        self.list.clear()
        for system in self.offered:
            item = QListWidgetItem(system.name, self.list)
            item.setToolTip(tooltip(system.name))
        self.list.setCurrentRow(0)

    def _add_current(self) -> None:
        self.chosen.emit(self.offered[self.list.currentRow()])
