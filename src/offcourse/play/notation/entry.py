"""Reading and writing one quick entry. `parse_entry(entry_for(command))` gives the command back."""

from collections.abc import Callable
from functools import partial

from offcourse.files.readers.values import clean
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.notation import (
    attacks,
    hand_values,
    repairs,
    ships,
    sorties,
    steps,
    systems,
    whole_battle,
)
from offcourse.play.notation.lookup import CannotBeTyped, first_reading
from offcourse.play.requests.to_do import ChoresDone
from offcourse.play.requests.turning_back import Redo, Undo
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together, together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

# Gives the battle as it stood before a step, which is what the entry inside a correction is about.
BattleBefore = Callable[[int], Battle]
Typed = Command | Undo | Redo | ChoresDone
_WRITERS = (
    whole_battle.write,
    ships.write,
    attacks.write,
    repairs.write,
    hand_values.write,
    systems.write,
    sorties.write,
)


def parse_entry(text: str, battle: Battle, battle_before: BattleBefore | None = None) -> Typed:
    words = clean(limits.short(text, "The entry", 2 * limits.NAME)).split()
    if not words:
        raise Refusal("The entry is empty. A hit looks like 3 7: base number, space, damage.")
    match [word.casefold() for word in words]:
        case ["undo"]:
            return Undo()
        case ["redo"]:
            return Redo()
        case ["done"]:
            return ChoresDone()
        case ["repair"]:
            return repairs.as_suggested(battle, battle.ships)
    return (
        steps.read(words, partial(parse_entry_at, battle_before or (lambda step: battle)))
        or whole_battle.read(battle, words)
        or first_reading(battle, words, partial(ships.read, battle))
    )


def parse_entry_at(battle_before: BattleBefore, step: int, text: str) -> Command:
    """What an entry would have meant at an earlier step."""
    command = parse_entry(text, battle_before(step), battle_before)
    if not isinstance(command, Command):
        raise Refusal(f"{quoted(text)} cannot be a step there. To leave a step out, drop it.")
    return command


def entry_for(command: Command, battle: Battle, battle_before: BattleBefore | None = None) -> str:
    """What one would type for it, or nothing if it cannot be typed."""
    try:
        return _written(command, battle, battle_before or (lambda step: battle))
    except (CannotBeTyped, Refusal):  # a refusal is for a system or a step that this battle lacks
        return ""


def _written(command: Command, battle: Battle, battle_before: BattleBefore) -> str:
    if isinstance(command, CorrectStep):
        return steps.write(command, lambda step, inner: _written(inner, battle_before(step), battle_before))
    command = together(command.commands) if isinstance(command, Together) else command
    for write in _WRITERS:
        if text := write(command, battle):
            return text
    raise CannotBeTyped
