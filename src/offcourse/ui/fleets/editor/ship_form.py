"""The figures of one design. Where it starts and who flies it belong to a battle, and are not here."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from offcourse.files.readers.columns import armour_text, parse_armour
from offcourse.files.readers.values import clean, clean_lines
from offcourse.play.editing import design_edits as edits
from offcourse.play.editing import design_hints as hints
from offcourse.play.editing.workbench import Line
from offcourse.rules.model import limits
from offcourse.rules.model.design import Design
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import line_up, stacking
from offcourse.ui.kit.stepper import Counter, Stepper, titled


class ShipForm(QWidget):
    ship_edited = Signal(str, object)  # a field of the ship, and its value
    design_edited = Signal(object, object)  # a function from the design to a new one, and what is being typed
    quantity_set = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.name, self.ship_class = QLineEdit(maxLength=limits.NAME), QLineEdit(maxLength=limits.NAME)
        self.mass, self.points, self.cpv = (
            Counter(maximum=most) for most in (limits.MASS, limits.POINTS, limits.POINTS)
        )
        self.hull, self.thrust = Stepper("Hull boxes", limits.HULL, least=1), Stepper("Thrust", limits.THRUST)
        self.outer, self.inner = (
            Stepper("Outer armour", limits.ARMOUR),
            Stepper("Inner armour", limits.ARMOUR),
        )
        self.crew = Stepper("Crew", limits.CREW, least=1)
        self.about_points, self.about_crew = (
            filling(label("", "quiet", "small", wraps=True)) for _ in range(2)
        )
        self.quantity, self.more = Stepper("How many", limits.SHIPS, least=1), button("More…")
        self.rows = Choice({0: "As the edition says", **{n: str(n) for n in range(1, limits.ROWS + 1)}})
        self.layers = QLineEdit(placeholderText="outermost first: 8+6+4, or 3r for regenerative")
        self.movement = Choice(
            {None: "As the battle does", "cinematic": "Always cinematic", "vector": "Always vector"}
        )
        self.exempt, self.civilian = (
            QCheckBox("A fixed base, which is never knocked"),
            QCheckBox("A civilian crew"),
        )
        self.beta = QCheckBox("Arcs turned 30 degrees (beta)")
        self.flawed = QCheckBox("A flawed design")
        self.stealth = Choice({0: "None", 1: "Level 1", 2: "Level 2"})
        self.notes = QPlainTextEdit(tabChangesFocus=True)
        self._rest = QWidget()
        self._lay_out()
        self._connect()

    def show_line(self, line: Line, afresh: bool) -> None:
        """Unless it is `afresh`, a field that is being typed in is left alone."""
        ship, design = line.ship, line.ship.design
        for field, text in (
            (self.name, ship.name),
            (self.ship_class, design.ship_class),
            (self.layers, armour_text(design.armour)),
        ):
            if afresh or not (field.hasFocus() or (field is self.layers and field.isModified())):
                field.setText(text)
                field.setCursorPosition(0)
        values = (
            design.hull,
            design.thrust,
            *edits.outer_and_inner(design),
            len(design.stars),
            line.quantity,
        )
        for stepper, value in zip(
            (self.hull, self.thrust, self.outer, self.inner, self.crew, self.quantity), values, strict=True
        ):
            stepper.show_value(value)
        for stepper in (self.thrust, self.crew):
            stepper.setEnabled(not design.is_alive)
        say(self.about_points, hints.about_points(design))
        say(self.about_crew, hints.about_crew(design))
        with QSignalBlocker(self):
            for counter, value in (
                (self.mass, design.mass),
                (self.points, design.points),
                (self.cpv, design.cpv),
            ):
                if counter.value() != value:
                    counter.setValue(value)
            if afresh:
                self.notes.setPlainText(design.notes)
        self.rows.choose(design.rows)
        self.stealth.choose(design.stealth)
        self.movement.choose(ship.movement)
        for box, ticked in (
            (self.exempt, ship.exempt),
            (self.civilian, design.civilian),
            (self.beta, design.beta),
            (self.flawed, design.flawed),
        ):
            box.setChecked(ticked)

    def take_the_layers(self) -> None:
        """What cannot be read stays in the field, which stays modified."""
        if self.layers.isModified():
            self.design_edited.emit(self._with_the_layers, None)

    def _lay_out(self) -> None:
        for counter in (self.mass, self.points, self.cpv):
            counter.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        names = line_up(titled("Name", self.name), titled("Class", self.ship_class))
        names.setStretch(0, 3)
        names.setStretch(1, 2)
        costs = line_up(
            titled("Mass", self.mass), titled("Points", self.points), titled("How many", self.quantity)
        )
        top = stacking(self, names, costs)
        top.setStretch(0, 1)
        hull, outer, inner, thrust, crew = (
            titled(each.field.accessibleName(), each)
            for each in (self.hull, self.outer, self.inner, self.thrust, self.crew)
        )
        figures = stacking(self, line_up(hull, outer, inner), line_up(thrust, crew, None))
        foot = line_up(self.about_crew, self.more)
        foot.setStretch(0, 1)
        rest = form(
            {
                "Hull rows": self.rows,
                "All armour layers": self.layers,
                "Stealth hull": self.stealth,
                "CPV": self.cpv,
                "Moves": self.movement,
                "Notes": self.notes,
            }
        )
        self._rest.setLayout(
            line_up(rest, self.exempt, self.civilian, self.beta, self.flawed, down=True, spacing=4)
        )
        self.notes.setMaximumHeight(self.notes.fontMetrics().height() * 4)
        self.setLayout(line_up(top, self.about_points, figures, foot, self._rest, down=True, spacing=2))
        self.about_points.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._rest.hide()

    def _connect(self) -> None:
        self.name.textEdited.connect(partial(self.ship_edited.emit, "name"))
        self.exempt.clicked.connect(self._set_exempt)
        self.movement.activated.connect(self._set_movement)
        self.quantity.changed.connect(self.quantity_set)
        self.more.clicked.connect(self._toggle_more)
        self.thrust.changed.connect(self._set_thrust)
        self.crew.changed.connect(self._set_crew)
        self.layers.editingFinished.connect(self.take_the_layers)
        for stepper in (self.outer, self.inner):
            stepper.changed.connect(self._set_armour)
        for changed in (
            self.ship_class.textEdited,
            self.hull.changed,
            self.mass.valueChanged,
            self.points.valueChanged,
            self.cpv.valueChanged,
            self.rows.activated,
            self.civilian.clicked,
            self.beta.clicked,
            self.flawed.clicked,
            self.stealth.activated,
            self.notes.textChanged,
        ):
            changed.connect(self._set_figures)

    def _set_figures(self) -> None:
        figures: dict[str, Any] = {
            "ship_class": clean(self.ship_class.text()),
            "hull": self.hull.value,
            "mass": self.mass.value(),
            "points": self.points.value(),
            "cpv": self.cpv.value(),
            "rows": self.rows.value,
            "civilian": self.civilian.isChecked(),
            "beta": self.beta.isChecked(),
            "flawed": self.flawed.isChecked(),
            "stealth": self.stealth.value,
            "notes": clean_lines(self.notes.toPlainText()),
        }
        self.design_edited.emit(lambda design: replace(design, **figures), self.sender())

    def _set_thrust(self, thrust: int) -> None:
        self.design_edited.emit(partial(edits.with_thrust, thrust=thrust), self.thrust)

    def _set_armour(self) -> None:
        self.design_edited.emit(
            partial(edits.with_armour, outer=self.outer.value, inner=self.inner.value), self.sender()
        )

    def _set_crew(self, crew: int) -> None:
        self.design_edited.emit(partial(edits.with_crew, crew=crew), self.crew)

    def _with_the_layers(self, design: Design) -> Design:
        armour = parse_armour(self.layers.text().strip())
        self.layers.setModified(False)
        return replace(design, armour=armour)

    def _set_exempt(self) -> None:
        self.ship_edited.emit("exempt", self.exempt.isChecked())

    def _set_movement(self) -> None:
        self.ship_edited.emit("movement", self.movement.value)

    def _toggle_more(self) -> None:
        self._rest.setVisible(self._rest.isHidden())
        relabel(self.more, "More…" if self._rest.isHidden() else "Fewer")
