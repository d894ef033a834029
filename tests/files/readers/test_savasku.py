"""Sa'Vasku ships in each form that is read."""

import json

import pytest

from offcourse.files.fleets.fleet_file import fleet_json
from offcourse.files.fleets.importing import import_bytes
from offcourse.files.readers.delimited import csv_bytes
from offcourse.play.editing import design_hints
from offcourse.rules.model.battle import Fleet
from tests.rules.savasku.living import ORGANS, duel, living
from tests.support import FIXTURES, play

NAMES = [*["Generator 5"] * 4, "Stinger", "Pod launcher", "Spicule", "Cortex", "Screen node 3", "Womb"]


def read(text):
    imported = import_bytes(text.encode())
    return imported.fleets[0].ships[0], imported.warnings


@pytest.mark.parametrize(
    "text",
    [
        f'Name,Mass,Hull,Armour,Systems\nConch,60,24,2,"{ORGANS}"',
        f'Name,Mass,Biomass,Carapace,Thrust,Systems\nConch,60,24,2,4,"{ORGANS}"',
        "Conch\nMass 60\nBiomass 24\nCarapace 2\n4 x Power generator 5\nStinger node (FP F FS)\nPod launcher (F)\n"
        "1 Spicule\n1 Cortex node\nScreen node 3\nDrone womb",
    ],
)
def test_she_is_read_with_a_drive_and_no_warning(text):
    ship, warnings = read(text)
    assert [each.name for each in ship.design.systems] == [*NAMES, "Advanced main drive"]
    assert (ship.design.hull, ship.armour_left, ship.design.thrust, warnings) == (24, (2,), 16, [])


def test_starting_damage_takes_the_generators_that_it_has_reached():
    ship, _ = read(f'Name,Mass,Hull,Hull lost,Systems\nConch,60,24,13,"{ORGANS}"')
    assert ship.power_generated == 10


def test_fleetmanager_s():
    document = json.loads((FIXTURES / "written" / "fleetmanager-1.FTFleet").read_text("utf-8"))
    organs = [
        *[{"type": "power_generator", "capacity": 5}] * 4,
        {"type": "stinger", "arcs": ["FP", "F", "FS"]},
        {"type": "pod_launcher", "arcs": ["F"]},
        *({"type": each} for each in ("spicule", "cortex", "screen_node", "drone_womb")),
    ]
    for design in (
        document["designs"].values() if isinstance(document["designs"], dict) else document["designs"]
    ):
        design.update(
            tmf=60, thrust=0, ftl=False, systems=[each | {"uid": f"s{n}"} for n, each in enumerate(organs)]
        )
    ship, warnings = read(json.dumps(document))
    assert [each.kind for each in ship.design.systems] == [each.kind for each in living().design.systems]
    assert (ship.design.thrust, ship.screen_prices) == (16, [3])
    assert not [each for each in warnings if "knows" in each]


def test_what_she_has_spent_is_saved_with_her_damage_and_her_drones_are_not():
    grown = play(duel(), "1 set spent 2", "1 power repair 6", "1 drones").ship
    saved, _ = read(fleet_json(Fleet("Shoal", (grown,)), with_damage=True).decode())
    assert (saved.design, saved.hull_left) == (living().design, 22)
    assert read(csv_bytes([grown]).decode())[0].design == living().design


def test_the_editor_says_when_she_has_no_power():
    assert "no power" in design_hints.about_systems(living(systems="Stinger, Cortex").design)
    assert design_hints.about_systems(living().design) == ""
