"""A correction leaves alone the steps that it does not affect, even when the rules or the words have since changed."""

import pytest

from offcourse.play.forms.preview import preview
from offcourse.play.journal.story import Story
from offcourse.play.messages import phrases, wording
from offcourse.play.notation.entry import parse_entry
from offcourse.rules import knocked
from offcourse.rules.damage import thresholds
from offcourse.rules.engine.purposes import PURPOSE_WORDS, Purpose
from offcourse.rules.model.errors import Refusal
from tests.support import enter, new_game, reopened, ship

KNOCKED = "1 1 1  6 1"  # two points to starboard


@pytest.fixture
def game(battle_path):
    """Rows of three. A check is two systems and the drive, and then the course die."""
    cells = {"systems": "Beam-2, Fire control", "thrust": 4, "velocity": 6, "course": 12}
    game = new_game(battle_path, *(ship(12, name, **cells) for name in ("Ash", "Birch", "Cedar")))
    for entry, dice in [("1 1", ""), ("3 3", KNOCKED), ("2 order P1", ""), ("move", ""), ("next turn", "")]:
        enter(game, entry, dice)
    return reopened(game)


def corrected_steps(game):
    return [step.number for step in game.history.log() if step.corrected_by]


def cedar(game):
    return game.battle.ships[2]


def test_rewording_a_message_alters_no_step(game, monkeypatch):
    monkeypatch.setattr(phrases, "knock_told", lambda *_: "Other words.")
    monkeypatch.setattr(wording, "_SEEN_BY_ALL", ())
    enter(game, "step 1 is 1 2", "")
    assert corrected_steps(game) == [1]


def test_rewording_a_purpose_loses_no_die(game, monkeypatch):
    monkeypatch.setitem(PURPOSE_WORDS, Purpose.DIRECTION, "heading")
    enter(game, "step 2 is 3 4", "")
    assert cedar(game).helm.facing == 2


class TestWhenARuleHasChanged:
    """A direction die of 1 now turns a ship one point to port."""

    @pytest.fixture(autouse=True)
    def changed(self, game, monkeypatch):
        monkeypatch.setitem(knocked.CINEMATIC_TURN, 1, -1)

    def test_a_step_that_is_not_affected_keeps_its_result(self, game):
        before = cedar(game)
        enter(game, "step 1 is 1 2", "")
        assert cedar(game) == before
        assert corrected_steps(game) == [1]

    def test_so_it_does_through_a_second_correction(self, game):
        enter(game, "step 1 is 1 2", "")
        enter(game, "step 3 is 3 order S1", "")
        assert cedar(game).helm.facing == 3

    def test_a_step_that_is_affected_is_played_by_today_s_rules(self, game):
        enter(game, "step 1 is 3 1", "")
        assert cedar(game).helm.facing == 11

    def test_the_preview_names_each_step_that_changes(self, game):
        correction = game.prepared(parse_entry("step 1 is 3 1", game.battle))
        assert "That alters steps 2 and 4 too." in preview(game.battle, correction).text


def test_no_die_is_asked_for_a_step_that_only_today_s_rules_would_roll_for(battle_path, monkeypatch):
    game = new_game(battle_path, ship(systems="PDS"), ship(systems="PDS"))
    with monkeypatch.context() as then:
        then.setattr(thresholds, "checks_for", lambda *_: ())
        enter(game, "1 1", "")
        enter(game, "2 3", "")
    enter(game, "step 1 is 1 2", "")
    assert [each.damage.hull for each in game.battle.ships] == [2, 3]
    assert game.battle.owing_checks == []


def test_the_preview_names_every_step_however_many_there_are(battle_path):
    game = new_game(battle_path, ship(400), ship(400))
    for number in (1, 1, 2, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1):
        enter(game, f"{number} 1", "")
    correction = game.prepared(parse_entry("step 1 drop", game.battle))
    assert "That alters steps 2, 4 to 6, 8, 10, 12 and 14 too." in preview(game.battle, correction).text


def test_the_stored_story_ends_where_the_battle_stands(game):
    for entry in ("step 2 die 5 is 6", "step 3 drop", "2 1", "step 6 drop", "step 1 add 2 set velocity 1"):
        enter(game, entry, "")
        position = game.history.position
        assert Story(game.history, 1).step(position).after == game.battle


def test_an_entry_is_read_as_the_battle_should_have_stood(game):
    enter(game, "step 1 add 3 set number 30", "")
    with pytest.raises(Refusal, match="No ship has base number 3"):
        enter(game, "step 3 is 3 order P1", "")
    enter(game, "step 3 is 30 order P1", "")
    assert cedar(game).helm.facing == 1


def test_so_many_fewer_boxes_is_still_so_many_fewer(battle_path):
    game = new_game(battle_path, ship(40))
    for entry in ("1 1", "1 set hull -1", "step 1 is 1 3"):
        enter(game, entry, "")
    assert game.battle.ships[0].damage.hull == 4


@pytest.mark.parametrize("entry", ["move", "reveal"])
def test_a_step_that_opened_sealed_orders_still_opens_them_when_it_is_retyped(battle_path, entry):
    game = new_game(battle_path, ship(thrust=4, velocity=6))
    game.sealed.seal(list(game.battle.ships), ["P1"])
    enter(game, entry, "")
    before = game.battle
    enter(game, f"step 1 is {entry}", "")
    assert game.battle == before
