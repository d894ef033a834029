"""Missile and fighter attacks, and dogfights."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from offcourse.play.forms.preview import Unfinished
from offcourse.rules.combat.flight import fighter_types
from offcourse.rules.combat.flight.defences import Defence
from offcourse.rules.combat.flight.dogfights import Dogfight
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.markers import NAMES
from offcourse.rules.combat.flight.ordnance import ROCKET_REACH, Burst, MissileAttack
from offcourse.rules.combat.flight.strikes import OnAShip
from offcourse.rules.combat.flight.suggestions import suggested
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, ShipChoice, counter, form

_KINDS = {
    "salvo": "Missile salvo",
    "missile": "Heavy missile",
    "antimatter": "Antimatter missile",
    "bolt": "Plasma bolt",
    "rockets": "Pair of rockets",
    "blast": "Outer ring of an antimatter blast",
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
                (
                    each
                    for each in (ship, *battle.ships)
                    if not battle.are_allies(each.side, carrier.side) and each.on_table
                ),
                ship,
            )
        self.target = ShipChoice((each for each in battle.ships if not each.destroyed), ship)
        self.pds, self.beams = counter(limits.SYSTEMS), counter(limits.SYSTEMS)
        self.scatter, self.bolt = counter(limits.SYSTEMS), counter(limits.WEAPON_CLASS, 1, least=1)
        self.range, self.blast = counter(ROCKET_REACH, 4), counter(limits.WEAPON_CLASS, 1, least=1)
        self._form = form(
            {
                "&Attack": self.kind,
                "&Launched by": self.launcher,
                "&Group": self.group,
                "&Enemy group": self.enemy_group,
                "&Class": self.bolt,
                "&Dice": self.blast,
                "&Target": self.target,
                "&Range": self.range,
                "&PDS dice": self.pds,
                "&Beam-1 dice": self.beams,
                "&Scatterguns": self.scatter,
            }
        )
        self.set_body(self._form)
        for choice in (self.kind, self.target, self.group):
            choice.currentIndexChanged.connect(self._start_afresh)
        for choice in (self.launcher, self.enemy_group):
            choice.currentIndexChanged.connect(self.refresh)
        for number in (self.pds, self.beams, self.scatter, self.bolt, self.range, self.blast):
            number.valueChanged.connect(self.refresh)
        self.kind.setFocus()
        self._start_afresh()

    def command(self) -> Command:
        kind, dice = self.kind.value, (self.pds.value(), self.beams.value(), self.scatter.value())
        defence, distance = (
            Defence(*dice, settled=any(dice)),
            self.range.value() if self._needs_a_range else None,
        )
        if kind == "blast":
            return Burst(
                self.target.required("target").id, "antimatter", self.blast.value(), self.launcher.value
            )
        if kind in NAMES:
            target, strength = self.target.required("target"), self.bolt.value() * (kind == "bolt")
            return MissileAttack(target.id, kind, defence, self.launcher.value, None, strength, distance)
        if not self.group.value:
            raise Unfinished("No ship has a fighter group.")
        carrier, group = self.group.value
        if kind == "dogfight":
            return Dogfight(carrier, group, *self.enemy_group.value)
        return FighterAttack(carrier, group, self.target.required("target").id, defence, distance)

    @property
    def _needs_a_range(self) -> bool:
        if self.kind.value != "fighters" or not self.group.value:
            return bool(self.kind.value == "rockets")
        carrier, group = self.battle.ship(self.group.value[0]), self.group.value[1]
        return fighter_types.minds_the_range(carrier.design.groups[group], carrier.flights[group])

    def _start_afresh(self) -> None:
        kind = self.kind.value
        is_defended = kind in (*NAMES, "fighters")
        shown: dict[QWidget, bool] = {
            self.launcher: kind in (*NAMES, "blast"),
            self.group: kind in ("fighters", "dogfight"),
            self.enemy_group: kind == "dogfight",
            self.bolt: kind == "bolt",
            self.blast: kind == "blast",
            self.target: kind != "dogfight",
            self.range: self._needs_a_range,
            **dict.fromkeys((self.pds, self.beams, self.scatter), is_defended),
        }
        for field, is_shown in shown.items():
            self._form.setRowVisible(field, is_shown)
        with suppress(Refusal):  # the preview says what is missing
            if isinstance(attack := self.command(), OnAShip):
                [defence] = suggested(self.battle, [attack])
                for number, dice in zip((self.pds, self.beams, self.scatter), defence.dice, strict=True):
                    number.setValue(dice)
        self.refresh()
