"""Real dice, waiting checks, undo and redo."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offcourse.play.journal.story import opening_of
from offcourse.play.rollers import ListedDice, keeping_failures
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine.action import Needs, resolve
from offcourse.rules.model.editions import EDITIONS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from tests.support import battle, enter, halcyon, new_game, play, reopened, ship, states

FACES = [5, 2, 1, 3, 4, 2, 1, 6, 4, 1]


@pytest.fixture
def game(battle_path):
    return new_game(battle_path, halcyon(), ship(systems="Beam-2, Fire control"))


def test_a_hit_and_its_typed_check_are_one_step(game):
    start = game.battle
    enter(game, "1 14")
    assert (game.battle.ships[0].damage.hull, game.needs.throw.missing) == (11, 8)
    for face in FACES:
        game.answer([face])
    assert (game.needs, game.history.position, game.battle) == (
        None,
        1,
        play(start, "1 14", dice=str(FACES)[1:-1]).battle,
    )
    game.undo()
    assert game.battle == start


def test_dice_put_aside_outlive_the_undo_of_another_hit_but_not_of_their_own(game):
    enter(game, "1 14")
    game.answer([5, 2])
    enter(game, "2 1")
    game.undo()
    enter(game, "check")
    assert game.needs.throw.answers == (5, 2)
    game.leave_roll()
    game.undo()
    enter(game, "1 14")
    assert game.needs.throw.answers == ()


def test_a_check_left_waiting_is_a_step_of_its_own_and_keeps_its_dice(game):
    enter(game, "1 14")
    game.answer([5, 2])
    enter(game, "2 1")
    game = reopened(game)
    assert (game.needs, len(game.battle.ships[0].damage.checks)) == (None, 1)
    enter(game, "check")
    assert game.needs.throw.answers == (5, 2)
    game.roll_the_rest(ListedDice("1 1 1 1 1 1  1"))
    assert (game.history.position, states(game.battle.ships[0])[:2]) == (3, ["lost", "working"])


def test_dice_put_aside_are_dropped_if_the_systems_change(game):
    enter(game, "1 14")
    game.answer([5, 2])
    enter(game, "1 lose beam-2")
    enter(game, "check")
    assert (game.needs.throw.answers, game.needs.throw.missing) == ((), 7)


@pytest.mark.parametrize("entry", ["1 14", "2 fire 1 range 6 arc F"])
def test_a_half_rolled_action_survives_a_restart(game, entry):
    enter(game, entry)
    game.answer([4])
    assert reopened(game).needs == game.needs


def test_dice_can_be_taken_back_even_after_the_last(game):
    enter(game, "1 14")
    game.answer(FACES)
    game.take_back()
    game.take_back()
    assert (game.needs.throw.roll.name, game.battle.ships[0].helm.facing) == ("course", 2)
    game.answer([1])
    assert (game.history.length, game.report.tone, game.report.knocks) == (1, "check", ())


def test_the_last_die_of_an_attack_can_be_taken_back_too(game):
    start = game.battle
    enter(game, "2 fire 1 range 6 arc F")
    game.answer([5, 5])
    game.take_back()
    assert (game.battle, game.needs.throw.answers, game.history.length) == (start, (5,), 0)


def test_an_impossible_face_or_another_action_leaves_the_roll_as_it_was(game):
    enter(game, "2 fire 1 range 6 arc F")
    game.answer([5])
    with pytest.raises(Refusal, match="cannot show 7"):
        game.answer([7])
    with pytest.raises(Refusal, match="Finish the roll"):
        enter(game, "2 1")
    assert game.needs.throw.answers == (5,)


def test_ticked_failures_stand_when_the_program_rolls_the_rest(game):
    enter(game, "1 14")
    game.roll_the_rest(keeping_failures(game.needs.throw, {0, 4}, ListedDice("1 " * 9)))
    assert (game.battle.ships[0].damage.lost, game.battle.ships[0].turn.knocks) == ((0, 4), 0)


def test_the_table_is_not_asked_for_dice_that_cannot_fail(battle_path):
    game = new_game(battle_path, ship(systems="PDS"), core="on")
    enter(game, "1 3")
    game.answer([6])
    assert game.needs.throw.roll.name == "course"
    game.take_back()
    assert (game.needs.throw.roll.name, game.needs.throw.answers) == ("systems", ())


def test_undo_and_redo_after_a_restart_and_a_new_action_drops_the_redo(game):
    start = game.battle
    enter(game, "1 14", dice=str(FACES)[1:-1])
    hit = game.battle
    game = reopened(game)
    game.undo()
    game = reopened(game)
    assert game.battle == start
    game.redo()
    assert game.battle == hit
    game.undo()
    enter(game, "2 1")
    with pytest.raises(Refusal, match="nothing to redo"):
        reopened(game).redo()


@given(
    st.sampled_from(sorted(EDITIONS)),
    st.sampled_from(["cinematic", "vector"]),
    st.integers(1, 3),
    st.randoms(note_method_calls=False),
)
def test_typed_ticked_and_rolled_dice_agree(edition, movement, rows, generator: random.Random):
    start = battle(halcyon(rows=4), edition=edition, movement=movement, core="on")
    owing = resolve(start, Volley(1, (Hit(rows * 4 + 2, "hull"),))).battle
    faces, ticks = [], []
    while isinstance(typed := resolve(owing, RollCheck(1), faces), Needs):
        roll, die = typed.throw.roll, len(typed.throw.answers)
        faces.append(generator.randint(1, roll.sides))
        number = 7 - faces[-1] if edition == "light" else faces[-1]
        ticks.append(("failed" if number >= roll.targets[die] else "held") if roll.targets else faces[-1])
    assert (
        typed.battle
        == resolve(owing, RollCheck(1), ticks).battle
        == play(owing, "check", dice=str(faces)[1:-1]).battle
    )


def test_a_reset_clears_everything_that_play_changed(game):
    start = game.battle
    for entry in (
        "1 order P1 +2",
        "move",
        "2 99 by 1",
        "initiative Side 1",
        "1 lose pds",
        "next turn",
        "1 set course 9",
        "1 leave",
        "1 set side Side 2",
    ):
        enter(game, entry, dice="")
    assert opening_of(game.history) == start


def test_a_reset_keeps_the_deployment(game):
    enter(game, "1 set course 9")
    enter(game, "move")
    assert opening_of(game.history).ships[0].helm == Helm(12, 270, 9)


def test_a_reset_keeps_damage_that_was_part_of_the_set_up_as_it_was_corrected(game):
    for entry in ("1 set hull 15", "next", "1 lose pds", "1 2", "step 1 is 1 set hull 16"):
        enter(game, entry, dice="")
    opening = opening_of(game.history)
    assert (opening.phase, opening.ships[0].hull_left, len(opening.ships[0].damage.lost)) == ("orders", 16, 1)


def test_a_surrender_after_the_orders_phase_is_no_part_of_the_set_up(game):
    for entry in ("phase move", "1 surrender"):
        enter(game, entry)
    assert opening_of(game.history).ships[0].fighting
