"""`offcourse new`, `do` and `show`. Each returns what to print, or refuses with every file as it was."""

import json
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.battle.record import LoggedStep
from offcourse.files.battle.schema import UnreadableBattle
from offcourse.files.battle.store import is_battle
from offcourse.files.battle.writers_lock import WritersLock
from offcourse.files.fleets.importing import import_file
from offcourse.files.fleets.library import context_of
from offcourse.files.scenario_file import is_scenario, read_scenario, save_scenario
from offcourse.play.forms.flight_words import board_told
from offcourse.play.forms.to_do import ChoreRow, to_do_of
from offcourse.play.game import Game
from offcourse.play.host import BackupFailed, BattleHost, News, Remarked
from offcourse.play.journal.late_orders import correction_for
from offcourse.play.messages.paragraphs import plain_text
from offcourse.play.notation.entry import entry_for, parse_entry
from offcourse.play.output import listing
from offcourse.play.requests.board import AimSeveral
from offcourse.play.requests.orders import SealOrder
from offcourse.play.requests.to_do import ChoresDone
from offcourse.play.rollers import ListedDice, program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules, with_switches
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted, quoted
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.setup.arrivals import add_fleets
from offcourse.rules.setup.next_game import next_game
from offcourse.rules.setup.opening import as_an_opening

_CHORE_KEYS = ("key", "ship", "text", "facing", "course")


class Output(NamedTuple):
    text: str
    warnings: list[str]


def new(
    path: Path, fleet_paths: Sequence[Path], rule_texts: Sequence[str], own_files: Iterable[Path] = ()
) -> Output:
    switches = {}
    for text in rule_texts:
        name, equals, value = text.lower().partition("=")
        if not equals:
            raise Refusal(f"A rule is written NAME=VALUE, such as movement=vector, not {quoted(text)}.")
        switches[name.strip()] = value.strip()
    if scenarios := [each for each in fleet_paths if is_scenario(each)]:
        if len(fleet_paths) > 1:
            raise Refusal(f"{scenarios[0].name} has its own ships, so give no other file with it.")
        battle, warnings = read_scenario(scenarios[0])
        ruled = as_an_opening(replace(battle, rules=with_switches(battle.rules, switches)))
        return Output(_started(History.create(path, ruled)), warnings)
    rules = with_switches(Rules(), switches)
    context = context_of(chain(fleet_paths, own_files), rules)
    imports = [import_file(fleet_path, context) for fleet_path in fleet_paths]
    history, warnings = start_battle(path, [fleet for each in imports for fleet in each.fleets], rules)
    return Output(_started(history), [w for each in imports for w in each.warnings] + warnings)


def new_after(path: Path, earlier: Path) -> Output:
    return Output(_started(History.create(path, next_game(open_battle(earlier).battle))), [])


def scenario(path: Path, source: Path) -> Output:
    save_scenario(path, open_battle(source).battle)
    return Output(f"Saved {path.name}.", [])


def _started(history: History) -> str:
    battle = history.battle
    sides = (f"{side.name} ({counted(len(battle.ships_of(side.name)), 'ship')})" for side in battle.sides)
    return f"Started {history.path.name}: {', '.join(sides)}."


def do(path: Path, entries: Sequence[str], dice: str | None) -> Output:
    listed_dice = None if dice is None else ListedDice(dice)
    news: list[News] = []
    said, warnings = [], []
    with (
        closing(WritersLock(path)),
        closing(BattleHost(_opened(path), news.append, autosave=False)) as host,
    ):
        if host.game.history.waiting:
            warnings.append(
                "A roll was half entered in the window. Its dice are dropped; a threshold check stays waiting."
            )
        for text in entries:
            try:
                request = parse_entry(text, host.battle, host.game.battle_before)
                if isinstance(request, GiveOrder) and (mend := correction_for(request, host.game.history)):
                    entry = entry_for(mend, host.battle, host.game.battle_before)
                    warnings.append(f"To mend the order that it moved by, enter: {entry}")
                host.submit(REFEREE, request, listed_dice or program_dice())
            except Refusal as refusal:
                raise Refusal(f"{quoted(text)}: {refusal}" if len(entries) > 1 else str(refusal)) from None
            if isinstance(request, ChoresDone):
                said.append("Nothing is left to do on the table.")
            elif isinstance(request, SealOrder):
                said.append(request.receipt(host.battle))
            elif isinstance(request, AimSeveral):
                said.append("\n".join(board_told(host.game.board, request.flyers)))
            elif report := host.game.report:
                said.append(plain_text(report))
                warnings += [line.text for line in report.lines if line.style == "warning"]
        if listed_dice:
            listed_dice.finish()
        if not host.save():
            raise Refusal(f"{path.name} cannot be saved: {host.trouble}. Nothing was changed.")
    warnings += [each.text for each in news if isinstance(each, Remarked)]
    failures = (each.reason for each in news if isinstance(each, BackupFailed))
    warnings += [f"The battle is saved, but has no backup for this turn. {reason}" for reason in failures]
    return Output("\n\n".join(said), warnings)


def show(
    path: Path, as_json: bool, log: bool = False, at: int | None = None, own_files: Iterable[Path] = ()
) -> Output:
    warnings: list[str] = []
    steps: list[LoggedStep] = []
    to_do: list[ChoreRow] = []
    if in_play := is_battle(path):
        history = open_battle(path)
        battle = history.battle if at is None else history.snapshot_at(at).battle
        steps = history.log()[:at] if log else []
        to_do = to_do_of(Game(history)) if at is None else []
    elif log or at is not None:
        raise Refusal(f"{path.name} is not a battle, so it has no steps.")
    elif in_play := is_scenario(path):
        battle, warnings = read_scenario(path)
    else:
        fleets, warnings = import_file(path, context_of(own_files, Rules()))
        # Vector is the system that keeps a fleet's course and facing just as they are stated.
        free = any(ship.helm != ship.helm.snapped() for fleet in fleets for ship in fleet.ships)
        battle = add_fleets(
            Battle(Rules(movement="vector" if free else "cinematic")), fleets, warnings.append
        )
    if as_json:
        data = listing.as_data(battle, in_play) | ({"steps": listing.steps_data(steps)} if log else {})
        data |= (
            {"to_do": [{key: getattr(row, key) for key in _CHORE_KEYS} for row in to_do]} if in_play else {}
        )
        return Output(json.dumps(data, indent=1), warnings)
    return Output(
        listing.steps_text(steps) if log else listing.as_text(battle, in_play) + _told(to_do), warnings
    )


def _told(to_do: Sequence[ChoreRow]) -> str:
    rows = "".join(f"\n  {row.ship} {row.name}: {row.text} {row.why}" for row in to_do)
    return rows and f"\n\nStill to do on the table{rows}"


def open_battle(path: Path) -> History:
    """It waits its turn, since on a slow disk a busy writer would otherwise never leave a gap."""
    with closing(WritersLock(path)):
        return _opened(path)


def _opened(path: Path) -> History:
    try:
        return History.open(path)
    except UnreadableBattle as damaged:
        backup = backups.newest_good(path)
        raise Refusal(
            f"{damaged} Its newest good backup is {backup.path}." if backup else str(damaged)
        ) from None
