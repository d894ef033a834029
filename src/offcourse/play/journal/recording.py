"""Writing down what was done at a step: its commands, its dice and how far the models went."""

from collections.abc import Iterable

from msgspec.structs import replace

from offcourse.files.battle.deeds import Deed, Die, DieTag, Moves
from offcourse.play.journal.stored_commands import stored
from offcourse.rules.engine.action import Command, Done
from offcourse.rules.engine.dice import Roll, Throw
from offcourse.rules.engine.events import Event, Moved


def tag_of(roll: Roll, die: int) -> DieTag:
    return DieTag(roll.purpose, *roll.subject(die), roll.sides, roll.attack)


def dice_in(throws: Iterable[Throw]) -> tuple[Die, ...]:
    return tuple(
        Die(tag_of(roll, die), answer, roll.targets[die] if roll.targets else roll.scores_on)
        for roll, answers in throws
        for die, answer in enumerate(answers)
    )


def moves_in(events: Iterable[Event]) -> Moves:
    return summed({event.ship.id: event.move.offset} for event in events if isinstance(event, Moved))


def summed(several: Iterable[Moves]) -> Moves:
    total: Moves = {}
    for moves in several:
        for ship_id, (east, north) in moves.items():
            so_far = total.get(ship_id, (0.0, 0.0))
            total[ship_id] = so_far[0] + east, so_far[1] + north
    return total


def reversed_moves(moves: Moves) -> Moves:
    return {ship_id: (-east, -north) for ship_id, (east, north) in moves.items()}


def carried_on(deed: Deed, command: Command | None, done: Done, unfinished: bool) -> Deed:
    """The deed once one more of its commands is done. `command` is None for its first."""
    return replace(
        deed,
        followed=deed.followed + stored([command] if command else []),
        dice=deed.dice + dice_in(done.throws),
        moves=summed([deed.moves, moves_in(done.events)]),
        unfinished=unfinished,
        owing=tuple(ship.id for ship in done.battle.owing_checks),
    )
