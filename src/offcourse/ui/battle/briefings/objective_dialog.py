"""Writing or changing one objective."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.play.messages.objective_words import AIMS, WHAT_AN_AIM_COUNTS
from offcourse.rules.engine.action import dry_run
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Objective
from offcourse.rules.model.words import nickname
from offcourse.rules.turn.objectives import FOR_FRIENDS, AddObjective, DropObjective
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.stepper import Stepper, titled
from offcourse.ui.kit.tick_list import WholeRowTicks

_STEP = 50
_ID = Qt.ItemDataRole.UserRole


class ObjectiveDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, side: str, old: Objective | None = None) -> None:
        super().__init__(parent, battle, f"An objective for {nickname(side, 24)}", "Keep it", (40, 32))
        self._old = old = old or Objective(0, side, 2 * _STEP, "escape")
        self.aim, self.points = Choice(AIMS, old.aim), Stepper("Points", limits.POINTS, -limits.POINTS)
        self.points.field.setSingleStep(_STEP)
        self.points.show_value(old.points)
        self.task = QLineEdit(old.task, placeholderText="such as Scan the wreck", maxLength=limits.NAME)
        self.ships, self.secret = QListWidget(), QCheckBox("Secret: other teams learn of it only at the end")
        self.ships.setItemDelegate(WholeRowTicks(self.ships))
        self.ships.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.secret.setChecked(old.secret)
        self._task_row, self._ships_row = (
            titled("What the task is", self.task),
            titled("Tick the ships", self.ships),
        )
        first = line_up(titled("Aim", self.aim), titled("Points for each", self.points), None)
        body = line_up(first, self._task_row, self._ships_row, self.secret, down=True)
        body.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.set_body(body)
        if old.number:
            self.add_button("Drop it", self._drop, apart=True)
        self._list_the_ships(set(old.ships))
        self.aim.currentIndexChanged.connect(self._follow_the_aim)
        self.ships.itemChanged.connect(self.refresh)
        self.task.textChanged.connect(self.refresh)
        self.aim.setFocus()

    def command(self) -> AddObjective:
        self.points.field.interpretText()
        aim, old = self.aim.value, self._old
        task, ships = (clean(self.task.text()), ()) if aim == "task" else ("", self._ticked())
        if not (task or ships):
            raise Unfinished(WHAT_AN_AIM_COUNTS[aim])
        return AddObjective(
            old.side, self.points.value, aim, ships, task, self.secret.isChecked(), old.number
        )

    def foresee(self) -> Preview:
        return Preview(WHAT_AN_AIM_COUNTS[self.aim.value], dry_run(self.battle, self.command()).warnings)

    def _ticked(self) -> tuple[int, ...]:
        items = map(self.ships.item, range(self.ships.count()))
        return tuple(item.data(_ID) for item in items if item.checkState() == Qt.CheckState.Checked)

    def _follow_the_aim(self) -> None:
        self._list_the_ships(set(self._ticked()))

    def _list_the_ships(self, ticked: set[int]) -> None:
        """Those that suit the aim come first."""
        team, aim = self.battle.team_of(self._old.side), self.aim.value
        ships = (ship for ship in self.battle.ships if not ship.dummy)
        self.ships.clear()
        for ship in sorted(
            ships, key=lambda ship: ((ship.side in team) != (aim in FOR_FRIENDS), ship.number)
        ):
            item = QListWidgetItem(
                " · ".join(filter(None, (ship.true_title, ship.design.ship_class, ship.side)))
            )
            item.setData(_ID, ship.id)
            item.setCheckState(Qt.CheckState.Checked if ship.id in ticked else Qt.CheckState.Unchecked)
            self.ships.addItem(item)
        self._task_row.setVisible(aim == "task")
        self._ships_row.setVisible(aim != "task")
        self.refresh()

    def _drop(self) -> None:
        self.reject()
        self.commanded.emit(DropObjective(self._old.number))
