"""The system that has been clicked on the sheet: its arcs, its class and what it carries."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLabel, QLineEdit, QSizePolicy, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.editing import design_edits as edits
from offcourse.play.editing.workbench import NEW_SHIP
from offcourse.play.messages.shot_words import ranges_told
from offcourse.rules.model import limits
from offcourse.rules.model.design import CUSTOM, Design, Group, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import BERTHS, MAGAZINE_FOR, TRAITS
from offcourse.rules.model.mountings import in_turret
from offcourse.rules.model.weapon_profile import Weapon
from offcourse.ui.fleets.editor.arc_picker import ArcPicker
from offcourse.ui.fleets.editor.house_weapon import HouseWeaponDialog
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.labels import elided_label, label, say
from offcourse.ui.kit.layouts import in_ems, line_up
from offcourse.ui.kit.stepper import Stepper

_GROUP_TYPES = (
    "standard",
    "fast",
    "heavy",
    "interceptor",
    "attack",
    "long-range",
    "torpedo",
    "graser",
    "plasma",
    "mkp",
    "missile",
    "robot standard",
    "light",
    "assault",
    "beam gunboat",
    "plasma gunboat",
    "graser gunboat",
    "needle gunboat",
)
_RATINGS = {
    "class": ("Class", limits.WEAPON_CLASS),
    "shots": ("Shots", limits.RATING),
    "size": ("Size", limits.RATING),
}


class Inspector(QWidget):
    # A function from the design to a new one, the place to inspect next, and what is being typed, if anything.
    edited = Signal(object, object, object)
    removed = Signal(int)  # the place of a system

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules, self._design, self._place = rules, NEW_SHIP.design, 0
        self.title, self.dice = (
            elided_label(scale="heading", bold=True),
            label(ink="quiet", scale="small", wraps=True),
        )
        self.arcs, self.name = ArcPicker(), QLineEdit(maxLength=limits.NAME)
        self.rating, self.fighters = (
            Stepper("Class", limits.RATING),
            Stepper("Fighters", limits.GROUP_SIZE, least=1),
        )
        self.group, self.feed, self.variant = Choice(), Choice(), Choice()
        self.turret, self.house = Choice(), button()
        self.copy, self.mirror, self.remove = button("Copy"), button("Mirror"), button("Remove")
        self.mirror.setToolTip("Add a copy that bears to the other side.")
        self._form = form(
            {
                "Name": self.name,
                "Class": self.rating,
                "Carries": self.group,
                "Fighters": self.fighters,
                "Fed by": self.feed,
                "Variant": self.variant,
                "Turret": self.turret,
                "Dice": self.house,
            }
        )
        self._body = QWidget()
        tools = line_up(self.arcs, line_up(self.copy, self.mirror, self.remove, None, down=True, spacing=4))
        self._body.setLayout(line_up(tools, self._form, down=True, spacing=4))
        self._body.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setLayout(line_up(self.title, self._body, self.dice, None, down=True, spacing=5))
        in_ems(self, QWidget.setFixedHeight, 21)  # so that the palette never moves from under the pointer
        self.arcs.changed.connect(self._set_arcs)
        self.name.textEdited.connect(self._set_name)
        self.name.returnPressed.connect(self._become_known)
        self.rating.changed.connect(self._set_rating)
        self.fighters.changed.connect(self._set_group)
        self.group.activated.connect(self._set_group)
        self.feed.activated.connect(self._set_feed)
        self.variant.activated.connect(self._set_variant)
        self.turret.activated.connect(self._set_turret)
        self.house.clicked.connect(self._ask_for_dice)
        self.copy.clicked.connect(self._copy)
        self.mirror.clicked.connect(self._mirror)
        self.remove.clicked.connect(self.remove_system)

    def show_system(self, design: Design, place: int | None) -> None:
        self._body.setVisible(place is not None)
        if place is None:
            say(self.title, "No system is chosen")
            say(self.dice, "Click a symbol on the sheet to change, copy or remove it.")
            return
        self._design, self._place, system = design, place, design.systems[place]
        say(self.title, system.name)
        known = edits.known_by_its_name(system, self._rules)
        say(
            self.dice,
            f"Press Enter to make it a real {known.name}." if known else ranges_told(system, self._rules),
        )
        self.arcs.set_arcs(system.arcs)
        self.arcs.setVisible(
            bool(system.arcs) or system.sort.role != "system" or system.kind in (CUSTOM, "turret")
        )
        self.mirror.setVisible(bool(system.arcs))
        self.copy.setEnabled(system.kind != "drive")
        if not self.name.hasFocus():
            self.name.setText(system.label)
        self._show_rating(system)
        self._show_load(design, system)
        variants = dict.fromkeys([(), *((trait,) for trait in TRAITS), system.traits])
        self.variant.offer(
            {traits: " ".join(traits).capitalize() or "Ordinary" for traits in variants}, system.traits
        )
        self._form.setRowVisible(self.name, system.kind == CUSTOM)
        self._form.setRowVisible(self.variant, system.kind != CUSTOM)
        self._form.setRowVisible(self.house, system.kind == CUSTOM)
        relabel(self.house, "Change its dice…" if system.house else "Make it a weapon…")
        turrets = range(1, 1 + len(design.indexes("turret")))
        self.turret.offer({0: "None", **{n: f"Turret {n}" for n in turrets}}, system.turret)
        self._form.setRowVisible(self.turret, bool(turrets) and system.sort.role == "gun")

    def remove_system(self) -> None:
        if self._body.isVisible():
            self.removed.emit(self._place)

    def _show_rating(self, system: System) -> None:
        self._form.setRowVisible(self.rating, bool(system.sort.rating))
        if system.sort.rating and isinstance(title := self._form.labelForField(self.rating), QLabel):
            name, most = (
                ("Power", limits.POWER) if system.kind == "generator" else _RATINGS[system.sort.rating]
            )
            title.setText(name)
            with QSignalBlocker(self.rating):
                self.rating.field.setRange(int(system.sort.rating == "class"), most)
                self.rating.show_value(system.rating)

    def _show_load(self, design: Design, system: System) -> None:
        """What a hangar holds, and which magazine feeds a launcher."""
        group = edits.group_in(design, self._place)
        types = {each: each.capitalize() for each in (*_GROUP_TYPES, *([group.type] if group else ()))}
        self.group.offer({None: "Nothing", **types}, group and group.type)
        self.fighters.show_value(group.size if group else Group().size)
        magazines = range(1, 1 + len(design.indexes(MAGAZINE_FOR.get(system.kind, ""))))
        self.feed.offer({0: "Any magazine", **{n: f"Magazine {n}" for n in magazines}}, system.magazine)
        self._form.setRowVisible(self.group, system.kind in BERTHS)
        self._form.setRowVisible(self.fighters, group is not None)
        self._form.setRowVisible(self.feed, system.kind in MAGAZINE_FOR)

    def _set(self, field: str, value: Any, typing: bool = False) -> None:
        self._become(replace(self._design.systems[self._place], **{field: value}), field if typing else None)

    def _become(self, system: System, typing: str | None = None) -> None:
        change = partial(edits.with_changed, place=self._place, system=system)
        self.edited.emit(change, self._place, typing and (typing, self._place))

    def _set_turret(self) -> None:
        systems, number = self._design.systems, self.turret.value
        if number:
            self._become(
                in_turret(systems[self._place], number, systems[self._design.indexes("turret")[number - 1]])
            )
        else:
            self._set("turret", 0)

    def _ask_for_dice(self) -> None:
        dialog = HouseWeaponDialog(self.window(), self._design.systems[self._place], self._rules)
        dialog.chosen.connect(self._set_dice)
        dialog.open()

    def _set_dice(self, weapon: Weapon | None) -> None:
        system = self._design.systems[self._place]
        self._become(replace(system, house=weapon, arcs=system.arcs or (("F",) if weapon else ())))

    def _set_arcs(self) -> None:
        """A weapon keeps its last arc, since one with none would be read back as bearing forward."""
        system = self._design.systems[self._place]
        self._set(
            "arcs",
            self.arcs.arcs if self.arcs.arcs or (system.kind == CUSTOM and not system.house) else system.arcs,
        )

    def _set_name(self, text: str) -> None:
        self._set("label", clean(text) or "Unnamed system", typing=True)

    def _become_known(self) -> None:
        if known := edits.known_by_its_name(self._design.systems[self._place], self._rules):
            self._become(known)

    def _set_rating(self, rating: int) -> None:
        self._set("rating", rating, typing=True)

    def _set_feed(self) -> None:
        self._set("magazine", self.feed.value)

    def _set_variant(self) -> None:
        self._set("traits", self.variant.value)

    def _set_group(self) -> None:
        group = Group(self.group.value, self.fighters.value) if self.group.value else None
        self.edited.emit(partial(edits.with_group, place=self._place, group=group), self._place, None)

    def _copy(self) -> None:
        self.edited.emit(partial(edits.with_copy, place=self._place), self._place + 1, None)

    def _mirror(self) -> None:
        self.edited.emit(partial(edits.with_copy, place=self._place, mirrored=True), self._place + 1, None)
