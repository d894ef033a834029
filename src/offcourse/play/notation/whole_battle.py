"""The entries that name no ship, such as `next turn` and `award Blue 50`."""

from typing import get_args

from offcourse.play.notation.lookup import find_side, side_text
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Award, Battle, Shown
from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.rules.setup.roster import ShowSide
from offcourse.rules.turn.ending import AwardPoints, EndBattle, SetLastTurn
from offcourse.rules.turn.turns import GoToPhase, Initiative, NextPhase, NextTurn

_FIXED: dict[str, Command] = {
    "next": NextPhase(),
    "next phase": NextPhase(),
    "next turn": NextTurn(),
    "move": MoveShips(),
    "reveal": RevealOrders(),
    "check": RollChecks(),
    "end battle": EndBattle(),
    "initiative": Initiative(),
}
_SHOWN: dict[str, Shown] = {each: each for each in get_args(Shown)}


def read(battle: Battle, typed: list[str]) -> Command | None:
    words = [word.casefold() for word in typed]
    match words:
        case ["phase", name] if name.isalpha():
            return GoToPhase(name)
        case ["last", "turn", turn]:
            return SetLastTurn(0 if turn == "none" else limits.whole(turn, "The last turn", 0, limits.TURNS))
        case ["award", first, _, *_] if not first.isdigit():
            return _award(battle, typed[1:])
        case ["initiative", first, *_] if not first.isdigit():
            return Initiative(find_side(battle, words[1:]))
        case ["show", _, *_, shown] if shown in _SHOWN:
            return ShowSide(find_side(battle, typed[1:-1]), _SHOWN[shown])
    return _FIXED.get(" ".join(words))


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case GoToPhase(phase):
            return f"phase {phase}"
        case SetLastTurn(turn):
            return f"last turn {turn or 'none'}"
        case AwardPoints(Award(side, points, reason)):
            return f"award {side_text(side)} {points}" + f" for {reason}" * bool(reason)
        case Initiative(str(side)):
            return f"initiative {side_text(side)}"
        case ShowSide(side, shown):
            return f"show {side} {shown}"
        case MoveShips(None) | RevealOrders():  # the orders that they open are never typed
            command = type(command)()
    return next((text for text, fixed in _FIXED.items() if fixed == command), None)


def _award(battle: Battle, words: list[str]) -> AwardPoints | None:
    """`Blue 50`, or `Blue 50 for the convoy`."""
    ends = (
        end
        for end in range(2, len(words) + 1)
        if [word.casefold() for word in words[end : end + 1]] in ([], ["for"])
    )
    if not (end := next((end for end in ends if words[end - 1].lstrip("+-").isdecimal()), 0)):
        return None
    points = limits.whole(words[end - 1].removeprefix("+"), "The points", -limits.POINTS, limits.POINTS)
    return AwardPoints(Award(find_side(battle, words[: end - 1]), points, " ".join(words[end + 1 :])))
