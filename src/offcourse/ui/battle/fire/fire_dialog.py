"""The fire form, for a volley at a ship."""

import math
from collections.abc import Callable
from typing import Self, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from offcourse.play.forms.fire import (
    FireChoices,
    FireForm,
    choices_that_gave,
    fire_form,
    last_range,
    targets_from,
)
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.play.notation.attacks import parse_hits, parse_range, range_text
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.combat.fire import Fire
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.phases import has_groups_out
from offcourse.ui.battle.fire.gun_list import GunList
from offcourse.ui.battle.fire.odds_chart import OddsChart
from offcourse.ui.battle.previewer import Previewer
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, ShipChoice, form
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.compass.compass import Compass
from offcourse.ui.ship.compass.dial import dial_for

T = TypeVar("T")


class FireDialog(CommandDialog):
    fighters_wanted = Signal(object)  # as the target of this Ship
    damage_wanted = Signal(object, object)  # to be typed, by this Ship and to that one

    def __init__(
        self, parent: QWidget, battle: Battle, ship: Ship | None, enemy: Ship | None, up: float = 0
    ) -> None:
        super().__init__(parent, battle, "Fire", "Fire", (58, 40))
        targets = {each.value for each in targets_from(Viewpoint(battle))}
        afloat = [each for each in battle.ships if each.id in targets]
        self._remembered = ""  # the range that was filled in, which goes if it is for other ships
        self.attacker, self.target = ShipChoice(battle.ships, ship), ShipChoice(afloat, enemy)
        self.range = QLineEdit(placeholderText="as measured, in MU")
        self.bands = ButtonRow({n: str(n) for n in range(6, 55, 6)})
        self.bands.setToolTip("Up to this range")
        self.arc = Choice({arc: arc for arc in battle.rules.ring})
        self.compass, self.guns, self.chart = Compass(steers=False), GunList(), OddsChart()
        self.compass.up = up
        self.typed, self.aim = QLineEdit(placeholderText="for guns with no dice here: 5, or sap4"), Choice()
        self._previewer = Previewer(self)
        self._previewer.odds_ready.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.finished.connect(self._previewer.stop)
        self.cover, self.ahead = Choice(), QCheckBox("The firer is in her forward arc")
        self.ahead.toggled.connect(self.refresh)
        self.power, self.pods = Choice(), Choice({False: "Lances", True: "Leeches"})
        self._extras = form(
            {
                "&Damage rolled": self.typed,
                "&Needle aims at": self.aim,
                "Area &screen": self.cover,
                "Wave &gun fired": self.ahead,
                "Stingers' &power": self.power,
                "P&ods": self.pods,
            }
        )
        fields = form(
            {
                "&Attacker": self.attacker,
                "&Target": self.target,
                "&Range": self.range,
                "Up to": self.bands,
                "Ar&c": self.arc,
            }
        )
        left = line_up(
            fields,
            Panel(line_up(self.compass, margin=4)),
            label("Click the arc that the target is in.", "quiet", "small"),
            down=True,
        )
        right = line_up(
            label("Untick a gun to keep it for another target.", "quiet", "small"),
            self.guns,
            self._extras,
            self.chart,
            down=True,
        )
        left.setStretch(1, 1)
        right.setStretch(1, 1)
        body = line_up(left, right, spacing=16)
        body.setStretch(1, 1)
        self.set_body(body)
        self.attacker.currentIndexChanged.connect(self._recall_the_range)
        for choice in (self.attacker, self.arc, self.aim, self.cover, self.power, self.pods):
            choice.currentIndexChanged.connect(self.refresh)
        for changed in (self.range.textChanged, self.typed.textChanged, self.guns.changed):
            changed.connect(self.refresh)
        self.target.currentIndexChanged.connect(self._retarget)
        self.bands.chosen.connect(self._set_range)
        self.compass.arc_clicked.connect(self.arc.choose)
        self.at_fighters = self.add_button("At fighters instead…", self._turn_on_fighters, apart=True)
        self.at_fighters.setVisible(has_groups_out(battle))
        self.by_hand = self.add_button("Type the damage instead…", self._type_the_damage)
        self.target.setFocus()
        self._retarget()

    @classmethod
    def that_gave(cls, fire: Fire, battle: Battle, up: float, parent: QWidget) -> Self:
        dialog = cls(parent, battle, battle.find(fire.attacker), battle.find(fire.target), up)
        dialog.at_fighters.hide()
        dialog.by_hand.hide()
        dialog.guns.toggle_only(fire.attacker, choices_that_gave(fire, battle).toggled)
        dialog.arc.choose(fire.arc)
        dialog.range.setText(range_text(fire.range))
        dialog.aim.choose(fire.needle_at)
        dialog.cover.choose(fire.cover)
        dialog.power.choose(fire.power)
        dialog.pods.choose(fire.leech)
        dialog.ahead.setChecked(bool(fire.from_ahead))
        return dialog

    def outlook(self) -> tuple[Preview, Command | None]:
        if not (ship := self.attacker.ship):
            return Preview.of(Unfinished("There is no ship to be the attacker.")), None
        (distance, bad_range), (typed, bad_damage) = (
            _read(parse_range, self.range),
            _read(parse_hits, self.typed),
        )
        choices = FireChoices(
            ship.id,
            self.target.value,
            distance,
            self.arc.value,
            self.guns.toggled_on(ship.id),
            self.aim.value,
            self.cover.value,
            typed or (),
            self.ahead.isChecked(),
            self.power.value,
            self.pods.value,
        )
        shown = fire_form(Viewpoint(self.battle), choices, self._previewer.preview)
        self._draw(ship, distance, shown)
        unreadable = bad_range or (bad_damage if shown.takes_damage else None)
        return (Preview.of(unreadable), None) if unreadable else (shown.preview, shown.command)

    def show_preview(self, foreseen: Preview) -> None:
        super().show_preview(foreseen)
        self.chart.show_odds(foreseen.odds)

    def _draw(self, ship: Ship, distance: float | None, shown: FireForm) -> None:
        self.bands.light(None if distance is None else max(6, math.ceil(distance / 6) * 6))
        dial = dial_for(ship, self.battle.side_index(ship.side), self.battle.rules)
        self.compass.show_dial(dial._replace(chosen_arc=self.arc.value))
        self.guns.show_guns(ship.id, shown.guns)
        self._extras.setRowVisible(self.ahead, shown.asks_if_ahead)
        self._extras.setRowVisible(self.pods, shown.asks_which_pod)
        self._extras.setRowVisible(self.typed, shown.takes_damage)
        for choice, options in (
            (self.aim, shown.needle_aims),
            (self.cover, shown.covers),
            (self.power, shown.powers),
        ):
            self._extras.setRowVisible(choice, bool(options))
            if options:  # one that is hidden keeps its choice, as while the range is being retyped
                choice.offer({each.value: each.label for each in options}, choice.value)

    def _set_range(self, distance: int) -> None:
        self.range.setText(str(distance))

    def _retarget(self) -> None:
        self.aim.offer({})
        self.cover.offer({})
        self._recall_the_range()
        self.refresh()

    def _recall_the_range(self) -> None:
        distance = last_range(self.attacker.ship, self.target.value) if self.attacker.ship else None
        if distance is not None or self.range.text() == self._remembered:
            self._remembered = "" if distance is None else range_text(distance)
            self.range.setText(self._remembered)

    def _type_the_damage(self) -> None:
        self.reject()
        self.damage_wanted.emit(self.attacker.ship, self.target.ship)

    def _turn_on_fighters(self) -> None:
        self.reject()
        self.fighters_wanted.emit(self.attacker.ship)


def _read(parse: Callable[[str], T], field: QLineEdit) -> tuple[T | None, Refusal | None]:
    """What has been typed into a field, if anything, or why it cannot be read."""
    try:
        return parse(field.text()) if field.text().strip() else None, None
    except Refusal as refusal:
        return None, refusal
