"""Every control, and the menus that reach them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QIcon, QKeySequence
from PySide6.QtWidgets import QMenu

from offcourse.files import bundle
from offcourse.ui.battle.by_hand.panel_edits import ShipEdits
from offcourse.ui.battle.entry.actions import EntryControl, KeyRouter, RollControl
from offcourse.ui.battle.log.actions import StepActions
from offcourse.ui.battle.turn.actions import PlayActions
from offcourse.ui.desk.control import Control
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.kit import theme
from offcourse.ui.kit.menu_style import make_roomy
from offcourse.ui.share.screen.actions import ViewActions
from offcourse.ui.shell.action_ids import ActionId as Id
from offcourse.ui.shell.application import Application
from offcourse.ui.shell.main_window import MainWindow, MenuId
from offcourse.ui.start.home.actions import HomeActions
from offcourse.ui.start.opening.actions import BattleActions
from offcourse.ui.start.result.actions import ResultActions

if TYPE_CHECKING:
    from offcourse.ui.share.phones.session import PhoneActions
    from offcourse.ui.start.scenarios.lesson_guide import LessonGuide


class Item(NamedTuple):
    label: str
    slot: Callable[[], object]
    keys: str = ""  # alternatives are split by "; "
    always: bool = False  # it works on every page


_Row = tuple[Id, Item] | QMenu | None  # None is a separator

_IN_A_REPLAY = {
    Id.HOME,
    Id.REPLAY,
    Id.LOG,
    Id.SCORE,
    Id.PLAYERS_SCREEN,
    Id.LARGER_TEXT,
    Id.SMALLER_TEXT,
    Id.OPEN,
    Id.SAVE,
    Id.QUIT,
    Id.MANUAL,
    Id.KEYS,
    Id.ABOUT,
}


class Controls(Control):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.entry, self.roll = EntryControl(window), RollControl(window)
        self.keys, self.edits = KeyRouter(window, self.entry, self.roll), ShipEdits(window)
        self.play, self.fleets, self.options = PlayActions(window), FleetActions(window), ViewActions(window)
        self.battles, self.steps = BattleActions(window, self.fleets), StepActions(window)
        self.results = ResultActions(window, self.battles)
        self.home = HomeActions(window, self.battles, self.fleets, self.results)
        self.edits.ticks = self.roll.prompt.tick
        self.play.result_wanted.connect(self.results.show_result)
        self.phones: PhoneActions | None = None  # until they are first wanted
        self.view.phones.clicked.connect(self._open_phones)
        self._bookmark: tuple[str, int] | None = None  # in the manual
        self.lesson: LessonGuide | None = None
        self.desk.opened.connect(self._guide_the_lesson)
        self._guide_the_lesson()
        self.actions: dict[Id, QAction] = {}
        self._need_battle: set[Id] = set()
        for menu_id, rows in self._menus().items():
            for row in rows:
                self._add(window.menus[menu_id], row)
        for menu in window.findChildren(QMenu):
            menu.aboutToShow.connect(self._widen_menu)
        self.actions[Id.REAL_DICE].setCheckable(True)
        self.desk.changed.connect(self._enable)
        window.page_changed.connect(self._enable)
        self._enable()
        QGuiApplication.setWindowIcon(QIcon(str(bundle.resource("icons", "offcourse.svg"))))
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._look_for_changes)

    def start(self, paths: Sequence[Path]) -> None:
        self.desk.settle_in()
        if self.desk.has_open(Path(self.desk.settings.text("phones_on"))) and not self.desk.battle.ended:
            self.phone_actions().resume()
        if paths:
            self.battles.open_files(paths)
        if isinstance(app := QGuiApplication.instance(), Application):
            app.file_arrived.connect(self._open_arrivals, Qt.ConnectionType.QueuedConnection)
            self._open_arrivals()

    def manual(self) -> None:
        from offcourse.ui.help.dialogs import ManualDialog

        def keep_the_place() -> None:
            self._bookmark = dialog.bookmark

        dialog = ManualDialog(self.window)
        dialog.finished.connect(keep_the_place)
        dialog.open()
        if self._bookmark:
            dialog.return_to(*self._bookmark)

    def list_keys(self) -> None:
        from offcourse.ui.help.dialogs import KeysDialog

        KeysDialog(self.window, self.actions.values()).open()

    def about(self) -> None:
        from offcourse.ui.help.dialogs import AboutDialog

        AboutDialog(self.window).open()

    def phone_actions(self) -> "PhoneActions":
        from offcourse.ui.share.phones.session import PhoneActions

        self.phones = self.phones or PhoneActions(self.window, self.options)
        return self.phones

    def _open_arrivals(self) -> None:
        app = QGuiApplication.instance()
        if self.window.isVisible() and isinstance(app, Application) and (paths := app.take_files()):
            self.battles.open_files(paths)

    def _open_phones(self) -> None:
        self.phone_actions().open()

    def _say_yes(self) -> None:
        if self.phones:
            self.phones.say_yes()

    def _say_no(self) -> None:
        if self.phones:
            self.phones.say_no()

    def _take_over(self) -> None:
        if self.phones:
            self.phones.take_over()

    def _paste(self) -> None:
        (self.home if self.window.welcome else self.fleets).paste()

    def _menus(self) -> dict[MenuId, list[_Row]]:
        battles, fleets, play, options = self.battles, self.fleets, self.play, self.options
        steps, results = self.steps, self.results
        return {
            MenuId.BATTLE: [
                (Id.HOME, Item("Ho&me", self.home.go_home, "Alt+Home", always=True)),
                (Id.NEW_BATTLE, Item("&New battle…", battles.new, "Ctrl+N", always=True)),
                (Id.OPEN, Item("&Open…", battles.browse, "Ctrl+O", always=True)),
                battles.recent_menu,
                (Id.LESSON, Item("&Lesson battle", battles.lesson, always=True)),
                (Id.READY_BATTLE, Item("Ready battle of &24 ships", battles.convention, always=True)),
                (Id.RESET, Item("Reset for the next &group", battles.reset)),
                None,
                (Id.RULES, Item("R&ules…", play.rules)),
                (Id.LOG, Item("Log and corrections", steps.log, "L")),
                (Id.REPLAY, Item("Repla&y", steps.replay, "Ctrl+R")),
                (Id.PRINT, Item("&Print…", battles.print_out, "Ctrl+P", always=True)),
                None,
                (Id.SAVE, Item("&Save", battles.save, "Ctrl+S")),
                (Id.SAVE_ELSEWHERE, Item("Save &elsewhere…", battles.save_elsewhere, "Ctrl+Shift+S")),
                (Id.RESTORE, Item("Restore a &backup…", battles.restore)),
                (Id.SHOW_FILES, Item("Show my &files", battles.show_folder, always=True)),
                None,
                (Id.QUIT, Item("&Quit", self.window.close, "Ctrl+Q", always=True)),
            ],
            MenuId.FLEET: [
                (Id.IMPORT, Item("&Import from a file…", fleets.browse, "Ctrl+I", always=True)),
                (Id.PASTE, Item("&Paste ships", self._paste, "Ctrl+V", always=True)),
                (Id.LIBRARY, Item("&Reinforcements…", fleets.reinforce, "Ctrl+L")),
                (Id.BUILD_FLEET, Item("&Build a new fleet", fleets.build, "Ctrl+B", always=True)),
                None,
                (Id.EDIT_FLEET, Item("&Edit this ship's fleet…", fleets.edit, "Ctrl+E")),
                (Id.EXPORT, Item("E&xport a fleet…", fleets.export)),
                (Id.TEMPLATE, Item("Spreadsheet &template…", fleets.template, always=True)),
            ],
            MenuId.EDIT: [
                (Id.UNDO, Item("&Undo", self._undo, "Ctrl+Z")),
                (Id.REDO, Item("&Redo", self._redo, "Ctrl+Y; Ctrl+Shift+Z")),
                None,
                (Id.QUICK_ENTRY, Item("&Quick entry", self.entry.begin, "/")),
                (Id.FILTER, Item("&Filter ships", options.filter, "Ctrl+F")),
            ],
            MenuId.PLAY: [
                (Id.DAMAGE, Item("&Damage…", play.damage, "D")),
                (Id.FIRE, Item("&Fire…", play.fire, "F")),
                (Id.LAUNCH, Item("&Launch fighters and missiles…", play.launch, "Shift+B")),
                (Id.BOARD, Item("In flight: the &board…", play.open_board, "B")),
                (Id.STRIKE, Item("One missile or fighter &attack…", play.strike, "A")),
                (Id.MARK_FIRED, Item("Mark as fired", play.mark_fired, "Shift+F")),
                (Id.ROLL_CHECKS, Item("Roll waiting &checks", play.roll_checks, "C")),
                None,
                (Id.ORDERS, Item("Type &orders", play.orders, "O")),
                (Id.ORDER_PAD, Item("Order &pad", play.open_order_pad, "Shift+O")),
                (Id.INITIATIVE, Item("Roll &initiative", play.initiative, "I")),
                (Id.REVEAL, Item("Re&veal sealed orders", play.reveal)),
                (Id.MOVE, Item("&Move ships", play.move, "M")),
                (Id.REPAIRS, Item("&Repairs…", play.repairs, "R")),
                None,
                (Id.NEXT_PHASE, Item("&Next phase", play.next_phase, "N")),
                (Id.NEXT_TURN, Item("Next &turn", play.next_turn, "Shift+N")),
                options.clocks,
                None,
                (Id.REAL_DICE, Item("R&eal dice at the table", play.swap_dice, "Ctrl+D")),
                (Id.PHONES, Item("Players' p&hones…", self._open_phones, "P")),
                (Id.SAY_YES, Item("Say &yes to a phone", self._say_yes, "Y")),
                (Id.SAY_NO, Item("Say no to a phone", self._say_no, "Shift+Y")),
                (Id.TAKE_OVER, Item("Take over a phone'&s roll", self._take_over, "T")),
            ],
            MenuId.RESULT: [
                (Id.SCORE, Item("S&core and result", results.show_result, "Ctrl+K")),
                (Id.END_BATTLE, Item("End &the battle", results.end_battle)),
                (Id.NEXT_GAME, Item("Ne&xt game with the survivors…", results.next_game)),
                (Id.PDF_REPORT, Item("Battle report as P&DF…", results.report_pdf)),
                (Id.HTML_REPORT, Item("Battle report as &HTML…", results.report_html)),
            ],
            MenuId.VIEW: [
                (Id.PLAYERS_SCREEN, Item("&Players' screen", options.players_screen, "F5")),
                options.shown,
                None,
                options.seats,
                options.themes,
                options.sizes,
                (Id.LARGER_TEXT, Item("&Larger text", options.larger, "Ctrl++; Ctrl+=", always=True)),
                (Id.SMALLER_TEXT, Item("&Smaller text", options.smaller, "Ctrl+-", always=True)),
            ],
            MenuId.HELP: [
                (Id.MANUAL, Item("&Manual", self.manual, "F1", always=True)),
                (Id.KEYS, Item("&Keys", self.list_keys, "Ctrl+/", always=True)),
                (Id.ABOUT, Item("&About Off Course", self.about, always=True)),
            ],
        }

    def _add(self, menu: QMenu, row: _Row) -> None:
        if row is None:
            menu.addSeparator()
        elif isinstance(row, QMenu):
            menu.addMenu(row)
        else:
            action_id, item = row
            action = menu.addAction(item.label, item.slot)
            action.setShortcuts(QKeySequence.listFromString(item.keys) if item.keys else [])
            action.setAutoRepeat(False)
            self.actions[action_id] = action
            if not item.always:
                self._need_battle.add(action_id)

    def _guide_the_lesson(self) -> None:
        if self.desk.in_the_lesson and not self.lesson:
            from offcourse.ui.start.scenarios.lesson_guide import LessonGuide

            self.lesson = LessonGuide(self.window)

    def _undo(self) -> None:
        (self.window.editor.panes if self.window.editor else self.play).undo()

    def _redo(self) -> None:
        (self.window.editor.panes if self.window.editor else self.play).redo()

    def _widen_menu(self) -> None:
        if isinstance(menu := self.sender(), QMenu) and theme.em(menu) > theme.BASE_PIXELS:
            make_roomy(menu)

    def _enable(self) -> None:
        for action_id, action in self.actions.items():
            on_its_page = self.window.in_battle or action_id not in self._need_battle
            on_its_page |= self.window.editor is not None and action_id in (Id.UNDO, Id.REDO)
            action.setEnabled(on_its_page and (not self.desk.replay or action_id in _IN_A_REPLAY))
        self.actions[Id.REAL_DICE].setChecked(self.desk.table_rolls)

    def _look_for_changes(self) -> None:
        if QGuiApplication.focusWindow() is not self.window.windowHandle():
            return
        if self.window.in_battle:
            self.desk.pick_up()
        elif self.window.welcome:
            self.window.welcome.refresh_if_stale()
        else:
            self.fleets.pick_up()
