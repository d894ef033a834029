"""`offcourse --self-test`: a short battle through the real window, and everything that trimming a build could break."""

import os
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QFontDatabase, QIcon, QImage, QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from offcourse.files import bundle
from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.fleets import fleet_file, library
from offcourse.files.fleets.importing import import_bytes, import_file
from offcourse.files.fleets.library import our_files
from offcourse.files.scenario_file import our_scenarios, read_scenario
from offcourse.phones import LOOPBACK
from offcourse.phones.web.self_check import fetch
from offcourse.play.rollers import ListedDice
from offcourse.rules.model.editions import Rules
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.settings import Settings
from offcourse.ui.help.contents import PAGES
from offcourse.ui.help.manual import Manual
from offcourse.ui.kit import theme
from offcourse.ui.share.phones.phones_dialog import code_for
from offcourse.ui.share.printing.battle_report import report_html, report_pdf
from offcourse.ui.share.printing.paper import pdf_bytes
from offcourse.ui.share.printing.print_dialog import PrintDialog
from offcourse.ui.shell import app
from offcourse.ui.shell.controls import Controls
from offcourse.ui.shell.main_window import MainWindow

DIALOGS = (
    "damage",
    "fire",
    "launch",
    "board",
    "strike",
    "repairs",
    "phones",
    "rules",
    "briefings",
    "score",
    "next_game",
    "log",
    "new_battle",
    "reinforcements",
    "edit_fleet",
    "export",
    "restore",
    "print",
    "manual",
    "keys",
    "about",
)


class Disagreement(Exception):
    pass


def expect(what: str, found: object, wanted: object = True) -> None:
    if found != wanted:
        raise Disagreement(f"{what}: expected {wanted!r}, found {found!r}")


def self_test(screenshot: Path | None) -> int:
    if sys.platform == "linux" and not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app.application()
    errors: list[BaseException] = []
    hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    try:
        with tempfile.TemporaryDirectory(prefix="offcourse é ", ignore_cleanup_errors=True) as folder:
            _run(Path(folder), screenshot)
    except Exception as error:
        errors.append(error)
    finally:
        sys.excepthook = hook
    for each in errors:
        print("".join(traceback.format_exception(each)), file=sys.stderr)
    print("Self-test FAILED." if errors else "Self-test passed.")
    return 1 if errors else 0


def _run(folder: Path, screenshot: Path | None) -> None:
    path = folder / "Convention game.ocbattle"
    fleet_action, _ = read_scenario(our_scenarios()[-1])
    History.create(path, replace(fleet_action, rules=Rules(movement="vector")))
    # Nine systems, the course die, the arrow and the tumble.
    desk = Desk(Settings(folder), ListedDice("5 2 1 3 4 2 1 2 6  4 5 5"))
    desk.settings.set("theme", "dark")
    window = app.open_window(desk, [path])
    try:
        window.resize(1366, 730)
        QApplication.processEvents()
        _play(window, screenshot)
        _fetch_a_seat(window)
        _open_everything(window)
        _check_resources(folder)
        played = desk.battle
    finally:
        window.close()
    reopened = History.open(path)
    expect("the reopened battle", reopened.battle == played)
    expect("its backup", backups.newest_good(path) is not None)
    reopened.undo()
    expect("the turn after an undo", reopened.battle.turn, 1)
    expect("the HTML report", "5 Halcyon is knocked off course" in report_html(reopened))
    expect("the PDF report", report_pdf(reopened)[:5], b"%PDF-")


def _play(window: MainWindow, screenshot: Path | None) -> None:
    """Halcyon has 3 armour and rows of 5, 5, 4 and 4, so 14 damage is one check on 4+."""
    desk = window.desk
    for entry in (
        "1 order TP1 MD2",
        "move",
        "initiative Red",
        "phase fire",
        "22 5 by 2",
        "3 1 by 23",
        "5 14 by 24",
    ):
        _type(window.view.entry.field, entry + "\r")
    ship = desk.ship
    if not ship or not desk.game:
        raise Disagreement("no ship is selected after a hit")
    expect("the ship that was hit", (ship.name, ship.damage.hull, ship.armour_left), ("Halcyon", 11, (0,)))
    expect("her systems", (ship.damage.lost, ship.thrust), ((0, 4), 3))
    expect("her course and facing", (ship.helm.course, ship.helm.facing), (30.0, 7))
    expect("the card", "5 Halcyon is knocked off course" in window.view.card.view.text())
    if screenshot:
        finish = time.monotonic() + 0.7
        _wait_for(lambda: time.monotonic() > finish)
        expect(f"saving {screenshot}", window.grab().save(str(screenshot)))
    _type(window.view.entry.field, "undo\r")
    expect("the hull after undo", [each.damage.hull for each in desk.battle.ships if each.id == ship.id], [0])
    _type(window.view.entry.field, "redo\rnext turn\r")
    expect("the turn", (desk.battle.turn, desk.save()), (2, True))


def _fetch_a_seat(window: MainWindow) -> None:
    (controls,) = window.findChildren(Controls)
    phones = controls.phones.session
    phones.turn_on(LOOPBACK.ip, 0)
    try:
        if not (server := phones.server):
            raise Disagreement("phones did not turn on")
        seat = server.phones.seating.seats["Blue 2"].secret
        with ThreadPoolExecutor(1) as phone:
            for name, wanted in (("state", b'"Halcyon"'), ("", b"main.js"), ("main.js", b"listen(")):
                answer = phone.submit(fetch, server.port, f"/{seat}/{name}")
                _wait_for(answer.done)
                expect(f"a seat's {name or 'page'}", wanted in answer.result())
        expect("the code to scan", code_for(server).width() > 20)
    finally:
        phones.turn_off()


def _open_everything(window: MainWindow) -> None:
    (controls,) = window.findChildren(Controls)
    for name in DIALOGS:
        _choose(window, name)
        dialogs = [
            each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()
        ]
        expect(f"dialogs opened by {name}", len(dialogs), 1)
        dialog = dialogs[0]
        if isinstance(dialog, Manual):
            for row, page in enumerate(PAGES):
                dialog.pages.setCurrentRow(row)
                expect(f"the manual's {page}", len(dialog.browser.toPlainText()) > 500)
            expect("its pictures", not QImage(str(bundle.manual_folder() / "pictures" / "home.png")).isNull())
        elif isinstance(dialog, PrintDialog):
            for what in ("all", "crib", "reference"):
                dialog.what.choose(what)
                expect(f"type in the PDF of {what}", b"/Font" in pdf_bytes(dialog.draw))
        dialog.grab()
        dialog.reject()
    _choose(window, "players_screen")
    expect(
        "the players' screen",
        controls.screen.screen is not None and not controls.screen.screen.grab().isNull(),
    )
    _choose(window, "new_scenario")
    expect("a scenario's page", controls.fleets.editor is not None and not window.grab().isNull())
    _choose(window, "build_fleet")
    expect("the editor", controls.fleets.editor is not None and not window.grab().isNull())
    _choose(window, "home")
    ours = len(our_scenarios()) + len(our_files())
    expect(
        "a card on the home page for each of ours, and the battle",
        controls.home.page and len(controls.home.page.cards),
        ours + 1,
    )


def _check_resources(folder: Path) -> None:
    expect("the font", theme.FAMILY in QFontDatabase.families())
    expect("the icon", not QIcon(str(bundle.resource("icons", "offcourse.svg"))).pixmap(32).isNull())
    expect("the licences", bundle.resource("licences", "LGPL-3.txt").is_file())
    shelves, problems = library.shelves(folder / "Library")
    expect("the library", (len(shelves), problems), (4, []))
    fleet_file.save_fleet(folder / "fleet.ocfleet", shelves[0].fleet)
    expect("a fleet file", import_file(folder / "fleet.ocfleet").fleets, [shelves[0].fleet])
    workbooks = ("workbook.xlsx", "workbook.ods", "chart-tab.xlsx", "comment.ods")
    for name in ("shipbuilder.json", "link.txt", "viewer.ftgame.json", *workbooks):
        ship = import_file(bundle.resource("self-test", name)).fleets[0].ships[0]
        expect(f"importing {name}", (ship.name, ship.design.hull), ("Wren", 7))
    for name, encoding in (("Éclair", "cp1252"), ("Éclair", "utf-16"), ("Стремительный крейсер", "cp1251")):
        ship = import_bytes(f"Name;Hull\r\n{name};7\r\n".encode(encoding)).fleets[0].ships[0]
        expect(f"importing {encoding}", ship.name, name)


def _choose(window: MainWindow, name: str) -> None:
    (action,) = window.findChildren(QAction, name)
    action.trigger()


def _type(widget: QWidget, text: str) -> None:
    for letter in text:
        key = Qt.Key.Key_Return if letter == "\r" else ord(letter.upper())
        QApplication.sendEvent(
            widget, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
        )
    QApplication.processEvents()


def _wait_for(condition: Callable[[], bool], seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        expect("the window appearing in time", time.monotonic() < deadline)
        QApplication.processEvents()
        time.sleep(0.005)
