"""Saying how the battle is won: allies, objectives, and whether lost ships count."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.messages.objective_words import AIMS, progress_told, with_its_side
from offcourse.play.notation.lookup import find_ships
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import SWITCHES
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import nickname
from offcourse.rules.setup.roster import ChangeRules
from offcourse.rules.turn.objectives import AddObjective, DropObjective, MakeTeam, TickObjective
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import filling, label
from offcourse.ui.kit.layouts import grid_of, line_up, named, swap
from offcourse.ui.kit.stepper import Stepper, titled

_HOW = "You tick a task, and the rest count themselves. Other teams learn of a secret one only at the end."
_STEP = 50


class ObjectivesDialog(Dialog):
    """Each change is a step of its own, so it stays open."""

    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent, "Objectives and allies", size=(60, 26))
        self._battle, self._lists = battle, QWidget()
        self.allies: dict[str, Choice] = {}  # by side
        self.side = Choice({side.name: side.name for side in battle.sides_in_play})
        self.aim, self.what = Choice(AIMS), QLineEdit(maxLength=limits.NAME)
        self.points = Stepper("Points", limits.POINTS, -limits.POINTS)
        self.points.field.setSingleStep(_STEP)
        self.points.show_value(2 * _STEP)
        self.secret, self.add = QCheckBox("Secret"), button("Add", look="accent")
        self.scoring = Choice(SWITCHES["scoring"].values)
        self._lay_out()
        self.aim.currentIndexChanged.connect(self._ask_for_what)
        self.add.clicked.connect(self._add)
        self.scoring.activated.connect(self._set_scoring)
        self._ask_for_what()
        self.show_battle(battle)

    def show_battle(self, battle: Battle) -> None:
        if len(battle.objectives) > len(self._battle.objectives):
            self.what.clear()
        self._battle, lists = battle, QWidget()
        lists.setLayout(line_up(self._objectives(), self._teams(), down=True, spacing=16))
        swap(self._column, self._lists, lists)
        self._lists = lists
        self.scoring.choose(battle.rules.scoring)
        self.add.setEnabled(bool(battle.ships))
        self.say(_HOW, "quiet")

    def refuse(self, reason: str) -> None:
        self.say(reason, "danger")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.what.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.add.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        for choice, letters in ((self.side, 8), (self.aim, 9), (self.scoring, 20)):
            choice.setMinimumContentsLength(letters)
        fields = (
            titled("For", self.side),
            titled("Aim", self.aim),
            titled("Which ships, or what task", self.what),
        )
        worth = line_up(titled("Points for each", self.points), self.secret, None, self.add)
        for each in (self.secret, self.add):
            worth.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        new, row = QWidget(), line_up(*fields)
        row.setStretch(2, 1)
        new.setLayout(line_up(label("A new objective", bold=True), row, worth, down=True))
        self._column = line_up(
            line_up(titled("What counts", self.scoring), None), self._lists, None, down=True, spacing=12
        )
        self.set_body(self._column)
        self.set_footer(new)
        self.what.setFocus()

    def _objectives(self) -> QGridLayout:
        battle, grid = self._battle, grid_of(12, 4)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        if not battle.objectives:
            grid.addWidget(label("There are no objectives yet.", "quiet"))
        for row, each in enumerate(battle.objectives):
            told = f"{each.number}. {with_its_side(each, battle)}."
            grid.addWidget(filling(label(told, wraps=True)), row, 0)
            if each.aim == "task":
                tick = named(f"Objective {each.number} is done", QCheckBox("Done"))
                tick.setChecked(each.done)
                tick.clicked.connect(partial(self._send, TickObjective(each.number, not each.done)))
                grid.addWidget(tick, row, 1)
            else:
                grid.addWidget(label(progress_told(each, battle), "quiet"), row, 1)
            drop = named(f"Drop objective {each.number}", button("Drop", look="link"))
            drop.clicked.connect(partial(self._send, DropObjective(each.number)))
            grid.addWidget(drop, row, 2)
        return grid

    def _teams(self) -> QGridLayout:
        """Two sides have nobody to be allied against."""
        battle, grid, self.allies = self._battle, grid_of(12, 4), {}
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        sides = [side.name for side in battle.sides_in_play]
        for row, side in enumerate(
            sides if len(sides) > 2 or any(each.team for each in battle.sides) else ()
        ):
            others = [each for each in sides if each != side]
            ally = next((each for each in others if battle.are_allies(side, each)), None)
            choice = named(
                f"Ally of {side}", Choice({None: "nobody", **dict(zip(others, others, strict=True))}, ally)
            )
            choice.activated.connect(partial(self._set_ally, side))
            self.allies[side] = choice
            grid.addWidget(label(f"{nickname(side, 24)} is allied with"), row, 0)
            grid.addWidget(choice, row, 1)
        return grid

    def _ask_for_what(self) -> None:
        self.what.setPlaceholderText(
            "such as Scan the wreck" if self.aim.value == "task" else "such as 2, 3 or 2-5"
        )

    def _add(self) -> None:
        self.points.field.interpretText()
        aim, text = self.aim.value, clean(self.what.text())
        try:
            ships = () if aim == "task" else tuple(ship.id for ship in find_ships(self._battle, text))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        task = text if aim == "task" else ""
        self._send(
            AddObjective(self.side.value, self.points.value, aim, ships, task, self.secret.isChecked())
        )

    def _set_ally(self, side: str, index: int) -> None:
        ally = self.allies[side].value
        self._send(MakeTeam(tuple(dict.fromkeys([*(self._battle.team_of(ally) if ally else ()), side]))))

    def _set_scoring(self) -> None:
        self._send(ChangeRules((("scoring", self.scoring.value),)))

    def _send(self, command: object) -> None:
        self.commanded.emit(command)
