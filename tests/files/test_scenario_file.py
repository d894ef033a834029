"""Saving a position as a scenario, and reading one that anybody may have changed."""

import json

import pytest

from offcourse.cli import main
from offcourse.files.battle.history import History
from offcourse.files.scenario_file import read_scenario, save_scenario
from offcourse.play.editing.dealing import dealt_to
from offcourse.rules.model.errors import Refusal
from offcourse.rules.turn.score import points_by_side
from tests.support import ROOT, play

CONVOY = ROOT / "tests" / "fixtures" / "format-1.ocscenario"


@pytest.fixture
def convoy():
    return read_scenario(CONVOY)[0]


@pytest.fixture
def changed(tmp_path):
    def changed(change):
        document = json.loads(CONVOY.read_bytes())
        change(document)
        (tmp_path / "changed.ocscenario").write_text(json.dumps(document))
        return read_scenario(tmp_path / "changed.ocscenario")

    return changed


def test_format_1_is_read_whole(convoy):
    first, second = convoy.ships[:2]
    assert (first.name, first.note, first.counters, first.helm.facing) == (
        "Éclair",
        "Governor aboard",
        (("Cargo", 3),),
        3,
    )
    assert (second.hull_left, convoy.last_turn, convoy.team_of("Pirates")) == (10, 8, ["Raiders", "Pirates"])
    assert [(each.aim, each.secret) for each in convoy.objectives] == [("escape", False), ("task", True)]
    assert (convoy.briefing, convoy.reminders[0].text) == ("Cross the belt.", "Move the rocks.")


def test_a_later_position_becomes_turn_1_and_its_damage_gives_up_nothing(convoy, tmp_path):
    later = play(
        convoy, "3 order S1", "move", "4 2 by 3", "objective 2 done", "award Convoy 9", "next turn"
    ).battle
    save_scenario(tmp_path / "later.ocscenario", later)
    again, _ = read_scenario(tmp_path / "later.ocscenario")
    assert (again.turn, again.ships[2].start.facing, again.ships[3].hull_left) == (1, 4, 18)
    assert set(points_by_side(again).values()) == {0}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_the_same_after_an_editor_has_saved_it(convoy, tmp_path, encoding):
    text = json.dumps(json.loads(CONVOY.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
    (tmp_path / "mailed.ocscenario").write_text(text, encoding, newline="\r\n")
    assert read_scenario(tmp_path / "mailed.ocscenario") == (convoy, [])


def test_an_objective_for_a_ship_that_was_removed_is_kept_and_told(changed):
    battle, warnings = changed(lambda document: document["ships"].pop(0))
    assert (battle.objectives[0].ships, warnings) == (
        (1, 2),
        ["Objective 1 names a ship that is not in the scenario."],
    )


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda it: it.update(version=2), "newer Off Course"),
        (lambda it: it.update(format="offcourse fleet"), "not an Off Course scenario"),
        (lambda it: it.update(ships=[]), "no ships"),
        (lambda it: it.update(ships="many"), "cannot be read"),
        (lambda it: it.update(briefing="x" * 5001), "limit of 5,000"),
        (lambda it: it["ships"][1].update(id=1), "Two ships have the id"),
        (lambda it: it["ships"][1].update(number=1), "Two ships have base number"),
        (lambda it: it["ships"][1].update(side="Pink"), "no side called “Pink”"),
        (lambda it: it["ships"][1].update(due={"roll": 7}), "roll that brings her"),
        (lambda it: it["ships"][1].update(dummy=True), "dummy must be hidden"),
        (lambda it: it["ships"][1].update(captor=7), "Its captor"),
        (lambda it: it["ships"][1]["damage"].update(hull=99), "Slag.*Hull damage"),
        (lambda it: it["objectives"][0].update(aim="win"), "objectives.0..aim"),
        (lambda it: it["objectives"][0].update(points=10**30), "points"),
    ],
)
def test_a_file_that_is_wrong_is_refused_with_the_cause(changed, change, reason):
    with pytest.raises(Refusal, match=reason):
        changed(change)


def test_the_command_line_starts_one_saves_one_and_never_overwrites(convoy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saving = ["scenario", "copy.ocscenario", "--from", "b.ocbattle"]
    assert [main(each) for each in (["new", "b.ocbattle", str(CONVOY)], saving, saving)] == [0, 0, 2]
    assert (
        History.open(tmp_path / "b.ocbattle").battle
        == read_scenario(tmp_path / "copy.ocscenario")[0]
        == convoy
    )


@pytest.mark.parametrize(
    ("names", "players"),
    [
        ([], ["Ann", "Ann", "Bo"]),
        (["Bo", "Di"], ["Bo", "Bo", "Di"]),
        (["Di"], ["Di", "Di", "Di"]),
        (["Di", "Ed", "Flo"], ["Ed", "Flo", "Di"]),
    ],
)
def test_a_side_s_ships_go_to_however_many_have_come(convoy, names, players):
    assert [ship.player for ship in dealt_to({"Convoy": names}, convoy).ships] == [*players, "Cy", ""]


def test_nobody_is_left_without_a_ship_in_silence(convoy):
    with pytest.raises(Refusal, match="cannot deal 1 ship to 2 players"):
        dealt_to({"Raiders": ["Di", "Ed"]}, convoy)


def test_reserves_and_dummies_are_dealt_last(convoy):
    """Ship 3 is the dearest, and would otherwise be all that one player had."""
    dealt = dealt_to({"Convoy": ["Di", "Ed"]}, play(convoy, "1-3 set player Al", "3 arrives turn 3").battle)
    assert [ship.player for ship in dealt.ships[:2]] == ["Di", "Ed"]


def test_reserves_bogeys_and_dummies_are_kept(convoy, tmp_path):
    secret = play(convoy, "1 hide", "2 dummy", "3 arrives turn 3 on 4+").battle
    save_scenario(tmp_path / "secret.ocscenario", secret)
    assert read_scenario(tmp_path / "secret.ocscenario")[0].ships == secret.ships
