"""Objectives, allies, escapes and prizes. A damaged ship gives up a quarter of her points, and a crippled one half."""

import pytest

from offcourse.play.messages.verdicts import reasons_told, verdict
from offcourse.play.output.listing import as_data
from offcourse.play.output.secrets import known_to
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.next_game import next_game
from offcourse.rules.turn.score import points_by_side, winner
from tests.support import battle, play, ship


def convoy(**rules):
    """Blue has 1, 2 and 3, Red has 4, and Green has 5. Each is worth 200, and has rows of 10."""
    sides = {"Ore": "Blue", "Slag": "Blue", "Team Spirit": "Blue", "Wolf": "Red", "Objective Truth": "Green"}
    return battle(
        *(ship(40, name, side=side, points=200, thrust=2, systems="FTL") for name, side in sides.items()),
        **rules,
    )


def scores(*entries, **rules):
    return {
        side: points
        for side, points in points_by_side(play(convoy(**rules), *entries).battle).items()
        if points
    }


def test_a_ship_that_escapes_gives_up_only_her_damage():
    assert scores("1 escape", "2 4 by 4", "2 escape") == {"Red": 50}


@pytest.mark.parametrize("way", [["2 leave"], ["2 jump"], ["2 order FTL", "move", "next turn", "move"]])
def test_with_an_objective_to_escape_any_way_out_is_an_escape(way):
    assert scores("objective Blue 100 escape 1,2", "1 escape", *way) == {"Blue": 200}


def test_a_ship_that_is_not_named_still_flees():
    assert scores("objective Blue 100 escape 1,2", "3 leave") == {"Red": 100, "Green": 100}


def test_a_prize_gives_all_her_points_to_her_captor():
    assert scores("1 9 by 5", "1 captured by Red") == {"Red": 200}


@pytest.mark.parametrize(("aim", "number"), [("destroy", 1), ("capture", 2), ("escape", 3), ("protect", 3)])
def test_each_aim_counts_its_own_fate(aim, number):
    objectives = (f"objective Red {10**n} {aim} {n}" for n in (1, 2, 3))
    entries = (*objectives, "1 40", "2 captured by Red", "3 escape")
    assert scores(*entries, scoring="objectives") == {"Red": 10**number}


def test_a_ship_that_is_still_fighting_is_protected():
    assert scores("objective Blue 80 protect Ore, Slag") == {"Blue": 160}


def test_another_side_s_prize_meets_an_objective_only_if_they_are_allies():
    entries = ("objective Red 30 capture 1", "1 captured by Green")
    assert scores(*entries, scoring="objectives") == {}
    assert scores(*entries, "team Red, Green", scoring="objectives") == {"Red": 30}


def test_a_task_counts_once_it_is_ticked_and_keeps_its_number():
    entries = ("objective Red 5 task Hail them", "objective Blue 50 task Scan the wreck", "objective 1 drop")
    assert scores(*entries) == {}
    assert scores(*entries, "objective 2 done") == {"Blue": 50}


def test_allies_score_nothing_from_each_other_and_win_together():
    played = play(convoy(), "team Red, Green", "4 4", "1 4 by 4", "2 4 by 5").battle
    assert points_by_side(played) == {"Blue": 50, "Red": 50, "Green": 50}
    assert (winner(played), verdict(played)) == ("Red and Green", "Red and Green ahead by 50 (100 to 50)")
    assert points_by_side(play(played, "team Red").battle) == {"Blue": 25, "Red": 50, "Green": 75}


def test_firing_on_an_ally_is_warned_of():
    assert "same side" in play(convoy(), "team Red, Green", "5 1 by 4").warnings


@pytest.mark.parametrize(
    "hand_over", ["1 set side Red", "4 set side Green", "2 set side Gold", "1-3 set side Red"]
)
def test_handing_a_ship_over_never_moves_the_score(hand_over):
    entries = ("1 4 by 4", "2 4", "4 4 by 1")
    assert scores(*entries, hand_over) == scores(*entries) == {"Blue": 50, "Red": 75, "Green": 25}


def test_a_ship_that_has_changed_sides_gives_up_the_rest_to_her_new_enemies():
    assert scores("1 4 by 4", "1 set side Red", "1 36 by 2") == {"Blue": 150, "Red": 50}


def test_a_secret_objective_is_known_to_its_team_and_to_everybody_at_the_end():
    played = play(convoy(), "team Red, Green", "secret objective Red 80 protect 4").battle
    knows = {side: bool(known_to(side, played).objectives) for side in ("Blue", "Red", "Green", None)}
    assert knows == {"Blue": False, "Red": True, "Green": True, None: False}
    assert known_to(None, play(played, "end battle").battle).objectives


def test_the_result_says_where_the_points_came_from():
    played = play(
        convoy(), "objective Blue 100 escape 1,2", "1 escape", "4 4 by 3", "award Blue 5 for style"
    ).battle
    assert reasons_told(played)[0] == (
        "Blue scored 50 for enemy ships, 100 for objectives and 5 awarded. "
        "Escape with 1 Ore and 2 Slag, for 100 each: 1 of 2, scoring 100. +5 for style."
    )


def test_json_has_the_fates_and_the_objectives():
    data = as_data(play(convoy(), "objective Blue 100 escape 1", "1 leave", "2 captured by Red").battle, True)
    assert [each["fate"] for each in data["ships"][:3]] == ["escaped", "captured", None]
    assert [(each["number"], each["side"], each["scored"]) for each in data["objectives"]] == [
        (1, "Blue", 100)
    ]


def test_in_the_next_game_a_prize_is_her_captor_s_and_one_that_escaped_is_back():
    following = next_game(play(convoy(), "1 escape", "2 4", "2 captured by Red").battle)
    assert [(each.side, each.fate, each.damage.hull) for each in following.ships[:2]] == [
        ("Blue", "", 0),
        ("Red", "", 4),
    ]


def test_a_ship_whose_name_starts_like_a_new_word_is_still_found():
    played = play(convoy(), "team 3", "objective 2", "objective truth 1").battle
    assert [each.damage.hull for each in played.ships] == [0, 0, 3, 0, 3]


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("objective Pink 5 destroy 1", "no side called"),
        ("objective Red 5 destroy", "which ships"),
        ("objective Red 5 destroy 9", "base number 9"),
        ("objective Red 5 task", "what the task is"),
        ("objective 4 done", "no objective 4"),
        ("team Red, Pink", "no side called"),
        ("1 captured by Blue", "cannot capture a friend"),
        ("1 captured", "which side"),
    ],
)
def test_a_mistake_is_named(entry, reason):
    with pytest.raises(Refusal, match=reason):
        play(convoy(), entry)


def test_the_card_never_repeats_a_secret():
    entries = (
        "secret objective Red 5 task Scan",
        "objective 1 done",
        "brief Red Scan",
        "remind Red turn 2 Scan",
    )
    assert "Scan" not in play(convoy(), *entries).text


def test_an_objective_to_escape_with_an_enemy_s_ship_is_queried():
    assert "4 Wolf is an enemy of Blue." in play(convoy(), "objective Blue 5 escape 1,4").warnings


def test_the_result_names_those_that_escaped_or_were_taken():
    played = play(convoy(), "1 escape", "2 captured by Red").battle
    assert reasons_told(played) == ["1 Ore has escaped. 2 Slag is a prize of Red."]
