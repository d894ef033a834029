"""Ships in words, in the layouts that players use."""

import random

import pytest

from offcourse.files.fleets.importing import import_bytes
from offcourse.files.readers.columns import design_told
from offcourse.files.readers.plain_text.reader import MOST_LINES, read_text
from offcourse.rules.model.design import Layer
from offcourse.rules.model.editions import EDITIONS, Rules
from offcourse.rules.model.errors import Refusal

WREN = "Hull 18, armour 3, thrust 4. FTL, Beam-3 (F), 2x Beam-1, 3x PDS, Main drive"
LAYOUTS = {
    "labels": "Name: Wren\nMass: 60\nHull: 18\nArmour: 3\nThrust: 4\nFTL: Yes\nClass 3 (F)\n2 Class 1\nPDS: 3",
    "a bare name": "Wren\n\nTMF 60\n18 Hull\n3 Armor\nMD4\nFTL Drive\nB3:F\nB1\nB1\nPDS x3",
    "one line": "Wren: TMF 60, hull 18, armour 3, thrust 4, FTL, C3 (F), 2x C1, 3 PDS.",
    "spaces": "Wren TMF 60 hull 18 armour 3 thrust 4 FTL B3:F B1*2 PDS*3",
    "columns": "Wren Class\nItem Mass Cost\nTMF: 60 - 60\nThrust 4 12 24\nFTL 6 12\n18 Hull 18 36\n3 Armour 3 6\n"
    "1 Class 3 (F) 4 12\n2 Class 1 2 6\n3 PDS 3 9\n--------\nSubtotal 48 165",
    "spelled costs": "Wren class:\n60 Mass 4 thrust; 12 mass 24 points\n"
    "Hull Integrity; 9 mass 18 hull boxes 36 points\n"
    "Armour 3 boxes: 3 mass 6 points\nFTL; 6 mass 12 points\nClass 3 (F): 4 mass 12 points\n"
    "Class 1 x2: mass 2, cost 6\nPDS x3 (3 mass, 9 points)",
    "a forum": "[b]Wren[/b]\n**Mass:** 60   **Hull:** Average (18)\n- Armour 3\n- Thrust 4\n* FTL\n"
    "Weapons: Class 3 (F), 2 Class 1\nDefences: 3 PDS",
    "a panel": "Wren\nDisplacement: 6,000 tonnes (MASS factor 60)\nHull type: Average (Hull Integrity 18)\n"
    "Crew: 9 officers, 51 ratings (Crew Factor 3)\nDrive systems: Main Drive rating 4, FTL (Jump) Drive\n"
    "Armament: 1 x Class 3 (F) [4 mass, 12 pts], 2 x Class 1 batteries\nDefences: three PDS, Grade 3 Armour\n"
    "Sensor suite: Standard sensors",
    "a class below": "Wren\nheavy cruiser, TMF 60 / hull 30% / armour OOO / thrust 4\n"
    "FTL, B3:F\n2 B1 - 3 pts each\n3 PDS",
    "cells": "Name\tWren\tHull\t18\nMass\t60\nArmour\t3\nThrust\t4\nSystems\tFTL, C3 (F), 2 C1, 3 PDS",
}


def one(text, rules=None):
    (ship,) = read_text(text, rules or Rules()).ships
    return ship


def marked(text, kind):
    return [remark.line for remark in read_text(text, Rules()).remarks if remark.kind == kind]


@pytest.mark.parametrize("quoting", ["", "> ", ">>", "> > "])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_ship_without_a_warning(layout, quoting):
    text = "\n".join(quoting + line for line in LAYOUTS[layout].split("\n"))
    fleets, warnings = import_bytes(text.encode())
    (ship,) = fleets[0].ships
    assert (ship.name, ship.design.mass, design_told(ship.design), warnings) == ("Wren", 60, WREN, [])


@pytest.mark.parametrize("seed", range(10))
def test_layouts_may_follow_one_another_with_chatter_between(seed):
    chance = random.Random(seed)
    chatter = ["", "Thrust 4 is plenty, I think.", "On Tuesday, Al wrote:", "What would you change?"]
    parts = [
        part
        for layout in chance.sample(sorted(LAYOUTS), 5)
        for part in (chance.choice(chatter), LAYOUTS[layout])
    ]
    ships = read_text("\n\n".join(parts), Rules()).ships
    assert [(ship.name, design_told(ship.design)) for ship in ships] == [("Wren", WREN)] * 5


def test_every_line_that_is_left_over_is_marked():
    text = (
        "Hello all!\nWren\nMass 60\nHull 18\nThrust 4\nFC\nWith 2 PDS it would be better.\n-- \nAl\n3 Screens"
    )
    assert marked(text, "unused") == [1, 7, 9, 10]
    assert design_told(one(text).design) == "Hull 18, thrust 4. Fire control, Main drive"
    assert import_bytes(text.encode(), "Post").warnings == [
        "Post: Lines 1, 7, 9 and 10 are not used, or not in full."
    ]


def test_every_guess_is_marked():
    text = "Wren\nMass 60\nThrust 4\nC2 (3 arcs)\nC2 (6 arcs)\n2 Widgets\nPartial streamlining\nCrew: 4"
    assert marked(text, "guess") == [1, 4, 6, 7, 8]
    assert (one(text).design.hull, one(text, EDITIONS["ft2"]).design.hull) == (18, 30)


def test_a_nameless_ship_begins_where_a_label_comes_round_again():
    ships = read_text(
        "Mass: 20\nHull: 6\nFC\nMass: 30\nHull: 9\n2 FC\nTern\nMass: 40\nHull: 12", Rules()
    ).ships
    assert [(ship.name, ship.design.mass, len(ship.design.systems)) for ship in ships] == [
        ("Ship 1", 20, 1),
        ("Ship 2", 30, 2),
        ("Tern", 40, 0),
    ]


def test_a_title_may_give_a_class_and_a_quantity():
    ships = read_text("2x Tern (Frigate) - Mass 24, Hull 7\nNeedle: TMF 20, hull 6", Rules()).ships
    assert [(ship.name, ship.design.ship_class) for ship in ships] == [
        ("Tern 1", "Frigate"),
        ("Tern 2", "Frigate"),
        ("Needle", ""),
    ]


def test_a_worksheet_s_total_is_its_points():
    assert one("Wren class\nTMF 60 - 60\n18 Hull 18 36\nSubtotal 18 96\nTotal 60 203").design.points == 203


def test_fleet_tools():
    ship = one(
        "Kestrel\nMass: 118\nPoints: 433\nCPV: 447\nHull: 35 in 3 rows (12,12,11)\nArmor: 7 in 2 rows (4,3)\n"
        "Regen. armor: 2 in 1 rows (2)\nAdvanced drive 4\n2 hangars\n2 fast, heavy attack fighter groups\n"
        "7x damage control parties\n1x Salvo Missile Launcher (3x standard, 1x extended)\n"
        "1x Small (8 mass) Beam Spinal Mount"
    )
    design = ship.design
    assert (design.points, design.cpv, design.hull_rows(Rules())) == (433, 447, (12, 12, 11))
    assert (design.armour, design.advanced_drive) == ((Layer(4, 2), Layer(3)), True)
    assert [group.type for group in design.groups] == ["fast heavy attack"] * 2
    assert [ship.shots_left(place) for place in design.indexes("magazine")] == [4]
    assert (ship.repair_parties(Rules()), len(design.indexes("spinal_beam"))) == (7, 1)


def test_the_registry_s_oddities():
    design = one(
        "Ox class Tug\nMass: 74\nClas: Tug (TG)\nStrm: PartialFTL:  Tug (Towing capacity: 80 mass)\nMD:   2\n"
        "Hull: 8  (Merchant)\nDamg: 2/2/2/2\nSens: Enhanced\nSystems\n  1 x Cargo/Passenger Space 3/3/2/2\n"
        "  1 x Hanger Bay\n  1 x ECM - Area\nNotes:\n  Mass 80 when laden.\n  2 PDS"
    ).design
    assert design_told(design) == (
        "Hull 8, thrust 2. FTL, Enhanced sensors, 2x Cargo hold 3, 2x Cargo hold 2, Boat bay, Area ECM, Main drive"
    )
    assert design.civilian
    assert design.notes.endswith("Mass 80 when laden.\n2 PDS")


def test_a_phalon_shell_is_written_innermost_first():
    assert one("Hull 12\nShell Strength: Layer 1: 8, Layer 2: 4").design.armour == (Layer(4), Layer(8))


def test_a_hull_drawn_a_row_to_a_line():
    assert one("Egret\nMass 40\noooxo\nooxo").design.hull_rows(Rules()) == (5, 4)


def test_a_status_report_has_its_losses():
    ship = one(
        "Ship Name: ROOK\nMass: 80\nThrust Rating: 4\nDamage Points: (40) 31 :10/10/10/10\n"
        "Internal Configuration/Status:\n  Fighter Bay - empty\n  Fighter Bay - DESTROYED\n  Fighter Bay\n"
        "  Submunition Pack (F) - Fired at Coot; destroyed it\n  PDAF - Fired at Coot; destroyed it\n"
        "  Thrust Engine - DAMAGED\nFighter #1 - DESTROYED\nFighter #2\nFighter #3 - DESTROYED"
    )
    assert [(flight.strength, flight.berth) for flight in ship.flights] == [(4, None), (0, 1), (6, 2)]
    assert [ship.state(place) for place in range(5)] == ["working", "lost", "working", "spent", "working"]
    assert (ship.hull_left, ship.thrust) == (31, 2)


@pytest.mark.parametrize(
    "text",
    [
        "We met at 3; the hull of it is that 2 of us came.",
        "Hull Integrity; unknown\nName; rank; number",
        "Name\nHull",
        "Wren class frigate\n2 PDS\nThrust 4",
    ],
)
def test_text_with_no_ship_is_told_so_and_is_not_taken_for_a_spreadsheet(text):
    with pytest.raises(Refusal, match="No ships were found in this text") as refusal:
        import_bytes(text.encode())
    assert "header" not in str(refusal.value)


def test_a_ship_without_a_hull_is_named_beside_those_that_are_read():
    warnings = import_bytes(b"Tern: mass 20, hull 6, thrust 6\nWren class frigate\n2 PDS").warnings
    assert "Line 2: “Wren class frigate” is left out" in warnings[0]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Wren\nHull 2001", "Line 2: Hull must be from 1 to 2,000"),
        ("Wren\nHull 12\nMass 20001", "Line 3: Mass must be from 0 to 20,000"),
        ("Hull 12\nPDS x501", "Line 2: The count of “PDS” must be from 0 to 500"),
        ("Hull 12\n" + "300 PDS\n" * 2, "number of systems must be from 0 to 499"),
        ("Hull 12\n" * 2001, "limit of 2,000 ships"),
        ("Hull 12" + "\n" * (MOST_LINES + 1), "limit of 20,000 lines"),
        ("2000x Wren: hull 12, 499 PDS", "limit of 150,000"),
    ],
    ids=range(7),
)
def test_the_limits_hold(text, reason):
    with pytest.raises(Refusal, match=reason):
        import_bytes(text.encode())


def test_a_worksheet_s_masses_give_the_counts_that_it_leaves_out():
    text = (
        "Wren\nMass 60\nThrust 4\nHull 18\n"
        "PDS   3  9\nFire control: 2 mass 8 points\nClass 3 (F)  4  12\nMagazine 6 18"
    )
    assert design_told(one(text).design).endswith(
        "3x PDS, 2x Fire control, Beam-3 (F), Magazine 3, Main drive"
    )
    assert marked(text, "guess") == [5, 6, 8]


def test_a_number_in_prose_makes_no_systems():
    design = one("Hull 18\nC1, FC, PDS, 180 degrees forward\n\n23 °C").design
    assert design_told(design) == "Hull 18, thrust 0. Beam-1, Fire control, PDS"


def test_a_likely_slip_and_a_variant_are_marked():
    text = "Ajax x2\nMass 60\nHull 81\nThrust 4\nFC\nVariant:\nPDS"
    assert [ship.name for ship in read_text(text, Rules()).ships] == ["Ajax 1", "Ajax 2"]
    assert (marked(text, "guess"), marked(text, "unused")) == ([1, 7], [6])


@pytest.mark.parametrize(
    ("title", "name", "ship_class", "points"),
    [
        ("Heron (Marsh class heavy cruiser) - 262 pts", "Heron", "Marsh class heavy cruiser", 262),
        ("2x Heron class destroyer - 93 pts each", "Heron 1", "destroyer", 93),
        ("2 x Heron class destroyer, 115 points", "Heron 1", "destroyer", 115),
        ("Heron class battleship (1,040 points)", "Heron", "battleship", 1040),
        ("Heron - battleship", "Heron", "battleship", 0),
        ("Heron, Heavy Cruiser, 262 pts", "Heron", "Heavy Cruiser", 262),
        ("Heron - 420 pts", "Heron", "", 420),
        ("Heron - the Bold", "Heron - the Bold", "", 0),
    ],
)
def test_a_title_can_give_the_class_and_the_points(title, name, ship_class, points):
    text = f"Hello all!\n\n{title}\nMass 28, thrust 4, hull 8\n2 PDS\n"
    ship = import_bytes(text.encode()).fleets[0].ships[0]
    assert (ship.name, ship.design.ship_class, ship.design.points) == (name, ship_class, points)


def test_bays_of_a_named_type_add_to_plain_ones_and_words_may_follow_a_gun():
    systems = "3 fighter bays, 1 torpedo fighter bay, 2 class 2 beams all round, SML (FP F FS) w/ 2 salvoes"
    design = import_bytes(f"Heron: mass 200, hull 50, {systems}".encode()).fleets[0].ships[0].design
    assert [group.type for group in design.groups] == ["standard"] * 3 + ["torpedo"]
    assert [len(design.systems[place].arcs) for place in design.indexes("beam")] == [6, 6]
    assert [design.systems[place].rating for place in design.indexes("magazine")] == [2]


@pytest.mark.parametrize(
    ("written", "arcs"),
    [
        ("fore port, fore, fore starboard", {"FP", "F", "FS"}),
        ("aft-port to fore", {"AP", "FP", "F"}),
        ("FP-FS", {"FP", "F", "FS"}),
        ("not A", {"AP", "FP", "F", "FS", "AS"}),
    ],
)
def test_arcs_may_be_in_words(written, arcs):
    assert set(one(f"Wren\nHull 12\nBeam-2 ({written})").design.systems[0].arcs) == arcs


@pytest.mark.parametrize(
    "title", ["Wigeon class frigate (x4)", "4 Wigeon class frigates", "Wigeon x4", "4x Wigeon"]
)
def test_a_title_may_say_how_many_there_are(title):
    assert len(read_text(f"{title}\nMass 20, hull 6, thrust 6", Rules()).ships) == 4


@pytest.mark.parametrize(
    "part", ["Armour 4 (8 pts)", "Armour 4 - 8 points", "Armour 4 (4 mass, 8 pts)", "Armour 4 [4 mass]"]
)
def test_a_part_s_mass_and_cost_are_not_the_ship_s(part):
    design = one(f"Wren\nMass 60\nHull 18\n{part}\nPDS").design
    assert (design.mass, design.points, design.armour, len(design.systems)) == (60, 0, (Layer(4),), 1)


def test_a_launcher_s_salvos_are_its_magazine():
    design = one("Wren\nHull 12\nSML (FP/F/FS) with 3 salvoes").design
    assert design_told(design).endswith("Salvo launcher (FP F FS), Magazine 3")


def test_a_pair_that_may_be_one_on_each_side_is_a_guess():
    assert marked("Wren\nHull 12, thrust 4\n2 Class 2 (P/S)", "guess")[-1] == 3
