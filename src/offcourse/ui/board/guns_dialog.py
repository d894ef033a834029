"""A ship's guns at one fighter group."""

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.play.grammar.attack_entries import parse_range
from offcourse.rules.combat.guns_at_groups import GunsAtGroup
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.ui.dialogs.base import CommandDialog
from offcourse.ui.dialogs.fields import Choice, ShipChoice, Unfinished, form


class GunsDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, carrier: Ship, group: int) -> None:
        super().__init__(
            parent, battle, f"Fire at group {group + 1} of ship {carrier.number}", "Fire", (34, 18)
        )
        self._carrier, self._group = carrier, group
        self.ship = ShipChoice(ship for ship in battle.ships if ship.fighting and ship.side != carrier.side)
        self.range, self.arc = (
            QLineEdit(placeholderText="as measured, in MU"),
            Choice({a: a for a in battle.rules.ring}),
        )
        self.set_body(form({"&Ship": self.ship, "&Range": self.range, "&Arc": self.arc}))
        for changed in (self.ship.currentIndexChanged, self.range.textChanged, self.arc.currentIndexChanged):
            changed.connect(self.refresh)
        self.refresh()

    def command(self) -> GunsAtGroup:
        ship = self.ship.required("attacker")
        if not self.range.text().strip():
            raise Unfinished("Give the range. Every gun that bears rolls a die, and a 6 kills a fighter.")
        return GunsAtGroup(
            ship.id, self._carrier.id, self._group, parse_range(self.range.text()), self.arc.value
        )
