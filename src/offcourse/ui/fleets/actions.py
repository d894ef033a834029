"""Importing, building, editing and exporting fleets, and fleet files that are opened or dropped."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.files import disk
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.editions import Rules
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Pages
from offcourse.ui.fleets.document_page import DocumentPage
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works

if TYPE_CHECKING:
    from offcourse.files.fleets.document import FleetDocument
    from offcourse.files.fleets.importing import Imported
    from offcourse.ui.desk.control import MakeDialog
    from offcourse.ui.fleets.editor.editor_dialog import SideEditor
    from offcourse.ui.fleets.importing.sources import FleetSources


class FleetActions(Control):
    battle_wanted = Signal(object)  # an Imported, with the fleets to start from
    reinforcements_wanted = Signal(object)  # an Imported, with the fleets to pick from
    home_wanted = Signal()

    def __init__(self, desk: Desk, window: QWidget, pages: Pages) -> None:
        super().__init__(desk, window)
        self._pages = pages

    def menu_items(self) -> MenuItems:
        anywhere = Works.ON_ANY_PAGE
        return [
            Item(Section.NEW_SHIPS, 10, "import", "&Import from a file…", self.browse, "Ctrl+I", anywhere),
            Item(Section.NEW_SHIPS, 40, "build_fleet", "&Build a new fleet", self.build, "Ctrl+B", anywhere),
            Item(Section.FLEETS, 10, "edit_fleet", "&Edit this ship's fleet…", self.edit, "Ctrl+E"),
            Item(Section.FLEETS, 20, "export", "E&xport a fleet…", self.export),
            Item(Section.FLEETS, 30, "template", "Spreadsheet &template…", self.template, works=anywhere),
        ]

    def dialog_for(self, command: Command, battle: Battle) -> "MakeDialog | None":
        from offcourse.play.editing.revision import as_edited

        edited = as_edited(command, battle)
        return partial(self._editor_of_a_side, battle, *edited) if edited else None

    @property
    def editor(self) -> DocumentPage | None:
        """The page of a fleet or a scenario, while it is on show."""
        return front if isinstance(front := self._pages.front, DocumentPage) else None

    @property
    def sources(self) -> "FleetSources":
        return self.editor.sources if self.editor else self._sources_for_play

    @cached_property
    def _sources_for_play(self) -> "FleetSources":
        from offcourse.ui.fleets.editor.editable_sources import EditableSources

        sources = EditableSources(self.window, self.desk.settings, self._take)
        sources.rules = lambda: self.desk.battle.rules if self._pages.in_battle else Rules()
        return sources

    def browse(self) -> None:
        self.sources.browse()

    def paste(self) -> None:
        self.sources.paste()

    def build(self) -> None:
        from offcourse.play.editing.workbench import NEW_FLEET

        self.open_as_new(NEW_FLEET)
        if editor := self.editor:
            editor.name.setFocus()
            editor.name.selectAll()

    def open_files(self, paths: Sequence[Path]) -> None:
        """One of our own fleet files is a document to edit. Anything else is ships to use."""
        from offcourse.files.fleets.importing import is_own_fleet

        use, edit = partial(self.sources.from_files, paths), partial(self.open_document, paths[0])
        if len(paths) > 1 or not is_own_fleet(paths[0]) or (self.editor and self.editor.TAKES_FLEET_FILES):
            use()
        elif self._pages.in_battle:
            question = f"Do you want to bring {paths[0].stem} into this battle, or edit its file?"
            messages.ask(self.window, question, {"Bring it in": use, "Edit it": edit})
        else:
            edit()

    def open_document(self, path: Path) -> None:
        from offcourse.files.fleets.document import FleetDocument

        self._show_document(partial(FleetDocument, path, self.desk.settings.library))

    def open_as_new(self, fleet: Fleet) -> None:
        from offcourse.files.fleets.document import FleetDocument

        self._show_document(partial(FleetDocument.create, self.desk.settings.library, fleet.name, fleet))

    def edit(self) -> None:
        ship = self.desk.ship
        ships = sorted(self.desk.battle.ships_of(ship.side), key=lambda each: each.number) if ship else []
        fleet = Fleet(ship.side if ship else "New fleet", tuple(ships))
        self._open_editor(fleet, fleet)

    def export(self) -> None:
        from offcourse.ui.fleets.export_dialog import ExportDialog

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

    def _take(self, imported: "Imported") -> None:
        if self._pages.in_battle:
            self.reinforcements_wanted.emit(imported)
        else:
            self.battle_wanted.emit(imported)

    def _show_document(self, open_it: Callable[[], "FleetDocument"]) -> None:
        from offcourse.ui.fleets.editor.page import EditorPage

        def show() -> None:
            editor = EditorPage(open_it(), self.desk.settings)
            editor.play.clicked.connect(self._play_with_the_fleet)
            editor.home.clicked.connect(self.home_wanted)
            self._pages.show_page(editor)

        self._pages.leave(partial(messages.attempt, self.window, show))

    def _play_with_the_fleet(self) -> None:
        from offcourse.files.fleets.importing import Imported

        if editor := self.editor:
            editor.finish()
            self.battle_wanted.emit(Imported([editor.content], []))

    def _open_editor(self, side: Fleet, draft: Fleet) -> None:
        editor = self._editor_of_a_side(self.desk.battle, side, draft, self.window)
        editor.commanded.connect(partial(self._revise, side, editor))
        editor.open()

    def _editor_of_a_side(self, battle: Battle, side: Fleet, draft: Fleet, parent: QWidget) -> "SideEditor":
        from offcourse.ui.fleets.editor.editor_dialog import SideEditor

        editor = SideEditor(parent, self.desk.settings, battle.rules, side, draft)
        editor.select_ship(self.desk.ship.id if self.desk.ship else 0)
        return editor

    def _revise(self, side: Fleet, editor: "SideEditor", command: Command) -> None:
        if refusal := self.desk.submit(command, self.desk.chosen_roller()):
            back = partial(self._open_editor, side, editor.fleet())
            messages.ask(self.window, str(refusal), {"Back to the editor": back})
