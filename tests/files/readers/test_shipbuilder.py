"""ftShipBuilder files and links, and ftGameViewer games."""

import json
from urllib.parse import quote

import pytest

from offcourse.files import bundle
from offcourse.files.fleets.importing import import_bytes, import_file
from offcourse.files.readers.delimited import csv_bytes
from offcourse.rules.model.design import Group, Layer
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from tests.support import BOOK_SHIPS, battle, needs_book_ships, play

LINK = bundle.resource("self-test", "link.txt").read_text().strip()  # packed by lz-string itself
CODE = LINK.partition("=")[2]


def imported(document):
    return import_bytes(json.dumps(document).encode(), "ship.json")


def design(**fields):
    return imported({"name": "Test", "hull": {"points": 12}} | fields).fleets[0].ships[0].design


@pytest.mark.parametrize(
    ("weapon", "name", "arcs"),
    [
        ({"name": "beam", "class": 3, "leftArc": "FP", "numArcs": 3}, "Beam-3", "FP F FS"),
        ({"name": "beam", "class": 2, "leftArc": "F", "numArcs": 3}, "Beam-2", "F FS AS"),
        ({"name": "beam", "class": 2, "leftArc": "AP", "numArcs": 3}, "Beam-2", "AP FP F"),
        ({"name": "beam", "class": 1, "leftArc": "FP", "numArcs": 3}, "Beam-1", "F FS AS A AP FP"),
        ({"name": "beam", "class": 2, "leftArc": "FP", "numArcs": 5}, "Beam-2", "FP F FS"),
        ({"name": "beam", "class": 2, "leftArc": "F", "numArcs": 2}, "Beam-2", "AP FP"),
        ({"name": "mkp", "arc": "FS"}, "MKP", "FS"),
        ({"name": "salvo", "modifier": "er"}, "Extended-range salvo rack", "FP F FS"),
        ({"name": "graser", "class": 2, "leftArc": "F", "numArcs": 1}, "Standard graser-2", "F"),
        ({"name": "pulser", "range": "undefined", "leftArc": "F", "numArcs": 1}, "Pulser", "F"),
        ({"name": "submuntion", "leftArc": "FP", "numArcs": 3}, "Submunition", "FP F FS"),
        ({"name": "antiMatterMissile"}, "Antimatter missile", "FP F FS"),
        ({"name": "bay", "type": "troop", "capacity": 4}, "Troop berth 4", ""),
    ],
)
def test_systems_and_arcs(weapon, name, arcs):
    (system,) = design(weapons=[weapon]).systems
    assert (system.name, " ".join(system.arcs)) == (name, arcs)


def test_all_sixty_names_are_known_and_survive_a_csv():
    names = """
    drive ftl fireControl adfc sensors screen hangar launchTube gunboatRack magazine boardingTorpedoMagazine
    mineLayer bay turret ecm decoy damageControl marines shroud suicide mineSweeper stealthField holofield
    cloakDevice cloakField ortillery reflex beam emp plasmaCannon phaser transporter needle graser kgun pbl
    gravitic torpedoPulse pulser fusion gatling particle meson submunition ads boardingTorpedoLauncher mkp
    spinalBeam spinalPlasma spinalSingularity pds scatterGun grapeshot spinalNova spinalWave salvoLauncher
    salvo missile amt rocketPod
    """
    for options in ({}, {"advanced": True, "heavy": True, "modifier": "long"}):
        made = imported(
            {
                "name": "All",
                "hull": {"points": 9},
                "systems": [{"name": n, "thrust": 2} | options for n in names.split()],
            }
        )
        systems = made.fleets[0].ships[0].design.systems
        assert (len(systems), [each for each in systems if each.kind == "custom"]) == (60, [])
        assert import_bytes(csv_bytes(made.fleets[0].ships)).fleets[0].ships == made.fleets[0].ships


def test_armour_is_turned_outermost_first_and_may_be_bare_numbers():
    assert design(armour=[[8, 0], [4, 2]]).armour == (Layer(4, 2), Layer(8))
    assert design(armour=[8, 4]).armour == (Layer(4), Layer(8))


def test_a_level_2_screen_is_two_generators_and_an_area_screen_is_not_its_own():
    made = imported({"hull": {"points": 4}, "systems": [{"name": "screen", "level": 2}]}).fleets[0].ships[0]
    assert (len(made.design.systems), made.screen(Rules())) == (2, 2)
    assert (
        imported({"hull": {"points": 4}, "systems": [{"name": "screen", "area": True}]})
        .fleets[0]
        .ships[0]
        .screen(Rules())
        == 0
    )


def test_turrets_magazines_and_hangars_follow_their_ids():
    made = design(
        systems=[
            {"name": "turret", "leftArc": "F", "facingArc": "AS", "weapons": ["g"]},
            *({"name": "magazine", "id": n} for n in "ab"),
            *({"name": "hangar", "id": n} for n in "xy"),
        ],
        weapons=[{"name": "kgun", "leftArc": "F", "numArcs": 1, "id": "g"}],
        ordnance=[{"name": "salvoLauncher", "magazine": "b"}],
        fighters=[{"type": "multiRole", "mods": ["longRange"], "hangar": "y", "number": 4}],
    )
    assert (made.systems[5].arcs, made.systems[6].magazine) == (("AS",), 2)
    assert made.groups == (Group("long-range multi-role", 4, 4),)


def test_an_unknown_system_is_kept_rolls_and_warns():
    fleets, warnings = imported({"name": "Odd", "hull": {"points": 12}, "systems": [{"name": "warpHorn"}]})
    assert "“warpHorn”" in warnings[0]
    assert play(battle(fleets[0].ships[0], knocked="off"), "1 3", dice="6").ship.damage.lost == (0,)


def test_the_builder_s_blank_ship_loads():
    fleets, warnings = imported(
        {"hull": {"points": 1, "rows": 4}, "systems": [{"name": "drive", "thrust": 0}], "extras": {}}
    )
    assert (fleets[0].ships[0].name, fleets[0].ships[0].design.systems, len(warnings)) == ("Ship 1", (), 1)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"hull": {"points": "lots"}}, "hull.points"),
        ({"hull": {"points": 2001}}, "hull.points.*2,000"),
        ({"hull": {}}, "hull.points"),
        ({"armour": [[-1, 0]]}, r"armour\[0\]"),
        ({"weapons": [{"name": "beam", "leftArc": "X", "numArcs": 1}]}, r"weapons\[0\].leftArc"),
        ({"systems": "none"}, "systems"),
    ],
)
def test_a_refusal_names_the_file_ship_and_field(fields, field):
    with pytest.raises(Refusal, match=f"ship.json: Ship 2 “Bad”: .*{field}"):
        imported(
            {
                "name": "Fleet",
                "ships": [{"hull": {"points": 1}}, {"name": "Bad", "hull": {"points": 1}} | fields],
            }
        )


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        CODE,
        LINK.replace("+", " "),
        quote(LINK, safe=""),
        LINK.replace("ship=", "SHIP="),
        f"Try <{LINK}> now",
        f"My ship: {CODE}",
        f"{LINK[:90]}\r\n{LINK[90:]}",
    ],
)
def test_share_links(text):
    assert (
        import_bytes(text.encode()).fleets[0].ships
        == import_file(bundle.resource("self-test", "shipbuilder.json")).fleets[0].ships
    )


def test_notes_above_the_json_are_passed_over_and_still_count_as_lines():
    notes, clean = (
        b"// for Saturday\r\n\n# blue side\n",
        bundle.resource("self-test", "shipbuilder.json").read_bytes(),
    )
    assert import_bytes(notes + clean) == import_bytes(clean)
    with pytest.raises(Refusal, match="line 4, column 2"):
        import_bytes(notes + b"{?")


def test_several_links_or_half_of_one():
    assert len(import_bytes(f"{LINK}\n{CODE}\n{LINK}".encode()).fleets[0].ships) == 3
    with pytest.raises(Refusal, match="cut short"):
        import_bytes(LINK[:-20].encode())


def test_a_link_that_unpacks_without_end_is_refused():
    bits = "00" + f"{ord('{'):08b}"[::-1] + "".join(f"{n:0{n.bit_length()}b}"[::-1] for n in range(4, 3000))
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"
    code = "".join(alphabet[int(bits[n : n + 6].ljust(6, "0"), 2)] for n in range(0, len(bits), 6))
    with pytest.raises(Refusal, match="limit of 1,000,000"):
        import_bytes(f"x?ship={code}".encode())


def test_a_viewer_game_gives_sides_facing_and_speed():
    def place(owner, **more):
        return {
            "name": "placeShip",
            "id": "A1",
            "owner": owner,
            "object": {"hull": {"points": 4}},
            "facing": 3,
            "speed": 8,
        } | more

    fleets, warnings = imported(
        {"initialState": {}, "commands": [place("Blue"), {"name": "moveShip"}, place("Red", course=135)]}
    )
    assert [(fleet.name, fleet.ships[0].helm) for fleet in fleets] == [
        ("Blue", Helm(8, 90, 3)),
        ("Red", Helm(8, 315, 3)),
    ]
    assert "Only the starting fleets" in warnings[0]


@pytest.mark.parametrize("data", [b"<!DOCTYPE html><p>", b"<svg/>", b"\x89PNG\r\n", b'{"layout": 1}'])
def test_pictures_say_what_to_download_instead(data):
    with pytest.raises(Refusal, match="download the ship or fleet as JSON"):
        import_bytes(data)


@needs_book_ships
class TestPresets:
    @pytest.fixture(scope="class")
    @staticmethod
    def presets():
        return import_file(BOOK_SHIPS / "preset-fleets.json")

    def test_all_91_load_with_a_die_for_each_entry(self, presets):
        raw = [
            each
            for fleet in json.loads((BOOK_SHIPS / "preset-fleets.json").read_bytes())
            for each in fleet["ships"]
        ]
        assert ([len(fleet.ships) for fleet in presets.fleets], presets.warnings) == (
            [14, 14, 14, 15, 7, 16, 11],
            [],
        )
        found = [
            (s.design.hull, len(s.design.systems), len(s.design.groups))
            for fleet in presets.fleets
            for s in fleet.ships
        ]
        assert found == [
            (r["hull"]["points"], len(r["systems"] + r["weapons"] + r["ordnance"]), len(r["fighters"]))
            for r in raw
        ]

    def test_spot_checks(self, presets):
        ships = {each.name: each for fleet in presets.fleets for each in fleet.ships}
        furious = ships["Furious"]
        assert (furious.design.hull_rows(Rules()), furious.armour_left, furious.thrust) == (
            (5, 5, 5, 4),
            (3,),
            4,
        )
        assert (furious.screen(Rules()), len(furious.design.systems), furious.design.stars) == (
            1,
            14,
            (5, 10, 15, 19),
        )
        assert {each.arcs for each in ships["Komarov"].design.systems if each.name == "Beam-4"} == {
            ("FP", "F"),
            ("F", "FS"),
        }
        assert ships["Keraph"].armour_left == (4, 8)
        assert [
            each.destroyed for each in play(battle(ships["Lenov"], ships["Lenov"]), "1 1").battle.ships
        ] == [True, False]

    def test_the_link_is_the_ship(self):
        assert (
            import_file(BOOK_SHIPS / "share-url-Furious.txt").fleets[0].ships
            == import_file(BOOK_SHIPS / "SSD.json").fleets[0].ships
        )

    def test_they_survive_a_csv(self, presets):
        ships = tuple(each for fleet in presets.fleets for each in fleet.ships)
        assert import_bytes(csv_bytes(ships)).fleets[0].ships == ships


@pytest.mark.parametrize(
    "stated", [{"movementMode": "vector", "course": 0}, {"course": 30}, {"movementMode": "vector"}]
)
def test_a_viewer_s_vector_ship_keeps_its_facing_in_a_cinematic_battle(stated):
    placing = {"name": "placeShip", "object": {"hull": {"points": 4}}, "facing": 12, "speed": 5} | stated
    (ship,) = battle(*imported({"commands": [placing]}).fleets[0].ships).ships
    assert (ship.vector(Rules()), ship.helm.facing, ship.helm.course) == (
        True,
        12,
        90 - stated.get("course", 90),
    )


def test_turrets_racks_and_empty_minelayers_are_kept():
    systems = [
        {"name": "turret", "leftArc": "AP", "numArcs": 4},
        {"name": "hangar", "isRack": True},
        {"name": "mineLayer", "capacity": 0},
    ]
    assert [(each.name, each.arcs) for each in design(systems=systems).systems] == [
        ("Turret", ("AP", "FP", "F", "FS")),
        ("Fighter rack", ()),
        ("Minelayer 0", ()),
    ]


def test_gunboats_keep_their_types_protection_and_endurance_and_survive_a_csv():
    squadron = {"boats": [{"type": "beam"}] * 2 + [{"type": "plasma"}], "protection": "heavy", "endurance": 4}
    systems = [{"name": "gunboatRack"}, {"name": "magazine", "capacity": 0}]
    document = {"name": "Test", "hull": {"points": 12}, "systems": systems, "gunboatSquadrons": [squadron]}
    (ship,) = imported(document).fleets[0].ships
    assert ship.design.groups == (Group("heavy beam×2 plasma×1 gunboat", 3, 0),)
    assert ship.flights[0].endurance == 4
    assert import_bytes(csv_bytes([ship])).fleets[0].ships[0].design == ship.design


def test_json_that_shares_keys_with_theirs_is_not_taken_for_it():
    lite = {
        "className": "Frigate",
        "hullRows": [2, 2],
        "drives": [{"thrust": 4}],
        "weapons": [{"type": "beam"}],
    }
    for document in (lite, {"ships": [lite]}):
        with pytest.raises(Refusal, match="not a kind of file that Off Course reads"):
            imported(document)
