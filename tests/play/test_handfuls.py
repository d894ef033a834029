"""Dice asked for as a table rolls them."""

import random
from dataclasses import replace

import pytest

from offcourse.play.forms.dice_words import question
from offcourse.play.journal.recording import tag_of
from offcourse.play.notation.entry import parse_entry
from offcourse.play.pending.handfuls import Asking, handful_for
from offcourse.play.requests.dice import GiveHandful
from offcourse.rules.engine.action import resolve
from offcourse.rules.engine.actors import REFEREE
from tests.support import battle, enter, new_game, reopened, ship

CRUISER = "Beam-3 (F), Pulse torpedo (F), Beam-2 (F), Pulse torpedo (F), Beam-1, Fire control"
MIXED = (
    f"{CRUISER}, 2 K3 (F), K1, 2 Graser-1 (F), Standard graser-2 (F), Needle (F), MKP (F), Submunition (F)"
)


def firing(path, target=None, entry="1 f 2 6 f", **rules):
    game = new_game(path, ship(systems=CRUISER), target or ship(80), **rules)
    game.act(replace(parse_entry(entry, game.battle), in_handfuls=True), None)
    return game


def in_hand(game):
    return handful_for(game.rolls[REFEREE], game.battle)


@pytest.mark.parametrize("seed", range(30))
def test_the_same_dice_do_the_same_damage_in_either_order(seed):
    state = battle(ship(systems=MIXED), ship(300, armour="9+7+5", systems="Screen"), knocked="off")
    listed = parse_entry("1 f 2 6 f with all", state)

    def outcome(command):
        streams = {}

        def by_what_it_is_for(throw):
            tags = [tag_of(throw.roll, die) for die in range(throw.roll.count)]
            return [streams.setdefault(tag, random.Random(f"{seed}{tag}")).randint(1, 6) for tag in tags]

        return resolve(state, command, roller=by_what_it_is_for).battle

    assert outcome(replace(listed, in_handfuls=True)) == outcome(listed)


def test_all_beams_come_together_then_all_torpedoes_and_only_scoring_dice_are_given(battle_path):
    game = firing(battle_path)
    assert question(in_hand(game).roll).endswith("roll 6 dice for Beam-3, Beam-2, Beam-1, scoring on 4+")
    game.answer([4, 6])
    game.answer(in_hand(game).only_these_scored(()))
    game.answer([5])  # the re-roll
    assert question(in_hand(game).roll).endswith("roll 2 dice for Pulse torpedo, hitting on 2+")
    game.answer(in_hand(game).only_these_hit([3]))
    assert game.battle.ships[1].damage.hull == 1 + 2 + 1 + 3


def test_a_roll_in_handfuls_is_taken_up_again_after_a_restart(battle_path):
    game = firing(battle_path)
    game.answer(in_hand(game).only_these_scored(()))
    again = in_hand(reopened(game))
    assert (again.asking, again.roll.count) == (Asking.HITS, 2)


def test_taking_back_undoes_no_more_scored_at_one_stroke(battle_path):
    game = firing(battle_path)
    game.answer([4, 5])
    game.answer(in_hand(game).only_these_scored(()))
    game.take_back()
    assert in_hand(game).throw.answers == (4, 5)


def test_a_correction_keeps_dice_that_were_given_only_by_their_outcome(battle_path):
    game = firing(battle_path)
    game.answer([4, *["missed"] * 5])
    game.answer(in_hand(game).only_these_hit([6]))
    enter(game, "step 1 is 1 f 2 10 f", dice="")
    assert game.battle.ships[1].damage.hull == 1 + 6
    assert "their targets differ" in game.report.lines[-1].text


class TestTheCheck:
    @pytest.fixture
    def game(self, battle_path):
        game = new_game(battle_path, ship(systems="PDS, Screen"), core="on")
        enter(game, "1 6")
        return game

    def test_the_knock_die_is_in_the_same_handful_and_is_never_passed_with_the_systems(self, game):
        first = in_hand(game)
        game.answer(first.only_these_failed({0}))
        assert in_hand(game).roll == first.roll
        assert (first.roll.count, in_hand(game).throw.missing) == (6, 1)

    def test_it_can_be_ticked_with_them(self, game):
        GiveHandful(game.rolls[REFEREE].key, failed=(1, 5)).carry_out(game, REFEREE, None)
        assert in_hand(game).asking is Asking.DIRECTION

    def test_a_lost_bridge_rolls_first_and_the_knock_is_not_asked_for_again(self, game):
        GiveHandful(game.rolls[REFEREE].key, failed=(2, 5)).carry_out(game, REFEREE, None)
        assert in_hand(game).roll.name == "bridge"
        game.answer([3])
        assert in_hand(game).asking is Asking.DIRECTION

    def test_the_program_keeps_that_knock_when_it_rolls_for_the_bridge(self, game):
        GiveHandful(game.rolls[REFEREE].key, failed=(2, 5)).carry_out(game, REFEREE, None)
        game.roll_the_rest(lambda throw: [1] * throw.missing)
        assert game.battle.ships[0].turn.knocks == 1

    def test_the_program_rolls_only_what_is_not_ticked(self, game):
        game.roll_the_rest(in_hand(game).keeping({0, 5}, lambda throw: [1] * throw.missing))
        assert (game.battle.ships[0].damage.lost, game.battle.ships[0].turn.knocks) == ((0,), 1)
