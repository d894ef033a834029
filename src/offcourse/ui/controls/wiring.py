"""Every control, and the menus that reach them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QFileOpenEvent, QGuiApplication, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu

from offcourse.files import bundle
from offcourse.ui.controls.base import Control
from offcourse.ui.controls.battle_actions import BattleActions
from offcourse.ui.controls.fleet_actions import FleetActions
from offcourse.ui.controls.play_actions import PlayActions
from offcourse.ui.controls.ship_edits import ShipEdits
from offcourse.ui.controls.typing_in import EntryControl, KeyRouter, RollControl
from offcourse.ui.controls.view_actions import ViewActions
from offcourse.ui.main_window import MainWindow
from offcourse.ui.painting import theme


class Item(NamedTuple):
    label: str
    slot: Callable[[], object]
    keys: str = ""  # alternatives are split by "; "
    always: bool = False  # it works with no battle open


class Controls(Control):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.entry, self.roll = EntryControl(window), RollControl(window)
        self.keys, self.edits = KeyRouter(window, self.entry, self.roll), ShipEdits(window)
        self.play, self.fleets, self.options = PlayActions(window), FleetActions(window), ViewActions(window)
        self.battles = BattleActions(window, self.fleets)
        self.actions: dict[str, QAction] = {}
        self._need_battle: list[QAction] = []
        for title, items in self._menus().items():
            for item in items:
                self._add(window.menus[title], item)
        for menu in window.findChildren(QMenu):
            menu.aboutToShow.connect(self._widen_menu)
        self.actions["Real dice at the table"].setCheckable(True)
        self.desk.changed.connect(self._enable)
        self._enable()
        QGuiApplication.setWindowIcon(QIcon(str(bundle.resource("icons", "offcourse.svg"))))
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._look_for_changes)
            if QGuiApplication.platformName() == "cocoa":  # only macOS hands over files as events
                app.installEventFilter(self)

    def start(self, paths: Sequence[Path]) -> None:
        self.desk.settle_in()
        if paths:
            self.battles.open_files(paths)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.battles.open_files([Path(event.file())])
        return False

    def manual(self) -> None:
        from offcourse.ui.dialogs.help import ManualDialog

        ManualDialog(self.window).open()

    def list_keys(self) -> None:
        from offcourse.ui.dialogs.help import KeysDialog

        KeysDialog(self.window, self.actions.values()).open()

    def about(self) -> None:
        from offcourse.ui.dialogs.help import AboutDialog

        AboutDialog(self.window).open()

    def _menus(self) -> dict[str, list[Item | QMenu | None]]:
        battles, fleets, play, options = self.battles, self.fleets, self.play, self.options
        return {
            "Battle": [
                Item("&New battle…", battles.new, "Ctrl+N", always=True),
                Item("&Open…", battles.browse, "Ctrl+O", always=True),
                battles.recent_menu,
                Item("&Lesson battle", battles.lesson, always=True),
                Item("Ready battle of &24 ships", battles.convention, always=True),
                Item("Reset for the next &group", battles.reset),
                None,
                Item("R&ules…", play.rules),
                Item("S&core", play.score, "Ctrl+K"),
                Item("Log", play.log, "L"),
                Item("&Print…", battles.print_out, "Ctrl+P", always=True),
                Item("Battle report as P&DF…", battles.report_pdf),
                Item("Battle report as &HTML…", battles.report_html),
                None,
                Item("&Save", battles.save, "Ctrl+S"),
                Item("Save &elsewhere…", battles.save_elsewhere, "Ctrl+Shift+S"),
                Item("Restore a &backup…", battles.restore),
                Item("Show my &files", battles.show_folder, always=True),
                None,
                Item("&Quit", self.window.close, "Ctrl+Q", always=True),
            ],
            "Fleet": [
                Item("&Import from a file…", fleets.browse, "Ctrl+I", always=True),
                Item("&Paste a link or cells", fleets.paste, "Ctrl+V", always=True),
                Item("&Library…", fleets.library, "Ctrl+L", always=True),
                Item("&Build a fleet…", fleets.build, "Ctrl+B", always=True),
                None,
                Item("&Edit this ship's fleet…", fleets.edit, "Ctrl+E"),
                Item("E&xport a fleet…", fleets.export),
                Item("Spreadsheet &template…", fleets.template, always=True),
            ],
            "Edit": [
                Item("&Undo", play.undo, "Ctrl+Z"),
                Item("&Redo", play.redo, "Ctrl+Y; Ctrl+Shift+Z"),
                None,
                Item("&Quick entry", self.entry.begin, "/"),
                Item("&Filter ships", options.filter, "Ctrl+F"),
            ],
            "Play": [
                Item("&Damage…", play.damage, "D"),
                Item("&Fire…", play.fire, "F"),
                Item("Missile or fighter &attack…", play.strike, "A"),
                Item("Mark as fired", play.mark_fired, "Shift+F"),
                Item("Roll waiting &checks", play.roll_checks, "C"),
                None,
                Item("Type &orders", play.orders, "O"),
                Item("Roll &initiative", play.initiative, "I"),
                Item("&Move ships", play.move, "M"),
                Item("&Repairs…", play.repairs, "R"),
                None,
                Item("&Next phase", play.next_phase, "N"),
                Item("Next &turn", play.next_turn, "Shift+N"),
                options.clocks,
                None,
                Item("R&eal dice at the table", play.swap_dice, "Ctrl+D"),
            ],
            "View": [
                Item("&Players' screen", options.players_screen, "F5"),
                options.shown,
                None,
                options.seats,
                options.themes,
                options.sizes,
                Item("&Larger text", options.larger, "Ctrl++; Ctrl+=", always=True),
                Item("&Smaller text", options.smaller, "Ctrl+-", always=True),
            ],
            "Help": [
                Item("&Manual", self.manual, "F1", always=True),
                Item("&Keys", self.list_keys, "Ctrl+/", always=True),
                Item("&About Off Course", self.about, always=True),
            ],
        }

    def _add(self, menu: QMenu, item: Item | QMenu | None) -> None:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, QMenu):
            menu.addMenu(item)
        else:
            action = menu.addAction(item.label, item.slot)
            action.setShortcuts(QKeySequence.listFromString(item.keys) if item.keys else [])
            action.setAutoRepeat(False)
            self.actions[item.label.replace("&", "").rstrip("…")] = action
            if not item.always:
                self._need_battle.append(action)

    def _widen_menu(self) -> None:
        if isinstance(menu := self.sender(), QMenu) and theme.em(menu) > theme.BASE_PIXELS:
            from offcourse.ui.painting.menu_style import make_roomy

            make_roomy(menu)

    def _enable(self) -> None:
        for action in self._need_battle:
            action.setEnabled(self.desk.game is not None)
        self.actions["Real dice at the table"].setChecked(self.desk.table_rolls)

    def _look_for_changes(self) -> None:
        if QGuiApplication.focusWindow() is self.window.windowHandle():
            self.desk.pick_up()
