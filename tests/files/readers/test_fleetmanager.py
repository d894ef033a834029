"""FullThrustFleetManager's files. They are written from its format, since no player's file has been seen."""

import io
import json
import zipfile

import pytest

from offcourse import cli
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import Context, import_bytes
from offcourse.files.readers.systems_text import systems_text
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Layer
from offcourse.rules.model.editions import FLEET_BOOK, Rules
from offcourse.rules.model.errors import Refusal
from tests.support import ship

DESIGN = {"id": "d1", "ruleset": "fb", "name": "Osprey", "type_label": "Cruiser", "tmf": 60, "hull_boxes": 18}
BOOK_SHIP = {"name": "Crake", "design_id": "fb:fb1:xx-lo-tek", "damage": {"hull": 3, "systems_out": ["s2"]}}


def imported(document, *own_fleets):
    data = document if isinstance(document, bytes) else json.dumps(document).encode("utf-8-sig")
    return import_bytes(data, "File", Context(FLEET_BOOK, lambda: own_fleets))


def with_uids(systems):
    return [{"uid": f"s{n}"} | system for n, system in enumerate(systems, 1)]


def design(*systems, **fields):
    document = {"kind": "FTDesign", "design": DESIGN | {"systems": with_uids(systems)} | fields}
    return imported(document).fleets[0].ships[0].design


def fleet(*ships, name="Marsh"):
    return {
        "name": name,
        "ruleset": "fb",
        "squadrons": [],
        "ships": [{"design_id": "d1"} | each for each in ships],
    }


def fleet_file_of(*ships, systems=(), **fields):
    return {
        "kind": "FTFleet",
        "fleet": fleet(*ships),
        "designs": [DESIGN | {"systems": with_uids(systems)} | fields],
    }


def test_every_type_but_those_with_no_counterpart_is_known():
    types = """
    beam kgun graser heavy_graser emp plasma_cannon phaser transporter grav_gun plasma_bolt plasma_bolt_launcher
    pulse_torpedo needle_beam submunition mkp pulser gatling twin_particle_array meson fusion_array
    boarding_torpedo_launcher am_missile rocket_pod ads aa_battery sm_launcher nova_cannon wave_gun sm_magazine sm_rack
    heavy_missile spinal_mount turret screen advanced_screen area_screen advanced_area_screen stealth_field ecm area_ecm
    hangar hangar_bay fighter_rack fighter_group launch_tube boat_bay troop_berthing passenger_berthing tender_bay
    minelayer marines dcp boarding_torpedoes fire_control advanced_fire_control adfc aadfc pds pdaf adaf scattergun
    grapeshot vapour_shroud mt_missile gunboat_rack ortillery minesweeper reflex_field holofield cloak cloaking_device
    cloaking_field amsc enhanced_sensors superior_sensors weasel_cruiser weasel_capital jump_gate
    """
    systems = design(*({"type": name} for name in types.split())).systems
    assert [system.name for system in systems if system.kind == "custom"] == ["Jump gate"]
    assert len(systems) == len(types.split())


@pytest.mark.parametrize(
    ("system", "meant"),
    [
        ({"type": "beam", "class": "A", "arcs": ["S", "F"]}, "Beam-3 (F FS AS)"),
        ({"type": "kgun", "class": 4, "arcs": ["F"], "range": "long"}, "Long-range K-gun-4 (F)"),
        (
            {"type": "heavy_graser", "class": 1, "arcs": ["F"], "intensity": "high"},
            "Heavy high-intensity graser-1 (F)",
        ),
        ({"type": "sm_rack", "arcs": ["F"], "load": "er", "stages": 1}, "Extended-range salvo rack (F)"),
        ({"type": "spinal_mount", "kind": "psp", "size": "large"}, "Long-range spinal singularity (F)"),
        ({"type": "advanced_screen", "level": 2}, "2x Advanced screen"),
        ({"type": "hold", "kind": "cargo", "mass": 10}, "2x Cargo hold 3, 2x Cargo hold 2"),
        ({"type": "sm_magazine", "capacity": 7}, "Magazine 3"),
        ({"type": "minelayer"}, "Minelayer 3"),
        ({"type": "dcp", "count": 2}, "2x Repair party"),
    ],
)
def test_systems(system, meant):
    assert systems_text(design(system).systems) == meant


def test_a_gun_bears_where_its_turret_does():
    gun, turret = {"type": "beam", "class": 2}, {"type": "turret", "arcs": ["AP", "FP"], "mounts": ["s1"]}
    mounted = design(gun, turret).systems[0]
    assert (mounted.arcs, mounted.turret) == (("AP",), 1)


@pytest.mark.parametrize(
    ("fields", "rows"),
    [
        ({}, (5, 5, 4, 4)),
        ({"hull_rows": 5}, (4, 4, 4, 3, 3)),
        ({"ruleset": "ftpc", "hull_advanced": True}, (6, 6, 6)),
        ({"ruleset": "ft2", "hull_boxes": 0, "tmf": 26}, (4, 4, 5)),
        ({"ruleset": "ft2", "hull_boxes": 0, "tmf": 18, "hull_kind": "merchant"}, (2, 3)),
    ],
)
def test_hulls(fields, rows):
    assert design(**fields).hull_rows(Rules()) == rows


def test_armour_is_innermost_first_and_is_lost_from_the_outside():
    document = fleet_file_of({"damage": {"armour": 5}}, armour=12, armour_layers=[8, 4])
    (damaged,) = imported(document).fleets[0].ships
    assert (damaged.design.armour, damaged.armour_left) == ((Layer(4), Layer(8)), (0, 7))


def test_loadouts_and_losses_go_to_their_hangars():
    fighters = [
        {"hangar": "s1", "type": "long_range", "extras": ["light"]},
        {"hangar": "s1", "type": "torpedo"},
    ]
    loadout = {"fighters": fighters, "pulsers": [{"pulser": "s2", "mode": "C"}]}
    systems = [{"type": "hangar", "bays": 2}, {"type": "pulser", "arcs": ["F"]}]
    document = fleet_file_of({"loadout": loadout, "damage": {"fighters_lost": {"s1": 9}}}, systems=systems)
    (carrier,), warnings = imported(document).fleets[0].ships, imported(document).warnings
    assert [(group.type, group.size) for group in carrier.design.groups] == [
        ("long-range light", 8),
        ("torpedo", 6),
    ]
    assert ([flight.strength for flight in carrier.flights], warnings) == ([0, 5], [])
    assert carrier.design.systems[2].name == "Short-range pulser"


def test_a_campaign_has_a_side_for_each_fleet_and_names_its_dead():
    fleets = [
        fleet({"name": "A"}, {"name": "B", "status": "destroyed"}),
        fleet({"status": "hulk"}, name="Moor"),
    ]
    found, warnings = imported({"kind": "FTCampaign", "fleets": fleets, "designs": [DESIGN]})
    assert [(each.name, [ship.fate for ship in each.ships]) for each in found] == [
        ("Marsh", [""]),
        ("Moor", ["hulk"]),
    ]
    assert warnings == ["File: Left out as destroyed: “B”."]


def test_a_backup_keeps_the_designs_that_no_fleet_uses():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("designs/d1.json", json.dumps(DESIGN))
        archive.writestr("designs/d2.json", json.dumps(DESIGN | {"id": "d2", "name": "Spare"}))
        archive.writestr("fleets/f1.json", json.dumps(fleet({"name": "Reed"})))
        archive.writestr("campaigns/c1.json", "{}")
    found = imported(data.getvalue()).fleets
    assert [(each.name, each.ships[0].name) for each in found] == [("Marsh", "Reed"), ("Designs", "Spare")]


@pytest.mark.parametrize("own", [ship(21, "Lo'Tek"), ship(21, "Mine", **{"class": "Lo Tek class destroyer"})])
def test_a_book_ship_takes_a_design_from_the_user_s_own_fleets(own):
    other = Fleet("Others", (ship(9, own.name, **{"class": own.design.ship_class}),))
    found, warnings = imported(fleet_file_of(BOOK_SHIP), other, Fleet("Navy (XX)", (own,)))
    assert [(each.name, each.design, each.hull_left) for each in found[0].ships] == [
        ("Crake", own.design, 18)
    ]
    assert "Navy (XX)" in warnings[0]
    assert "“s2” cannot be matched" in warnings[1]


def test_the_command_line_looks_in_the_library_for_book_ships(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("OFFCOURSE_HOME", str(tmp_path))
    (tmp_path / "Library").mkdir()
    fleet_file.save_fleet(tmp_path / "Library" / "Mine.ocfleet", Fleet("Mine", (ship(21, "Lo'Tek"),)))
    (tmp_path / "Marsh.FTFleet").write_text(json.dumps(fleet_file_of(BOOK_SHIP)))
    assert cli.main(["show", str(tmp_path / "Marsh.FTFleet"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["ships"][0]["hull_rows"] == [6, 5, 5, 5]


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (fleet_file_of(BOOK_SHIP), "Left out: “Crake”.*variants"),
        ({"kind": "FTStarmap"}, "star map"),
        ({"kind": "FTFleet", "schema_version": 3}, "newer FleetManager"),
        (fleet_file_of({"name": "Reed"}, hull_boxes=5000), "Ship 1 “Reed”.*hull_boxes.*2,000"),
        (fleet_file_of({}, systems=[{"type": "screen", "level": 300}] * 2), "number of systems"),
    ],
)
def test_a_refusal_names_the_cause(document, reason):
    with pytest.raises(Refusal, match=reason):
        imported(document)


@pytest.mark.parametrize(("edition", "rows"), [("fb", 4), ("ftcd", 3), ("ftpc", 3)])
def test_an_advanced_hull_has_three_rows_where_the_edition_has_one(edition, rows):
    assert design(ruleset=edition, hull_advanced=True, hull_rows=4).rows == rows


@pytest.mark.parametrize(
    ("edition", "kind"), [("fb", "cloak_field"), ("ftcd", "cloak_field"), ("ftpc", "cloak_device")]
)
def test_a_cloak_is_a_field_outside_continuum(edition, kind):
    assert design({"type": "cloak"}, ruleset=edition).systems[0].kind == kind


def test_a_fleet_s_gunboat_squadrons_go_on_its_largest_ship_s_sheet():
    marsh = fleet({"name": "Osprey"}) | {"ruleset": "ftpc", "gunboat_squadrons": [{"boats": ["beam"] * 6}]}
    fleets, warnings = imported(
        {"kind": "FTFleet", "fleet": marsh, "designs": [DESIGN | {"ruleset": "ftpc"}]}
    )
    (group,) = fleets[0].ships[0].design.groups
    assert ("gunboat" in group.type, group.size) == (True, 6)
    assert any("gunboat squadron" in each for each in warnings)
