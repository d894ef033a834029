"""Looking back, and keeping every kind of command."""

import pytest

from offcourse.play.journal.replay import Replay
from offcourse.play.journal.stored_commands import commands_in, stored
from offcourse.play.notation.entry import entry_for, parse_entry
from offcourse.rules.combat.fire import Fire
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.together import Together
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.by_hand import SetHelm
from offcourse.rules.setup.refit import Edit
from offcourse.rules.setup.roster import AddFleets, ChangeRules, Revise, ShowSide
from offcourse.rules.turn.turns import NextTurn
from tests.support import battle, enter, halcyon, new_game, ship


def test_each_step_is_shown_as_it_was_in_any_order_and_calls_no_rule(battle_path, monkeypatch):
    game = new_game(battle_path, halcyon(), ship())
    seen = [game.battle]
    for entry in ("1 1", "2 remove", "move", "step 1 drop", "next turn"):
        enter(game, entry, "")
        seen.append(game.battle)
    monkeypatch.setattr(Action, "__init__", lambda *_: pytest.fail("a rule was called"))
    replay = Replay(game.history)
    for step in (0, 3, 1, 5, 2, 4):
        replay.go_to(step)
        assert replay.battle == seen[step]
    assert game.battle == seen[-1]


def test_a_side_that_is_hidden_now_is_hidden_in_the_past(battle_path):
    game = new_game(battle_path, halcyon(side="Blue"))
    game.act(ShowSide("Blue", "everything"), None)
    enter(game, "1 set side Green")
    game.act(ShowSide("Green", "names"), None)
    replay = Replay(game.history)
    replay.go_to(1)
    assert replay.battle_for_players.sides[0].shown == "names"


@pytest.mark.parametrize(
    "command",
    [
        Together((SetHelm(1, course=33.5), Together((Revise((Edit(halcyon(), halcyon(thrust=2)),)),)))),
        AddFleets((Fleet("Blue", (halcyon(),)),)),
        ChangeRules((("edition", "pc"),)),
        Fire(1, 2, 6.5, "F", (0, 1), (Hit(3, "pen", 2),), 4),
        NextTurn(),
    ],
    ids=lambda command: type(command).__name__,
)
def test_a_stored_command_comes_back_the_same(command):
    assert commands_in(stored([command])) == (command,)


def test_a_ship_within_a_stored_command_is_not_trusted():
    with pytest.raises(Refusal, match="Hull damage"):
        commands_in(stored([Revise((Edit(ship(), ship().marked(hull=99)),))]))


@pytest.mark.parametrize(
    "entry",
    ["1 7 pen2 penpen1 sap5 by 2", "1,2 order P2, +1", "1 fire 2 range 6.5 arc FS", "2 move", "next turn"],
)
def test_a_step_is_offered_for_editing_as_the_entry_that_made_it(entry):
    table = battle(halcyon(), ship())
    assert entry_for(parse_entry(entry, table), table) == entry
