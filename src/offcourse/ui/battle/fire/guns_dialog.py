"""The fire form, for a ship's guns at one fighter group."""

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.play.forms.fire import FireChoices, fire_form, targets_from
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.play.notation.attacks import parse_range
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.ui.battle.fire.gun_list import GunList
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, ShipChoice, form


class GunsDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, ship: Ship | None, group: Flyer | None) -> None:
        super().__init__(parent, battle, "Fire at fighters", "Fire", (36, 28))
        targets, sides = targets_from(Viewpoint(battle)), {each.id: each.side for each in battle.ships}
        groups = {each.value: each.label for each in targets if isinstance(each.value, Flyer)}
        group = group or next(
            (each for each in groups if ship and not battle.are_allies(sides[each.ship], ship.side)), None
        )
        team = battle.team_of(sides[group.ship]) if group else []
        self.ship = ShipChoice(
            (each for each in battle.ships if each.fighting and each.side not in team), ship
        )
        self.group, self.range = Choice(groups, group), QLineEdit(placeholderText="as measured, in MU")
        self.arc, self.guns = Choice({arc: arc for arc in battle.rules.ring}), GunList()
        self.set_body(
            form(
                {
                    "&Ship": self.ship,
                    "&At": self.group,
                    "&Range": self.range,
                    "Ar&c": self.arc,
                    "&Guns": self.guns,
                }
            )
        )
        for choice in (self.ship, self.group, self.arc):
            choice.currentIndexChanged.connect(self.refresh)
        self.range.textChanged.connect(self.refresh)
        self.guns.changed.connect(self.refresh)
        self.range.setFocus()
        self.refresh()

    def outlook(self) -> tuple[Preview, Command | None]:
        try:
            ship = self.ship.required("attacker")
            if not self.group.value or not self.range.text().strip():
                raise Unfinished("Give the range." if self.group.value else "No fighter group is out.")
            distance = parse_range(self.range.text())
        except Refusal as refusal:
            self.guns.show_guns(0, [])
            return Preview.of(refusal), None
        choices = FireChoices(
            ship.id, self.group.value, distance, self.arc.value, self.guns.toggled_on(ship.id)
        )
        shown = fire_form(Viewpoint(self.battle), choices)
        self.guns.show_guns(ship.id, [gun for gun in shown.guns if gun.able])
        return shown.preview, shown.command
