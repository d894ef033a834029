"""The board by typed entries: rolling it, leaving it half way, and correcting one attack of it."""

import pytest

import offcourse
from offcourse.phones.seating import Seat, Seating
from offcourse.play.forms.step_list import steps_of
from offcourse.play.notation.entry import entry_for, parse_entry
from offcourse.play.requests.board import RollBoard
from offcourse.play.rollers import ListedDice
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.errors import Refusal
from tests.support import enter, new_game, reopened, ship

# Three missiles are on target and two PDS stop one. Ship 3's PDS meet a group each, and kill one of the second.
DEFENCE, STRIKES = "3 4 1   1   4", "6 5   4 4 1 1 1 1   4 4 4 1 1"
STEP = 3


@pytest.fixture
def game(battle_path):
    game = new_game(
        battle_path,
        ship(side="Red", systems="2x Hangar, Salvo rack, Fire control"),
        ship(200, side="Blue", systems="2x PDS"),
        ship(200, side="Blue", player="Bo", systems="2x PDS"),
    )
    for entry in ("1 launch", "1 use salvo"):
        enter(game, entry)
    for entry in ("1 marker 1 target 2", "1 group 1,2 target 3"):
        parse_entry(entry, game.battle).carry_out(game, REFEREE, None)
    game.history.store.save()
    return game


def roll(game, dice):
    RollBoard().carry_out(game, REFEREE, None if dice is None else ListedDice(dice))


def outcome(game):
    raider, *targets = game.battle.ships
    return [each.strength for each in raider.flights], [each.damage.hull for each in targets]


def test_it_is_one_step_whose_entry_reads_back(game):
    command, before = game.board.command(), game.battle
    roll(game, f"{DEFENCE} {STRIKES}")
    assert (outcome(game), game.history.position) == (([6, 5], [11, 5]), STEP)
    entry = steps_of(game.history)[-1].entered
    assert entry == "2 salvo pds 2 by 1 marker 1; 1 group 1 attack 3 pds 1; 1 group 2 attack 3 pds 1"
    assert parse_entry(entry, before) == command


def test_a_roll_that_is_left_after_the_defence_loses_nothing(game):
    roll(game, None)
    game.answer([int(face) for face in DEFENCE.split()])
    game.leave_roll()
    again = reopened(game)
    assert [again.board.left_for(flyer).all for flyer in again.board.aims] == [[]] * 3
    roll(again, STRIKES)
    assert outcome(again) == ([6, 5], [11, 5])


@pytest.mark.parametrize(
    ("correction", "dice", "expected"),
    [
        ("drop 1 group 1", "", ([6, 5], [11, 3])),
        ("drop 1 marker 1", "", ([6, 5], [0, 5])),
        ("change 1 group 1 attack 2 pds 0", "", ([6, 5], [13, 3])),
        ("change 1 group 2 attack 3 pds 0", "4", ([6, 6], [11, 6])),
        ("is 1 group 2 attack 3 pds 1", "", ([6, 5], [0, 3])),
    ],
)
def test_one_attack_is_corrected_and_the_others_keep_their_dice(game, correction, dice, expected):
    roll(game, f"{DEFENCE} {STRIKES}")
    text = f"step {STEP} {correction}"
    assert (
        entry_for(parse_entry(text, game.battle, game.battle_before), game.battle, game.battle_before) == text
    )
    enter(game, text, dice)
    assert outcome(game) == expected
    game.undo()
    assert outcome(game) == ([6, 5], [11, 5])


@pytest.mark.parametrize(
    ("correction", "expected"), [("drop 1 marker 1", ([6, 5], [0, 5])), ("die 4 is 4", ([5, 5], [11, 5]))]
)
def test_correcting_a_roll_that_was_left_leaves_the_rest_to_the_step_that_took_it_up(
    game, correction, expected
):
    roll(game, None)
    game.answer([int(face) for face in DEFENCE.split()])
    game.answer([6, 5])
    game.leave_roll()
    roll(game, "4 4 1 1 1 1   4 4 4 1 1")
    enter(game, f"step {STEP} {correction}", "")
    assert outcome(game) == expected
    assert not [line for line in game.report.lines if line.style == "warning"]


def test_a_group_that_is_dropped_from_a_dogfight_is_not_drawn_back_in(battle_path):
    game = new_game(battle_path, ship(systems="2x Hangar"), ship(systems="Hangar"))
    for entry in ("1 launch", "2 launch"):
        enter(game, entry)
    enter(game, "1 group 1,2 dogfight 2 group 1; 2 group 1 dogfight 1 group 2", "1 " * 6 + "4 " + "1 " * 11)
    enter(game, f"step {STEP} drop 1 group 2", "")
    assert [each.strength for each in game.battle.ships[0].flights] == [5, 6]


def test_a_lone_attack_keeps_its_dice_for_another_group(game):
    enter(game, "1 group 1 attack 3 pds 1", "4  4 4 4 1 1")
    enter(game, f"step {STEP} is 1 group 2 attack 3 pds 1", "")
    assert outcome(game) == ([6, 5], [0, 3])


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("1 marker 2 target 2", "has launched 1 marker this turn, so no marker 2"),
        ("1 group 3 target 2", "so no group 3"),
        ("1 group 1 target 1", "not an enemy"),
        ("1 group 1 target", "Name the target"),
        ("step 1 drop 1 group 1", "has no attack by fighters or missiles"),
        ("2 salvo; 3 salvo", "a marker that has been launched"),
    ],
)
def test_refusals(game, entry, why):
    with pytest.raises(Refusal, match=why):
        offcourse.open_battle(game.history.path).enter(entry, dice="")


def test_do_says_what_an_aim_will_meet(game):
    said = offcourse.open_battle(game.history.path).enter("1 group 1 target 2").text
    assert said == "1 Test, group 1 attacks 2 Test, and meets no point defence."


def test_do_leaves_a_check_to_a_player_who_rolls_their_own(game):
    Seating(seats={"Bo": Seat(own_checks=True)}).keep(game.history)
    game.to_do.use_seat("Bo", True)
    game.history.store.save()
    battle = offcourse.open_battle(game.history.path)
    battle.enter("3 50", dice="")
    assert battle.state()["ships"][2]["checks_waiting"] == [6]
