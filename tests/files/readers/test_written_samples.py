"""An invented input for each kind of fault seen in players' writing. The right values are model-labelled."""

import json
from collections import Counter

import pytest

from offcourse.play import scripting
from offcourse.rules.model import arcs
from offcourse.rules.model.errors import Refusal
from tests.support import FIXTURES

CASES = {
    case["kind"]: case | {"file": folder / case["file"]}
    for folder in (FIXTURES / "written", FIXTURES / "lists")
    for case in json.loads((folder / "expected.json").read_bytes())["cases"]
}


def started(kind, path):
    rules = [f"{name}={value}" for name, value in CASES[kind].get("rules", {}).items()]
    return scripting.new(path, [CASES[kind]["file"]], rules).warnings


def ships_in(path):
    return json.loads(scripting.show(path, as_json=True).text)["ships"]


def fits(system, wanted):
    if wanted["arcs"] is not None:
        bears = set(system["arcs"]) == set(wanted["arcs"])
    else:
        run = arcs.run(system["arcs"][0], wanted["arc_count"] or len(system["arcs"]))
        bears = "F" in run and set(run) == set(system["arcs"])
    return bears and (system["state"], system.get("shots")) == (
        wanted.get("state", "working"),
        wanted.get("shots"),
    )


@pytest.mark.parametrize("kind", [kind for kind, case in CASES.items() if "ships" in case])
def test_the_sample_gives_its_ships(kind, battle_path):
    warnings = " ".join(started(kind, battle_path))
    for found, wanted in zip(ships_in(battle_path), CASES[kind]["ships"], strict=True):
        found["hull"] = sum(found["hull_rows"])
        found["fighters"] = [{key: each[key] for key in ("type", "strength")} for each in found["fighters"]]
        systems = [each for each in found.pop("systems") if each["name"] != "Main drive"]
        assert {key: found[key] for key in wanted if key != "systems"} == {
            key: value for key, value in wanted.items() if key != "systems"
        }
        names = Counter(each["name"] for each in wanted["systems"] for _ in range(each["count"]))
        assert Counter(each["name"] for each in systems) == names
        for each in wanted["systems"]:
            assert (
                sum(fits(system, each) for system in systems if system["name"] == each["name"])
                == each["count"]
            )
            assert (f"{each['name']} has " in warnings) == each.get("arcs_assumed", False)


def test_a_book_ship_that_is_left_out_is_named(battle_path):
    assert any("Left out: “Crake”" in warning for warning in started("fleetmanager", battle_path))


def test_another_program_s_json_is_told_what_we_read(battle_path):
    with pytest.raises(
        Refusal, match=r"not a kind of file that Off Course reads.*FullThrustFleetManager"
    ) as refusal:
        started("foreign-json", battle_path)
    assert "hull.points" not in str(refusal.value)


def test_an_order_may_have_its_digit_first(battle_path):
    case = CASES["digit-first-order"]
    started("digit-first-order", battle_path)
    scripting.do(battle_path, case["entries"], None)
    assert case["after"].items() <= ships_in(battle_path)[0].items()
