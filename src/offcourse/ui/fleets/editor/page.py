"""A fleet file, open in the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from offcourse.files import disk
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.document import FleetDocument
from offcourse.files.readers.values import clean
from offcourse.play.editing.workbench import NEW_FLEET
from offcourse.play.messages.summaries import fleet_told
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.arrivals import add_fleets
from offcourse.ui.desk.pages import Page
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.editor.panes import EditorPanes
from offcourse.ui.kit import messages
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.plain_text import tooltip


class EditorPage(Page):
    def __init__(self, document: FleetDocument, settings: Settings) -> None:
        super().__init__()
        self.document, self._settings = document, settings
        self._given_up = False  # the user has chosen to leave it unsaved
        self.panes = EditorPanes(document.fleet, settings)
        self.home, self.play = button("‹ Home"), button("Play with this fleet", look="accent")
        self.name = named("Fleet name", QLineEdit(document.fleet.name, maxLength=limits.NAME))
        self.name.setCursorPosition(0)
        self.name.setProperty("scale", "heading")
        self.about, self.news = (
            filling(elided_label(ink="quiet")),
            label(ink="warning", bold=True, wraps=True),
        )
        self.undo, self.redo, self.repair = button("Undo"), button("Redo"), button("Repair all damage")
        self.print, self.copy = button("Print…"), button("Save a copy…")
        tools = (self.repair, self.undo, self.redo, self.print, self.copy, self.play)
        header = line_up(self.home, self.name, self.about, *tools, spacing=6)
        header.setStretch(1, 3)
        header.setStretch(2, 3)
        layout = line_up(header, self.news, self.panes, down=True, margin=10)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.panes.list)
        self.name.textEdited.connect(self._rename)
        self.panes.changed.connect(self._save)
        for tool, slot in zip(
            tools,
            (self._repair, self.panes.undo, self.panes.redo, self.print_out, self.save_a_copy),
            strict=False,
        ):
            tool.clicked.connect(slot)
        self.tell("")
        self._show()

    @property
    def fleet(self) -> Fleet:
        return self.panes.bench.fleet

    def finish(self) -> bool:
        self.panes.finish_typing()
        if self.document.trouble:
            self._save()
        return self._given_up or not self.document.trouble

    def leave(self, then: Callable[[], object]) -> None:
        def give_up() -> None:
            self._given_up = True
            then()

        if self.finish():
            then()
        else:
            choices = {"Save a copy…": self.save_a_copy, "Leave it unsaved": give_up}
            messages.ask(self, f"This fleet is not saved. {self.document.trouble}", choices)

    def put_away(self) -> None:
        self.panes.finish_typing()
        self.document.close(NEW_FLEET)
        if disk.is_file(self.document.path):
            self._settings.remember_fleet(self.document.path)

    def pick_up(self) -> None:
        if self.document.changed_elsewhere and not self.document.trouble:
            self._reload()

    def _reload(self) -> None:
        """Undo brings back what was here before."""
        try:
            self.document = FleetDocument(self.document.path, self._settings.library)
        except Refusal as refusal:
            self.tell(
                f"Another program has changed the file. {refusal} Your next change will be saved beside it."
            )
            return
        with QSignalBlocker(self.panes):
            self.panes.apply(partial(self.panes.bench.start_again, self.document.fleet), afresh=True)
        self.tell(
            f"Another program has changed {self.document.path.name}. This is its version, and Undo brings yours back."
        )
        self._show()

    def tell(self, news: str) -> None:
        say(self.news, f"⚠ {news}")
        self.news.setVisible(bool(news))

    def save_a_copy(self) -> None:
        self.panes.finish_typing()
        suggestion = self._settings.home / f"{disk.file_stem(self.fleet.name)}{fleet_file.SUFFIX}"
        messages.choose_new_file(self, "Save a copy", suggestion, "Off Course fleet", self._copy_to)

    def _copy_to(self, path: Path) -> None:
        fleet_file.save_fleet(path, self.fleet)
        if self.document.trouble or path.absolute() == self.document.path:  # then carry on in the copy
            self.document = FleetDocument(path, self._settings.library)
            self._settings.remember_fleet(self.document.path)
            self.tell("")
            self._show()
        say(self.panes.note, f"✓ A copy is saved as {path}", "good")

    def _save(self) -> None:
        had_trouble, news = self.document.trouble, self.document.save(self.fleet)
        if news or had_trouble:
            self.tell(news)
        self._show()

    def _show(self) -> None:
        fleet, bench = self.fleet, self.panes.bench
        say(
            self.about, f"{fleet_told(fleet.ships)} · {'⚠ Not saved' if self.document.trouble else '✓ Saved'}"
        )
        self.about.setToolTip(tooltip(str(self.document.path)))
        if (clean(self.name.text()) or "Fleet") != fleet.name:
            self.name.setText(fleet.name)
        self.undo.setEnabled(bench.can_undo)
        self.redo.setEnabled(bench.can_redo)
        self.repair.setVisible(any(ship.is_marked for ship in fleet.ships))

    def _rename(self, name: str) -> None:
        self.panes.apply(partial(self.panes.bench.rename, name))

    def _repair(self) -> None:
        self.panes.apply(self.panes.bench.repair, afresh=True)

    def print_out(self) -> None:
        from offcourse.ui.share.printing.print_dialog import PrintDialog

        self.panes.finish_typing()
        PrintDialog(
            self, add_fleets(Battle(), [self.fleet], lambda warning: None), self._settings.home
        ).open()
