"""Other players' ships, and the page for those who only watch."""

import re

import pytest

from offcourse.rules.setup.roster import ShowSide
from tests.phones.browsing import needs_a_browser
from tests.phones.conftest import fleets
from tests.support import HOSTILE

pytestmark = needs_a_browser

SHIP = re.compile(r"^\d \w+$")


def test_others_lists_every_ship_but_the_player_s_own(bo):
    bo.tap("Table")
    bo.sees("4 Slate")
    assert bo.page.get_by_role("main").get_by_text(SHIP).all_inner_texts() == ["1 Wren", "2 Lark", "4 Slate"]


@pytest.mark.parametrize(
    ("shown", "seen"), [("names", []), ("condition", ["damaged"]), ("everything", ["9/12"])]
)
def test_a_ship_is_shown_as_far_as_her_side_is(table, visit, shown, seen):
    table.referee(ShowSide("Red", shown), "3 3", dice="1 1 1 1 1 1  1")
    ann = visit(table, "Ann")
    ann.tap("Table")
    ann.sees("3 Flint")
    assert [words for words in ("damaged", "9/12") if words in ann.text] == seen


def test_a_name_is_shown_as_text_and_fits_the_phone(serve, visit):
    ann = visit(serve(*fleets(name=HOSTILE)), "Ann")
    ann.tap("Table")
    ann.sees("<b>R&D</b>")


def test_a_watcher_follows_the_battle(table, visit):
    watcher = visit(table, "watch")
    assert watcher.page.get_by_text(SHIP).all_inner_texts() == ["1 Wren", "2 Lark", "3 Flint", "4 Slate"]
    table.referee("next turn")
    watcher.sees("Turn 2")


def test_a_watcher_can_only_look(table, visit):
    assert visit(table, "watch").buttons(re.compile(".")) == ["Table", "News"]


def test_a_watcher_is_told_who_plays_and_sees_moves_hits_and_knocks(table, visit):
    table.referee("3 order S2", "move", "3 3 by 1", dice="6 1 1 1 1 1  6 1")
    watcher = visit(table, "watch")
    watcher.sees("Bo · Red", "watch")
    watcher.tap("News")
    for told in (
        "3 Flint: Turn 1 to starboard, move 4",
        "3 Flint takes 3 damage",
        "3 Flint is knocked off course",
    ):
        watcher.sees(told, "watch-news")
    assert "Beam-2" not in watcher.text


def test_a_scenario_brings_a_tab_with_this_side_s_briefing(table, ann):
    assert ann.buttons("Brief") == []
    table.referee(
        "brief everybody <b>Rocks</b>", "brief Blue Run", "brief Red Chase", "objective Blue 100 escape 1,2"
    )
    table.referee("remind Blue each turn Mind the rocks", "1 note Carries the governor", "1 count Cargo 3")
    ann.sees("Mind the rocks")
    ann.sees("Carries the governor", "noted")
    ann.tap("Brief")
    for words in ("<b>Rocks</b>", "Run", "So far: 0 of 2."):
        ann.sees(words, "brief")
    assert "Chase" not in ann.text
