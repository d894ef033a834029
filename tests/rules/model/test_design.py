"""Hull rows and crew stars. FB is the Fleet Books, and PC is Project Continuum."""

import pytest

from offcourse.rules.model.editions import EDITIONS
from tests.support import ship


@pytest.mark.parametrize(
    ("source", "edition", "cells", "rows"),
    [
        ("FB1 p.5", "fb", {"hull": 15}, (4, 4, 4, 3)),
        ("FB1 p.5", "fb", {"hull": 2}, (1, 1)),
        ("PC 13.7", "pc", {"hull": 12}, (3, 3, 3, 3)),
        ("PC 13.7", "pc", {"hull": 24}, (6, 6, 6, 6)),
        ("PC 10.5", "pc", {"hull": 27}, (7, 7, 7, 6)),
        ("PC 13.8", "pc", {"hull": 24, "rows": 3}, (8, 8, 8)),
        ("Light", "light", {"hull": 18}, (5, 5, 4, 4)),
        ("Light", "light", {"hull": 9}, (3, 2, 2, 2)),
        ("FT2 pp.11-12", "ft2", {"hull": 9, "mass": 18}, (4, 5)),
        ("FT2 pp.11-12", "ft2", {"hull": 11, "mass": 22}, (3, 4, 4)),
        ("FT2 pp.11-12", "ft2", {"hull": 22, "mass": 44}, (5, 5, 6, 6)),
    ],
)
def test_hull_rows(source, edition, cells, rows):
    assert ship(**cells).design.hull_rows(EDITIONS[edition]) == rows


@pytest.mark.parametrize(
    ("source", "mass", "parties"),
    [
        ("FB1 p.7", 1, 1),
        ("FB1 p.7", 20, 1),
        ("FB1 p.7", 21, 2),
        ("FB1 p.7", 40, 2),
        ("PC 10.4", 81, 5),
        ("PC 10.4", 100, 5),
        ("FB2 p.10", 30, 2),
        ("FB2 p.10", 41, 3),
    ],
)
def test_a_party_for_each_twenty_mass(source, mass, parties):
    assert ship(30, mass=mass).repair_parties(EDITIONS["fb"]) == parties


def test_stars_are_spaced_as_in_continuum_10_5_and_die_with_their_boxes():
    cruiser = ship(27, mass=90)
    assert cruiser.design.stars == (6, 12, 18, 24, 27)
    assert [cruiser.marked(hull=n).repair_parties(EDITIONS["pc"]) for n in (5, 6, 12, 26, 27)] == [
        5,
        4,
        3,
        1,
        0,
    ]


def test_surplus_stars_stack_and_civilians_have_fewer():
    assert ship(5, mass=80).design.stars == (2, 4, 5, 5)
    assert ship(10, mass=101, civilian="yes").design.stars == (4, 8, 10)
