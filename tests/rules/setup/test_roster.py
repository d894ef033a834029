"""Ships arriving, and being edited in the middle of a battle."""

from offcourse.play.editing.revision import revision
from offcourse.play.editing.workbench import Workbench
from offcourse.rules.model.battle import Fleet
from offcourse.rules.setup.roster import AddFleets
from tests.support import battle, halcyon, play, ship, states


def test_base_numbers_go_to_those_who_state_them_and_then_the_lowest_free():
    played = play(
        battle(ship(number=2)), AddFleets((Fleet("side 1", (ship(), ship(number=2), ship(number=1))),))
    )
    assert [(each.number, each.side) for each in played.battle.ships] == [(n, "Side 1") for n in (2, 3, 4, 1)]
    assert "Base number 2 is taken" in played.warnings


def test_editing_a_side_keeps_its_damage_and_its_colour():
    hurt = play(battle(halcyon(), ship()), "1 4", "1 lose pds").battle
    side = Fleet("Side 1", hurt.ships[:1])
    bench = Workbench(side)
    bench.change_design(halcyon(systems="FTL, PDS, Screen").design)
    bench.set_quantity(2)
    bench.rename("Blue")
    edited = play(hurt, revision(side, bench.fleet)).battle
    assert [(each.name, each.side, each.damage.hull) for each in edited.ships] == [
        ("Halcyon 1", "Blue", 1),
        ("Test", "Side 2", 0),
        ("Halcyon 2", "Blue", 0),
    ]
    assert states(edited.ships[0]) == ["working", "lost", "working", "working"]
    assert edited.side_index("Blue") == 0
