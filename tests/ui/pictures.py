"""Takes the manual's pictures from the real program: `python -m tests.ui.pictures [FOLDER]`. It needs Chromium."""

import io
import json
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageOps, ImageQt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from offcourse.phones import LOOPBACK
from offcourse.play.rollers import program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.editions import Rules
from offcourse.ui.fleets.picking.fleet_tree import Column
from offcourse.ui.shell import app
from tests.phones.browsing import Player, chromium
from tests.support import ROOT, convention_fleets
from tests.ui.conftest import Referee

WINDOW = (1120, 660)
POST = """Here is my cruiser for Saturday.

Warspite (heavy cruiser)
Mass 80, hull 24, armour 4, thrust 4, FTL
2 Class-3 beams (FP F FS), 2 Class-2 beams, 3 PDS
2 fire controls, level-1 screen, 1 tea urn
"""


class Photographer(Referee):
    def __init__(self, folder, home, paths):
        super().__init__(None, home, paths, WINDOW)
        self.folder = folder
        self.controls.appearance.set_theme("light")

    def take(self, name, widget=None, size=None):
        widget = widget or self.dialog or self.window
        if size:
            widget.resize(*size)
        QTest.qWait(800)  # for the compass to swing, and the odds to be worked out
        self.keep(name, ImageQt.fromqpixmap(widget.grab()))

    def keep(self, name, picture):
        """In 256 colours, which is a third of the size."""
        few = ImageOps.expand(picture.convert("RGB"), 2, "grey").quantize(
            256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE
        )
        few.save(self.folder / f"{name}.png", optimize=True)


def before_a_game(user):
    user.take("home", size=(1120, 480))
    user.click_button("New battle")
    picker = user.dialog.picker
    for side, fleet in (("Red", 1), ("Blue", 0)):
        user.click_tab(picker.tabs, side)
        user.click_item(picker.tree, picker.tree.topLevelItem(fleet), Column.MORE)
    user.fill(picker.players, "Ann, Bo\t")
    picker.tree.topLevelItem(0).setExpanded(True)
    user.take("new-battle")
    user.dialog.done(0)
    user.settle()
    QGuiApplication.clipboard().setText("Blue:\n1 Halcyon CL\n2x Kestrel\nthree frigates")
    user.click_button("Paste or import")
    user.click_in_menu("Paste")
    user.take("classes")
    user.click_button("Cancel")
    QGuiApplication.clipboard().setText(POST)
    user.click_button("Paste or import")
    user.click_in_menu("Paste")
    user.take("pasting")
    user.click_button("Take 1 ship")
    user.click_button("Edit")
    user.click_symbol(user.controls.fleets.editor.panes.sheet, 1)
    user.take("editor", size=(1280, 660))


def giving_orders(user):
    user.type("1-3 seal -\n")
    user.click_button("Seal orders")
    user.click_button("I am Blue 2")
    user.type("P2 +1")
    user.take("order-pad")
    user.press("Esc", "Esc")
    user.type("1-3 seal\n")
    user.controls.phones.session.turn_on(LOOPBACK.ip, 0)
    server = user.controls.phones.session.server
    with ThreadPoolExecutor(1) as thread:
        taking = thread.submit(on_a_phone, server.url(server.phones.seating.seats["Blue 1"].secret))
        while not taking.done():
            user.settle()
            time.sleep(0.005)
    user.keep("phones", side_by_side(taking.result()))
    user.controls.phones.session.turn_off()


def on_a_phone(url):
    with chromium() as browser:
        player, pictures = Player(browser, url), []
        for taps, words in (
            ((), "check on 6"),
            (("Order", "Turn S1", "More: velocity"), "S1 +1"),
            (("Back", "Fire", "Target 24", "Range 18", "Arc F"), "odds are not shown"),
        ):
            player.tap(*taps)
            player.sees(words)
            pictures.append(Image.open(io.BytesIO(player.page.screenshot())))
    return pictures


def side_by_side(pictures, gap=24):
    width, height = pictures[0].size
    row = Image.new("RGB", ((width + gap) * len(pictures) - gap, height), "white")
    for n, picture in enumerate(pictures):
        row.paste(picture, (n * (width + gap), 0))
    return row


def fighting(user):
    user.type("7 launch\n/move\n/phase fire\n22 5 by 2\n3 1 by 23\n")
    user.press("B")
    user.type("24\t24\t25\t")
    user.take("board")
    user.desk.roller = program_dice(4)
    user.press("Return", "Down", "Down", "Space")
    user.take("rows")
    user.press("Ctrl+Z", "Esc")
    user.click_cell(0, "name")
    user.click_button("Fire")
    user.click(user.dialog.bands.buttons[18])
    user.take("fire")
    user.press("Esc")
    user.click_cell(4, "name")
    user.click_button("Damage")
    user.type("14")
    user.take("damage")
    user.press("Esc", "Ctrl+D")
    user.type("5 14 by 24\n")
    user.take("real-dice")
    user.type("521342126" + "4" + "1")  # nine systems, the knock die and its direction
    user.take("window", size=(1366, 730))
    user.choose("players_screen")
    user.take("players-screen", user.controls.screen.screen, (1024, 576))
    user.choose("players_screen")


def afterwards(user):
    user.type("/objective Blue 100 escape 3, 9\n3 leave\n")
    user.type("23 9 by 1\n")
    user.choose("log")
    user.take("log")
    user.press("Esc")
    user.choose("score")
    user.click_button("End the battle")
    user.take("result")
    user.click_button("Next game")
    user.take("next-game")


def preparing_a_scenario(user):
    while user.dialog:
        user.dialog.done(0)
    user.choose("home")
    user.from_the_menu_of("The ore convoy", "Read and change")
    page = user.window.pages.front
    user.fill(page.name, "The ore convoy\n")
    user.click_tab(page.picker.tabs, "Raiders")
    page.picker.picks.setCurrentItem(page.picker.picks.topLevelItem(4))
    user.take("scenario-forces", size=(1280, 660))
    user.click_tab(page.tabs, "Briefings")
    user.take("objectives")


def with_a_sleeping_phone(user):
    user.desk.game.to_do.use_seat("Red 2", True)
    user.desk.roller = lambda throw: [6 if throw.roll.purpose is Purpose.COURSE else 1] * throw.missing
    user.type("/move\n26 40\n24 18\n/step 1 add 25 order +3\n")
    user.take("to-do", user.controls.battle.to_do.list)


def take_them_all(folder, home):
    games = {
        "": [before_a_game, preparing_a_scenario],
        "Convention game": [giving_orders, fighting, afterwards],
        "Afternoon game": [with_a_sleeping_phone],
    }
    for title, scenes in games.items():
        paths = [home / f"{title}.ocbattle"] if title else []
        for path in paths:
            start_battle(path, convention_fleets(), Rules())
        user = Photographer(folder, home, paths)
        for scene in scenes:
            scene(user)
        user.leave()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        screens = Path(name, "screens.json")
        screens.write_text(
            json.dumps({"screens": [{"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}]})
        )
        os.environ |= {"QT_QPA_PLATFORM": f"offscreen:configfile={screens}", "WAKEPY_FAKE_SUCCESS": "1"}
        application = app.application()
        take_them_all(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "pictures", Path(name))
