"""Each of our five scenarios, played to its result from the command line. The scores are worked from the rules."""

import json

import pytest

from offcourse.files.scenario_file import our_scenarios, read_scenario
from offcourse.play import scripting
from offcourse.play.messages.summaries import scenario_told

# For each: the entries before the turns are run out, the dice, and the score.
GAMES = {
    # The Combine's frigate is worth 83. The League's destroyer is damaged, for a quarter of 119, and its frigate flees.
    "First blood": ("move; 23 99 by 1; 2 2 by 21; 3 leave", "", {"League": 83, "Combine": 119 // 4 + 78}),
    # Two freighters escape, one with the governor. The prize gives up 110, less the quarter that she began without.
    "The ore convoy": (
        "move; 22 show; next turn; next turn; 25 99 by 4; 1 leave; 3 leave; 2 captured by Raiders",
        "4 1 2 6",
        {"Convoy": 2 * 100 + 150 + 309, "Raiders": 150 + 110 - 110 // 4},
    ),
    "Tern Station": (
        "1 count Shields -12; 1 99 by 21; objective 3 done; 22 99 by 2",
        "",
        {"Garrison": 83, "Assault": 300 + 100 + 520},
    ),
    # Only objectives count. The League has two crates and its tug home, and has sunk the Combine's.
    "The salvage race": (
        "1 count Crates +2; 21 99 by 2; 1 leave; objective 2 done; objective 3 done; 41 leave; objective 10 done",
        "",
        {"League": 50 + 2 * 100 + 75, "Combine": 0, "Reach": 50 + 100},
    ),
    "The battle of the Narrows": ("move; 1 99 by 21; 24 99 by 4", "", {"Blue": 301, "Red": 428 + 200}),
}
SCENARIOS = {path.stem: path for path in our_scenarios()}


def test_they_are_these_five_from_a_duel_to_a_fleet_action():
    told = [scenario_told(read_scenario(path)[0]) for path in SCENARIOS.values()]
    assert SCENARIOS.keys() == GAMES.keys()
    assert (told[0], told[-1]) == ("2 players · 6 ships · 6 turns", "2 to 8 players · 24 ships · 6 turns")


@pytest.mark.parametrize("title", GAMES)
def test_each_says_all_that_a_referee_needs(title):
    battle, warnings = read_scenario(SCENARIOS[title])
    needed = ("Set-up: The table is", f"Length: {battle.last_turn} turns", "To win:", "not been balanced")
    assert [each for each in needed if each not in battle.briefing] == warnings == []


@pytest.mark.parametrize("title", GAMES)
def test_each_is_played_to_its_result(title, battle_path):
    entries, dice, score = GAMES[title]
    turns = read_scenario(SCENARIOS[title])[0].last_turn - entries.count("next turn")
    scripting.new(battle_path, [SCENARIOS[title]], [])
    scripting.do(battle_path, [*entries.split("; "), *["next turn"] * turns], dice)
    result = json.loads(scripting.show(battle_path, as_json=True).text)
    assert result["ended"]
    assert result["score"] == score
    assert result["leader"] == max(score, key=score.get)
