"""The log as a list of steps that can be searched, with what is needed to correct each."""

from typing import NamedTuple

from offcourse.files.battle.deeds import Die
from offcourse.files.battle.history import History
from offcourse.files.battle.record import LoggedStep
from offcourse.play.journal.script import Part, script_for, standing
from offcourse.play.journal.stored_commands import commands_in
from offcourse.play.messages.paragraphs import face_text, plain_text
from offcourse.play.notation.lookup import folded
from offcourse.play.notation.steps import entry_for
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import CORE


class Step(NamedTuple):
    entry: LoggedStep
    text: str
    entered: str  # as a quick entry, if it is of a kind that we can write
    ships: set[int | None]
    dice: tuple[Die, ...]
    correctable: bool

    def matches(self, words: str, ship_id: int | None, turn: int | None) -> bool:
        in_filter = (ship_id is None or ship_id in self.ships) and turn in (None, self.entry.turn)
        return in_filter and all(word in self._searched for word in folded(words).split())

    @property
    def _searched(self) -> str:
        return folded(f"{self.entered} {self.entry.report.label} {self.text}")


def steps_of(history: History) -> list[Step]:
    deeds = history.deeds()
    now, parts = standing(deeds), script_for(deeds)
    steps = []
    for entry in history.log():
        report, part = entry.report, parts.get(entry.number)
        dice = now[entry.number].dice if entry.number in now else ()
        commands = _commands_of(part)
        ships = {line.ship for line in (report.headline, *report.lines)} | {die.tag.ship for die in dice}
        # An attacker is in its step even when no line of the report is about it.
        ships |= {
            getattr(each, role, None) for each in commands for role in ("attacker", "carrier", "target")
        }
        entered = entry_for(commands[0], history.battle) if len(commands) == 1 else ""
        steps.append(Step(entry, plain_text(report), entered, ships, dice, part is not None))
    return steps


def entry_at(history: History, step: int) -> str:
    """The quick entry that would do the step as it now stands, if it is of a kind that we can write."""
    deeds = history.deeds(step - 1)
    if step not in deeds:
        return ""
    battle = history.snapshot_at(step - 1).battle
    commands = _commands_of(script_for(deeds)[step])
    return entry_for(commands[0], battle) if len(commands) == 1 else ""


def dice_at(history: History, step: int) -> list[tuple[Die, str]]:
    """Each die of the step, and what it was for in words."""
    found = standing(history.deeds(step - 1)).get(step)
    battle = history.snapshot_at(step - 1).battle
    return [(die, _die_told(die, battle)) for die in (found.dice if found else ())]


def _die_told(die: Die, battle: Battle) -> str:
    ship, place = battle.find(die.tag.ship), die.tag.system
    what = die.tag.purpose
    if ship and place is not None and min(CORE) <= place < len(ship.design.systems):
        system = ship.fitting(place).system
        what = system.title(battle.rules) + ("" if what == system.name else f", {what}")
    return f"{face_text(die.answer)} for {what} ({ship.title if ship else die.tag.detail})"


def _commands_of(part: Part | None) -> tuple[Command, ...]:
    """A step that has been dropped is still known by what it was."""
    try:
        return commands_in(part.commands or part.deed.commands) if part else ()
    except Refusal:
        return ()
