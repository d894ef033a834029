"""The entries that correct an earlier step, such as `step 4 is 15 6`."""

from collections.abc import Callable, Sequence

from offcourse.play.journal.correct_step import CorrectStep
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal

_MOST = 9_999_999


def read(words: Sequence[str], read_at: Callable[[int, str], Command]) -> CorrectStep | None:
    """`read_at` reads an entry as the battle stood before a step."""
    match [word.casefold() for word in words]:
        case ["step", step, "drop"] if step.isdecimal():
            return CorrectStep(_number(step))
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


def write(command: CorrectStep, write_at: Callable[[int, Command], str]) -> str:
    step = command.step
    if command.die:
        return f"step {step} die {command.die} is {command.face}"
    if command.first:
        return f"step {step} add {write_at(step, command.first)}"
    return f"step {step} is {write_at(step, command.instead)}" if command.instead else f"step {step} drop"


def _number(text: str) -> int:
    return limits.whole(text, "A step's number", 1, _MOST)
