"""Quick entry."""

import re
from dataclasses import replace

import pytest

from offcourse.play.forms.preview import preview
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import Volley
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import System
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.setup.arrivals import add_fleets
from tests.rules.savasku.living import living
from tests.support import ROOT, battle, convention_fleets, halcyon, play, ship

NAMES = ["Wren 1", "Wren 2", "Éclair", "Viper 12", "Iron Settler", "Dragon Fire", "Arc Royal"]
NAMED = battle(*(ship(40, name, systems="Beam-1") for name in NAMES))


@pytest.mark.parametrize(
    ("text", "target", "hits"),
    [
        ("3 7", 3, [Hit(7)]),
        (
            "  3   7 PEN2 sap5 ap4 Hull1 ",
            3,
            [Hit(7), Hit(2, "pen"), Hit(5, "sap"), Hit(4, "ap"), Hit(1, "hull")],
        ),
        ("3 penpen2 sap 3 sap3", 3, [Hit(2, "pen", 2), Hit(3, "sap"), Hit(3, "sap")]),
        ("ecl 7", 3, [Hit(7)]),
        ("wren 2 7", 2, [Hit(7)]),
        ("viper 1 pen2", 4, [Hit(1), Hit(2, "pen")]),
    ],
)
def test_hits(text, target, hits):
    assert parse_entry(text, NAMED) == Volley(target, tuple(hits))


def test_names_that_hold_the_grammar_s_words():
    assert parse_entry("iron set course 4", NAMED).ship == 5
    fire = parse_entry("dragon fire arc royal range 5 arc F", NAMED)
    assert (fire.attacker, fire.target, fire.range) == (6, 7, 5)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("99 7", "No ship has base number 99"),
        ("wren 7", "could be 1 Wren 1 or 2 Wren 2"),
        ("zeta 7", "No ship's name starts"),
        ("3", "Add the damage"),
        ("3 -7", "“-7” is not damage"),
        ("3 7x", "“7x” is not damage"),
        ("3 set course 13", "clock point"),
        ("3 set velocity -1", "from 0 to"),
        ("3 set colour red", "“colour” cannot be set"),
        ("3 set number 1", "already has base number 1"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(Refusal, match=reason):
        play(NAMED, text)


@pytest.mark.parametrize(
    ("movement", "entry", "helm"),
    [
        ("cinematic", "1 set course 4", Helm(0, 120, 4)),
        ("cinematic", "1 set course 329deg", Helm(0, 330, 11)),
        ("cinematic", "1 set facing 9", Helm(0, 270, 9)),
        ("vector", "1 set course 329deg", Helm(0, 329, 12)),
        ("vector", "1 set course 360deg", Helm(0, 0, 12)),
        ("vector", "1 set facing 9", Helm(0, 0, 9)),
        ("vector", "1 set velocity 0", Helm()),
        ("vector", "1 set thrust 0", Helm()),
        ("vector", "1 set armour 0", Helm()),
    ],
)
def test_setting(movement, entry, helm):
    assert play(battle(ship(), movement=movement), entry).ship.helm == helm


def test_an_overruled_order_stands_even_if_the_drive_is_hit_later():
    assert play(battle(ship(thrust=4)), "1 order +4!", "1 lose drive", "move").ship.helm.velocity == 4


def test_the_preview():
    state = battle(halcyon())
    assert (
        preview(state, parse_entry("1 14", state)).text
        == "Halcyon: 3 armour and 11 hull, finishes rows 1 and 2. Check on 4+, 50% to be knocked."
    )


def test_every_entry_in_the_manual_can_be_read():
    state = add_fleets(Battle(), convention_fleets(), print)
    kinds = ("salvo_rack", "salvo_rack", "minelayer")
    fitted = (*map(System, kinds), System("pulser", traits=("short-range",)))
    ships = (
        replace(each, design=replace(each.design, systems=each.design.systems + fitted))
        for each in state.ships
    )
    state = play(
        replace(state, ships=tuple(ships)), "3 lose pds", "27 use salvo rack", "27 use salvo rack"
    ).battle
    common, savasku = (ROOT / "docs" / "quick-entry.md").read_text("utf-8").split("## The Sa'Vasku")
    assert len(entries_in(common)) > 50
    assert all(parse_entry(entry, state) for entry in entries_in(common))
    shoal = play(battle(living(number=3), ship(number=22)), "3 power attack 20").battle
    assert len([parse_entry(entry, shoal) for entry in entries_in(savasku)]) > 5


def entries_in(manual):
    rows = (line.split("|")[1] for line in manual.splitlines() if line.startswith("| `"))
    return [entry for row in rows for entry in re.findall("`([^`]+)`", row)]


@pytest.mark.parametrize("arc", ["F", "FS", "AS", "A", "AP", "FP"])
@pytest.mark.parametrize("entry", ["1 f 2 6 {}", "1 fire 2 range 6 arc {}"])
def test_no_arc_is_taken_for_a_keyword(entry, arc):
    state = battle(ship(systems="Beam-1"), ship(), aft="coasting")
    assert parse_entry(entry.format(arc.lower()), state).arc == arc


def test_a_range_of_ships_passes_over_its_wrecks():
    after = play(battle(*[ship(2, thrust=4)] * 3), "2 2", "1-3 o +2", "1-3 move")
    assert [each.helm.velocity for each in after.battle.ships] == [2, 0, 2]


@pytest.mark.parametrize("order", ["p2", "+2, S1", "TP3 MD6"])
def test_an_order_without_its_word_is_shown_how(order):
    with pytest.raises(Refusal, match="1 o P2"):
        play(battle(ship()), f"1 {order}")


def test_a_row_finished_by_hand_says_that_no_check_was_rolled():
    state = battle(ship(12))
    assert ["rolls no check" in play(state, f"1 set hull {n}").text for n in (10, 9, 0)] == [
        False,
        True,
        False,
    ]
