"""A ship's note, and the counters of a ship or a side. Each change is a step of its own, so it stays open."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files.readers.values import clean
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.briefings import Count, SetNote
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, filling
from offcourse.ui.kit.layouts import line_up, named, swap
from offcourse.ui.kit.stepper import Stepper, titled

_WHO_SEES = "Whoever sees a ship's sheet sees her note and her counters."


class CountersDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle, ship: Ship | None) -> None:
        super().__init__(parent, "Notes and counters", size=(46, 24))
        self._battle, self._rows, self._shown = battle, QWidget(), object()
        self.steppers: dict[str, Stepper] = {}  # by name
        sides = {(None, side.name): f"{side.name} as a whole" for side in battle.sides}
        ships = {
            (each.id, ""): each.true_title for each in sorted(battle.ships, key=lambda each: each.number)
        }
        self.whose = Choice({**sides, **ships}, ship and (ship.id, ""))
        self.note = QLineEdit(maxLength=limits.NAME)
        self.name = QLineEdit(placeholderText="such as Cargo", maxLength=limits.COUNTER_NAME)
        self.add = button("Add the counter")
        self._note_row = titled("Her note", self.note)
        new = line_up(titled("A new counter", self.name), line_up(self.add, None), down=True)
        self._column = line_up(titled("Whose", self.whose), self._note_row, self._rows, None, new, down=True)
        self.set_body(self._column)
        self.dismiss.setDefault(False)  # Enter ends a field
        self.whose.currentIndexChanged.connect(self._show)
        self.note.editingFinished.connect(self._keep_the_note)
        self.name.returnPressed.connect(self._add)
        self.add.clicked.connect(self._add)
        self.add.setEnabled(bool(battle.sides))
        self._show()

    def show_battle(self, battle: Battle) -> None:
        self._battle = battle
        self._show()

    def refuse(self, reason: str) -> None:
        self.say(reason, "danger")

    def done(self, result: int) -> None:
        self._keep_the_note()
        super().done(result)

    @property
    def _ship(self) -> Ship | None:
        return self._battle.find(self.whose.value[0]) if self.whose.value else None

    def _show(self) -> None:
        battle, ship = self._battle, self._ship
        side = next((each for each in battle.sides if (None, each.name) == self.whose.value), None)
        counters = dict(ship.counters if ship else side.counters if side else ())
        if (
            shown := (self.whose.value, *counters)
        ) != self._shown:  # or a stepper would go while it is held down
            self._shown = shown
            self._list(list(counters))
        for name, value in counters.items():
            self.steppers[name].show_value(value)
        self._note_row.setVisible(ship is not None)
        if not self.note.isModified():
            self.note.setText(ship.note if ship else "")
        self.say(_WHO_SEES, "quiet")

    def _list(self, names: list[str]) -> None:
        self.steppers = {name: Stepper(name, limits.POINTS, -limits.POINTS) for name in names}
        rows, column = QWidget(), line_up(down=True)
        for name, stepper in self.steppers.items():
            drop = named(f"Drop {name}", button("Drop", look="link"))
            stepper.changed.connect(partial(self._count, name))
            drop.clicked.connect(partial(self._drop, name))
            column.addLayout(row := line_up(filling(elided_label(name)), stepper, drop))
            row.setStretch(0, 1)
        rows.setLayout(column)
        swap(self._column, self._rows, rows)
        self._rows = rows

    def _count(self, name: str, amount: int | None) -> None:
        ship, side = self.whose.value
        self.commanded.emit(Count(ship, side, name, amount))

    def _drop(self, name: str) -> None:
        self._count(name, None)

    def _add(self) -> None:
        ship, side = self.whose.value
        self.commanded.emit(Count(ship, side, clean(self.name.text()), 0, is_a_change=True))
        self.name.clear()

    def _keep_the_note(self) -> None:
        text, was_typed = clean(self.note.text()), self.note.isModified()
        self.note.setModified(False)
        if was_typed and (ship := self._ship) and text != ship.note:
            self.commanded.emit(SetNote(ship.id, text))
