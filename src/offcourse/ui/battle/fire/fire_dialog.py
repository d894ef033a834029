"""The fire dialog: which guns bear, the odds, and one volley."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from offcourse.play.forms.preview import Preview
from offcourse.play.messages.shot_words import shot_told
from offcourse.play.notation.attacks import parse_hits, parse_range
from offcourse.rules.combat.bearing_guns import Gun, fires_unasked, guns_against
from offcourse.rules.combat.fire import NO_COVER, Fire
from offcourse.rules.combat.shots.aimed import Needle
from offcourse.rules.combat.unapplied import area_screens_near
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.phases import has_groups_out
from offcourse.ui.battle.fire.odds_chart import OddsChart
from offcourse.ui.battle.previewer import Previewer
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, ShipChoice, Unfinished, form
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.tick_list import WholeRowTicks
from offcourse.ui.ship.compass.compass import Compass
from offcourse.ui.ship.compass.dial import dial_for


class FireDialog(CommandDialog):
    fighters_wanted = Signal(object)  # as the target of this Ship

    def __init__(self, parent: QWidget, battle: Battle, ship: Ship | None, up: float = 0) -> None:
        super().__init__(parent, battle, "Fire", "Fire", (58, 40))
        afloat = [each for each in battle.ships if not each.destroyed]
        enemies = [each for each in afloat if ship and each.side != ship.side and each.on_table]
        enemy = min(enemies, key=lambda each: bool(ship and each.id in ship.turn.targets), default=None)
        self.attacker, self.target = ShipChoice(battle.ships, ship), ShipChoice(afloat, enemy)
        self.range = QLineEdit(placeholderText="as measured, in MU")
        self.bands = ButtonRow({n: str(n) for n in range(6, 55, 6)})
        self.bands.setToolTip("Up to this range")
        self.arc = Choice({arc: arc for arc in battle.rules.ring})
        self.compass, self.guns, self.chart = Compass(steers=False), QListWidget(), OddsChart()
        self.compass.up = up
        self.guns.setAccessibleName("Guns")
        self.guns.setWordWrap(True)
        self.guns.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.typed, self.aim = QLineEdit(placeholderText="for guns with no dice here: 5, or sap4"), Choice()
        self._previewer = Previewer(self)
        self._previewer.odds_ready.connect(self.refresh, Qt.ConnectionType.QueuedConnection)
        self.finished.connect(self._previewer.stop)
        self._listed: list[Gun] = []
        self._ticks: dict[tuple[int, int], bool] = {}  # the referee's own choices, by ship and gun
        self.cover = Choice()
        self._extras = form(
            {"&Damage rolled": self.typed, "&Needle aims at": self.aim, "Area &screen": self.cover}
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
        for changed in (
            self.attacker.currentIndexChanged,
            self.arc.currentIndexChanged,
            self.range.textChanged,
            self.cover.currentIndexChanged,
        ):
            changed.connect(self._list_guns)
        self.target.currentIndexChanged.connect(self._retarget)
        self.bands.chosen.connect(self._set_range)
        self.compass.arc_clicked.connect(self.arc.choose)
        self.guns.itemChanged.connect(self._ticked)
        self.guns.setItemDelegate(WholeRowTicks(self.guns))
        self.typed.textChanged.connect(self.refresh)
        self.aim.currentIndexChanged.connect(self.refresh)
        if has_groups_out(battle):
            self.add_button("At fighters instead…", self._turn_on_fighters)
        self.target.setFocus()
        self._retarget()

    def command(self) -> Fire:
        ship, target = self.attacker.required("attacker"), self.target.required("target")
        if not self.range.text().strip():
            raise Unfinished("Give the range that was measured.")
        ticked = [gun for gun in self._listed if self._is_ticked(ship, gun)]
        if not ticked and any(not gun.why_not for gun in self._listed):
            raise Unfinished("Tick at least one gun.")
        aim = self.aim.value if any(isinstance(gun.shot, Needle) for gun in ticked) else None
        typed = parse_hits(self.typed.text()) if any(gun.shot is None for gun in ticked) else ()
        guns = tuple(gun.place for gun in ticked)
        return Fire(
            ship.id,
            target.id,
            parse_range(self.range.text()),
            self.arc.value,
            guns,
            typed,
            aim,
            named=guns if typed else (),
            cover=self.cover.value,
        )

    def foresee(self) -> Preview:
        return self._previewer.preview(self.battle, self.command())

    def refresh(self) -> Preview | None:
        foreseen = super().refresh()
        self.chart.show_odds(foreseen.odds if foreseen else None)
        return foreseen

    def _is_ticked(self, ship: Ship, gun: Gun) -> bool:
        return not gun.why_not and self._ticks.get((ship.id, gun.place), fires_unasked(ship, gun))

    def _set_range(self, distance: int) -> None:
        self.range.setText(str(distance))

    def _retarget(self) -> None:
        target, rules = self.target.ship, self.battle.rules
        live = [each for each in target.fittings(rules) if each.live and each.place >= 0] if target else []
        self.aim.offer({None: "No system"} | {each.place: each.system.title(rules) for each in live})
        friends = area_screens_near(self.battle, target) if target else []
        under = {each.id: f"Under {each.title}'s, and the firer is outside it" for each in friends}
        self.cover.offer({NO_COVER: "The target is under no friend's", **under} if friends else {})
        self._extras.setRowVisible(self.cover, bool(friends))
        self._list_guns()

    def _turn_on_fighters(self) -> None:
        self.reject()
        self.fighters_wanted.emit(self.attacker.ship)

    def _list_guns(self) -> None:
        ship, target, rules = self.attacker.ship, self.target.ship, self.battle.rules
        try:
            distance = min(parse_range(self.range.text()), limits.RANGE)
        except Refusal:
            distance = None
        cover, measured = self.battle.find(self.cover.value), distance is not None
        guns = (
            guns_against(ship, target, distance or 0, self.arc.value, rules, cover, measured)
            if ship and target
            else []
        )
        self._listed = [gun for gun in guns if gun.system.sort.role == "gun"]
        self._listed += [gun for gun in guns if gun.system.sort.role != "gun" and not gun.why_not]
        self.bands.light(max(6, math.ceil(distance / 6) * 6) if distance is not None else None)
        self.guns.clear()
        if ship:
            self.compass.show_dial(
                dial_for(ship, self.battle.side_index(ship.side), rules)._replace(chosen_arc=self.arc.value)
            )
            for gun in self._listed:
                self.guns.addItem(self._item(ship, gun, measured))
        able = [gun.shot for gun in self._listed if not gun.why_not]
        self._extras.setRowVisible(self.typed, any(shot is None for shot in able))
        self._extras.setRowVisible(self.aim, any(isinstance(shot, Needle) for shot in able))
        self.refresh()

    def _item(self, ship: Ship, gun: Gun, measured: bool) -> QListWidgetItem:
        about = gun.why_not or (shot_told(gun.shot) if measured else "bears")
        item = QListWidgetItem(
            f"{_with_its_arcs(ship, gun, self.battle.rules)}: {about}"
            + (", one shot" if gun.system.sort.one_shot and not gun.why_not else "")
        )
        item.setCheckState(Qt.CheckState.Checked if self._is_ticked(ship, gun) else Qt.CheckState.Unchecked)
        if gun.why_not:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        return item

    def _ticked(self, item: QListWidgetItem) -> None:
        self._ticks[self.attacker.value, self._listed[self.guns.row(item)].place] = (
            item.checkState() == Qt.CheckState.Checked
        )
        self.refresh()


def _with_its_arcs(ship: Ship, gun: Gun, rules: Rules) -> str:
    """As they bear on the model, which may be rolled."""
    bears = ship.arcs_of(gun.system, rules)
    return f"{gun.system.name} ({'all round' if len(bears) == len(rules.ring) else ' '.join(bears)})"
