"""Every screen, on small displays and in large text, with long names."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QApplication

from offcourse.phones import LOOPBACK
from offcourse.phones.requests import AskToJoin
from offcourse.play.requests.pace import StopAt
from offcourse.play.rollers import program_dice
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import scrolling
from offcourse.ui.shell.self_test import DIALOGS
from tests.support import convention_ships, ship
from tests.ui.clipping import LONG, faults_in

# What is left for the window, and the size of text.
DISPLAYS = {
    "1366x768": ((1366, 705), 100),
    "1920x1080 scaled 1.5": ((1280, 650), 100),
    "150% text": ((1366, 705), 150),
}
IN_BATTLE = ("‹ Home", "Damage", "Fire", "Next", "Undo", "Dice", "Log")
ROLLING = ("Take back", "Roll", "Later")


def fleets():
    """Twenty-four ships, of which the first is as large as any in the books."""
    ships = list(convention_ships())
    systems = (
        "6 Beam-3 (FP F FS), 4 Beam-2 (AP FP F), 2 Pulse torpedo (F), 8 PDS, 5 FC, 2 Screen, 4 Hangar, FTL"
    )
    ships[0] = ship(
        120, number=1, side=ships[0].side, mass=300, armour="12+8", thrust=8, velocity=9, systems=systems
    )
    return [
        replace(
            each,
            name=f"{LONG} Indefatigable {each.name}",
            side=f"{LONG} {each.side}",
            player=f"{LONG} {each.player}",
        )
        for each in ships
    ]


def screens(user):
    """Each step leaves a screen on show, and names it and the buttons that it must have."""
    yield "a new battle", (*IN_BATTLE, "Seal orders")
    user.desk.act(StopAt(int(time.time()) + 3600))
    user.click_button("Seal orders")
    yield "passing the laptop", ("I am", "Back", "Next")
    user.click(list(user.window.pages.front.buttons.values())[1])
    user.type("P9")
    yield "a player's own orders", ("Same for", "Next ship", "Seal, and", "Cancel")
    user.press("Esc", "Esc")
    user.type("/phase move\n")
    yield "the move, with no orders", (*IN_BATTLE, "Paper orders", "Move ships")
    user.click_button("Paper orders")
    user.fill(user.controls.battle.orders.pad_control.pad.field, "ROLL FTL")
    yield "the order pad", ("Same for", "Done", "Next ship", "Overrule")
    user.click_button("Done")
    yield "an order given", IN_BATTLE
    user.type("1 o -\n/move\n")
    yield "the moves", (*IN_BATTLE, "Back to the ships")
    user.choose("log")
    yield "the moves in the log", ("Change",)
    user.dialog.done(0)
    user.settle()
    user.type("/phase fire\n23 99\n")
    user.press("Ctrl+D")
    user.type("1 f 21 6 f\n")
    yield "beam dice", ("Take back", "Roll", "Cancel", "4", "5", "6", "None scored")
    user.type("0")
    yield "torpedoes", ("Hit, then 1", "Hit, then 6", "No hit")
    user.type("01 sap20 60\n")
    yield "a check", (*ROLLING, *"123456", "No system failed")
    user.type("6666")
    user.type("0\n6")
    yield "a direction", ROLLING
    user.type("2")
    if user.controls.battle.dice.asking:
        yield "the d12", ROLLING
        user.type("5")
    yield "a knock", (*IN_BATTLE, "Take back")
    user.type(f"/objective {user.desk.battle.sides[0].name} 100 protect 1,2\n1 count Shields 12\n")
    for action in (*DIALOGS, "reset", "counters", "roll_dice", "hazard"):
        user.choose(action)
        yield action, ()
        user.dialog.done(0)
        user.settle()
    form = user.choose("briefings").form
    for name, opener in (("an objective", next(iter(form.sides.values())).add), ("a reminder", form.remind)):
        user.click(opener)
        yield name, ("Keep it",)
        user.press("Esc")
    user.press("Esc")
    user.choose("launch")
    user.click_button("All &fighters")
    user.click_button("Launch")
    user.choose("board")
    for row in user.dialog.rows:
        row.target.setCurrentIndex(1)
    yield "the board", ("Roll", "Launch", "More")
    user.desk.set_table_rolls(False)
    user.desk.roller = program_dice(1)
    user.click(user.dialog.go)
    user.view.results.rows.expandAll()
    yield "the board's rows", (*IN_BATTLE, "Back to the ships")
    user.choose("stop_at")
    yield "the time to stop", ("Set it",)
    user.dialog.done(0)
    phones = user.controls.phones.session
    phones.turn_on(LOOPBACK.ip, 0)
    table = phones.server.phones
    table.answer(table.seating.join, AskToJoin(table.players[0]))
    yield "a phone that asks to join", (*IN_BATTLE, "Yes", "Phones")
    user.choose("phones")
    yield "the seats", ("Yes", "Free this seat", "Turn phones off")
    user.click_button("Turn phones off")
    user.choose("replay")
    yield "a replay", ()
    user.press("Esc")
    user.choose("save_scenario")
    user.click_button("As it is now")
    user.click_button("Open it")
    page = user.window.pages.front
    user.click_item(page.picker.picks, page.picker.picks.topLevelItem(0), 3)
    user.click_choice(page.ship.starts, "In reserve")
    for tab in ("Forces", "Briefings", "Rules"):
        user.click_tab(page.tabs, tab)
        yield f"a scenario's {tab}", ("‹ Home", "Undo", "Print", "Play")
    user.choose("lesson")
    yield "the lesson", (*IN_BATTLE, "Skip")
    user.choose("home")
    yield "home", ("New battle", "New scenario", "New fleet", "Continue")
    QGuiApplication.clipboard().setText(f"Hello all!\n{LONG} Wren: mass 60, hull 18, 2 C2")
    user.choose("paste")
    yield "a pasted text", ("Take", "Open in the editor")
    user.dialog.done(0)
    user.choose("build_fleet")
    yield "the editor", ("‹ Home", "New ship", "Play")


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
@pytest.mark.parametrize("display", DISPLAYS)
def test_nothing_is_clipped_or_missing(start, monkeypatch, display, movement):
    room, percent = DISPLAYS[display]
    available = SimpleNamespace(availableSize=lambda: QSize(room[0], room[1] + 30))
    monkeypatch.setattr(Dialog, "screen", lambda dialog: available)
    user, faults = start(*fleets(), movement=movement), []
    user.controls.appearance.set_text_size(percent)
    user.window.resize(*room)
    for name, wanted in screens(user):
        for _ in range(4):  # layouts that wrap take several rounds
            QApplication.processEvents()
        screen = user.dialog or user.window
        buttons = [each.text() for each in screen.findChildren(QAbstractButton) if each.isVisible()]
        missing = [
            f"no button {text}" for text in wanted if not any(each.startswith(text) for each in buttons)
        ]
        faults += [f"{name}: {fault}" for fault in (*faults_in(screen, room), *missing)]
    assert not faults, "\n".join(faults)


def test_the_search_for_faults_finds_them(referee):
    stray = label("Words that do not fit")
    stray.setParent(referee.window)
    stray.setGeometry(10, 200, 30, 30)
    stray.show()
    referee.view.table.setColumnWidth(1, 12)
    wide = scrolling(label("W" * 200))
    wide.setParent(referee.window)
    wide.show()
    referee.settle()
    found = {fault.partition(":")[0] for fault in faults_in(referee.window, (800, 600))}
    assert found >= {"too narrow", "cut short", "scrolls sideways", "larger than the display"}


@pytest.mark.parametrize("entry", ["", "/move\n", "1 50\n"])
def test_all_24_ships_show_at_once(start, entry):
    user = start(*fleets(), movement="vector")
    user.window.resize(*DISPLAYS["1366x768"][0])
    user.program_will_roll("6 " * 40)
    user.type(entry)
    user.press("Esc")
    assert (user.view.table.ships.rowCount(), user.view.table.verticalScrollBar().maximum()) == (24, 0)


def test_hull_rows_do_not_wrap_in_the_largest_text(start):
    user = start(*fleets())
    user.controls.appearance.set_text_size(200)
    user.settle()
    assert len({mark.top for mark in user.view.panel.sheet.sheet.marks if mark.kind == "hull"}) == 4
