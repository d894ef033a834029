"""Launching several groups and missiles at once."""

from collections.abc import Collection, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from offcourse.play.forms.flight_words import launches_of
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.flight.fighters import Launch
from offcourse.rules.engine.action import Command, dry_run
from offcourse.rules.engine.together import Together, together
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import counted, nickname
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.tick_list import WholeRowTicks


def ready_to_launch(battle: Battle) -> Iterator[tuple[str, Launch | UseSystem]]:
    for ship in sorted(battle.ships, key=lambda ship: ship.number):
        name = f"{ship.number} {nickname(ship.name, 24)} ({nickname(ship.side, 16)})"
        yield from ((f"{name}: {what}", command) for what, command in launches_of(ship, battle.rules))


def launches_in(command: Command) -> list[Command]:
    """One for each group or marker that it launches."""
    if isinstance(command, Together):
        return [launch for part in command.commands for launch in launches_in(part)]
    if isinstance(command, Launch):
        return [Launch(command.ship, (group,)) for group in command.groups or ()]
    return [command] if isinstance(command, UseSystem) else []


class LaunchDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, ticked: Collection[Command] = ()) -> None:
        super().__init__(parent, battle, "Launch", "Launch", (42, 34))
        self._ready = list(ready_to_launch(battle))
        self.list = named("Ready to launch", QListWidget())
        self.list.setItemDelegate(WholeRowTicks(self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for text, launch in self._ready:
            state = Qt.CheckState.Checked if launch in ticked else Qt.CheckState.Unchecked
            QListWidgetItem(text, self.list).setCheckState(state)
        self.list.setCurrentRow(0)
        shortcuts = line_up()
        for text, kind in (("All &fighters", Launch), ("All &missiles and bolts", UseSystem)):
            tick = button()
            tick.setText(text)  # with its key marked
            tick.setEnabled(any(isinstance(command, kind) for _, command in self._ready))
            tick.clicked.connect(partial(self._tick_all, kind))
            shortcuts.addWidget(tick)
        self.set_body(line_up(self.list, shortcuts, down=True))
        self.list.itemChanged.connect(self.refresh)
        self.list.setFocus()
        self.refresh()

    def command(self) -> Command:
        ticked = [
            each
            for row, (_, each) in enumerate(self._ready)
            if self.list.item(row).checkState() == Qt.CheckState.Checked
        ]
        if not ticked:
            raise Unfinished(
                "Tick what is launched." if self._ready else "No ship has anything ready to launch."
            )
        groups: dict[int, tuple[int, ...]] = {}
        for each in ticked:
            if isinstance(each, Launch):
                groups[each.ship] = groups.get(each.ship, ()) + (each.groups or ())
        launches = (Launch(ship, numbers) for ship, numbers in groups.items())
        return together((*launches, *(each for each in ticked if isinstance(each, UseSystem))))

    def foresee(self) -> Preview:
        launches = launches_in(command := self.command())
        groups, others = (sum(isinstance(each, kind) for each in launches) for kind in (Launch, UseSystem))
        text = f"Launches {counted(groups, 'fighter group')} and {counted(others, 'marker')}."
        return Preview(text, dry_run(self.battle, command).warnings)

    def _tick_all(self, kind: type) -> None:
        for row, (_, command) in enumerate(self._ready):
            if isinstance(command, kind):
                self.list.item(row).setCheckState(Qt.CheckState.Checked)
