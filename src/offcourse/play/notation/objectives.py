"""The entries about who wins, such as `objective Blue 100 escape 2,3` and `team Blue, Green`."""

from dataclasses import replace
from typing import get_args

from offcourse.play.notation.lookup import (
    CannotBeTyped,
    find_ships,
    find_side,
    ships_text,
    side_text,
    starts_a_name,
)
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Aim, Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.turn.objectives import AddObjective, DropObjective, MakeTeam, TickObjective

_AIMS: dict[str, Aim] = {each: each for each in get_args(Aim)}
_HOW = "An objective looks like: objective Blue 100 escape 2,3. It may also be destroy, capture, protect or task."


def read(battle: Battle, typed: list[str]) -> Command | None:
    """A ship whose name starts like one of these words is still found, since no side or aim follows it."""
    match [word.casefold() for word in typed]:
        case ["objective", number, "done" | "drop" | "undone" as verb] if number.isdecimal():
            which = limits.whole(number, "An objective's number", 1, limits.NUMBER)
            return DropObjective(which) if verb == "drop" else TickObjective(which, verb == "done")
        case ["objective", number, "is", *rest] if number.isdecimal():
            is_secret = rest[:1] == ["secret"]
            new = _objective(battle, typed[3 + is_secret :], is_secret)
            return new and replace(
                new, replaces=limits.whole(number, "An objective's number", 1, limits.NUMBER)
            )
        case ["objective", *_]:
            return _objective(battle, typed[1:], secret=False)
        case ["secret", "objective", *_]:
            return _objective(battle, typed[2:], secret=True)
        case ["team", _, *_]:
            sides = tuple(
                find_side(battle, part.split()) for part in " ".join(typed[1:]).split(",") if part.strip()
            )
            is_a_side = any(side.name in sides for side in battle.sides)
            return MakeTeam(sides) if is_a_side or not starts_a_name("team", battle) else None
    return None


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case AddObjective(side, points, aim, ships, task, secret, replaces):
            what = task if aim == "task" else ships_text(battle, ships)
            lead = (
                f"objective {replaces} is{' secret' * secret}"
                if replaces
                else f"{'secret ' * secret}objective"
            )
            return f"{lead} {side_text(side)} {points} {aim} {what}"
        case TickObjective(number, done):
            return f"objective {number} {'done' if done else 'undone'}"
        case DropObjective(number):
            return f"objective {number} drop"
        case MakeTeam(sides):
            if any("," in side for side in sides):
                raise CannotBeTyped
            return f"team {', '.join(sides)}"
    return None


def _objective(battle: Battle, words: list[str], secret: bool) -> AddObjective | None:
    places = (
        n
        for n in range(2, len(words))
        if words[n].casefold() in _AIMS and words[n - 1].lstrip("+-").isdecimal()
    )
    if not (at := next(places, 0)):
        if starts_a_name("secret objective" if secret else "objective", battle):
            return None
        raise Refusal(_HOW)
    side, aim, rest = (
        find_side(battle, words[: at - 1]),
        _AIMS[words[at].casefold()],
        " ".join(words[at + 1 :]),
    )
    points = limits.whole(words[at - 1].removeprefix("+"), "The points", -limits.POINTS, limits.POINTS)
    if aim == "task":
        return AddObjective(side, points, aim, task=rest, secret=secret)
    return AddObjective(side, points, aim, tuple(ship.id for ship in find_ships(battle, rest)), secret=secret)
