"""Editing a fleet, apart from any window."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_bytes
from offcourse.play.editing import design_edits as edits
from offcourse.play.editing.workbench import Workbench
from offcourse.rules.model import arcs
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.design import Group, System
from tests.support import battle, halcyon, play, ship


def test_copies_in_a_file_are_one_line_again():
    bench = Workbench(Fleet("F", (halcyon(), ship(name="Wren"))))
    bench.select(1)
    bench.set_quantity(3)
    assert [each.name for each in bench.fleet.ships] == ["Halcyon", "Wren 1", "Wren 2", "Wren 3"]
    assert [line.quantity for line in Workbench(bench.fleet).lines] == [1, 3]


def test_ships_that_only_look_like_copies_stay_apart():
    fleet = Fleet("F", (ship(6, "Wren 1"), ship(7, "Wren 2")))
    assert Workbench(fleet).fleet == fleet


def test_a_deleted_ship_comes_back_with_undo_and_goes_again_with_redo():
    fleet = Fleet("F", (halcyon(), ship()))
    bench = Workbench(fleet)
    bench.delete()
    bench.undo()
    assert bench.fleet == fleet
    bench.redo()
    assert bench.fleet.ships == fleet.ships[1:]


def test_a_name_typed_letter_by_letter_is_one_undo():
    bench = Workbench(Fleet("F", (halcyon(),)))
    for name in ("L", "La", "Lark"):
        bench.change_ship("name", name)
    bench.undo()
    assert bench.line.ship.name == "Halcyon"


def test_damage_stays_with_its_system_when_an_earlier_one_is_removed():
    bench = Workbench(Fleet("F", play(battle(halcyon()), "1 lose pds").battle.ships))
    bench.change_design(edits.without(bench.line.ship.design, 0))
    hurt = bench.line.ship
    assert [hurt.design.systems[place].kind for place in hurt.damage.lost] == ["pds"]


def test_mirroring_adds_a_copy_that_bears_to_the_other_side():
    design = edits.with_copy(ship(systems="Beam-3 (AP FP F)").design, 0, mirrored=True)
    assert set(design.systems[1].arcs) == {"F", "FS", "AS"}


def test_a_hangar_comes_with_a_group_and_takes_it_away():
    design = edits.with_added(ship(systems="PDS").design, [System("hangar"), System("hangar")])
    design = edits.with_group(design, 2, Group("heavy"))
    assert [(group.type, group.berth) for group in edits.without(design, 1).groups] == [("heavy", 1)]


def test_a_launcher_keeps_its_magazine_when_another_is_removed():
    systems = [
        System("magazine", 2),
        System("magazine", 5),
        System("salvo_launcher", arcs=("F",), magazine=2),
    ]
    design = edits.without(edits.with_added(ship().design, systems), 0)
    assert design.systems[1].magazine == 1


@pytest.mark.parametrize(
    ("outer", "inner", "layers"), [(0, 0, []), (3, 0, [3]), (0, 2, [0, 2]), (8, 4, [8, 4])]
)
def test_outer_and_inner_armour(outer, inner, layers):
    design = edits.with_armour(halcyon().design, outer, inner)
    assert [layer.boxes for layer in design.armour] == layers
    assert edits.outer_and_inner(design) == (outer, inner)


_ADDED = [
    System("hangar"),
    System("magazine", 3),
    System("salvo_launcher", arcs=("F",)),
    System("pds", arcs=arcs.SIX),
]
_EDITS = (
    lambda design, n: edits.with_added(design, [_ADDED[n % len(_ADDED)]]),
    lambda design, n: edits.without(design, n % len(design.systems)) if design.systems else design,
    lambda design, n: edits.with_moved(design, n % len(design.systems), 0) if design.systems else design,
    edits.with_thrust,
    lambda design, n: edits.with_armour(design, n % 3, n // 3),
    lambda design, n: replace(design, hull=n + 1),
)


@given(st.lists(st.tuples(st.sampled_from(_EDITS), st.integers(0, 9)), max_size=15))
def test_whatever_is_done_to_a_damaged_ship_its_file_reads_back_the_same(steps):
    hurt = play(battle(halcyon()), "1 5", "1 lose pds").ship.afresh(keep_damage=True)
    bench = Workbench(Fleet("F", (hurt,)))
    for edit, n in steps:
        bench.change_design(edit(bench.line.ship.design, n))
    (read,) = import_bytes(fleet_file.fleet_json(bench.fleet, with_damage=True)).fleets[0].ships
    assert read.design == bench.line.ship.design
    assert read.damage == bench.line.ship.damage
