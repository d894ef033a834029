"""Our own fleet files, and the library."""

import json

import pytest

from offcourse.files import disk
from offcourse.files.fleets import fleet_file, library
from offcourse.files.fleets.importing import import_bytes, import_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from tests.support import battle, halcyon, play, ship


class TestFleetFile:
    hurt = play(battle(halcyon(), core="on"), "1 13", dice="6 1 1 1 1 1 1 6  1 6 1  3  1").ship

    def saved(self, tmp_path, with_damage):
        fleet_file.save_fleet(tmp_path / "f.ocfleet", Fleet("Blue", (self.hurt,)), with_damage)
        return import_file(tmp_path / "f.ocfleet").fleets[0].ships[0]

    def test_damage_goes_with_it_only_when_asked(self, tmp_path):
        assert self.saved(tmp_path, True).damage == self.hurt.damage != halcyon().damage
        repaired = self.saved(tmp_path, False)
        assert (repaired.damage, repaired.design) == (halcyon().damage, self.hurt.design)

    @pytest.mark.parametrize(
        ("change", "reason"),
        [
            (lambda fleet: fleet.update(version=2), "newer Off Course"),
            (lambda fleet: fleet["ships"][0]["damage"].update(hull=99), "Ship 1 “Halcyon”: Hull damage"),
            (lambda fleet: fleet["ships"][0]["damage"].update(lost=[99]), "damaged system"),
            (lambda fleet: fleet["ships"][0]["design"].update(thrust="fast"), "Halcyon.*design.thrust"),
        ],
    )
    def test_refusals(self, change, reason):
        fleet = json.loads(fleet_file.fleet_json(Fleet("Blue", (self.hurt,)), with_damage=True))
        change(fleet)
        with pytest.raises(Refusal, match=reason):
            import_bytes(json.dumps(fleet).encode())


def test_the_library(tmp_path):
    mine = Fleet("Mine: <1>", (ship(),))
    fleet_file.save_fleet(disk.unused_path(tmp_path, mine.name, fleet_file.SUFFIX), mine)
    (tmp_path / "broken.csv").write_text("?")
    shelves, problems = library.shelves(tmp_path)
    assert (shelves[0].fleet.name, len(problems)) == ("Mine: <1>", 1)
    ours = [{each.design.ship_class for each in shelf.fleet.ships} for shelf in shelves[1:]]
    assert [{"Scout", "Carrier"} <= classes for classes in ours] == [True, True, False, True]
    assert all(each.design.is_alive for each in shelves[3].fleet.ships)
    assert len(library.lesson_fleets()[0].ships) == 4
    assert import_bytes(library.template()).warnings == []


def test_a_fleet_of_many_huge_ships_is_read_back(tmp_path):
    fleet = Fleet("Huge", (ship(systems="499x Beam-2 (all)"),) * 200)
    fleet_file.save_fleet(tmp_path / "huge.ocfleet", fleet)
    assert import_file(tmp_path / "huge.ocfleet").fleets == [fleet]


def test_too_many_systems_are_refused_on_the_way_in_and_on_the_way_out(tmp_path):
    huge = ship(systems="499x PDS")
    for task in (
        lambda: import_bytes(b"Name,Quantity,Hull,Systems\nS,301,30,499x PDS"),
        lambda: battle(*[huge] * 301),
        lambda: fleet_file.save_fleet(tmp_path / "huge.ocfleet", Fleet("Huge", (huge,) * 301)),
    ):
        with pytest.raises(Refusal, match="150,199 systems, which is more than the limit of 150,000"):
            task()
