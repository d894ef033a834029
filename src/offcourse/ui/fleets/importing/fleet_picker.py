"""Looking over fleets before taking them: the preview of an import."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from offcourse.files.readers.columns import armour_text
from offcourse.files.readers.values import clean
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.words import counted
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.layouts import line_up, scrolling
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet

_TICKED = Qt.CheckState.Checked


class FleetPicker(Dialog):
    picked = Signal(object)  # a list of fleets

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fleets: Sequence[Fleet],
        warnings: Sequence[str],
        ticked: bool = True,
    ) -> None:
        super().__init__(parent, title, "Take", (72, 38))
        self.tree, self.sheet = QTreeWidget(), ShipSheet()
        self.tree.setAccessibleName("Fleets and their ships")
        self.tree.setHeaderLabels(["Fleet and ship", "Class", "Hull", "Armour", "Thrust", "Points"])
        self.tree.setUniformRowHeights(True)
        self.tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        for column, ems in enumerate((14, 9, 3.5, 4.5, 4, 4)):
            self.tree.setColumnWidth(column, round(ems * theme.em(self)))
        self._branches = [(fleet, self._branch(fleet, ticked)) for fleet in fleets]
        self.warnings = QPlainTextEdit(
            "\n".join(f"⚠ {warning}" for warning in warnings), readOnly=True, tabChangesFocus=True
        )
        self.warnings.setAccessibleName("Warnings")
        self.warnings.setMaximumHeight(theme.em(self) * 8)
        top = line_up(self.tree, Panel(line_up(scrolling(self.sheet), margin=8)))
        top.setStretch(0, 3)
        top.setStretch(1, 2)
        self.set_body(line_up(top, self.warnings, down=True))
        self.warnings.setVisible(bool(warnings))
        if len(fleets) < 4:
            self.tree.expandAll()
        self.tree.currentItemChanged.connect(self._show_sheet)
        self.tree.itemChanged.connect(self._count)
        if self._branches:
            self.tree.setCurrentItem(self._branches[0][1])
        self.tree.setFocus()
        self._count()

    def fleets(self) -> list[Fleet]:
        chosen = (
            Fleet(
                clean(branch.text(0))[: limits.NAME] or fleet.name,
                tuple(
                    ship
                    for n, ship in enumerate(fleet.ships)
                    if (leaf := branch.child(n)) and leaf.checkState(0) == _TICKED
                ),
            )
            for fleet, branch in self._branches
        )
        return [fleet for fleet in chosen if fleet.ships]

    def accept(self) -> None:
        fleets = self.fleets()
        super().accept()
        self.picked.emit(fleets)

    def _branch(self, fleet: Fleet, ticked: bool) -> QTreeWidgetItem:
        branch = QTreeWidgetItem(self.tree, [fleet.name, counted(len(fleet.ships), "ship")])
        branch.setFlags(branch.flags() | Qt.ItemFlag.ItemIsAutoTristate | Qt.ItemFlag.ItemIsEditable)
        for ship in fleet.ships:
            design = ship.design
            hull = f"{ship.hull_left}/{design.hull}" if ship.damage.hull else design.hull
            values = (
                ship.title,
                design.ship_class,
                hull,
                armour_text(design.armour),
                design.thrust,
                design.points or "",
            )
            QTreeWidgetItem(branch, [str(value) for value in values]).setCheckState(
                0, _TICKED if ticked else Qt.CheckState.Unchecked
            )
        return branch

    def _count(self, item: QTreeWidgetItem | None = None) -> None:
        if item and item.parent():  # its fleet changes too, so count once for that
            return
        ships = [ship for fleet in self.fleets() for ship in fleet.ships]
        relabel(self.go, f"Take {counted(len(ships), 'ship')}")
        self.go.setEnabled(bool(ships))
        points = sum(ship.design.points for ship in ships)
        damage = " Some of them come with damage." * any(ship.is_marked for ship in ships)
        self.say(f"{points:,} points ticked.{damage} Double-click a fleet's name to change it.")

    def _show_sheet(self, item: QTreeWidgetItem) -> None:
        for fleet, branch in self._branches:
            if branch is item or branch is item.parent():
                self.sheet.show_ship(fleet.ships[max(0, branch.indexOfChild(item))], Rules())
