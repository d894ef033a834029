"""Reading and writing one quick entry. `parse_entry(entry_for(command))` gives the command back."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from offcourse.files.readers.values import clean
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.notation import (
    attacks,
    boarding,
    briefings,
    hand_values,
    hazards,
    objectives,
    repairs,
    savasku,
    ships,
    sorties,
    steps,
    systems,
    whole_battle,
)
from offcourse.play.notation.lookup import CannotBeTyped, first_reading
from offcourse.play.requests.board import AimSeveral, RollBoard
from offcourse.play.requests.orders import SealOrder
from offcourse.play.requests.to_do import ChoresDone
from offcourse.play.requests.turning_back import Redo, Undo
from offcourse.rules.combat.flight.strikes import attacks_in, roll_of
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together, together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

# Gives the battle as it stood before a step, which is what the entry inside a correction is about.
BattleBefore = Callable[[int], Battle]
Typed = Command | Undo | Redo | ChoresDone | AimSeveral | RollBoard | SealOrder
_WRITERS = (
    whole_battle.write,
    objectives.write,
    briefings.write,
    ships.write,
    attacks.write,
    repairs.write,
    hand_values.write,
    systems.write,
    hazards.write,
    boarding.write,
    savasku.write,
    sorties.write,
)


def parse_entry(text: str, battle: Battle, battle_before: BattleBefore | None = None) -> Typed:
    longest = limits.BRIEFING * text.lstrip().casefold().startswith("brief") + 2 * limits.NAME * (
        1 + min(text.count(";"), limits.GROUPS)
    )
    words, battle_before = (
        clean(limits.short(text, "The entry", longest)).split(),
        battle_before or (lambda step: battle),
    )
    if not words:
        raise Refusal("The entry is empty. A hit looks like 3 7: base number, space, damage.")
    match [word.casefold() for word in words]:
        case ["undo"]:
            return Undo()
        case ["redo"]:
            return Redo()
        case ["done"]:
            return ChoresDone()
        case ["roll", "board"]:
            return RollBoard()
        case ["repair"]:
            return repairs.as_suggested(battle, battle.ships)
    return (
        steps.read(words, partial(parse_entry_at, battle_before), battle_before)
        or whole_battle.read(battle, words)
        or objectives.read(battle, words)
        or briefings.read(battle, words)
        or _about_ships(battle, words)
    )


def _about_ships(battle: Battle, words: list[str]) -> Command | AimSeveral | SealOrder:
    """Attacks that are rolled together are joined by semicolons. A name may have one too."""
    parts = [part.split() for part in " ".join(words).split(";")]
    if len(parts) == 1 or not all(
        sorties.ATTACK_WORDS & {word.casefold() for word in part} for part in parts
    ):
        return first_reading(battle, words, partial(ships.read, battle))
    made = [attacks_in(first_reading(battle, part, partial(ships.read, battle))) for part in parts]
    if not all(made):
        raise Refusal("Only attacks by fighters and missiles can be joined by semicolons.")
    return roll_of(chain(*made))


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
        return steps.write(
            command, lambda step, inner: _written(inner, battle_before(step), battle_before), battle_before
        )
    command = together(command.commands) if isinstance(command, Together) else command
    for write in _WRITERS:
        if text := write(command, battle):
            return text
    raise CannotBeTyped
