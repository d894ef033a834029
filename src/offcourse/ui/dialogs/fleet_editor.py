"""The fleet editor: a list of ships, a form for the selected ones, and a live sheet."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QListWidget, QWidget

from offcourse.files import disk
from offcourse.files.fleets import fleet_file, library
from offcourse.files.readers.columns import BadCell
from offcourse.files.readers.values import clean
from offcourse.play.drafts import Drafts
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.ui.dialogs import messages
from offcourse.ui.dialogs.base import Dialog
from offcourse.ui.dialogs.fields import counter
from offcourse.ui.dialogs.ship_form import ShipForm
from offcourse.ui.elements.buttons import button
from offcourse.ui.elements.labels import label
from offcourse.ui.elements.layouts import grid_of, line_up, named, scrolling
from offcourse.ui.elements.panel import Panel
from offcourse.ui.settings import Settings
from offcourse.ui.sheet.ship_sheet import ShipSheet

_NEW_SHIP = {"Name": "New ship", "Hull": "10"}


class FleetEditor(Dialog):
    """It neither costs designs nor checks that they are legal."""

    edited = Signal(object)  # the Fleet

    def __init__(
        self, parent: QWidget, settings: Settings, fleet: Fleet, go: str, rules: Rules | None = None
    ) -> None:
        super().__init__(parent, "Fleet editor", go, (86, 46))
        # Enter in a field must not close an editor full of work, so this dialog has no default button.
        self.buttons.addButton(self.go, QDialogButtonBox.ButtonRole.ApplyRole)
        self.go.setDefault(False)
        self._settings, self._rules, self._unsaved = settings, rules or Rules(), False
        self.drafts = Drafts(fleet.ships)
        self.name = named("Fleet name", QLineEdit(fleet.name, maxLength=limits.NAME))
        self.list = named("Ships", QListWidget())
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.form, self.sheet, self.quantity = ShipForm(), ShipSheet(), counter(99, 3, least=2)
        self.quantity.setAccessibleName("How many")
        self.add, self.duplicate = button("New ship"), button("Duplicate")
        self.remove, self.multiply = button("Remove"), button("of these")
        grid = grid_of(4, 4)
        for tool, slot, place in (
            (self.add, self._add, (0, 0, 1, 2)),
            (self.duplicate, self._duplicate, (1, 0, 1, 1)),
            (self.remove, self._remove, (1, 1, 1, 1)),
            (self.multiply, self._multiply, (2, 1, 1, 1)),
        ):
            tool.clicked.connect(slot)
            grid.addWidget(tool, *place)
        grid.addWidget(self.quantity, 2, 0)
        body = line_up(
            line_up(label("Fleet", bold=True), self.name, self.list, grid, down=True, spacing=4),
            self.form,
            Panel(line_up(scrolling(self.sheet), margin=8)),
            spacing=14,
        )
        for column, share in enumerate((2, 5, 5)):
            body.setStretch(column, share)
        self.set_body(body)
        self.add_button("Keep in library", self._shelve)
        self.add_button("Save as a file…", self._save_as)
        self.list.itemSelectionChanged.connect(self._show_selection)
        self.form.edited.connect(self._set)
        if not fleet.ships:
            self.drafts.add(_NEW_SHIP, 0)
        self._list_ships(0)
        self._start_typing()

    def fleet(self) -> Fleet | None:
        """None if some ship cannot be read, in which case that ship is shown with the reason."""
        ships = []
        for row, draft in enumerate(self.drafts.rows):
            try:
                ships.append(draft.ship())
            except BadCell as bad:
                self._list_ships(row)
                self.form.fields.get(bad.column, self.form.systems).setFocus()
                return None
        return Fleet(clean(self.name.text()) or "Fleet", tuple(ships))

    def select_ship(self, ship_id: int) -> None:
        self._list_ships(
            next((n for n, row in enumerate(self.drafts.rows) if row.origin and row.origin.id == ship_id), 0)
        )

    def accept(self) -> None:
        if not (fleet := self.fleet()):
            return
        numbers = [ship.number for ship in fleet.ships if ship.number]
        if twice := next((number for number in numbers if numbers.count(number) > 1), None):
            self.say(f"Two ships have base number {twice}.", "danger")
            return
        super().accept()
        self.edited.emit(fleet)

    def reject(self) -> None:
        if self._unsaved:
            messages.ask(
                self,
                "Your changes to this fleet have not been kept.",
                {"Throw them away": super().reject},
                "Keep editing",
            )
        else:
            super().reject()

    def _rows(self) -> list[int]:
        return sorted(index.row() for index in self.list.selectedIndexes())

    def _list_ships(self, selected: int) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([draft.title for draft in self.drafts.rows])
            self.list.setCurrentRow(min(selected, len(self.drafts.rows) - 1))
        self._show_selection()

    def _show_selection(self) -> None:
        rows = self._rows()
        for widget in (self.form, self.duplicate, self.remove, self.multiply):
            widget.setEnabled(bool(rows))
        self.form.show_cells(self.drafts.rows[rows[0]].cells if rows else {})
        self._show_sheet()

    def _show_sheet(self) -> None:
        rows = self._rows()
        warnings: list[str] = []
        try:
            self.sheet.show_ship(
                self.drafts.rows[rows[0]].ship(warnings.append) if rows else None, self._rules
            )
        except BadCell as bad:
            self.say(f"{self.drafts.rows[rows[0]].title}, {bad.column}: {bad}", "danger")
            return
        advice = "Name and hull are enough. Select several ships to set a field on them all."
        several = f"What you type goes to all {len(rows)} ships. Base numbers count up."
        self.say(
            "\n".join(f"⚠ {each}" for each in warnings[:3]) or (several if len(rows) > 1 else advice),
            "warning" if warnings else "quiet",
        )

    def _set(self, column: str, text: str) -> None:
        self.drafts.set(self._rows(), column, text)
        self._unsaved = True
        for row in self._rows():
            self.list.item(row).setText(self.drafts.rows[row].title)
        self._show_sheet()

    def _start_typing(self) -> None:
        self.form.fields["Name"].setFocus()
        self.form.fields["Name"].selectAll()

    def _add(self) -> None:
        shared = {key: self.form.fields[key].text() for key in ("Side", "Player", "Course", "Velocity")}
        self._insert(_NEW_SHIP | shared, len(self.drafts.rows))

    def _duplicate(self) -> None:
        row = self._rows()[-1]
        self._insert({"Name": "", **self.drafts.rows[row].cells}, row + 1)

    def _insert(self, cells: dict[str, str], row: int) -> None:
        messages.attempt(self, lambda: self.drafts.add(cells, row))
        self._unsaved = True
        self._list_ships(row)
        self._start_typing()

    def _multiply(self) -> None:
        row = self._rows()[0]
        messages.attempt(self, lambda: self.drafts.multiply(row, self.quantity.value()))
        self._unsaved = True
        self._list_ships(row)

    def _remove(self) -> None:
        rows = self._rows()
        self.drafts.rows = [draft for row, draft in enumerate(self.drafts.rows) if row not in rows]
        self._unsaved = True
        self._list_ships(rows[0])

    def _shelve(self) -> None:
        if fleet := self.fleet():
            designs = replace(
                fleet, ships=tuple(replace(ship, number=0, side="", player="") for ship in fleet.ships)
            )
            try:
                self._kept(library.shelve(self._settings.library, designs))
            except Refusal as refusal:
                self.say(str(refusal), "danger")

    def _save_as(self) -> None:
        if fleet := self.fleet():

            def save(path: Path) -> None:
                fleet_file.save_fleet(path, fleet)
                self._kept(path)

            suggestion = self._settings.home / f"{disk.file_stem(fleet.name)}{fleet_file.SUFFIX}"
            messages.choose_new_file(self, "Save fleet", suggestion, "Off Course fleet", save)

    def _kept(self, path: Path) -> None:
        self._unsaved = False
        self.say(f"✓ Saved as {path}", "good")
