"""What is still to do on the table. Ann's seat is in use, and Bo has no phone."""

import pytest

from offcourse.play.forms.to_do import to_do_of
from offcourse.play.messages.paragraphs import plain_text
from offcourse.play.notation.entry import parse_entry
from offcourse.play.requests.to_do import ChoresDone
from offcourse.play.rollers import ListedDice
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden
from tests.support import enter, new_game, reopened, ship

ANN, BO = Actor("Ann"), Actor("Bo")
# Two systems and the drive hold, and the course die fails. A direction die of 1 is two points to starboard.
TO_STARBOARD, TO_PORT = "1 1 1  6 1", "1 1 1  6 6"


@pytest.fixture
def game(battle_path):
    cells = {"systems": "Beam-2, Fire control", "thrust": 4, "velocity": 8, "course": 12}
    ships = [
        ship(12, name, player=player, **cells)
        for name, player in (("Ash", "Ann"), ("Birch", "Bo"), ("Cedar", "Bo"))
    ]
    game = new_game(battle_path, *ships)
    game.to_do.use_seat("Ann", True)
    return game


def texts(game, actor=REFEREE):
    return [row.text for row in to_do_of(game, actor)]


def done(game, actor=ANN, keys=None):
    ChoresDone(keys).carry_out(game, actor, None)


class TestAKnockOnASleepingPhone:
    @pytest.fixture(autouse=True)
    def knocked(self, game):
        enter(game, "1 3", TO_STARBOARD)

    def test_is_listed_for_its_player_and_the_referee_alone(self, game):
        listed = {actor.player: texts(game, actor) for actor in (ANN, REFEREE, BO)}
        assert listed == {"Ann": ["Turn her to course 2."], None: ["Turn her to course 2."], "Bo": []}

    def test_outlasts_the_turn_two_undos_and_a_restart(self, game):
        for entry in ("next turn", "2 1", "2 1"):
            enter(game, entry, "")
        game.undo()
        game.undo()
        (row,) = to_do_of(reopened(game), ANN)
        assert f"{row.text} {row.why}" == "Turn her to course 2. She was knocked in turn 1."

    def test_becomes_a_check_when_it_is_undone(self, game):
        game.undo()
        (row,) = to_do_of(game, ANN)
        assert f"{row.text} {row.why}" == "Check that she faces 12. Undone at step 1: hit on 1."

    def test_gives_the_new_course_when_she_is_knocked_the_other_way_instead(self, game):
        game.undo()
        enter(game, "1 3", TO_PORT)
        assert texts(game, ANN) == ["Turn her to course 10."]

    def test_an_overtaken_key_changes_nothing(self, game):
        (row,) = to_do_of(game, ANN)
        game.undo()
        done(game, ANN, (row.key,))
        assert texts(game, ANN) == ["Check that she faces 12."]

    def test_nobody_else_s_phone_can_say_that_it_is_done(self, game):
        with pytest.raises(Forbidden):
            done(game, BO, (to_do_of(game)[0].key,))

    def test_once_done_it_is_not_told_again_by_a_correction(self, game):
        done(game)
        enter(game, "step 1 add 2 1", "")
        assert texts(game) == []

    def test_comes_before_her_move(self, game):
        enter(game, "next turn")
        enter(game, "move")
        assert texts(game, ANN) == ["Turn her to course 2.", "Move 8, to course 2."]

    def test_is_still_owed_once_the_moves_count_as_made(self, game):
        for entry in ("1 order S1", "move", "next turn"):
            enter(game, entry)
        assert texts(game, ANN) == ["Turn her to course 3."]

    def test_follows_her_to_another_player(self, game):
        enter(game, "1 set player Bo")
        assert texts(game, BO) == ["Turn her to course 2."]

    def test_gives_way_to_her_destruction(self, game):
        enter(game, "1 9")
        assert texts(game) == ["Take her off the table."]


class TestAMove:
    @pytest.fixture(autouse=True)
    def moved(self, game):
        enter(game, "move")

    @pytest.mark.parametrize("entry", ["2 1", "next turn"])
    def test_counts_as_made_once_play_goes_on(self, game, entry):
        enter(game, entry, "")
        assert texts(game) == []

    def test_that_was_never_confirmed_is_put_back_only_if_it_was_made(self, game):
        game.undo()
        assert texts(game) == [
            "If you have moved her for step 1 (her move in turn 1), put her back: 8 MU towards 6 o'clock."
        ]

    def test_that_only_counted_as_made_is_put_back_only_if_it_was(self, game):
        enter(game, "next turn")
        game.undo()
        game.undo()
        assert texts(game, ANN)[0].startswith("If you have moved her for step 1")

    def test_that_is_undone_still_turns_back_a_model_that_was_turned_since(self, game):
        enter(game, "next turn")
        enter(game, "1 set course 3")
        done(game)
        for _ in range(3):
            game.undo()
        assert "to course 12" in texts(game, ANN)[0]

    def test_that_counts_as_made_has_turned_her_whatever_else_is_owed(self, game):
        done(game)
        game.undo()
        enter(game, "1 order P2")
        enter(game, "move")
        enter(game, "1 set course 12")
        enter(game, "next turn")
        assert "Check that she faces 12" in texts(game, ANN)[0]

    def test_the_places_that_she_may_be_in_are_alternatives(self, game):
        enter(game, "step 1 add 1 order +3")
        game.undo()
        game.undo()
        assert to_do_of(game, ANN)[0].sentences == [
            "If you have moved her for step 2 (a correction), put her back: 11 MU towards 6 o'clock.",
            "If not, but you have moved her for step 1 (her move in turn 1), put her back: 8 MU towards 6 o'clock.",
        ]

    def test_that_was_confirmed_is_put_back(self, game):
        done(game)
        game.undo()
        assert texts(game) == ["Shift her 8 MU towards 6 o'clock."]

    def test_made_again_leaves_nothing_once_play_goes_on(self, game):
        game.undo()
        enter(game, "move")
        enter(game, "next turn")
        assert texts(game) == []

    def test_undoing_its_correction_takes_the_shift_back(self, game):
        done(game)
        enter(game, "step 1 add 1 order +3")
        assert texts(game) == ["Shift her 3 MU towards 12 o'clock."]
        done(game)
        game.undo()
        assert texts(game) == ["Shift her 3 MU towards 6 o'clock."]

    def test_the_card_of_that_undo_has_the_shift_too(self, game):
        enter(game, "step 1 add 2 order +3")
        game.undo()
        assert "put her back: 3 MU towards 6 o'clock" in plain_text(game.report)

    def test_a_shift_is_not_made_twice_when_a_knock_overtakes_it(self, game):
        done(game)
        enter(game, "step 1 add 1 order +3")
        enter(game, "1 3", TO_STARBOARD)
        assert texts(game) == [
            "Turn her to course 2. "
            "Unless you have moved her for step 2 (a correction), shift her 3 MU towards 12 o'clock."
        ]


class TestAShipWithNoPhone:
    def test_needs_only_the_card(self, game):
        enter(game, "2 3", TO_STARBOARD)
        enter(game, "3 3")  # the next hit asks for real dice
        assert texts(game) == []

    def test_waits_in_the_list_when_the_next_prompt_covers_the_card(self, game):
        enter(game, "2 3")
        game.leave_roll()
        enter(game, "3 3")
        game.leave_roll()
        enter(game, "check")
        game.answer([1, 1, 1, 6, 1])
        assert texts(game) == ["Turn her to course 2."]

    def test_waits_in_the_list_when_a_player_has_knocked_her(self, game):
        game.act(parse_entry("1 fire 2 6 F", game.battle), ListedDice(f"4 6 1  {TO_STARBOARD}"), ANN)
        assert texts(game) == ["Turn her to course 2."]

    def test_waits_in_the_list_when_a_player_s_result_replaces_the_card(self, game):
        enter(game, "2 3", TO_STARBOARD)
        game.act(parse_entry("1 fire 3 6 F", game.battle), ListedDice("1 1"), ANN)
        assert texts(game) == ["Turn her to course 2."]

    def test_waits_in_the_list_when_a_second_undo_replaces_the_card(self, game):
        enter(game, "3 1", "")
        enter(game, "2 3", TO_STARBOARD)
        game.undo()
        game.undo()
        assert texts(game) == ["Check that she faces 12."]


def test_a_ship_that_is_removed_is_taken_off(game):
    enter(game, "1 remove")
    assert [(row.ship, row.text) for row in to_do_of(reopened(game), ANN)] == [(1, "Take her off the table.")]


def test_a_ship_that_comes_back_is_shifted_for_what_was_corrected_while_she_was_gone(game):
    for entry in ("move", "1 remove", "step 1 add 1 order +3"):
        enter(game, entry)
        done(game)
    enter(game, "step 2 drop")
    assert texts(game) == ["Put her on the table, so that she faces 12. Shift her 3 MU towards 12 o'clock."]
