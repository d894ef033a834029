"""A whole turn on phone-sized pages in Chromium, against the real window."""

import socket
from dataclasses import replace

import pytest

from offcourse.files.battle.history import History
from offcourse.phones.seating import Seating
from offcourse.play.pending.board import Aims
from tests.phones.browsing import Player, chromium, needs_a_browser
from tests.phones.conftest import GUNS, fleets
from tests.support import HOSTILE, battle
from tests.ui.laptop import needs_a_display

pytestmark = [needs_a_display, needs_a_browser]


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def address(laptop):
    """The window, with phones turned on as a referee does it, and its short address."""
    *ships, last = fleets(systems=f"{GUNS}, Screen", movement="vector")
    laptop.home.mkdir()
    History.create(laptop.home / "Phones.ocbattle", battle(*ships, replace(last, name=HOSTILE)))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (laptop.home / "settings.ini").write_text(f"[General]\nphones_ip=127.0.0.1\nphones_port={port}\n")
    laptop.launch("Phones –", laptop.home / "Phones.ocbattle")
    laptop.type("p")
    laptop.until(lambda: laptop.xdotool("getactivewindow", "getwindowname").strip() == "Phones")
    laptop.press("alt+a", "End", "Return")  # this laptop only, which is never offered first
    laptop.saved(Seating.of)
    return f"http://127.0.0.1:{port}/{Seating.of(laptop.history).short}"


def test_a_whole_turn(laptop, address, browser):
    ann, bo, cy = (
        Player(browser, address),
        Player(browser, address, scheme="dark"),
        Player(browser, address, (820, 1100)),
    )
    for player, name in ((ann, "Ann"), (bo, "Bo"), (cy, "Cy")):
        player.sees("Who are you?", "join")
        player.tap(name)
        player.sees("Tell the referee", "waiting")
        laptop.type("y")
        player.sees(f"{name} · ● live")
    laptop.press("Escape")
    ann.sees("check on 6", "sheet")
    cy.sees("<b>R&D</b>", "tablet")

    ann.tap("Order", "Turn P2", "More: velocity")
    ann.sees("P2 +1", "order")
    bo.tap("Order", "Rotate S2", "Burn 3")
    bo.sees("TS2 MD3", "vector")
    bo.tap("Seal order")
    ann.sees("1 of 3 players are ready")
    ann.context.set_offline(True)
    ann.sees("Not live", "lost")
    ann.context.set_offline(False)
    ann.sees("● live")
    ann.page.reload()
    ann.sees("P2 +1")
    ann.tap("Same for the rest")
    ann.sees("Order: P2 +1")
    ann.sees("Waiting for orders from Cy", "sealed")

    laptop.kill()
    ann.sees("Not live")
    laptop.launch("Phones –")
    ann.sees("● live")
    laptop.type("m")
    ann.sees("1 Wren: turn 1 to port, move 4, turn 1, move 5, to course 10.", "moves")
    ann.tap("All moved")
    bo.tap("Later")
    cy.tap("Done: 4")

    ann.tap("1 Wren", "Launch")
    ann.sees("may not launch")
    ann.tap("Back")
    cy.tap("Launch", "Launch group 1, 6 standard")
    cy.page.get_by_role("combobox").select_option(label="2 Lark")
    ann.tap("Defend", "Less: dice of 1 Beam-1")
    ann.page.get_by_text("Costs this turn's fire").wait_for(state="detached")
    ann.tap("More: dice of 1 Beam-1")
    ann.sees("Costs this turn's fire")
    ann.sees("attacks 2 Lark", "defence")
    laptop.saved(lambda history: history.note("board", Aims).aims[0][1].defence.beams)
    laptop.press("ctrl+d", "b")
    laptop.at("In flight")
    laptop.press("Return")
    laptop.at("Phones –")
    laptop.type("000/phase fire\n")
    ann.sees("Ships fire")
    ann.tap("Back", "Fire", "Target 3", "Range 12", "Arc F")
    ann.sees("odds are not shown", "fire")
    ann.button("I roll").dblclick()
    ann.tap("5", "5", "5")
    ann.sees("3 Flint takes 3 damage")

    bo.sees("must make a threshold check", "owing")
    bo.tap("I roll", "PDS", "Knocked off course")
    bo.sees("2 failed", "check")
    bo.tap("2 failed", "2", "5")
    bo.sees("3 Flint: turn her to face 7", "knock")
    bo.tap("Done: 3")
    bo.sees("3 Flint is knocked off course")
    bo.page.reload()
    bo.tap("Repair")
    bo.sees("Repair parties: 1 of 1 at work", "repairs")
    bo.tap("I roll", "6")
    bo.sees("Repaired: PDS")
    laptop.press("ctrl+z")
    bo.sees("The referee has undone your repairs on 3", "undone")
    laptop.saved(lambda history: history.length > history.position)
    assert (laptop.ship(3).damage.hull, laptop.ship(3).helm.facing, laptop.ship(3).damage.lost) == (
        3,
        7,
        (3,),
    )
    assert [laptop.ship(n).turn.used for n in (1, 2)] == [(0, 1), (1, 3)]
    assert [*ann.errors, *bo.errors, *cy.errors] == []
