"""Briefings, reminders, notes, counters and any dice."""

import pytest

from offcourse.play.messages.prompts import first_steps
from offcourse.play.output.briefing import briefing_for, referee_s_briefing
from offcourse.play.output.listing import as_data
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.next_game import next_game
from tests.support import battle, play, ship


def table():
    sides = {"Count Basie": "Blue", "Reminder": "Red Star", "Brief Candle": "Green"}
    return battle(*(ship(40, name, side=side) for name, side in sides.items()))


def test_a_side_s_briefing_is_only_for_that_side_and_the_referee():
    played = play(
        table(), "team Blue, Green", "brief everybody Rocks; many.", "brief blue Hold the gate"
    ).battle
    assert briefing_for("Blue", played) == {
        "For everybody": ["Rocks; many."],
        "For Blue alone": ["Hold the gate"],
    }
    assert briefing_for("Green", played) == briefing_for(None, played) == {"For everybody": ["Rocks; many."]}
    assert referee_s_briefing(played)["For Blue alone"] == ["Hold the gate"]


@pytest.mark.parametrize("side", ["Red Star", "red", "RED STAR"])
def test_a_side_is_found_by_its_name_or_the_start_of_it(side):
    assert play(table(), f"brief {side} Run").battle.sides[1].briefing == "Run"


def test_a_reminder_is_told_as_its_turn_begins():
    played = play(table(), "remind turn 3 The star flares", "remind each turn Move the rocks")
    told = [(played := play(played, "next turn")).text for _ in range(3)]
    assert ["flares" in each for each in told] == [False, True, False]
    assert all("Move the rocks" in each for each in told)


def test_the_opening_card_says_who_may_hear_each_reminder():
    entries = ("remind turn 1 Spy.", "remind Red turn 1 Mines.", "remind everybody turn 1 Rocks.")
    card = first_steps(play(table(), *entries).battle)
    assert card.lines[0].text == "For you alone: Spy. Tell Red Star alone: Mines. Rocks."


def test_a_reminder_reaches_only_those_that_it_is_for():
    entries = (
        "remind turn 2 A",
        "remind Red turn 2 B",
        "remind everybody turn 2 C",
        "remind everybody turn 3 D",
    )
    played = play(table(), *entries, "next turn").battle
    assert {side: briefing_for(side, played)["This turn"] for side in ("Blue", "Red Star", None)} == {
        "Blue": ["C"],
        "Red Star": ["B", "C"],
        None: ["C"],
    }


def test_counters_are_set_changed_and_dropped():
    entries = (
        "1 count Shields 12",
        "1 count shields -4",
        "1 count Ore bins +2",
        "1 count Fuel 3",
        "1 count fuel drop",
    )
    data = as_data(
        play(table(), *entries, "count Blue Loot +1", "count Blue Loot +1", "1 note Slow").battle, True
    )
    assert (data["ships"][0]["counters"], data["ships"][0]["note"]) == ({"Shields": 8, "Ore bins": 2}, "Slow")
    assert data["counters"]["Blue"] == {"Loot": 2}


def test_the_next_game_has_the_counters_and_notes_but_not_the_briefings():
    played = play(table(), "1 count Ore 2", "1 note Slow", "count Blue Loot 1", "brief Blue Run").battle
    following = next_game(played)
    assert (following.ships[0].counters, following.ships[0].note) == ((("Ore", 2),), "Slow")
    assert (following.sides[0].counters, following.sides[0].briefing) == ((("Loot", 1),), "")


@pytest.mark.parametrize(
    ("entry", "dice", "told"), [("roll 2d6", "3 4", "2d6 rolls 7"), ("roll D20", "17", "1d20 rolls 17")]
)
def test_any_dice_are_added_up(entry, dice, told):
    assert told in play(table(), entry, dice=dice).text


def test_a_ship_whose_name_starts_like_a_new_word_is_still_found():
    played = play(table(), "count 3", "count basie 1", "remind 2", "brief 1", "brief candle 4").battle
    assert [each.damage.hull for each in played.ships] == [4, 2, 5]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("brief Pink Run", "A briefing looks like"),
        ("brief Blue " + "x" * 5001, "limit of 5,000"),
        ("remind soon Run", "A reminder looks like"),
        ("remind turn 3", "what the reminder is"),
        ("reminder 1 drop", "no reminder 1"),
        ("1 count Shields", "A counter looks like"),
        ("1 count Shields many", "whole number"),
        ("1 count Shields drop", "no counter called"),
        ("roll 0d6", "from 1 to 99"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named(entry, reason):
    with pytest.raises(Refusal, match=reason):
        play(battle(ship(side="Blue")), entry)
