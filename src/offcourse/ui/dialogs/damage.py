"""The damage-entry dialog."""

from enum import StrEnum
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files.readers.values import whole_number
from offcourse.rules.damage.armour import Hit, HitKind
from offcourse.rules.damage.volley import Volley
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.ui.dialogs.base import CommandDialog
from offcourse.ui.dialogs.fields import ShipChoice, Unfinished, form


class DamageKind(StrEnum):
    """A field of the dialog, with its label."""

    NORMAL = "&Normal"
    PENETRATING = "&Penetrating"
    TWO_LAYERS = "Penetrating t&wo layers"
    SEMI_ARMOUR_PIERCING = "&Semi-armour-piercing"
    ARMOUR_PIERCING = "&Armour-piercing"
    HULL = "Straight to &hull"


class _Field(NamedTuple):
    name: str
    done_by: str
    kind: HitKind
    depth: int = 1


_FIELDS = {
    DamageKind.NORMAL: _Field("Normal", "beams", "normal"),
    DamageKind.PENETRATING: _Field("Penetrating", "re-rolls", "pen"),
    DamageKind.TWO_LAYERS: _Field("Penetrating two layers", "re-rolls of re-rolls", "pen", 2),
    DamageKind.SEMI_ARMOUR_PIERCING: _Field(
        "Semi-armour-piercing", "torpedoes, missiles: 4 3 is two hits", "sap"
    ),
    DamageKind.ARMOUR_PIERCING: _Field("Armour-piercing", "K-guns, MKPs: 4 4 is two hits", "ap"),
    DamageKind.HULL: _Field("Straight to hull", "needles", "hull"),
}


class DamageDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, ship: Ship | None) -> None:
        super().__init__(parent, battle, "Damage", "Apply", (36, 0))
        self.target = ShipChoice((each for each in battle.ships if not each.destroyed), ship)
        self.attacker = ShipChoice(battle.ships, nobody="Not recorded")
        self.amounts = {kind: QLineEdit(placeholderText=field.done_by) for kind, field in _FIELDS.items()}
        amounts = {kind.value: field for kind, field in self.amounts.items()}
        self.set_body(form({"&Target": self.target, **amounts, "Fired &by": self.attacker}))
        for field in self.amounts.values():
            field.textChanged.connect(self.refresh)
        self.target.currentIndexChanged.connect(self.refresh)
        self.attacker.currentIndexChanged.connect(self.refresh)
        self.amounts[DamageKind.NORMAL].setFocus()
        self.refresh()

    def command(self) -> Volley:
        target = self.target.required("target")
        hits = tuple(
            Hit(whole_number(word, f"{field.name} damage", 0, limits.DAMAGE), field.kind, field.depth)
            for kind, field in _FIELDS.items()
            for word in self.amounts[kind].text().replace("+", " ").split()
        )
        if not hits:
            raise Unfinished(f"Type the damage of one whole volley against {target.title}.")
        return Volley(target.id, hits, self.attacker.value)
