"""The editor's three panes: the ships, the sheet of one of them, and its systems."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from offcourse.files.readers.writing.outfit import Dialect, speaks_of_kravak
from offcourse.play.editing import design_edits as edits
from offcourse.play.editing import design_hints
from offcourse.play.editing.workbench import NEW_SHIP, Workbench
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Design, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.editor.inspector import Inspector
from offcourse.ui.fleets.editor.palette import Palette
from offcourse.ui.fleets.editor.ship_form import ShipForm
from offcourse.ui.fleets.editor.ship_list import ShipList
from offcourse.ui.fleets.importing.sources import FleetSources
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import grid_of, line_up, named, scrolling, width_in_ems
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.sheet.marks import Mark
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet

_ADVICE = "Click a symbol to change it, or drag it to rearrange. Add systems from the right, or type them."


class EditorPanes(QWidget):
    changed = Signal()

    def __init__(self, fleet: Fleet, settings: Settings, rules: Rules | None = None) -> None:
        super().__init__()
        self.bench, self._rules = Workbench(fleet), rules or Rules()
        self._place: int | None = None  # of the system in the inspector
        self.list, self.form, self.sheet = ShipList(), ShipForm(), ShipSheet()
        self.inspector, self.systems = Inspector(self._rules), Palette()
        self.typed = named(
            "Systems to add",
            QLineEdit(placeholderText="Type systems, then Enter: 2x Beam-2 (FP F FS), 3x PDS"),
        )
        self.note = label(_ADVICE, "quiet", "small", wraps=True)
        self.about_systems = label("", "warning", "small", wraps=True)
        self.new, self.twin, self.delete = button("New ship"), button("Copy ship"), button("Delete ship")
        self.from_file, self.sources = button("From a file…"), FleetSources(self, settings)
        self.paste = button("Paste ships")
        self.sources.rules = lambda: self._rules
        self._lay_out()
        self._connect()
        self.setTabOrder(self.form.crew.field, self.typed)
        self._show(afresh=True)

    def select_ship(self, ship_id: int) -> None:
        self.list.setCurrentRow(
            next((n for n, line in enumerate(self.bench.lines) if line.ship.id == ship_id), 0)
        )

    def start_typing(self) -> None:
        self.form.name.setFocus()
        self.form.name.selectAll()

    def apply(self, change: Callable[[], object], afresh: bool = False) -> bool:
        """Make one change to the workbench, or say why not."""
        before = self.bench.fleet
        try:
            change()
        except Refusal as refusal:
            self._show(afresh=False)
            say(self.note, f"✗ {refusal}", "danger")
            return False
        self._place = None if afresh else self._place
        self._show(afresh)
        say(self.note, _ADVICE, "quiet")
        if self.bench.fleet != before:
            self.changed.emit()
        return True

    def undo(self) -> None:
        self.apply(self.bench.undo, afresh=True)

    def redo(self) -> None:
        self.apply(self.bench.redo, afresh=True)

    def finish_typing(self) -> None:
        """Before leaving a ship. Systems or armour that cannot be read go into its notes, so that nothing is lost."""
        for field in self.findChildren(QSpinBox):
            field.interpretText()
        self.form.take_the_layers()
        if self.form.layers.isModified():
            self._keep_in_the_notes(self.form.layers, "Armour")
        if self.typed.text().strip() and not self._add_typed():
            self._keep_in_the_notes(self.typed, "Systems")

    def _keep_in_the_notes(self, field: QLineEdit, what: str) -> None:
        text = field.text().strip()
        field.setText("")
        self._edit(lambda design: replace(design, notes=f"{design.notes}\n{what} to add: {text}".strip()))
        self._show(afresh=True)
        told = f"{quoted(text)} could not be read as {what.lower()}. It is kept in that ship's notes, under More."
        say(self.note, told, "warning")

    def _lay_out(self) -> None:
        tools = grid_of(4, 4)
        tools.addWidget(self.new, 0, 0, 1, 2)
        for n, tool in enumerate((self.from_file, self.paste, self.twin, self.delete), 2):
            tools.addWidget(tool, n // 2, n % 2)
        ship, systems = QWidget(), QWidget()
        ship.setLayout(
            line_up(self.form, self.sheet, self.typed, self.about_systems, self.note, None, down=True)
        )
        systems.setLayout(line_up(self.inspector, self.systems, down=True, spacing=12))
        side = scrolling(systems)
        width_in_ems(side, 22.5, 19)
        width_in_ems(self.list, 16, 12)
        panes = (
            line_up(self.list, tools, down=True, margin=8),
            line_up(scrolling(ship), margin=12),
            line_up(side, margin=12),
        )
        layout = line_up(*map(Panel, panes))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.list.currentRowChanged.connect(self._select)
        self.form.ship_edited.connect(self._change_ship)
        self.form.design_edited.connect(self._edit)
        self.form.quantity_set.connect(self._set_quantity)
        self.sheet.clicked.connect(self._mark_clicked)
        self.sheet.dragged.connect(self._mark_dragged)
        self.inspector.edited.connect(self._edit_system)
        self.inspector.removed.connect(self._remove_system)
        self.systems.chosen.connect(self._add_system)
        self.typed.returnPressed.connect(self._add_typed)
        self.new.clicked.connect(self._new_ship)
        self.twin.clicked.connect(self._copy_ship)
        self.delete.clicked.connect(self._delete_ship)
        self.from_file.clicked.connect(self.sources.browse)
        self.paste.clicked.connect(self.sources.paste)
        self.sources.obtained.connect(self.add_fleets)
        QShortcut(QKeySequence("Del"), self).activated.connect(self.inspector.remove_system)

    def _show(self, afresh: bool) -> None:
        bench = self.bench
        self.list.show_lines(bench.lines, bench.current)
        ship = bench.line.ship
        if self._place is not None and self._place >= len(ship.design.systems):
            self._place = None
        self.form.show_line(bench.line, afresh)
        self.sheet.show_ship(ship, self._rules)
        say(self.about_systems, design_hints.about_systems(ship.design))
        self.about_systems.setVisible(bool(self.about_systems.text()))
        self.sheet.choose(self._place)
        self.inspector.show_system(ship.design, self._place)

    def _select(self, row: int) -> None:
        self.finish_typing()
        self.bench.select(max(0, row))
        self._place = None
        self._show(afresh=True)

    def _change_ship(self, field: str, value: object) -> None:
        self.apply(partial(self.bench.change_ship, field, value))

    def _set_quantity(self, quantity: int) -> None:
        self.apply(partial(self.bench.set_quantity, quantity))

    def _edit(self, edit: Callable[[Design], Design], typing_in: object = None) -> bool:
        return self.apply(lambda: self.bench.change_design(edit(self.bench.line.ship.design), typing_in))

    def _edit_system(
        self, edit: Callable[[Design], Design], place: int | None, typing_in: object = None
    ) -> None:
        self._place = place
        self._edit(edit, typing_in)

    def _remove_system(self, place: int) -> None:
        self._place = None
        self.apply(partial(self.bench.remove_system, place))

    def _mark_clicked(self, mark: Mark) -> None:
        design = self.bench.line.ship.design
        if mark.kind == "group":
            self._place = design.groups[mark.place].berth
        else:
            self._place = mark.place if mark.kind == "system" and mark.place >= 0 else None
        self.sheet.setFocus()
        self._show(afresh=False)

    def _mark_dragged(self, start: Mark, end: Mark) -> None:
        if start.kind == end.kind == "system" and min(start.place, end.place) >= 0:
            self._edit_system(partial(edits.with_moved, place=start.place, to=end.place), None)

    def _add_system(self, system: System) -> None:
        design = self.bench.line.ship.design
        self._edit_system(
            partial(edits.with_added, systems=edits.with_ammunition(design, system)),
            len(design.systems) - len(design.indexes("drive")),
        )

    def _add_typed(self) -> bool:
        warnings: list[str] = []
        ship = self.bench.line.ship
        dialect = Dialect(
            self._rules, speaks_of_kravak(self.bench.fleet.name, ship.name, ship.design.ship_class)
        )
        added = self._edit(
            partial(edits.with_typed, text=self.typed.text(), warn=warnings.append, dialect=dialect)
        )
        if added:
            self.typed.clear()
            if warnings:
                say(self.note, " ".join(f"⚠ {warning}" for warning in warnings[:3]), "warning")
        return added

    def _add_ships(self, ships: Sequence[Ship]) -> None:
        self.finish_typing()
        self.apply(partial(self.bench.add, ships), afresh=True)
        self.start_typing()

    def _new_ship(self) -> None:
        self._add_ships([NEW_SHIP])

    def _copy_ship(self) -> None:
        self.finish_typing()
        self._add_ships([self.bench.line.ship])

    def add_fleets(self, fleets: Sequence[Fleet]) -> None:
        self._add_ships([ship for fleet in fleets for ship in fleet.ships])

    def _delete_ship(self) -> None:
        name = self.bench.line.ship.name
        self.typed.clear()
        self.apply(self.bench.delete, afresh=True)
        say(self.note, f"{name} is deleted. Undo brings her back.", "text")
