"""The command line's contract."""

import json
import re
import runpy
import shlex
import subprocess
import sys

import pytest

from offcourse.cli import main
from offcourse.rules.model.editions import SWITCHES
from tests.support import ROOT

FLEET = """Number,Name,Mass,Hull,Armour,Thrust,Velocity,Course,Systems
2,Halcyon,54,18,3,6,12,2,"Beam-2 (FP F FS), Screen"
,Wren,,6
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(*arguments):
        status = main(arguments)
        return (status, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    (tmp_path / "Blue.csv").write_text(FLEET)
    assert run("new", "b.ocbattle", "Blue.csv", "--rule", "movement=vector")[0] == 0
    return run


def shown(run, name="b.ocbattle"):
    return json.loads(run("show", name, "--json")[1])


def test_show(run):
    state = shown(run)
    expected = {
        "number": 2,
        "name": "Halcyon",
        "side": "Blue",
        "hull_rows": [5, 5, 4, 4],
        "hull_lost": 0,
        "armour": [3],
        "destroyed": False,
        "thrust": 6,
        "velocity": 12,
        "course": 60.0,
        "facing": 2,
        "last_move": None,
        "screen": 1,
        "repair_parties": 3,
        "systems": [
            {"name": "Beam-2", "arcs": ["FP", "F", "FS"], "state": "working"},
            *({"name": name, "arcs": [], "state": "working"} for name in ("Screen", "Main drive")),
        ],
    }
    assert (state["turn"], state["phase"], {key: state["ships"][0][key] for key in expected}) == (
        1,
        "orders",
        expected,
    )
    wren = state["ships"][1]
    assert [wren[key] for key in ("number", "armour", "velocity", "course", "facing")] == [1, [], 0, 0, 12]
    assert list(shown(run, "Blue.csv")) == ["ships"]
    assert "2 Halcyon" in run("show", "b.ocbattle")[1]


def test_do_takes_dice_across_entries_and_each_entry_is_an_action(run):
    status, out, err = run("do", "b.ocbattle", "2 14", "wren 2", "--dice", "1 1 4  4 5 11  1")
    assert (status, err, "2 Halcyon is knocked off course" in out) == (0, "", True)
    run("do", "b.ocbattle", "undo")
    halcyon, wren = shown(run)["ships"]
    assert (halcyon["course"], halcyon["facing"], halcyon["thrust"], wren["hull_lost"]) == (30, 1, 3, 0)


def test_a_warning_goes_ahead(run):
    status, _, err = run("do", "b.ocbattle", "2 order MD9", "move")
    assert (status, "illegal" in err, shown(run)["ships"][0]["velocity"]) == (0, True, 12)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["do", "b.ocbattle", "2 1", "2 14", "--dice", "1 1"], "Too few dice"),
        (["do", "b.ocbattle", "2 1", "--dice", "1"], "Too many dice"),
        (["do", "b.ocbattle", "2 14", "--dice", "1 1 7 1"], "cannot show 7"),
        (["do", "b.ocbattle", "2 14", "--dice", "one"], "not the face"),
        (["do", "b.ocbattle", "next turn", "9 1"], "No ship has base number 9"),
        (["do", "b.ocbattle", "undo"], "nothing to undo"),
        (["do", "missing.ocbattle", "move"], "missing.ocbattle"),
        (["do", "b.ocbattle"], "required"),
        (["new", "b.ocbattle", "Blue.csv"], "never overwrites"),
        (["new", "c.ocbattle", "Blue.csv", "missing.csv"], "missing.csv"),
        (["new", "c.ocbattle", "Blue.csv", "--rule", "movement=warp"], "cinematic or vector"),
        (["new", "nowhere/c.ocbattle", "Blue.csv"], "not there"),
        (["show", "."], "cannot be read"),
    ],
)
def test_a_refusal_is_one_message_and_changes_no_file(run, tmp_path, arguments, reason):
    def files():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    before = files()
    status, out, err = run(*arguments)
    assert (status, out, len(err.splitlines()), reason in err, files()) == (2, "", 1, True, before)


def test_two_copies_of_a_fleet_are_two_sides(run):
    run("new", "c.ocbattle", "Blue.csv", "Blue.csv")
    assert [(each["number"], each["side"]) for each in shown(run, "c.ocbattle")["ships"]] == [
        (2, "Blue"),
        (1, "Blue"),
        (3, "Blue (2)"),
        (4, "Blue (2)"),
    ]


def test_a_damaged_battle_names_its_backup(run, tmp_path):
    run("do", "b.ocbattle", "next turn")
    (tmp_path / "b.ocbattle").write_bytes(b"torn")
    assert "0001 turn 2.ocbattle" in run("show", "b.ocbattle")[2]


def test_the_commands_do_not_import_qt(run):
    calls = [["new", "c.ocbattle", "Blue.csv"], ["do", "c.ocbattle", "2 9"], ["show", "c.ocbattle"]]
    script = "import sys; from offcourse.cli import main;"
    script += f"sys.exit(sum(map(main, {calls})) or 'PySide6' in sys.modules)"
    assert (
        subprocess.run(
            [sys.executable, "-c", script], stdin=subprocess.DEVNULL, capture_output=True
        ).returncode
        == 0
    )


def test_the_manual_s_example_runs(run):
    lines = re.findall(
        "^offcourse (.*)", (ROOT / "docs" / "command-line.md").read_text("utf-8"), re.MULTILINE
    )
    results = [
        run(*(str(ROOT / word) if word.startswith("resources") else word for word in shlex.split(line)))
        for line in lines
    ]
    assert [status for status, _, _ in results] == [0] * 4


def test_the_manual_lists_every_rule():
    rules = (ROOT / "docs" / "rules.md").read_text("utf-8")
    for name, switch in SWITCHES.items():
        row = next(line for line in rules.splitlines() if line.startswith(f"| `{name}` "))
        assert all(f"`{value}`" in row for value in switch.values)


class TestSteps:
    @pytest.fixture
    def show(self, tmp_path, capsys):
        fleet, path = tmp_path / "Blue.csv", str(tmp_path / "b.ocbattle")
        fleet.write_text("Name,Hull,Thrust\nAsh,40,4\nBirch,40,4")
        main(["new", path, str(fleet)])
        assert (
            main(["do", path, "1 2", "next turn", "2 1", "step 1 is 2 3", "1 1", "undo", "--dice", ""]) == 0
        )

        def show(*options):
            capsys.readouterr()
            status = main(["show", path, *options])
            return capsys.readouterr()[bool(status)]

        return show

    def test_the_log_has_the_steps_that_stand(self, show):
        steps = json.loads(show("--log", "--json"))["steps"]
        assert [(step["number"], step["turn"]) for step in steps] == [(1, 1), (2, 2), (3, 2), (4, 2)]
        assert steps[0]["text"].startswith("2 Birch takes 3 damage.")
        assert "Step 1, turn 1, as corrected by step 4:" in show("--log")

    @pytest.mark.parametrize(("step", "lost"), [(0, [0, 0]), (1, [2, 0]), (3, [2, 1]), (4, [0, 4])])
    def test_the_battle_as_it_was(self, show, step, lost):
        assert [each["hull_lost"] for each in json.loads(show("--at", str(step), "--json"))["ships"]] == lost

    @pytest.mark.parametrize("step", ["5", "-1"])
    def test_a_step_that_does_not_stand_is_refused(self, show, step):
        assert f"There is no step {step}. The battle has 4 steps." in show("--at", step)


def test_the_next_game_takes_the_survivors_with_their_damage(run):
    assert run("do", "b.ocbattle", "2 4", "1 99", "next turn")[0] == 0
    assert run("new", "c.ocbattle", "--after", "b.ocbattle")[0] == 0
    state = shown(run, "c.ocbattle")
    assert [each["name"] for each in state["ships"]] == ["Halcyon"]
    assert state["ships"][0] == shown(run)["ships"][0]
    assert state["turn"] == 1


@pytest.mark.parametrize("more", [["Blue.csv"], ["--rule", "movement=vector"]])
def test_the_next_game_takes_nothing_else(run, tmp_path, more):
    assert "give no fleet or rule" in run("new", "c.ocbattle", "--after", "b.ocbattle", *more)[2]
    assert not (tmp_path / "c.ocbattle").exists()


def test_the_table_of_weapons_is_made_from_the_data():
    script = runpy.run_path(str(ROOT / "build_scripts" / "weapons_table.py"))
    assert script["page"]() == (ROOT / "docs" / "weapons.md").read_text("utf-8")
