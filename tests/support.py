"""Short ways to set up a battle and play entries on it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest

from offcourse.files.battle.history import History
from offcourse.files.readers.columns import read_ship
from offcourse.files.scenario_file import read_scenario
from offcourse.play.game import Game
from offcourse.play.messages import paragraphs, wording
from offcourse.play.notation.entry import parse_entry
from offcourse.play.rollers import ListedDice
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine.action import Needs, Refused, resolve
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.editions import Rules, with_switches
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.arrivals import add_fleets

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
HOSTILE = '=<b>R&D</b> "O\'Neil" <img src=x> %s {0} 🚀 نجم, '.ljust(200, "W")

# Ships from the books are the publisher's, so they are tested only where a copy has been put beside the checkout.
BOOK_SHIPS = ROOT.parent / "shared" / "samples" / "shipbuilder"
needs_book_ships = pytest.mark.skipif(not BOOK_SHIPS.is_dir(), reason="ftShipBuilder's presets are not here")


def ship(hull=12, name="Test", **cells):
    """A ship from the columns of the spreadsheet form."""
    cells = {"Name": name, "Hull": hull, **{key.capitalize(): value for key, value in cells.items()}}
    return read_ship({key: str(value) for key, value in cells.items()}, lambda warning: None, Rules())


def halcyon(**cells):
    """Rows of 5, 5, 4 and 4 behind 3 armour, with eight systems."""
    systems = "2x Beam-2 (FP F FS), Beam-1, Screen, PDS, 2x Fire control"
    return ship(
        18,
        **{
            "name": "Halcyon",
            "mass": 54,
            "armour": 3,
            "thrust": 6,
            "velocity": 12,
            "course": 2,
            "systems": systems,
        }
        | cells,
    )


def battle(*ships, **rules):
    """Each ship is a side of its own, unless it names one, and they are numbered from 1."""
    fleets = [Fleet(f"Side {n}", (each,)) for n, each in enumerate(ships, 1)]
    return add_fleets(Battle(with_switches(Rules(), rules)), fleets, lambda warning: None)


class Played(NamedTuple):
    battle: Battle
    warnings: str
    text: str
    rolls: list

    @property
    def ship(self):
        return self.battle.ships[0]

    @property
    def other(self):
        return self.battle.ships[1]


def play(state, *entries, dice=""):
    """Entries or commands, with exactly these dice: too few or too many is a refusal."""
    state = state.battle if isinstance(state, Played) else state
    roller, warnings, texts, rolls = ListedDice(dice), [], [], []
    for entry in entries:
        queue, reports = [parse_entry(entry, state) if isinstance(entry, str) else entry], []
        while queue:
            command, answers = queue.pop(0), []
            while isinstance(outcome := resolve(state, command, answers), Needs):
                answers += roller(outcome.throw)
            if isinstance(outcome, Refused):
                raise Refusal(outcome.reason)
            state, queue = outcome.battle, [*outcome.follow_ups, *queue]
            warnings += outcome.warnings
            rolls += [throw.roll for throw in outcome.throws]
            if outcome.events:
                reports.append(wording.describe(outcome.events, outcome.throws, (), state.rules))
        texts.append(paragraphs.plain_text(wording.joined(reports)))
    roller.finish()
    return Played(state, " ".join(warnings), "\n".join(texts), rolls)


def states(played_ship, rules=None):
    return [fitting.state for fitting in played_ship.fittings(rules or Rules())]


def lost(played):
    """The boxes of armour and of hull that the second ship has lost."""
    armour = sum(layer.boxes for layer in played.other.design.armour)
    return armour - sum(played.other.armour_left), played.other.damage.hull


def new_game(path, *ships, **rules):
    return Game(History.create(path, battle(*ships, **rules)))


def enter(game, text, dice=None):
    """With no dice, the table rolls."""
    game.act(parse_entry(text, game.battle, game.battle_before), None if dice is None else ListedDice(dice))
    game.history.store.save()


def reopened(game):
    game.history.store.save()
    again = Game(History.open(game.history.store.path))
    again.resume()
    return again


def owing(state, *amounts, target=1):
    """Hits whose checks are left waiting."""
    for amount in amounts:
        state = resolve(state, Volley(target, (Hit(amount),))).battle
    return state


def convention_ships():
    """The 24 of our fleet action, for eight players."""
    fleet_action, _ = read_scenario(ROOT / "resources" / "scenarios" / "The battle of the Narrows.ocscenario")
    return tuple(replace(each, id=0) for each in fleet_action.ships)


def convention_fleets():
    return [Fleet("", convention_ships())]
