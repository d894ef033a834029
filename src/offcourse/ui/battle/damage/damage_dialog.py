"""Giving damage to one ship, with a preview on her sheet."""

from contextlib import suppress
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QSizePolicy, QWidget

from offcourse.play.forms import sheet_choices
from offcourse.play.forms.preview import Unfinished
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine.action import Command, Done, dry_run
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.weapon_profile import HitKind
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import ShipChoice, form
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import in_ems, line_up
from offcourse.ui.ship.sheet.marks import Mark
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet

_PAD, _PAD_WIDTH = 18, 6


class DamageKind(StrEnum):
    """With its label."""

    NORMAL = "Beams"
    PENETRATING = "Re-rolls"
    TWO_LAYERS = "2nd re-rolls"
    SEMI_ARMOUR_PIERCING = "Torpedo"
    ARMOUR_PIERCING = "K-gun"
    HULL = "Hull"


class _Field(NamedTuple):
    key: str  # with Alt
    about: str
    kind: HitKind
    depth: int = 1

    @property
    def is_hit_by_hit(self) -> bool:
        return self.kind in ("sap", "ap")


_FIELDS = {
    DamageKind.NORMAL: _Field("N", "Ordinary damage, which armour takes first.", "normal"),
    DamageKind.PENETRATING: _Field("P", "Re-rolled sixes skip a layer of armour.", "pen"),
    DamageKind.TWO_LAYERS: _Field("W", "Re-rolls of re-rolls skip two layers.", "pen", 2),
    DamageKind.SEMI_ARMOUR_PIERCING: _Field("S", "Torpedoes and missiles: an amount for each hit.", "sap"),
    DamageKind.ARMOUR_PIERCING: _Field("A", "K-guns and MKPs: an amount for each hit.", "ap"),
    DamageKind.HULL: _Field("H", "Straight to the hull, as from a needle.", "hull"),
}


class _Amount(QPushButton):
    """A kind of damage, with how much there is of it. It takes digits as a field does."""

    entered = Signal(object)  # itself
    changed = Signal()

    def __init__(self, kind: DamageKind) -> None:
        super().__init__(kind)
        self.kind, self.typed = kind, ""
        self.setProperty("look", "plain")
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        QShortcut(QKeySequence(f"Alt+{_FIELDS[kind].key}"), self).activated.connect(self.setFocus)

    @property
    def hits(self) -> tuple[Hit, ...]:
        field = _FIELDS[self.kind]
        amounts = (limits.whole(word, "Damage", 0, limits.DAMAGE) for word in self.typed.split())
        return tuple(Hit(amount, field.kind, field.depth) for amount in amounts)

    def write(self, typed: str) -> None:
        self.typed = typed[:40]
        self.setText(f"{self.kind} {'+'.join(self.typed.split())}".strip())
        self.changed.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit(self)

    def nextCheckState(self) -> None:
        self.entered.emit(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() or event.text() in (" ", "+"):
            self.write(self.typed + event.text().replace("+", " "))
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.write(self.typed[:-1] if event.key() == Qt.Key.Key_Backspace else "")
        else:
            super().keyPressEvent(event)


class DamageDialog(CommandDialog):
    def __init__(
        self, parent: QWidget, battle: Battle, ship: Ship | None, attacker: Ship | None = None
    ) -> None:
        super().__init__(parent, battle, "Damage", "Apply", (38, 0))
        self.target = ShipChoice((each for each in battle.ships if not each.destroyed), ship)
        self.attacker = ShipChoice((each for each in battle.ships if each.on_table), attacker, "Not recorded")
        self.amounts = {kind: _Amount(kind) for kind in _FIELDS}
        self.pad = ButtonRow({n: str(n) for n in range(1, _PAD + 1)}, _PAD_WIDTH)
        self.more, self.clear = button("+10"), button("Clear")
        self.about, self.sheet = label(ink="quiet", scale="small", wraps=True), ShipSheet(boxes_only=True)
        self.by_hand = self.add_button("Only a correction", self._set_by_hand)
        self.buttons.addButton(self.by_hand, QDialogButtonBox.ButtonRole.ResetRole)  # well away from Apply
        self.by_hand.setToolTip("Cross the boxes off, and roll no check")
        self._box: Mark | None = None  # the last one lost, if it was clicked
        self._lay_out()
        for amount in self.amounts.values():
            amount.changed.connect(self._amount_changed)
            amount.entered.connect(self._choose_kind)
        self.pad.chosen.connect(self._choose_amount)
        self.more.clicked.connect(self._add_ten)
        self.clear.clicked.connect(self._clear)
        self.sheet.clicked.connect(self.cross_off_to)
        self.target.currentIndexChanged.connect(self._amount_changed)
        self.attacker.currentIndexChanged.connect(self.refresh)
        self.amounts[DamageKind.NORMAL].setChecked(True)
        self.amounts[DamageKind.NORMAL].setFocus()
        self._amount_changed()

    @property
    def amount(self) -> _Amount:
        """The kind that the pad and the sheet are for."""
        return next(each for each in self.amounts.values() if each.isChecked())

    def command(self) -> Volley:
        target = self.target.required("target")
        hits = tuple(hit for amount in self.amounts.values() for hit in amount.hits)
        if not hits:
            raise Unfinished("Click an amount or the last box lost, or type it. Enter one whole volley.")
        return Volley(target.id, hits, self.attacker.value)

    def refresh(self) -> Command | None:
        foreseen, before = super().refresh(), self.target.ship
        outcome = dry_run(self.battle, self.command()) if foreseen else None
        after = outcome.battle.find(self.target.value) if isinstance(outcome, Done) else before
        self.sheet.show_ship(after, self.battle.rules, since=before)
        typed = self.amount.typed.split()
        self.pad.light(int(typed[-1]) if typed else None)
        say(self.about, _FIELDS[self.amount.kind].about)
        return foreseen

    def cross_off_to(self, box: Mark) -> None:
        """Make the chosen kind of damage just enough to take this box."""
        if not (ship := self.target.ship):
            return
        field = _FIELDS[self.amount.kind]
        with suppress(Refusal):
            others = [hit for each in self.amounts.values() if each is not self.amount for hit in each.hits]
            hit = Hit(0, field.kind, field.depth)
            amount = sheet_choices.damage_to_reach(
                ship, box.place, box.armour_layer, hit, others, self.battle.rules
            )
            self.amount.write(str(amount or ""))
            self._box = box if amount else None
            self.by_hand.setVisible(bool(amount))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(self.focusWidget(), _Amount):
            self.accept()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        ships = line_up(form({"&To": self.target}), form({"&By": self.attacker}), spacing=12)
        for choice in (self.target, self.attacker):
            choice.setMinimumContentsLength(10)
        kinds = line_up(*self.amounts.values(), spacing=4)
        pad = line_up(self.pad, line_up(self.more, self.clear, None, down=True, spacing=3), spacing=3)
        pad.setStretch(0, 1)
        self.sheet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.set_body(line_up(ships, kinds, self.about, pad, self.sheet, None, down=True, spacing=5))
        in_ems(self.message, QWidget.setMinimumHeight, 2.6)
        for first, second in pairwise((self.target, *self.amounts.values(), self.attacker, self.sheet)):
            QWidget.setTabOrder(first, second)

    def _amount_changed(self) -> None:
        ship, deep = self.target.ship, self.amounts[DamageKind.TWO_LAYERS]
        deep.setVisible(bool(deep.typed or (ship and len(ship.design.armour) > 1)))
        self._box = None
        self.by_hand.hide()
        self.refresh()

    def _choose_kind(self, chosen: _Amount) -> None:
        """A button group would do this, but Tab would then skip the rest of the group."""
        for each in self.amounts.values():
            each.setChecked(each is chosen)
        self.refresh()

    def _choose_amount(self, amount: int) -> None:
        earlier = self.amount.typed if _FIELDS[self.amount.kind].is_hit_by_hit else ""
        self.amount.write(f"{earlier} {amount}".strip())

    def _add_ten(self) -> None:
        *earlier, last = self.amount.typed.split() or ["0"]
        self.amount.write(" ".join([*earlier, str(int(last) + 10)]))

    def _clear(self) -> None:
        self.amount.write("")

    def _set_by_hand(self) -> None:
        if self._box and (ship := self.target.ship):
            command = sheet_choices.box_clicked(ship, self._box.place, self._box.armour_layer)
            self.done(self.DialogCode.Accepted)
            self.commanded.emit(command)
