"""The ships as a table. It sorts and filters itself, which in Python is far quicker than a proxy."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from offcourse.play.messages import phrases, status
from offcourse.play.pending.sealed_orders import SEALED
from offcourse.rules.model import clock
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn import phases
from offcourse.ui.battle.table.ship_cells import Cell, row_cells
from offcourse.ui.kit.plain_text import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class Column(NamedTuple):
    key: str
    title: str
    width: float  # in ems; 0 takes what is left
    order: Callable[[Ship, Battle], Any]
    editable: bool = True


COLUMNS = (
    Column("number", "No.", 3.1, lambda ship, _: ship.number),
    Column("name", "Ship", 0, lambda ship, _: ship.name.casefold()),
    Column("side", "Side", 3.8, lambda ship, battle: battle.side_index(ship.side)),
    Column("player", "Player", 4.6, lambda ship, _: ship.player.casefold()),
    Column("hull", "Hull", 8.8, lambda ship, _: ship.hull_left / ship.design.hull),
    Column(
        "check", "Check", 3.6, lambda ship, battle: ship.boxes_to_check(battle.rules) or 10**6, editable=False
    ),
    Column("thrust", "Thrust", 3.9, lambda ship, _: ship.thrust),
    Column("velocity", "Vel.", 2.6, lambda ship, _: ship.helm.velocity),
    Column("course", "Course", 3.9, lambda ship, _: ship.helm.course),
    Column("facing", "Facing", 3.7, lambda ship, _: ship.helm.facing),
    Column("order", "Order", 5.6, lambda ship, _: ship.turn.order),
    Column("status", "Status", 8.4, lambda ship, battle: status.notes(ship, battle.rules), editable=False),
)
COLUMN = {column.key: place for place, column in enumerate(COLUMNS)}
SHARED = ("order", "side", "player", "velocity", "course", "facing")  # an edit goes to every selected ship

_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_FLAGS = [_READ_ONLY | Qt.ItemFlag.ItemIsEditable if column.editable else _READ_ONLY for column in COLUMNS]
_ROOT = QModelIndex()


class ShipTableModel(QAbstractTableModel):
    edited = Signal(int, str, str)  # ship id, column key, text

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.battle = Battle()
        self.up = 0.0  # the direction on the table that is drawn upwards
        self.read_only = False
        self.unfolded = False  # ships that are off the table have rows too
        self._ships: list[Ship] = []
        self._cells: dict[int, tuple[Cell, ...]] = {}  # by ship, since Qt asks for one cell at a time
        self._sort_column, self._descending = 0, False
        self._filter: list[str] = []
        self._yet_to_fire: set[int] = set()

    def ship_at(self, row: int) -> Ship:
        return self._ships[row]

    def row_of(self, ship_id: int) -> int | None:
        return next((row for row, ship in enumerate(self._ships) if ship.id == ship_id), None)

    def cells(self, row: int) -> tuple[Cell, ...]:
        ship = self._ships[row]
        if ship.id not in self._cells:
            self._cells[ship.id] = row_cells(ship, self.battle)
        return self._cells[ship.id]

    def open(self, battle: Battle) -> None:
        self.beginResetModel()
        self.battle, self._cells = battle, {}
        self._ships = self._visible()
        self.endResetModel()

    def show(self, battle: Battle) -> None:
        """The same battle, later. Rows are matched by id, so the selection and any open editor stay."""
        earlier, self.battle = self.battle, battle
        wanted = self._visible()
        if [ship.id for ship in wanted] != [ship.id for ship in self._ships]:
            self._rearrange(wanted)
        every_row = (battle.rules, battle.sides, battle.turn) != (earlier.rules, earlier.sides, earlier.turn)
        changed = [row for row, ship in enumerate(wanted) if every_row or ship is not self._ships[row]]
        self._ships = wanted
        shown = {row: self._cells.pop(wanted[row].id, None) for row in changed}
        for row, cells in shown.items():
            if columns := self._columns_changed(row, cells):
                self.dataChanged.emit(self.index(row, columns[0]), self.index(row, columns[-1]))

    def set_filter(self, text: str) -> None:
        self._filter = text.casefold().split()
        self.show(self.battle)

    def unfold(self, unfolded: bool) -> None:
        self.unfolded = unfolded
        self.show(self.battle)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._sort_column, self._descending = max(column, 0), order == Qt.SortOrder.DescendingOrder
        self.show(self.battle)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._ships)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _READ_ONLY if self.read_only else _FLAGS[index.column()]

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> str | None:
        return (
            COLUMNS[section].title
            if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal
            else None
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        text = self.cells(index.row())[index.column()].text
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return text
        ship, key = self._ships[index.row()], COLUMNS[index.column()].key
        if role == Role.ToolTipRole and text:
            more = {
                "name": "\n".join(
                    filter(None, (ship.true_title, ship.design.ship_class, ship.side, ship.player))
                ),
                "course": f"{clock.told(ship.helm.course).capitalize()}: {round(ship.helm.course) % 360}°",
                "check": "Hull boxes to the next threshold check",
            }
            return tooltip(more.get(key, text).strip())
        return _edit_text(ship, key, text, self.battle) if role == Role.EditRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        """Asks for the change. It arrives through `show`, like any other."""
        if role != Role.EditRole or not index.isValid() or not COLUMNS[index.column()].editable:
            return False
        if str(value).strip() != self.data(index, Role.EditRole):
            self.edited.emit(self._ships[index.row()].id, COLUMNS[index.column()].key, str(value))
        return True

    def _columns_changed(self, row: int, shown: tuple[Cell, ...] | None) -> list[int]:
        return [n for n in range(len(COLUMNS)) if not shown or shown[n] != self.cells(row)[n]]

    def _visible(self) -> list[Ship]:
        battle, order = self.battle, COLUMNS[self._sort_column].order
        self._yet_to_fire = {ship.id for ship in phases.yet_to_fire(battle)} if self._filter else set()
        ships = sorted(filter(self._matches, battle.ships), key=lambda ship: ship.number)
        return sorted(ships, key=lambda ship: order(ship, battle), reverse=self._descending)

    def _matches(self, ship: Ship) -> bool:
        if not self._filter:
            return ship.in_play or self.unfolded
        notes = [note.text for note in status.notes(ship, self.battle.rules)]
        waiting = "to-fire" if ship.id in self._yet_to_fire else ""
        text = " ".join(
            [ship.true_title, ship.side, ship.player, ship.design.ship_class, waiting, *notes]
        ).casefold()
        return " ".join(self._filter) in text

    def _rearrange(self, wanted: list[Ship]) -> None:
        places = {ship.id: row for row, ship in enumerate(wanted)}
        for row in reversed(range(len(self._ships))):
            if self._ships[row].id not in places:
                self.beginRemoveRows(_ROOT, row, row)
                self._cells.pop(self._ships.pop(row).id, None)
                self.endRemoveRows()
        present = {ship.id for ship in self._ships}
        if joining := [ship for ship in wanted if ship.id not in present]:
            self.beginInsertRows(_ROOT, len(self._ships), len(wanted) - 1)
            self._ships += joining
            self.endInsertRows()
        self.layoutAboutToBeChanged.emit()
        old = self.persistentIndexList()
        new = [self.index(places[self._ships[index.row()].id], index.column()) for index in old]
        self._ships.sort(key=lambda ship: places[ship.id])
        self.changePersistentIndexList(old, new)
        self.layoutChanged.emit()


def _edit_text(ship: Ship, key: str, shown: str, battle: Battle) -> str:
    return {
        "hull": str(ship.hull_left),
        "thrust": str(ship.thrust),
        "velocity": str(ship.helm.velocity),
        "course": phrases.course(ship.helm, ship.vector(battle.rules)),
        "facing": str(ship.helm.facing),
        "order": "" if ship.turn.order == SEALED else ship.turn.order + "!" * ship.turn.order_stands,
    }.get(key, shown)
