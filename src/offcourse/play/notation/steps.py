"""The quick entries that correct an earlier step, and writing a step as the entry that would do it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from offcourse.play.journal.correct_step import CorrectStep
from offcourse.rules.combat.fire import Fire
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import Volley
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder, MoveShips
from offcourse.rules.turn.turns import NextPhase, NextTurn

_MOST = 9_999_999


def correction_in(words: Sequence[str]) -> CorrectStep | None:
    match [word.casefold() for word in words]:
        case ["step", step, "drop"] if step.isdecimal():
            return CorrectStep(_number(step))
        case ["step", step, "is" | "add" as verb] if step.isdecimal():
            raise Refusal(f"Give the entry too, as in step {step} {verb} 15 6.")
        case ["step", step, "is", *_] if step.isdecimal():
            return CorrectStep(_number(step), instead=" ".join(words[3:]))
        case ["step", step, "add", *_] if step.isdecimal():
            return CorrectStep(_number(step), first=" ".join(words[3:]))
        case ["step", step, "die", die, "is", face] if step.isdecimal():
            return CorrectStep(
                _number(step),
                die=limits.whole(die, "The die", 1, _MOST),
                face=limits.whole(face, "Its face", 1, 12),
            )
    return None


def entry_for(command: Command, battle: Battle) -> str:
    """Empty for the kinds of command that are seldom mistyped."""
    numbers = defaultdict(str, {ship.id: str(ship.number) for ship in battle.ships})
    match command:
        case Volley(target, hits, attacker):
            return f"{numbers[target]} {_hits(hits)}" + (
                "" if attacker is None else f" by {numbers[attacker]}"
            )
        case GiveOrder(ships, text):
            return f"{','.join(numbers[each] for each in ships)} order {text}".strip()
        case Fire(attacker, target, distance, arc, None, (), None, cover=None):
            return f"{numbers[attacker]} fire {numbers[target]} range {distance:g} arc {arc}"
        case MoveShips(ships):
            return f"{','.join(numbers[each] for each in ships or ())} move".strip()
        case NextTurn():
            return "next turn"
        case NextPhase():
            return "next"
        case CorrectStep(step, instead, first, die, face):
            change = (
                f"die {die} is {face}"
                if die
                else f"add {first}"
                if first
                else f"is {instead}"
                if instead
                else "drop"
            )
            return f"step {step} {change}"
    return ""


def _hits(hits: Iterable[Hit]) -> str:
    return " ".join(f"{'' if hit.kind == 'normal' else hit.kind * hit.depth}{hit.amount}" for hit in hits)


def _number(text: str) -> int:
    return limits.whole(text, "A step's number", 1, _MOST)
