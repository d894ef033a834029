"""`3 seal`, and the other entries of a turn with one laptop, through the command line."""

import json

import pytest

import offcourse
from offcourse.play import scripting
from offcourse.play.forms.rule_switches import ALWAYS_ASKED, GROUPS
from offcourse.play.output.crib import as_known_to, crib_for, weapon_table
from offcourse.rules.model.editions import SWITCHES
from offcourse.rules.setup.roster import ShowSide
from tests.support import battle, new_game, play, ship


@pytest.fixture
def table(battle_path):
    cells = {"thrust": 6, "velocity": 6}
    new_game(battle_path, ship(side="Blue", systems="Hangar", **cells), ship(99, side="Red", **cells))
    return offcourse.open_battle(battle_path)


def test_it_is_shown_nowhere_until_the_move(table):
    assert table.enter("1 seal P2+1").text == "Sealed for 1 Test."
    shown = [
        scripting.show(table.path, as_json, log).text for as_json in (True, False) for log in (True, False)
    ]
    assert "P2" not in json.dumps(shown)
    table.enter("move")
    assert [(each["facing"], each["velocity"]) for each in table.state()["ships"]] == [(10, 7), (12, 6)]


def test_with_no_order_it_takes_one_back(table):
    table.enter("1 seal P2", "1 seal", "move")
    assert table.state()["ships"][0]["facing"] == 12


@pytest.mark.parametrize(
    ("entries", "why"),
    [
        (["1 seal P5"], "illegal"),
        (["1 seal P5!"], "overrule"),
        (["1 seal sideways"], "sideways"),
        (["move", "1 seal P1"], "already moved"),
    ],
)
def test_it_is_refused_as_a_phone_s_would_be(table, entries, why):
    with pytest.raises(offcourse.Refusal, match=f"(?i){why}"):
        table.enter(*entries)


def test_moving_a_side_that_has_no_orders_only_warns(table):
    assert table.enter("1,2 order +1", "move", "next turn", "1 seal +1", "move").warnings == [
        "Red had orders last turn but none now, so all those ships go straight on."
    ]
    assert table.enter("next turn", "1 order -", "move").warnings == []


def test_next_passes_over_the_board_s_phases_once_it_is_rolled(table):
    table.enter("1 launch", "phase allocate", "next")
    assert table.state()["phase"] == "defence"
    table.enter("1 group 1 target 2", "roll board", "next", dice="1 1 1 1 1 1")
    assert table.state()["phase"] == "fire"


def test_every_switch_is_in_one_group():
    assert sorted([*ALWAYS_ASKED, *(name for names in GROUPS.values() for name in names)]) == sorted(SWITCHES)


class TestThePrintedReference:
    STATE = battle(
        ship(side="Blue", systems="2x Hangar, Salvo rack, PDS, Beam-1", fighters="torpedo, interceptor"),
        ship(side="Red", systems="Plasma bolt-2, Scattergun, K-gun-3"),
    )

    def told(self, side, state=STATE):
        known = as_known_to(side, state)
        return f"{crib_for(known)} {weapon_table(known)}".lower()

    def test_it_explains_a_side_s_fighters_salvos_and_point_defence(self):
        for words in (
            "torpedo, endurance 6. once, at a ship, each rolls a die: 4 does 4, 5 does 5, 6 does 6",
            "interceptor, endurance 6. it cannot attack ships. in a dogfight, 3-4 kills 1, 5-6 kills 2",
            "missile salvo. a d6 says how many are on target",
            "pds: one die each, and 4-5 kills 1, 6 kills 2, and a 6 rolls again",
        ):
            assert words in self.told("Blue")

    def test_it_names_nothing_that_only_a_hidden_sheet_has(self):
        assert not [name for name in ("plasma", "scatter", "k-gun") if name in self.told("Blue")]
        assert not [name for name in ("salvo", "torpedo", "pds", "beam-1") if name in self.told("Red")]
        assert "plasma bolt" in self.told("Blue", play(self.STATE, ShowSide("Red", "everything")).battle)
