"""The damage-entry dialog."""

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files.readers.values import whole_number
from offcourse.rules.damage.armour import Hit, HitKind
from offcourse.rules.damage.volley import Volley
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.ui.dialogs.base import CommandDialog
from offcourse.ui.dialogs.fields import ShipChoice, Unfinished, form

# Label, what does it, and the kind and depth of the hit.
_KINDS: tuple[tuple[str, str, HitKind, int], ...] = (
    ("&Normal", "beams", "normal", 1),
    ("&Penetrating", "re-rolls", "pen", 1),
    ("Penetrating t&wo layers", "re-rolls of re-rolls", "pen", 2),
    ("&Semi-armour-piercing", "torpedoes, missiles: 4 3 is two hits", "sap", 1),
    ("&Armour-piercing", "K-guns, MKPs: 4 4 is two hits", "ap", 1),
    ("Straight to &hull", "needles", "hull", 1),
)


class DamageDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, ship: Ship | None) -> None:
        super().__init__(parent, battle, "Damage", "Apply", (36, 0))
        self.target = ShipChoice((each for each in battle.ships if not each.destroyed), ship)
        self.attacker = ShipChoice(battle.ships, nobody="Not recorded")
        self.amounts = {label: QLineEdit(placeholderText=about) for label, about, _, _ in _KINDS}
        self.set_body(form({"&Target": self.target, **self.amounts, "Fired &by": self.attacker}))
        for field in self.amounts.values():
            field.textChanged.connect(self.refresh)
        self.target.currentIndexChanged.connect(self.refresh)
        self.attacker.currentIndexChanged.connect(self.refresh)
        self.amounts["&Normal"].setFocus()
        self.refresh()

    def command(self) -> Volley:
        target = self.target.required("target")
        hits = tuple(
            Hit(whole_number(word, f"{label.replace('&', '')} damage", 0, limits.DAMAGE), kind, depth)
            for label, _, kind, depth in _KINDS
            for word in self.amounts[label].text().replace("+", " ").split()
        )
        if not hits:
            raise Unfinished(f"Type the damage of one whole volley against {target.title}.")
        return Volley(target.id, hits, self.attacker.value)
