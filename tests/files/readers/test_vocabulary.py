"""The words for systems and hulls, which the editor, spreadsheets and plain text share."""

import pytest

from offcourse.files.readers.columns import read_ship
from offcourse.files.readers.plain_text.reader import read_text
from offcourse.files.readers.systems_text import systems_text
from offcourse.files.readers.writing.outfit import Dialect
from offcourse.play.editing.design_edits import with_typed
from offcourse.rules.model.design import Design
from offcourse.rules.model.editions import EDITIONS, Rules
from offcourse.rules.model.errors import Refusal
from tests.support import ship


def in_a_cell(text, warn=len, edition="fb", **cells):
    return read_ship({"Name": "Test", "Hull": "12", "Systems": text, **cells}, warn, EDITIONS[edition]).design


def in_the_editor(text):
    return with_typed(Design(12), text, len, Dialect(EDITIONS["fb"]))


def in_a_text(text):
    return read_text(f"Test\nHull 12\n{text}", EDITIONS["fb"]).ships[0].design


@pytest.mark.parametrize("read", [in_a_cell, in_the_editor, in_a_text])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Class 2 (F), C2 (F), B2:F, class 2 batteries (F), Type 2 beams (F)", "5x Beam-2 (F)"),
        ("A Battery (F), B-Battery (F), C-Battery", "Beam-3 (F), Beam-2 (F), Beam-1"),
        ("PDS x4, x3 ADFC, PDS*3, 2 x FCS", "4x PDS, 3x ADFC, 3x PDS, 2x Fire control"),
        ("B1*2 (all)", "2x Beam-1"),
        ("K2*3 (F)", "3x K-gun-2 (F)"),
        ("2 Class1s, 2 PDAFs", "2x Beam-1, 2x PDS"),
        ("C2-3", "Beam-2 (FP F FS)"),
        ("2 C2-3s", "2x Beam-2 (FP F FS)"),
        ("Class 3 Beam (1 arc), Class 3 Beam (6 arcs), Beam 3 360", "Beam-3 (F), 2x Beam-3 (all)"),
        ("B2:F,FS,AS, B2 (AP/FP/F)", "Beam-2 (F FS AS), Beam-2 (AP FP F)"),
        ("Beam-2, F, FS, AS, FC", "Beam-2 (F FS AS), Fire control"),
        ("two firecons, a pulse torpedo (F)", "2x Fire control, Pulse torpedo (F)"),
        ("2 C2 (AP/FP/F; F/FS/AS)", "Beam-2 (AP FP F), Beam-2 (F FS AS)"),
        ("2 C3 (FP/F, F/FS)", "Beam-3 (FP F), Beam-3 (F FS)"),
        ("2 C2 (F/FP/AP) (F/FS/AS)", "Beam-2 (AP FP F), Beam-2 (F FS AS)"),
        ("2 C2 (port/starboard)", "Beam-2 (AP FP), Beam-2 (FS AS)"),
        ("3 C3 (two F, one FP)", "2x Beam-3 (F), Beam-3 (FP)"),
        ("3 C2 (FP, F, FS), 2 C3 (F, FS)", "3x Beam-2 (FP F FS), 2x Beam-3 (F FS)"),
        ("B2 (fwd 3 arcs), B2 (3 forward arcs), B2 (FP to FS)", "3x Beam-2 (FP F FS)"),
        ("B3 (all but aft)", "Beam-3 (AP FP F FS AS)"),
        ("Class 1 beams: 4, Scr 1", "4x Beam-1, Screen"),
        ("SM magazine (3 loads), Magazine: 6 mass, 1 magazine (mass 8)", "2x Magazine 3, Magazine 4"),
        ("SML (F) with magazine for 3 salvoes", "Salvo launcher (F), Magazine 3"),
        ("Hangar bays: 18 mass", "2x Hangar"),
        ("level-2 screens, S1", "3x Screen"),
        ("Class 3 Railguns (F), Class 3 RG (F)", "2x Railgun-3 (F)"),
        ("Pulse Torps (F), PT (F), Pulse Torpedo (MR) (F)", "3x Pulse torpedo (F)"),
        ("Sup Sensors w/ ECM, Area ECM", "Superior sensors, ECM, Area ECM"),
        ("SML (F), MAG:6", "Salvo launcher (F), Magazine 3"),
        ("PBL2 (F), VS, SG", "Plasma bolt launcher-2 (F), Vapour shroud, Scattergun"),
        ("FC, Widget x3, 2 Gizmos", "Fire control, 3x Widget, 2x Gizmos"),
        ("2 hangars & 1 launch tube with catapults", "2x Hangar, Catapult launch tube"),
    ],
)
def test_one_vocabulary(read, written, meant):
    assert systems_text(read(written).systems) == meant


@pytest.mark.parametrize("read", [in_a_cell, in_the_editor, in_a_text])
def test_fighters_keep_their_type_and_bring_their_hangars(read):
    design = read("2 Heavy Fighters, Interceptors, 1 fast, heavy attack fighter group, Light Fighters")
    assert [(group.type, group.size) for group in design.groups] == [
        ("heavy", 6),
        ("heavy", 6),
        ("interceptor", 6),
        ("fast heavy attack", 6),
        ("light", 8),
    ]
    assert [group.berth for group in design.groups] == design.indexes("hangar")


@pytest.mark.parametrize("sign", ["*", "x", "×", "-", "/", "+", ".", ":", " ", "_"])
def test_two_numbers_are_never_joined(sign):
    assert all(system.rating < 10 for system in in_a_cell(f"B1{sign}2").systems)


@pytest.mark.parametrize(
    ("edition", "weapon", "arcs", "is_a_guess"),
    [
        ("fb", "Beam-1", "F FS AS A AP FP", False),
        ("fb", "K1", "F FS AS A AP FP", False),
        ("fb", "Beam-2 (6 arcs)", "F FS AS A AP FP", False),
        ("fb", "Nova cannon", "F", False),
        ("fb", "Beam-2", "FP F FS", True),
        ("fb", "K3", "F", True),
        ("fb", "Submunition", "F", True),
        ("pc", "Submunition", "FP F FS", True),
        ("ft2", "Beam-2 (3 arcs)", "AP FP F FS AS", True),
    ],
)
def test_arcs_that_are_not_given(edition, weapon, arcs, is_a_guess):
    warnings = []
    assert " ".join(in_a_cell(weapon, warnings.append, edition).systems[0].arcs) == arcs
    assert bool(warnings) == is_a_guess


def test_a_bare_class_is_a_k_gun_only_on_a_kravak_ship():
    assert in_a_cell("Class3", Class="Kra'Vak cruiser").systems[0].name == "K-gun-3"
    assert in_a_cell("Class3").systems[0].name == "Beam-3"


def test_a_total_of_repair_parties_includes_the_crew_s():
    """A mass of 100 has five in its crew."""
    assert ship(30, mass=100, systems="7x damage control parties").repair_parties(Rules()) == 7
    assert ship(30, mass=100, systems="2 extra DCP").repair_parties(Rules()) == 7


@pytest.mark.parametrize(
    ("hull", "rows"),
    [
        ("6/5/5/5", (6, 5, 5, 5)),
        ("4/4/5", (4, 4, 5)),
        ("35 in 3 rows (12,12,11)", (12, 12, 11)),
        ("oooxo ooxoo", (5, 5)),
        ("30%", (5, 5, 4, 4)),
        ("Strong", (6, 6, 6, 6)),
    ],
)
def test_hulls(hull, rows):
    assert ship(hull, mass=60).design.hull_rows(Rules()) == rows


def test_rows_that_do_not_add_up_are_refused():
    with pytest.raises(Refusal, match="come to 21 boxes, not 22"):
        ship("22; 6/5/5/5")


@pytest.mark.parametrize(
    ("written", "warning"),
    [("class 2 baems", "meant for Beam?"), ("12 fighters", "12 groups"), ("2 C2 (P, S)", "shared equally")],
)
def test_what_may_have_been_meant_otherwise_is_told(written, warning):
    warnings = []
    in_a_cell(written, warnings.append)
    assert warning in " ".join(warnings)
