"""The log as a list of steps that can be searched, with what is needed to correct each."""

from collections.abc import Sequence
from typing import NamedTuple

from offcourse.files.battle.deeds import Die
from offcourse.files.battle.history import History
from offcourse.files.battle.record import LoggedStep
from offcourse.play.game import Game
from offcourse.play.journal.playing_again import what_is_possible
from offcourse.play.journal.script import Part, script_for, standing
from offcourse.play.journal.stored_commands import commands_in
from offcourse.play.messages.paragraphs import face_text, plain_text
from offcourse.play.notation.entry import entry_for
from offcourse.play.notation.lookup import folded
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.declaration import ships_named_by
from offcourse.rules.engine.purposes import PURPOSE_WORDS, Purpose
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import CORE


class Step(NamedTuple):
    logged: LoggedStep
    text: str
    entered: str  # as a quick entry, if it can be typed
    ships: set[int | None]
    dice: tuple[Die, ...]
    correctable: bool
    searched: str  # all its words, folded

    def matches(self, words: Sequence[str], ship_id: int | None, turn: int | None) -> bool:
        """`words` are folded."""
        in_filter = (ship_id is None or ship_id in self.ships) and turn in (None, self.logged.turn)
        return in_filter and all(word in self.searched for word in words)


def steps_of(history: History) -> list[Step]:
    deeds = history.deeds()
    now, parts = standing(deeds), script_for(deeds)
    steps, before = [], None
    for logged in history.log():
        before = history.snapshot_at(logged.number - 1, before)
        report, part = logged.report, parts.get(logged.number)
        dice = now[logged.number].dice if logged.number in now else ()
        commands = _commands_of(part)
        ships = {line.ship for line in (report.headline, *report.lines)} | {die.tag.ship for die in dice}
        # An attacker is in its step even when no line of the report is about it.
        ships |= {ship for each in commands for ship in ships_named_by(each)}
        entered = entry_for(commands[0], before.battle) if len(commands) == 1 else ""
        text = plain_text(report)
        searched = folded(f"{entered} {report.label} {text}")
        steps.append(Step(logged, text, entered, ships, dice, part is not None, searched))
    return steps


def command_at(game: Game, step: int) -> Command | None:
    """What was done at a step, as any corrections have left it. A few steps were more than one thing."""
    standing_step = game.story_from(step).step(step)
    commands = _commands_of(standing_step.part)
    return (
        (what_is_possible(standing_step.before, commands[0]) or commands[0]) if len(commands) == 1 else None
    )


def dice_at(history: History, step: int) -> list[tuple[Die, str]]:
    """Each die of the step, and what it was for in words."""
    found = standing(history.deeds(step - 1)).get(step)
    battle = history.snapshot_at(step - 1).battle
    return [(die, _die_told(die, battle)) for die in (found.dice if found else ())]


def _die_told(die: Die, battle: Battle) -> str:
    ship, place = battle.find(die.tag.ship), die.tag.system
    what = PURPOSE_WORDS[die.tag.purpose]
    if ship and place is not None and min(CORE) <= place < len(ship.design.systems):
        system = ship.fitting(place).system
        what = system.title(battle.rules) + ("" if die.tag.purpose is Purpose.GUN else f", {what}")
    elif die.tag.purpose is Purpose.GROUP:
        what = f"group {die.tag.detail}"
    return f"{face_text(die.answer)} for {what} ({ship.title if ship else die.tag.detail})"


def _commands_of(part: Part | None) -> tuple[Command, ...]:
    """A step that has been dropped is still known by what it was."""
    try:
        return commands_in(part.commands or part.deed.commands) if part else ()
    except Refusal:
        return ()
