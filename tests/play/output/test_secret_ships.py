"""Two scenarios differ only in Red's secrets. The room and Blue's paper must get the same from both."""

import pytest

from offcourse.play.journal.replay import Replay
from offcourse.play.messages.verdicts import reasons_told, verdict
from offcourse.play.output import battle_report
from offcourse.play.output.briefing import briefing_for, referee_s_briefing
from offcourse.play.output.crib import as_known_to, crib_for, weapon_table
from offcourse.play.output.honours import honour_rows
from offcourse.play.output.public_view import public_view
from offcourse.play.output.secrets import known_to
from offcourse.rules.turn.phases import phases_in_play
from tests.support import battle, enter, new_game, play, ship

SPY = {"name": "Spy", "hull": 40, "points": 900, "mass": 99, "systems": "Needle (F), Hangar", "player": "Cy"}
# The cells of ship 3, and the entries, in each of the two.
SECRETS = {
    "what a bogey is": (({}, ["3 hide", "3 1"]), (SPY, ["3 hide", "3 1"])),
    "a dummy": (({}, ["3 hide", "move"]), (SPY, ["3 dummy", "move"])),
    "a reserve": (
        ({}, ["3 remove", "objective Blue 9 destroy 2", "next turn"]),
        (
            SPY,
            [
                "3 arrives turn 2 on 2+",
                "objective Blue 9 destroy 2,3",
                "objective Red 5 protect 3",
                "next turn",
            ],
        ),
    ),
    "a secret escape": (({}, ["3 leave"]), ({}, ["secret objective Red 50 escape 3", "3 leave"])),
}


def played(path, cells, entries):
    ships = [ship(name="Ore", side="Blue", points=50), ship(name="Wolf", side="Red", points=50)]
    game = new_game(path, *ships, ship(**{"name": "Fox", "side": "Red", "points": 50} | cells))
    for entry in ("show Red everything", *entries):
        enter(game, entry, dice="1")
    return game


def all_that_blue_sees(game):
    known, on_paper = known_to(None, game.battle), as_known_to("Blue", game.battle)
    return {
        "the players' screen": public_view(game.battle, game.report),
        "the briefing": briefing_for("Blue", game.battle),
        "the reference": (crib_for(on_paper), weapon_table(on_paper)),
        "the running score": (verdict(known), reasons_told(known), battle_report.score_rows(known)),
        "the players' honours": honour_rows(known, []),
    }


@pytest.mark.parametrize("secret", SECRETS)
def test_nothing_depends_on_a_secret(tmp_path, secret):
    one, other = (played(tmp_path / f"{n}.ocbattle", *each) for n, each in enumerate(SECRETS[secret]))
    assert all_that_blue_sees(one) == all_that_blue_sees(other)
    assert briefing_for("Red", one.battle) != briefing_for("Red", other.battle)


def test_a_secret_escape_is_scored_as_one_at_the_end(battle_path):
    game = played(battle_path, *SECRETS["a secret escape"][1])
    assert verdict(known_to(None, game.battle)) == "Blue ahead by 50 (50 to 0)"
    enter(game, "end battle")
    assert verdict(known_to(None, game.battle)) == "Red won by 50 (50 to 0)"


def test_her_side_and_the_referee_are_told(battle_path):
    game = played(battle_path, {}, ["2,3 arrives turn 3 on 4+", "2 hide", "3 dummy"])
    told = ["In reserve, due from turn 3, on 4+: 2 Wolf and 3 Fox.", "Bogeys: 2 Wolf.", "Dummies: 3 Fox."]
    assert briefing_for("Red", game.battle)["Reserves and bogeys"] == told
    assert referee_s_briefing(game.battle)["Reserves and bogeys"] == told


def test_a_replay_of_the_set_up_keeps_today_s_secrets(battle_path):
    replay = Replay(played(battle_path, {}, ["2 hide", "3 arrives turn 3"]).history)
    replay.go_to(0)
    sides = public_view(replay.battle_for_players, replay.report).sides
    assert [each.title for each in sides[1].ships] == ["2 Bogey"]


def test_the_room_has_its_briefing_until_there_is_a_result(battle_path):
    game = played(battle_path, {}, ["brief everybody Rocks", "brief Red Lurk", "objective Blue 9 destroy 2"])
    assert public_view(game.battle, game.report).lines[:2] == [
        "Rocks",
        "Blue: Destroy 2 Wolf, for 9. So far: not met.",
    ]
    enter(game, "move")
    assert public_view(game.battle, game.report).headline == "3 ships move"


@pytest.mark.parametrize("carried", ["Beam-1", "Salvo rack", "Hangar"])
def test_the_phases_do_not_tell_what_a_bogey_carries(carried):
    played = play(battle(ship(systems=carried, side="Blue"), ship(side="Red")), "1 hide")
    assert phases_in_play(played.battle) == ["orders", "initiative", "fighters", "launch", "move", "fire"]
