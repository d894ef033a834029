"""A fleet file, open in the window."""

from functools import partial

from PySide6.QtCore import QSignalBlocker

from offcourse.files import disk
from offcourse.files.fleets.document import FleetDocument
from offcourse.files.readers.values import clean
from offcourse.play.editing.workbench import NEW_FLEET
from offcourse.play.messages.summaries import fleet_told
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.setup.arrivals import add_fleets
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.document_page import DocumentPage
from offcourse.ui.fleets.editor.panes import EditorPanes
from offcourse.ui.kit.buttons import button, relabel


class EditorPage(DocumentPage):
    KIND = "fleet"
    document: FleetDocument

    def __init__(self, document: FleetDocument, settings: Settings) -> None:
        super().__init__(document, settings)
        self.panes, self.repair = EditorPanes(document.content, settings), button("Repair all damage")
        self.sources = self.panes.sources
        relabel(self.play, "Play with this fleet")
        self.name.setText(document.content.name)
        self.name.setCursorPosition(0)
        self.lay_out(self.panes, self.repair)
        self.setFocusProxy(self.panes.list)
        self.setTabOrder(self.panes.delete, self.name)  # so that the ship's name comes next
        self.name.textEdited.connect(self._rename)
        self.panes.changed.connect(self.save)
        self.repair.clicked.connect(self._repair)
        self.refresh()

    @property
    def content(self) -> Fleet:
        return self.panes.bench.fleet

    @property
    def as_a_battle(self) -> Battle:
        return add_fleets(Battle(), [self.content], lambda warning: None)

    def undo_change(self) -> None:
        self.panes.undo()

    def redo_change(self) -> None:
        self.panes.redo()

    def finish_typing(self) -> None:
        self.panes.finish_typing()

    def start_again(self) -> None:
        with QSignalBlocker(self.panes):
            self.panes.apply(partial(self.panes.bench.start_again, self.document.content), afresh=True)

    def refresh(self) -> None:
        fleet, bench = self.content, self.panes.bench
        self.sum_up(fleet_told(fleet.ships))
        if (clean(self.name.text()) or "Fleet") != fleet.name:
            self.name.setText(fleet.name)
        self.undo.setEnabled(bench.can_undo)
        self.redo.setEnabled(bench.can_redo)
        self.repair.setVisible(any(ship.is_marked for ship in fleet.ships))

    def put_away(self) -> None:
        self.finish_typing()
        self.document.close(NEW_FLEET)
        if disk.is_file(self.document.path):
            self.settings.remember_fleet(self.document.path)

    def _rename(self, name: str) -> None:
        self.panes.apply(partial(self.panes.bench.rename, name))

    def _repair(self) -> None:
        self.panes.apply(self.panes.bench.repair, afresh=True)
