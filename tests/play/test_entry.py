"""Quick entry, and what the players are shown."""

import re
from dataclasses import replace

import pytest

from offcourse.files import library
from offcourse.play import story
from offcourse.play.drafts import Drafts, revision
from offcourse.play.entry import parse_entry
from offcourse.play.preview import preview
from offcourse.play.public import public_view
from offcourse.rules.armour import Hit
from offcourse.rules.battle import Battle, Fleet
from offcourse.rules.errors import Refusal
from offcourse.rules.muster import muster
from offcourse.rules.roster import AddFleets, ShowSide
from offcourse.rules.ship import Helm
from offcourse.rules.volley import Volley
from tests.support import ROOT, battle, enter, halcyon, new_game, play, ship, states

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
    assert parse_entry("iron set course 4", NAMED).commands[0].ship == 5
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
    state = muster(Battle(), library.ready_battle("convention"), print)
    rows = [
        line.split("|")[1]
        for line in (ROOT / "docs" / "quick-entry.md").read_text("utf-8").splitlines()
        if line.startswith("| `")
    ]
    entries = [entry for row in rows for entry in re.findall("`([^`]+)`", row)]
    assert len(entries) > 50
    assert all(parse_entry(entry, state) for entry in entries)


def test_base_numbers_go_to_those_who_state_them_and_then_the_lowest_free():
    played = play(
        battle(ship(number=2)), AddFleets((Fleet("side 1", (ship(), ship(number=2), ship(number=1))),))
    )
    assert [(each.number, each.side) for each in played.battle.ships] == [(n, "Side 1") for n in (2, 3, 4, 1)]
    assert "Base number 2 is taken" in played.warnings


def test_editing_a_side_keeps_its_damage_and_its_colour():
    hurt = play(battle(halcyon(), ship()), "1 4", "1 lose pds").battle
    side, drafts = Fleet("Side 1", hurt.ships[:1]), Drafts(hurt.ships[:1])
    drafts.set([0], "Systems", "FTL, PDS, Screen")
    drafts.multiply(0, 2)
    edited = play(hurt, revision(side, Fleet("Blue", tuple(row.ship() for row in drafts.rows)))).battle
    assert [(each.name, each.side, each.damage.hull) for each in edited.ships] == [
        ("Halcyon 1", "Blue", 1),
        ("Test", "Side 2", 0),
        ("Halcyon 2", "Blue", 0),
    ]
    assert (states(edited.ships[0]), edited.side_index("Blue")) == (
        ["working", "lost", "working", "working"],
        0,
    )


class TestPlayersScreen:
    @pytest.fixture
    def game(self, battle_path):
        game = new_game(battle_path, halcyon(), ship(name="Other"))
        enter(game, "1 14", dice="5 2 1 3 4 2 1 6  4 1")
        return game

    def shown(self, game, level):
        return public_view(play(game.battle, ShowSide("Side 1", level)).battle, game.report)

    def test_everything(self, game):
        view = self.shown(game, "everything")
        assert ("7/18" in view.sides[0].ships[0].words, "Lost: Beam-2" in view.lines[1]) == (True, True)

    @pytest.mark.parametrize(("level", "words"), [("condition", "crippled"), ("names", "")])
    def test_hidden_values_are_nowhere_but_the_knock_is_told(self, game, level, words):
        view = self.shown(game, level)
        assert view.sides[0].ships == [("1 Halcyon", words, (), 0, False)]
        assert view.lines == ["Turn the model 2 points to starboard, to course 4."]
        assert view.knock.after == Helm(0, 120, 4)

    @pytest.mark.parametrize("entry", ["1 order P1 +1", "1,2 order -", "1 order P3 ET"])
    def test_orders_are_never_shown(self, game, entry):
        before = self.shown(game, "everything")._replace(headline="", lines=[], knock=None)
        enter(game, entry, dice="1")
        assert self.shown(game, "everything") == before


def test_the_report_s_figures(battle_path):
    game = new_game(battle_path, ship(20, "A"), replace(ship(30, "B"), exempt=True))
    for entry, dice in (
        ("1 2 by 2", ""),
        ("next turn", ""),
        ("1 3 by 2", "6 1"),
        ("2 4", ""),
        ("next turn", ""),
        ("2 1", ""),
    ):
        enter(game, entry, dice)
    assert story.hull_chart(game.history) == (
        ["Start", "1", "2", "3"],
        {"Side 1": [20, 18, 15, 15], "Side 2": [30, 30, 26, 25]},
    )
    text = " ".join(re.sub("<[^>]+>", " ", story.report_html(game.history, "data:")).split())
    assert "2 B 1 A 5" in text
    assert "2 1 A: Turn the model 2 points to starboard" in text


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
