"""A step that is played again does what was meant, on the corrected battle."""

from dataclasses import replace

import pytest

from offcourse.phones.seating import Seat, Seating
from offcourse.play.editing.revision import revision
from offcourse.play.editing.workbench import Workbench
from offcourse.play.notation.entry import parse_entry
from offcourse.play.output.battle_report import hull_chart
from offcourse.play.rollers import ListedDice
from offcourse.rules.engine.actors import Actor
from offcourse.rules.model.battle import Fleet
from offcourse.rules.setup.roster import ChangeRules
from tests.support import enter, new_game, ship, states

BO = Actor("Bo")


@pytest.fixture
def game(battle_path):
    """Rows of 3. A check is three systems and the drive, and then the course die."""
    cells = {"systems": "2x Beam-2, Fire control", "thrust": 4, "velocity": 6, "mass": 60}
    return new_game(
        battle_path, ship(12, "Ash", **cells), ship(12, "Birch", player="Bo", **cells), edition="ft2"
    )


def edit(game, change):
    side = Fleet("Side 1", (game.battle.ships[0],))
    bench = Workbench(side)
    change(bench)
    game.act(revision(side, bench.fleet), None)


@pytest.mark.parametrize(("die", "true_die"), [(6, 1), (1, 6)], ids=["it appears", "it vanishes"])
def test_next_keeps_in_step_when_a_repairs_phase_comes_or_goes(game, die, true_die):
    enter(game, "1 3", f"{7 - die} 1 1 1  1")
    while game.battle.turn == 1:
        enter(game, "next")
    for entry in ("1 order +2", "next"):
        enter(game, entry)
    enter(game, f"step 1 die 1 is {7 - true_die}")
    battle = game.battle
    assert {"turn": battle.turn, "phase": battle.phase, "order": battle.ships[0].turn.order} == {
        "turn": 2,
        "phase": "move",
        "order": "+2",
    }


def test_a_change_by_hand_is_made_again(game):
    for entry in ("2 1", "2 set hull -1"):
        enter(game, entry, "")
    enter(game, "step 1 is 2 3", "1 1 1 1  1")
    assert game.battle.ships[1].damage.hull == 4


def test_only_the_edit_is_played_again(game):
    enter(game, "1 set name Elm")
    edit(game, lambda bench: bench.change_design(replace(bench.line.ship.design, points=77)))
    enter(game, "step 1 is 1 set name Oak")
    ash = game.battle.ships[0]
    assert {"name": ash.name, "points": ash.design.points} == {"name": "Oak", "points": 77}


def test_only_the_one_switch_is_played_again(game):
    for switch in ("core", "morale"):
        game.act(ChangeRules.between(game.battle.rules, replace(game.battle.rules, **{switch: "on"})), None)
    enter(game, "step 1 drop")
    assert {"core": game.battle.rules.core, "morale": game.battle.rules.morale} == {
        "core": "off",
        "morale": "on",
    }


@pytest.mark.parametrize("lost", [0, 1])
def test_damage_goes_with_the_one_of_two_like_guns_that_is_deleted(game, lost):
    enter(game, f"1 set system {lost + 1} lost")
    edit(game, lambda bench: bench.remove_system(lost))
    assert states(game.battle.ships[0]) == ["working"] * 3


@pytest.mark.parametrize("lost", [0, 1])
def test_damage_stays_with_the_one_that_is_kept(game, lost):
    enter(game, f"1 set system {lost + 1} lost")
    edit(game, lambda bench: bench.remove_system(1 - lost))
    assert states(game.battle.ships[0]) == ["lost", "working", "working"]


class TestWhileAPlayersCheckWaits:
    @pytest.fixture(autouse=True)
    def waiting(self, game):
        Seating(seats={"Bo": Seat(own_checks=True)}).keep(game.history)
        game.to_do.use_seat("Bo", True)
        enter(game, "2 1", "")
        enter(game, "2 3", "")

    @pytest.mark.parametrize(
        "correction", ["step 1 is 2 2", "step 1 is 1 1", "step 2 is 2 4", "step 2 add 1 1"]
    )
    def test_it_still_waits_after_a_correction(self, game, correction):
        enter(game, correction, "")
        assert len(game.battle.ships[1].damage.checks) == 1

    def test_it_still_waits_when_the_referee_has_rolled_all_the_others(self, game):
        game.act(parse_entry("2 check", game.battle), None, BO)
        enter(game, "1 3")
        game.leave_roll()
        game.act(parse_entry("check", game.battle), ListedDice("1 1 1 1  1"))
        enter(game, "step 3 is 1 4", "")
        assert [len(each.damage.checks) for each in game.battle.ships] == [0, 1]

    def test_another_ship_s_new_check_is_not_left_waiting_with_it(self, game):
        enter(game, "1 1", "")
        enter(game, "step 3 is 1 3", "1 1 1 1  1")
        assert game.battle.ships[0].damage.checks == ()


def test_the_report_s_chart_tells_the_corrected_story(game):
    for entry in ("1 2", "next turn", "1 set hull -3", "next turn", "step 1 drop"):
        enter(game, entry, "")
    assert hull_chart(game.history).sides["Side 1"] == [12, 12, 9, 9]


def test_an_explosion_that_came_too_late_to_matter_happens_once_she_survives_the_first(battle_path):
    """Both racks fail. The first explosion does 1d6 and kills her, until the die is put right."""
    game = new_game(
        battle_path, ship(8, systems="2x Antimatter missile"), knocked="off", edition="pc", checks="attack"
    )
    enter(game, "1 2", "6 6  6")
    enter(game, "step 1 die 3 is 1", "1")
    assert game.battle.ships[0].damage.hull == 2 + 1 + 1
