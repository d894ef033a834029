"""An order that is given after its ship has moved is nearly always the mending of a mistyped one."""

from offcourse.files.battle.history import History
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.journal.script import script_for, standing
from offcourse.play.journal.stored_commands import commands_in
from offcourse.rules.moving.movement import GiveOrder


def correction_for(order: GiveOrder, history: History) -> CorrectStep | None:
    """What would make this the order that its ships moved by. None unless they have moved, all in one step."""
    ships = [ship for ship in history.battle.ships if ship.id in order.ships and ship.turn.moved]
    if not ships or len(ships) < len(order.ships):
        return None
    this_turn = [entry.number for entry in history.log() if entry.turn == history.battle.turn]
    deeds = history.deeds(min(this_turn, default=1) - 1)
    moves = sorted(
        number for number, each in standing(deeds).items() if number in deeds and ships[0].id in each.moves
    )
    if not moves or not set(order.ships) <= set(standing(deeds)[moves[-1]].moves):
        return None
    since = moves[-2] if len(moves) > 1 else 0
    for part in reversed([part for part in script_for(deeds).values() if since < part.number <= moves[-1]]):
        given = [each for each in commands_in(part.first + part.commands) if isinstance(each, GiveOrder)]
        if any(set(each.ships) & set(order.ships) for each in given):
            if not part.first and set(given[0].ships) == set(order.ships):
                return CorrectStep(part.number, instead=order)
            break  # that step gave other ships their orders too
    return CorrectStep(moves[-1], first=order)
