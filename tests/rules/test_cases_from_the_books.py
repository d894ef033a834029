"""Battles whose right values were worked from the books. `rule-cases.json` is model-labelled, and names its sources."""

import json

import pytest

import offcourse
from tests.support import FIXTURES

CASES = json.loads((FIXTURES / "rule-cases.json").read_text("utf-8"))["cases"]
# Dead marines leave nothing to repair, so that entry is refused and its die is not wanted.
WANTS_NO_DICE = {"W22": "2 repair"}


def measures(state, refused):
    def of(number):
        return next(ship for ship in state["ships"] if ship["number"] == number)

    return {
        "hull": lambda n: of(n)["hull_lost"],
        "thrust": lambda n: of(n)["thrust"],
        "velocity": lambda n: of(n)["velocity"],
        "state": lambda n, place: of(n)["systems"][place - 1]["state"],
        "shots": lambda n, place: of(n)["systems"][place - 1]["shots"],
        "strength": lambda n, group=1: of(n)["fighters"][group - 1]["strength"],
        "endurance": lambda n, group=1: of(n)["fighters"][group - 1]["endurance"],
        "score": state["score"].get,
        "refused": refused,
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['id']} {case['fault'][:50]}")
def test_a_case(case, tmp_path):
    (fleet := tmp_path / "fleet.csv").write_text("\n".join(case["fleet"]), "utf-8")
    battle, refused = (
        offcourse.start_battle(tmp_path / "case.ocbattle", offcourse.read_fleets(fleet).fleets),
        False,
    )
    for entry, dice in case["steps"]:
        try:
            battle.enter(entry, dice=dice)
        except offcourse.Refusal:
            refused = True
            if dice and case["measure"] != "refused" and WANTS_NO_DICE.get(case["id"]) != entry:
                raise
    found = eval(case["measure"], measures(battle.state(), refused))
    assert (list(found) if isinstance(found, tuple) else found) == case["right"]
