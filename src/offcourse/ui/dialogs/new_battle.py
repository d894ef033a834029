"""Starting a battle: fleets, edition, movement and the house rule."""

import time
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidget, QWidget

from offcourse.files import disk
from offcourse.files.battle.store import SUFFIX
from offcourse.play.starting import start_battle
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted
from offcourse.rules.setup.arrivals import add_fleets
from offcourse.ui.dialogs.base import Dialog
from offcourse.ui.dialogs.fleet_sources import FleetSources
from offcourse.ui.dialogs.rules import RulesForm
from offcourse.ui.elements.buttons import button
from offcourse.ui.elements.labels import label
from offcourse.ui.elements.layouts import line_up
from offcourse.ui.settings import Settings


class NewBattleDialog(Dialog):
    started = Signal(object)  # its History

    def __init__(self, parent: QWidget, settings: Settings, rules: Rules) -> None:
        super().__init__(parent, "New battle", "Start battle", (66, 30))
        self.fleets: list[Fleet] = []
        self._settings = settings
        self.sources = FleetSources(self, settings)
        self.sources.obtained.connect(self.add)
        self.list = QListWidget()
        self.list.setAccessibleName("Fleets")
        self.name = QLineEdit(time.strftime("Battle %Y-%m-%d"))
        self.form = RulesForm(rules, {"Name of the file": self.name})
        self.form.changed.connect(self._list_fleets)
        self.from_file, self.edit, self.remove = button("From a file…"), button("Edit…"), button("Remove")
        ways = (
            (self.from_file, self.sources.browse),
            (button("From the library…"), self.sources.from_library),
            (button("Paste"), self.sources.paste),
            (button("Build one…"), self.sources.build),
            (self.edit, self._edit),
            (self.remove, self._remove),
        )
        grid = QGridLayout()
        for n, (way, slot) in enumerate(ways):
            way.clicked.connect(slot)
            grid.addWidget(way, n // 3, n % 3)
        body = line_up(line_up(label("Fleets", bold=True), grid, self.list, down=True), self.form, spacing=20)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.set_body(body)
        self.setAcceptDrops(True)
        self.from_file.setFocus()
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.sources.paste)
        self._list_fleets()

    def add(self, fleets: Sequence[Fleet]) -> None:
        self.fleets += fleets
        self._list_fleets()

    def accept(self) -> None:
        try:
            path = disk.unused_path(self._settings.home, self.name.text(), SUFFIX)
            history, _ = start_battle(path, self._sides(), self.form.rules)
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        super().accept()
        self.started.emit(history)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.sources.from_mime(event.mimeData())

    def _sides(self) -> list[Fleet]:
        """Here the referee has seen the names, so two fleets with one name are one side."""
        return [
            replace(f, ships=tuple(replace(ship, side=ship.side or f.name) for ship in f.ships))
            for f in self.fleets
        ]

    def _list_fleets(self) -> None:
        self.list.clear()
        for fleet in self.fleets:
            points = sum(ship.design.points for ship in fleet.ships)
            self.list.addItem(f"{fleet.name}: {counted(len(fleet.ships), 'ship')}, {points:,} points")
        self.list.setCurrentRow(len(self.fleets) - 1)
        self.edit.setEnabled(bool(self.fleets))
        self.remove.setEnabled(bool(self.fleets))
        warnings: list[str] = []
        try:
            battle = add_fleets(Battle(self.form.rules), self._sides(), warnings.append)
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        more = [f"… and {len(warnings) - 2} more like these."] if len(warnings) > 2 else []
        ready = f"{counted(len(battle.sides), 'side')}, {counted(len(battle.ships), 'ship')}."
        empty = "Add a fleet for each side, or drop their files here. Ships can also join later."
        lines = [ready if self.fleets else empty, *(f"⚠ {warning}" for warning in warnings[:2]), *more]
        self.say("\n".join(lines), "warning" if warnings else "quiet")

    def _remove(self) -> None:
        del self.fleets[self.list.currentRow()]
        self._list_fleets()

    def _edit(self) -> None:
        from offcourse.ui.dialogs.fleet_editor import FleetEditor

        editor = FleetEditor(self, self._settings, self.fleets[self.list.currentRow()], "Use this fleet")
        editor.edited.connect(self._edited)
        editor.open()

    def _edited(self, fleet: Fleet) -> None:
        self.fleets[self.list.currentRow()] = fleet
        self._list_fleets()
