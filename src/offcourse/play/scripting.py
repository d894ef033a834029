"""`offcourse new`, `do` and `show`. Each returns what to print, or refuses with every file as it was."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.battle.store import DamagedBattle, is_battle
from offcourse.files.fleets.importing import import_file
from offcourse.play.game import Game
from offcourse.play.grammar.entry import parse_entry
from offcourse.play.messages.paragraphs import plain_text
from offcourse.play.output import listing
from offcourse.play.rollers import ListedDice, program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules, with_switches
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted, quoted
from offcourse.rules.setup.arrivals import add_fleets


class Output(NamedTuple):
    text: str
    warnings: list[str]


def new(path: Path, fleet_paths: Sequence[Path], rule_texts: Sequence[str]) -> Output:
    switches = {}
    for text in rule_texts:
        name, equals, value = text.lower().partition("=")
        if not equals:
            raise Refusal(f"A rule is written NAME=VALUE, such as movement=vector, not {quoted(text)}.")
        switches[name.strip()] = value.strip()
    rules = with_switches(Rules(), switches)
    imports = [import_file(fleet_path) for fleet_path in fleet_paths]
    history, warnings = start_battle(path, [fleet for each in imports for fleet in each.fleets], rules)
    sides = (
        f"{side.name} ({counted(len(history.battle.ships_of(side.name)), 'ship')})"
        for side in history.battle.sides
    )
    return Output(
        f"Started {path.name}: {', '.join(sides)}.", [w for each in imports for w in each.warnings] + warnings
    )


def do(path: Path, entries: Sequence[str], dice: str | None) -> Output:
    listed_dice = None if dice is None else ListedDice(dice)
    game = Game(_open(path))
    said, warnings, turn = [], [], game.battle.turn
    if game.history.waiting:
        warnings.append(
            "A roll was half entered in the window. Its dice are dropped; a threshold check stays waiting."
        )
    for text in entries:
        try:
            entry = parse_entry(text, game.battle)
            if isinstance(entry, str):
                (game.undo if entry == "undo" else game.redo)()
            else:
                game.act(entry, listed_dice or program_dice())
        except Refusal as refusal:
            raise Refusal(f"{quoted(text)}: {refusal}" if len(entries) > 1 else str(refusal)) from None
        if game.report:
            said.append(plain_text(game.report))
            warnings += [line.text for line in game.report.lines if line.style == "warning"]
    if listed_dice:
        listed_dice.finish()
    store = game.history.store
    if not store.save():
        raise Refusal(f"{path.name} cannot be saved: {store.trouble}. Nothing was changed.")
    if game.battle.turn > turn:
        try:
            backups.back_up(store.path, game.battle.turn, store.image())
        except Refusal as refusal:
            warnings.append(f"The battle is saved, but has no backup for this turn. {refusal}")
    return Output("\n\n".join(said), warnings)


def show(path: Path, as_json: bool) -> Output:
    warnings: list[str] = []
    if in_play := is_battle(path):
        battle = _open(path).battle
    else:
        fleets, warnings = import_file(path)
        # Vector is the system that keeps a fleet's course and facing just as they are stated.
        free = any(ship.helm != ship.helm.snapped() for fleet in fleets for ship in fleet.ships)
        battle = add_fleets(
            Battle(Rules(movement="vector" if free else "cinematic")), fleets, warnings.append
        )
    text = (
        json.dumps(listing.as_data(battle, in_play), indent=1)
        if as_json
        else listing.as_text(battle, in_play)
    )
    return Output(text, warnings)


def _open(path: Path) -> History:
    try:
        return History.open(path)
    except DamagedBattle as damaged:
        backup = backups.newest_good(path)
        raise Refusal(
            f"{damaged} Its newest good backup is {backup.path}." if backup else str(damaged)
        ) from None
