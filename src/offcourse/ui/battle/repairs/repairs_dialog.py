"""Assigning repair parties. The suggestion is filled in, so Enter accepts it."""

from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from offcourse.play.forms.preview import Preview
from offcourse.play.forms.repairs import RepairChoices, ShipRepairs, repairs_form
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.damage.repairs import Job
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import counted
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import counter
from offcourse.ui.kit.labels import elided_label, label, say
from offcourse.ui.kit.layouts import grid_of, line_up


class RepairsDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, jobs: tuple[Job, ...] | None = None) -> None:
        super().__init__(parent, battle, "Repairs", "Roll repairs", (36, 0))
        self.parties: dict[tuple[int, int], QSpinBox] = {}  # by ship and system
        self._chances: dict[tuple[int, int], QLabel] = {}
        self._grid = grid_of(12, 4)
        self._grid.setColumnStretch(0, 1)
        for ship in repairs_form(Viewpoint(battle), RepairChoices(jobs=jobs)).ships:
            self._add_ship(ship)
        never = label(
            "Hull, armour, crew, spent weapons and needle kills are never repaired.",
            "quiet",
            "small",
            wraps=True,
        )
        self.set_body(line_up(self._grid, None, never, down=True))
        self.refresh()

    def outlook(self) -> tuple[Preview, Command | None]:
        jobs = tuple(Job(*job, box.value()) for job, box in self.parties.items())
        shown = repairs_form(Viewpoint(self.battle), RepairChoices(jobs=jobs))
        for each in (each for ship in shown.ships for each in ship.jobs):
            say(self._chances[each.job.ship, each.job.place], each.chance)
        return shown.preview, shown.command

    def _add_ship(self, ship: ShipRepairs) -> None:
        grid = self._grid
        parties = counted(ship.parties, "party", "parties") + ", already rolled" * ship.has_rolled
        grid.addWidget(elided_label(f"{ship.title}: {parties}", bold=True), grid.rowCount(), 0, 1, 3)
        for each in ship.jobs:
            row, box, odds = grid.rowCount(), counter(each.most, each.job.parties), label("100%", "quiet")
            box.setAccessibleName(f"Parties on {each.name} of {ship.title}")
            box.valueChanged.connect(self.refresh)
            for column, widget in enumerate((elided_label(f"    {each.name}, {each.state}"), box, odds)):
                grid.addWidget(widget, row, column)
            key = each.job.ship, each.job.place
            self.parties[key], self._chances[key] = box, odds
        if ship.beyond_repair:
            grid.addWidget(
                elided_label(f"    Beyond repair: {ship.beyond_repair}", "quiet"), grid.rowCount(), 0, 1, 3
            )
