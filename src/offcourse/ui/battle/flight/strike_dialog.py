"""Missile and fighter attacks, and dogfights."""

from PySide6.QtWidgets import QWidget

from offcourse.play.forms.preview import Unfinished
from offcourse.rules.combat.markers import NAMES
from offcourse.rules.combat.ordnance import MissileAttack
from offcourse.rules.combat.point_defence import Defence, ready_on
from offcourse.rules.combat.sorties import Dogfight, FighterAttack
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, ShipChoice, counter, form

_KINDS = {
    "salvo": "Missile salvo",
    "missile": "Heavy missile",
    "antimatter": "Antimatter missile",
    "bolt": "Plasma bolt",
    "fighters": "Fighters at a ship",
    "dogfight": "Dogfight",
}


class StrikeDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, ship: Ship | None) -> None:
        super().__init__(parent, battle, "Missile or fighter attack", "Attack", (36, 24))
        flights = [
            (each, n, flight)
            for each in battle.ships
            for n, flight in enumerate(each.flights)
            if flight.strength
        ]
        groups = {
            (carrier.id, n): f"{carrier.title}, group {n + 1}: {flight.strength} strong"
            + ("" if flight.berth is None else ", aboard")
            for carrier, n, flight in sorted(flights, key=lambda each: each[2].berth is not None)
        }
        self.kind = Choice(
            _KINDS, "fighters" if any(flight.berth is None for _, _, flight in flights) else "salvo"
        )
        self.launcher = ShipChoice(battle.ships, nobody="Not recorded")
        self.group, self.enemy_group = Choice(groups), Choice(groups, next(reversed(groups), None))
        if (
            ship and self.kind.value == "fighters"
        ):  # the selected ship is more likely the carrier's side than the target
            carrier = battle.find(self.group.value[0]) or ship
            ship = next(
                (each for each in (ship, *battle.ships) if each.side != carrier.side and each.on_table), ship
            )
        self.target = ShipChoice((each for each in battle.ships if not each.destroyed), ship)
        self.pds, self.beams = counter(limits.SYSTEMS), counter(limits.SYSTEMS)
        self.scatter, self.bolt = counter(limits.SYSTEMS), counter(limits.WEAPON_CLASS, 1, least=1)
        self._form = form(
            {
                "&Attack": self.kind,
                "&Launched by": self.launcher,
                "&Group": self.group,
                "&Enemy group": self.enemy_group,
                "&Class": self.bolt,
                "&Target": self.target,
                "&PDS dice": self.pds,
                "&Beam-1 dice": self.beams,
                "&Scatterguns": self.scatter,
            }
        )
        self.set_body(self._form)
        self.kind.currentIndexChanged.connect(self._show_fields)
        self.target.currentIndexChanged.connect(self._offer_defence)
        for choice in (self.launcher, self.group, self.enemy_group):
            choice.currentIndexChanged.connect(self.refresh)
        for number in (self.pds, self.beams, self.scatter, self.bolt):
            number.valueChanged.connect(self.refresh)
        self.kind.setFocus()
        self._offer_defence()
        self._show_fields()

    def command(self) -> Command:
        kind, pds, beams, scatter = (
            self.kind.value,
            self.pds.value(),
            self.beams.value(),
            self.scatter.value(),
        )
        defence = Defence(pds, beams, scatter, settled=bool(pds or beams or scatter))
        if kind in NAMES:
            target = self.target.required("target")
            return MissileAttack(
                target.id, kind, defence, self.launcher.value, strength=self.bolt.value() * (kind == "bolt")
            )
        if not self.group.value:
            raise Unfinished("No ship has a fighter group.")
        carrier, group = self.group.value
        if kind == "dogfight":
            return Dogfight(carrier, group, *self.enemy_group.value)
        return FighterAttack(carrier, group, self.target.required("target").id, defence)

    def _offer_defence(self) -> None:
        self.pds.setValue(len(ready_on(self.target.ship).pds) if self.target.ship else 0)
        self.refresh()

    def _show_fields(self) -> None:
        missiles, dogfight = self.kind.value in NAMES, self.kind.value == "dogfight"
        shown = {
            self.launcher: missiles,
            self.group: not missiles,
            self.enemy_group: dogfight,
            self.bolt: self.kind.value == "bolt",
        }
        for field in (
            self.launcher,
            self.group,
            self.enemy_group,
            self.bolt,
            self.target,
            self.pds,
            self.beams,
            self.scatter,
        ):
            self._form.setRowVisible(
                field, next((on for each, on in shown.items() if each is field), not dogfight)
            )
        self.refresh()
