"""Giving dice to a weapon that the table has made up."""

import re

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from offcourse.files import validation
from offcourse.files.readers.values import whole_number
from offcourse.play.messages.shot_words import ranges_told
from offcourse.rules.model import limits
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.weapon_profile import HOUSE_MECHANISMS, Weapon
from offcourse.rules.model.words import nickname
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.stepper import Stepper

_USUAL = Weapon(ladder=(3, 2, 1), rerolls=True)
_DAMAGE = {
    "normal": "Normal: armour takes it first",
    "pen": "Penetrating: it skips a layer of armour",
    "sap": "Semi-armour-piercing: half on armour",
    "ap": "Armour-piercing: 1 on each layer",
    "hull": "Straight to the hull",
}
_SCREENS = {"all": "Any screen", "advanced": "Advanced screens only", "none": "No screen"}


class HouseWeaponDialog(Dialog):
    chosen = Signal(object)  # a Weapon, or None for no dice

    def __init__(self, parent: QWidget, system: System, rules: Rules) -> None:
        super().__init__(parent, f"The dice of {nickname(system.name, 40)}", "Keep these dice", (38, 28))
        self._rules, weapon = rules, system.house or _USUAL
        self.mechanism = Choice(HOUSE_MECHANISMS, weapon.mechanism)
        self.band, self.ladder = (
            Stepper("Band", limits.RANGE_BAND, least=1),
            QLineEdit(" ".join(map(str, weapon.ladder))),
        )
        self.die, self.bonus = Choice({6: "d6", 3: "d3"}, weapon.die), Stepper("Bonus", limits.DAMAGE_BONUS)
        self.damage, self.screens = Choice(_DAMAGE, weapon.damage), Choice(_SCREENS, weapon.screens)
        self.rerolls = QCheckBox("Each 6 is rolled again")
        self.rerolls.setChecked(weapon.rerolls)
        self.band.show_value(weapon.band)
        self.bonus.show_value(weapon.bonus)
        self._form = form(
            {
                "It &rolls": self.mechanism,
                "Each range &band, in MU": self.band,
                "Dice in each band": self.ladder,
                "Damage &die": self.die,
                "&Added to each damage die": self.bonus,
                "&Kind of damage": self.damage,
                "&Weakened by": self.screens,
            }
        )
        self.set_body(line_up(self._form, self.rerolls, None, down=True))
        if system.house:
            self.add_button("Take its dice away", self._take_away)
        for choice in (self.mechanism, self.die, self.damage, self.screens):
            choice.currentIndexChanged.connect(self._refresh)
        for changed in (self.band.changed, self.bonus.changed, self.ladder.textChanged, self.rerolls.toggled):
            changed.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        if weapon := self._refresh():
            super().accept()
            self.chosen.emit(weapon)

    def _take_away(self) -> None:
        super().accept()
        self.chosen.emit(None)

    def _weapon(self) -> Weapon:
        steps = re.findall(r"[^\s,/+]+", self.ladder.text())
        weapon = Weapon(
            self.mechanism.value,
            self.band.value,
            tuple(whole_number(step, "Each band's number", 1, limits.DICE_IN_A_BAND) for step in steps),
            self.damage.value,
            self.screens.value,
            self.rerolls.isChecked() and not self.rerolls.isHidden(),
            self.die.value,
            self.bonus.value * (not self.bonus.isHidden()),
        )
        validation.check_weapon(weapon)
        return weapon

    def _refresh(self) -> Weapon | None:
        mechanism = self.mechanism.value
        self._form.setRowVisible(self.die, mechanism in ("hits", "shot", "blast"))
        self._form.setRowVisible(self.bonus, mechanism in ("shot", "blast"))
        self.rerolls.setVisible(mechanism not in ("shot", "blast"))
        if isinstance(title := self._form.labelForField(self.ladder), QLabel):
            title.setText("The roll that hits in each band" if mechanism == "shot" else "Dice in each band")
        try:
            weapon = self._weapon()
        except Refusal as refusal:
            self.say(f"{refusal} Give a number for each band, nearest first, such as 3 2 1.", "danger")
            self.go.setEnabled(False)
            return None
        self.say(ranges_told(System(CUSTOM, house=weapon), self._rules), "text")
        self.go.setEnabled(True)
        return weapon
