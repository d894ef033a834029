"""A new user builds a fleet, changes it next week, plays it, and takes its survivors into a second game.

Run as a module, this plays the story and prints each click and key, so that they can be played to a built program.
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from offcourse.files.battle.history import History
from offcourse.files.fleets.importing import import_file
from offcourse.rules.turn.score import points_by_side, series_points
from offcourse.ui.fleets.picking.fleet_tree import Column
from offcourse.ui.shell import app
from tests.ui.conftest import Referee


def build_a_fleet(user):
    user.click_button("New fleet")
    user.type("Home Fleet")
    panes = user.controls.fleets.editor.panes
    user.fill(panes.form.name, "Warspite")
    user.fill(panes.form.points, "400")
    for stepper in (panes.form.hull, panes.form.hull, panes.form.outer, panes.form.inner):
        user.click(stepper.more)
    user.add_system(panes.systems, "Guns", "Beam-3")
    user.click(panes.inspector.arcs, QPoint(20, panes.inspector.arcs.height() // 3))
    user.click_button("Mirror")
    user.add_system(panes.systems, "Defence", "PDS")
    user.click_button("New ship")
    user.type("Wren")
    user.fill(panes.form.points, "60")
    user.click(panes.form.quantity.more)
    user.click_button("‹ Home")


def change_it_and_play(user):
    user.click_button("Edit")
    panes = user.controls.fleets.editor.panes
    user.click_symbol(panes.sheet, 2)
    user.click_button("Remove")
    user.click(panes.form.thrust.more)
    user.click_button("Delete ship")
    user.click_button("Undo")
    user.click_button("Play with this fleet")
    picker = user.dialog.picker
    user.click_tab(picker.tabs, "Red")
    user.click_item(picker.tree, picker.tree.topLevelItem(0))
    user.click_item(picker.tree, picker.tree.topLevelItem(2), Column.MORE)
    user.fill(user.dialog.name, "Thistle run")
    user.click_button("Start battle")
    for row, damage in ((0, "4"), (1, "99")):
        user.click_cell(row, "name")
        user.click_button("Damage")
        user.type(damage)
        user.click_button("Apply")
    user.click_button("Score and result")
    user.click_button("Award")
    user.click_button("End the battle")
    user.click_button("Next game")
    user.click_choice(user.dialog.sides["Home Fleet"], "Systems and half the hull")
    user.click_button("Start the next game")


SITTINGS = (build_a_fleet, change_it_and_play)


def check_what_is_left_in(home):
    warspite, *wrens = import_file(home / "Library" / "Home Fleet.ocfleet").fleets[0].ships
    assert [each.name for each in wrens] == ["Wren 1", "Wren 2"]
    assert [set(each.arcs) for each in warspite.design.systems[:-1]] == [{"F", "FS"}, {"FP", "F"}]
    assert warspite.design.thrust == 5
    assert warspite.hull_left == 12
    assert warspite.number == 0
    first, second = (History.open(home / f"Thistle run{game}.ocbattle").battle for game in ("", ", game 2"))
    assert first.ended
    assert [(each.name, each.hull_left) for each in second.ships_of("Home Fleet")] == [
        ("Warspite", 11),
        ("Wren 2", 10),
    ]
    assert points_by_side(second) == {"Home Fleet": 0, "Basalt Combine": 0}
    assert series_points(second) == {"Home Fleet": 50, "Basalt Combine": 400 // 4 + 60}


class Recorder(Referee):
    def note(self, *step):
        print(json.dumps([(self.dialog or self.window).windowTitle(), *step]))

    def click(self, widget, point=None, *modifier):
        point = point.toPoint() if hasattr(point, "toPoint") else point or widget.rect().center()
        self.note("click", (self.dialog or self.window).mapFromGlobal(widget.mapToGlobal(point)).toTuple())
        super().click(widget, point, *modifier)

    def type(self, text):
        self.note("type", text)
        super().type(text)

    def press(self, *chords):
        self.note("press", *(chord.lower() for chord in chords))
        super().press(*chords)

    def settle(self):
        QTest.qWait(60)  # for the window manager
        super().settle()


if __name__ == "__main__":
    application = app.application()
    recorder = Recorder(None, Path(sys.argv[1]), [], size=None)
    SITTINGS[int(sys.argv[2])](recorder)
    recorder.leave()
