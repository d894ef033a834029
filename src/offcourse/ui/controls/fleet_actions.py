"""The Fleet menu."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from offcourse.files import disk
from offcourse.rules.model.battle import Fleet
from offcourse.rules.setup.roster import AddFleets
from offcourse.ui.controls.base import Control
from offcourse.ui.dialogs import messages

if TYPE_CHECKING:
    from offcourse.ui.dialogs.fleet_sources import FleetSources


class FleetActions(Control):
    battle_wanted = Signal(object)  # fleets that have no battle to join

    @cached_property
    def sources(self) -> "FleetSources":
        from offcourse.ui.dialogs.fleet_sources import FleetSources

        sources = FleetSources(self.window, self.desk.settings)
        sources.obtained.connect(self._take)
        return sources

    def browse(self) -> None:
        self.sources.browse()

    def paste(self) -> None:
        self.sources.paste()

    def library(self) -> None:
        self.sources.from_library()

    def build(self) -> None:
        self.sources.build()

    def edit(self) -> None:
        ship = self.desk.ship
        ships = sorted(self.desk.battle.ships_of(ship.side), key=lambda each: each.number) if ship else []
        fleet = Fleet(ship.side if ship else "New fleet", tuple(ships))
        self._open_editor(fleet, fleet)

    def export(self) -> None:
        from offcourse.ui.dialogs.export import ExportDialog

        ship = self.desk.ship
        ExportDialog(
            self.window, self.desk.battle, self.desk.settings.home, ship.side if ship else None
        ).open()

    def template(self) -> None:
        from offcourse.files.fleets import library

        suggestion = self.desk.settings.home / "Fleet template.csv"
        messages.choose_new_file(
            self.window,
            "Save a spreadsheet to fill in",
            suggestion,
            "Spreadsheet",
            lambda path: disk.write_whole(path, library.template()),
        )

    def _take(self, fleets: list[Fleet]) -> None:
        if self.desk.game:
            self.desk.act(AddFleets(tuple(fleets)))
        else:
            self.battle_wanted.emit(fleets)

    def _open_editor(self, side: Fleet, draft: Fleet) -> None:
        from offcourse.ui.dialogs.fleet_editor import FleetEditor

        editor = FleetEditor(
            self.window, self.desk.settings, draft, "Apply to the battle", self.desk.battle.rules
        )
        editor.select_ship(self.desk.ship.id if self.desk.ship else 0)
        editor.edited.connect(partial(self._revise, side))
        editor.open()

    def _revise(self, side: Fleet, draft: Fleet) -> None:
        from offcourse.play.drafts import revision

        command = revision(side, draft)
        if command and (refusal := self.desk.submit(command, self.desk.chosen_roller())):
            messages.ask(
                self.window, str(refusal), {"Back to the editor": partial(self._open_editor, side, draft)}
            )
