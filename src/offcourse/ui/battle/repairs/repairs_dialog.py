"""Assigning repair parties. The suggestion is filled in, so Enter accepts it."""

from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from offcourse.play.forms.preview import Preview
from offcourse.play.messages.phrases import percent
from offcourse.rules.damage.repairs import MOST_PARTIES, Job, Repair, broken, chance, suggest
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, tallied
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Unfinished, counter
from offcourse.ui.kit.labels import elided_label, label, say
from offcourse.ui.kit.layouts import grid_of, line_up


class RepairsDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent, battle, "Repairs", "Roll repairs", (36, 0))
        self.parties: dict[tuple[int, int], QSpinBox] = {}  # by ship and system
        self._chances: dict[tuple[int, int], QLabel] = {}
        self._grid = grid_of(12, 4)
        self._grid.setColumnStretch(0, 1)
        for ship in sorted(battle.ships, key=lambda ship: ship.number):
            if ship.fighting and broken(ship) and ship.repair_parties(battle.rules):
                self._add_ship(ship)
        never = label(
            "Hull, armour, crew, spent weapons and needle kills are never repaired.",
            "quiet",
            "small",
            wraps=True,
        )
        self.set_body(line_up(self._grid, None, never, down=True))
        self.refresh()

    def command(self) -> Repair:
        if not self.parties:
            raise Unfinished("No ship has both something to repair and a party to do it.")
        jobs = tuple(Job(*job, box.value()) for job, box in self.parties.items() if box.value())
        if not jobs:
            raise Unfinished("Give a job at least one party.")
        return Repair(jobs)

    def refresh(self) -> Preview | None:
        for job, box in self.parties.items():
            say(self._chances[job], percent(chance(box.value(), self.battle.rules)))
        foreseen = super().refresh()
        if foreseen and not foreseen.warnings:
            self.say("Enter rolls these repairs. A job takes up to three parties.")
        return foreseen

    def _add_ship(self, ship: Ship) -> None:
        rules, grid = self.battle.rules, self._grid
        parties = counted(ship.repair_parties(rules), "party", "parties") + (
            ", already rolled" if ship.turn.repaired else ""
        )
        grid.addWidget(elided_label(f"{ship.title}: {parties}", bold=True), grid.rowCount(), 0, 1, 3)
        suggested = {job.place: job.parties for job in suggest(ship, rules)}
        for place, system, state in broken(ship):
            row, box, odds = (
                grid.rowCount(),
                counter(MOST_PARTIES, suggested.get(place, 0)),
                label("100%", "quiet"),
            )
            box.setAccessibleName(f"Parties on {system.name} of {ship.title}")
            box.valueChanged.connect(self.refresh)
            for column, widget in enumerate((elided_label(f"    {system.title(rules)}, {state}"), box, odds)):
                grid.addWidget(widget, row, column)
            self.parties[ship.id, place], self._chances[ship.id, place] = box, odds
        if wrecked := tallied(ship.fitting(place).system.name for place in ship.damage.wrecked):
            grid.addWidget(elided_label(f"    Beyond repair: {wrecked}", "quiet"), grid.rowCount(), 0, 1, 3)
