"""A ship's guns at one fighter group."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from offcourse.play.forms.flight_words import flyer_told
from offcourse.play.forms.preview import Preview
from offcourse.play.notation.attacks import parse_range
from offcourse.play.pending.board import Board, Flyer
from offcourse.rules.combat.bearing_guns import fires_unasked, guns_against
from offcourse.rules.combat.guns_at_groups import OPEN_SPACE, GunsAtGroup
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, ShipChoice, Unfinished, form
from offcourse.ui.kit.tick_list import WholeRowTicks


class GunsDialog(CommandDialog):
    def __init__(self, parent: QWidget, board: Board, ship: Ship | None, group: Flyer | None) -> None:
        battle = board.battle
        super().__init__(parent, battle, "Fire at fighters", "Fire", (36, 28))
        groups = [flyer for flyer in board.aims if flyer.kind == "group"]
        group = group or next(
            (each for each in groups if ship and board.ship(each.ship).side != ship.side), None
        )
        side = board.ship(group.ship).side if group else None
        self.ship = ShipChoice((each for each in battle.ships if each.fighting and each.side != side), ship)
        self.group = Choice({each: flyer_told(board, each) for each in groups}, group)
        self.range = QLineEdit(placeholderText="as measured, in MU")
        self.arc, self.guns = Choice({arc: arc for arc in battle.rules.ring}), QListWidget()
        self.guns.setItemDelegate(WholeRowTicks(self.guns))
        self._places: list[int] = []
        fields = {
            "&Ship": self.ship,
            "&At": self.group,
            "&Range": self.range,
            "Ar&c": self.arc,
            "&Guns": self.guns,
        }
        self.set_body(form(fields))
        for changed in (self.ship.currentIndexChanged, self.range.textChanged, self.arc.currentIndexChanged):
            changed.connect(self._list_guns)
        self.group.currentIndexChanged.connect(self.refresh)
        self.guns.itemChanged.connect(self.refresh)
        self.range.setFocus()
        self.refresh()

    def command(self) -> GunsAtGroup:
        ship, group = self.ship.required("attacker"), self.group.value
        if not group or not self.range.text().strip():
            raise Unfinished("Give the range." if group else "No fighter group is out.")
        ticked = tuple(
            place
            for row, place in enumerate(self._places)
            if self.guns.item(row).checkState() == Qt.CheckState.Checked
        )
        if self._places and not ticked:
            raise Unfinished("Tick a gun.")
        distance = parse_range(self.range.text())
        return GunsAtGroup(ship.id, group.ship, group.place, distance, self.arc.value, ticked or None)

    def foresee(self) -> Preview:
        text = "Each gun rolls one die, and a 6 kills a fighter. Untick a gun to keep it for a ship."
        return super().foresee()._replace(text=text)

    def _list_guns(self) -> None:
        self._places, rules = [], self.battle.rules
        with QSignalBlocker(self.guns), suppress(Refusal):  # `refresh` says what is wrong
            self.guns.clear()
            ship = self.ship.required("attacker")
            for gun in guns_against(ship, OPEN_SPACE, parse_range(self.range.text()), self.arc.value, rules):
                if not gun.why_not:
                    state = Qt.CheckState.Checked if fires_unasked(ship, gun) else Qt.CheckState.Unchecked
                    QListWidgetItem(gun.system.title(rules), self.guns).setCheckState(state)
                    self._places.append(gun.place)
        self.refresh()
