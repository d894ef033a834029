"""The entries that correct an earlier step, such as `step 4 is 15 6`."""

from collections.abc import Callable, Sequence

from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.notation.flyers import flyers_text, read_flyers
from offcourse.rules.combat.flight.strikes import attacks_in
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal

_MOST = 9_999_999


def read(
    words: Sequence[str], read_at: Callable[[int, str], Command], battle_before: Callable[[int], Battle]
) -> CorrectStep | None:
    """`read_at` reads an entry as the battle stood before a step."""
    match [word.casefold() for word in words]:
        case ["step", step, "drop"] if step.isdecimal():
            return CorrectStep(_number(step))
        case ["step", step, "drop", *_] if step.isdecimal():
            return CorrectStep(_number(step), flyers=read_flyers(battle_before(_number(step)), words[3:]))
        case ["step", step, "change", _, *_] if step.isdecimal():
            attack = read_at(_number(step), " ".join(words[3:]))
            if not (flyers := tuple(dict.fromkeys(each.flyer for each in attacks_in(attack) if each.flyer))):
                raise Refusal(
                    f"Give an attack by a group or a marker, as in step {step} change 22 salvo pds 1 by 7 marker 1."
                )
            return CorrectStep(_number(step), attack, flyers=flyers)
        case ["step", step, "is" | "add" as verb] if step.isdecimal():
            raise Refusal(f"Give the entry too, as in step {step} {verb} 15 6.")
        case ["step", step, "is", *_] if step.isdecimal():
            return CorrectStep(_number(step), instead=read_at(_number(step), " ".join(words[3:])))
        case ["step", step, "add", *_] if step.isdecimal():
            return CorrectStep(_number(step), first=read_at(_number(step), " ".join(words[3:])))
        case ["step", step, "die", die, "is", face] if step.isdecimal():
            return CorrectStep(
                _number(step),
                die=limits.whole(die, "The die", 1, _MOST),
                face=limits.whole(face, "Its face", 1, 12),
            )
    return None


def write(
    command: CorrectStep, write_at: Callable[[int, Command], str], battle_before: Callable[[int], Battle]
) -> str:
    step = command.step
    if command.flyers and command.instead:
        return f"step {step} change {write_at(step, command.instead)}"
    if command.flyers:
        return f"step {step} drop {flyers_text(battle_before(step), command.flyers)}"
    if command.die:
        return f"step {step} die {command.die} is {command.face}"
    if command.first:
        return f"step {step} add {write_at(step, command.first)}"
    return f"step {step} is {write_at(step, command.instead)}" if command.instead else f"step {step} drop"


def _number(text: str) -> int:
    return limits.whole(text, "A step's number", 1, _MOST)
