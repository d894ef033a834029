"""Who rolls a threshold check, when several people are rolling at once."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from offcourse.files.battle.history import History
from offcourse.play.journal.stored_commands import commands_in
from offcourse.play.pending.rolls import RollInHand, Work
from offcourse.rules.damage.checks import RollCheck, RollChecks
from offcourse.rules.engine.action import Command, Done
from offcourse.rules.engine.actors import REFEREE, Actor, player_of
from offcourse.rules.turn.turns import EndTurn

Rolls = Mapping[Actor, RollInHand]
SEATING_NOTE = "phones"


class _Seat(Struct):
    own_checks: bool = False


class _Seating(Struct):
    """As much of the phones' note as play needs, in a program that may not be serving them."""

    seats: dict[str, _Seat] = {}


def has_asked_for_checks(player: Actor, history: History) -> bool:
    return (
        (history.note(SEATING_NOTE, _Seating) or _Seating())
        .seats.get(player.player or "", _Seat())
        .own_checks
    )


def others_rolling(ship_id: int, actor: Actor, rolls: Rolls) -> list[Actor]:
    return [other for other, roll in rolls.items() if other != actor and ship_id == roll.work.checking]


def is_passed_over(work: Work, actor: Actor, rolls: Rolls, history: History) -> bool:
    """Rolling all the waiting checks leaves out any that a player has in hand by the time that it is reached."""
    if work.checking is None or work.answers or not others_rolling(work.checking, actor, rolls):
        return False
    deed = history.deed(history.position) if work.joins else None
    return work.asked == (RollChecks(),) or bool(deed and commands_in(deed.commands) == (RollChecks(),))


def less_others_checks(
    done: Done, work: Work, actor: Actor, by_hand: bool, rolls_their_own: Callable[[Actor], bool]
) -> Done:
    """A check that follows from something else is left owed, if it is for its own player to roll."""
    if isinstance(work.commands[0], RollChecks | RollCheck) or EndTurn() in done.follow_ups:
        return done

    def is_left(command: Command) -> bool:
        ship = done.battle.find(command.ship) if isinstance(command, RollCheck) else None
        if not ship or player_of(ship) == actor:
            return False
        return rolls_their_own(player_of(ship)) or (by_hand and actor != REFEREE)

    return done._replace(follow_ups=tuple(each for each in done.follow_ups if not is_left(each)))
