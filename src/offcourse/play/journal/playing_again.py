"""Running one step of the script through today's rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from offcourse.files.battle.deeds import Deed, Die, Moves
from offcourse.play.journal.own_dice import NewDice, OwnDice
from offcourse.play.journal.recording import dice_in, moves_in
from offcourse.play.journal.script import Part
from offcourse.play.journal.stored_commands import commands_in
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.strikes import RollAttacks
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.engine.action import Command, Done, Refused, resolve
from offcourse.rules.engine.declaration import lists_in
from offcourse.rules.model.battle import Battle


class PlayedAgain:
    """One step. What has become impossible is left out, and `refusals` says why."""

    def __init__(self, before: Battle, part: Part, new_dice: NewDice) -> None:
        self.part = part
        self.battle = replace(before, next_id=max(before.next_id, part.deed.next_id))
        self.outcomes: list[Done] = []
        self.refusals: dict[Command, str] = {}
        self.roller = OwnDice(part, new_dice)
        for command in commands_in(part.first):
            self._play([command], Deed(owing=part.deed.owing))
        self._play(list(commands_in(part.commands)), part.deed)

    @property
    def dice(self) -> tuple[Die, ...]:
        return dice_in(throw for done in self.outcomes for throw in done.throws)

    @property
    def moves(self) -> Moves:
        return moves_in(event for done in self.outcomes for event in done.events)

    def _play(self, queue: list[Command], deed: Deed) -> None:
        """A check that the table put off is put off again, for its player or for the later step that rolled it."""
        followed = list(commands_in(deed.followed)) if deed.unfinished or deed.owing else []
        queue[:1] = self._do(queue[0]) if queue else ()
        while queue:
            command = queue.pop(0)
            if isinstance(command, RollAttacks):
                queue[:0] = self._do(rest) if (rest := command.without(_left_for_later(deed))).attacks else ()
                continue
            if command in followed:
                followed.remove(command)
            elif isinstance(command, RollCheck):
                if deed.unfinished or command.ship in deed.owing:
                    continue
            elif deed.unfinished and commands_in(self.part.commands) == commands_in(deed.commands):
                return
            queue[:0] = self._do(command)

    def _do(self, command: Command) -> Sequence[Command]:
        """Returns its follow-ups."""
        outcome = resolve(self.battle, command, roller=self.roller)
        if isinstance(outcome, Refused):
            self.refusals[command] = outcome.reason
            if rest := what_is_possible(self.battle, command):
                outcome = resolve(self.battle, rest, roller=self.roller)
        if not isinstance(outcome, Done):
            return ()
        self.battle = outcome.battle
        self.outcomes.append(outcome)
        return outcome.follow_ups


def _left_for_later(deed: Deed) -> set[Flyer | None]:
    """The attacks of a roll that was left before they struck. They belong to the later step that took them up."""
    rolls = [each for each in commands_in(deed.commands + deed.followed) if isinstance(each, RollAttacks)]
    return (
        {each.flyer for each in rolls[-1].attacks[rolls[-1].begun :]} if deed.unfinished and rolls else set()
    )


def what_is_possible(battle: Battle, command: Any) -> Any:
    """The command with only those things in its lists that can be done, or None. One lost gun spoils no volley."""
    if not _is_refused(battle, command):
        return command
    lists = lists_in(command)
    nothing: dict[str, tuple[Any, ...]] = dict.fromkeys(lists, ())
    possible = dict(nothing)
    for name, things in lists.items():
        for thing in things:
            part = what_is_possible(battle, thing) if isinstance(thing, Command) else thing
            if part is not None and not _is_refused(battle, replace(command, **nothing | {name: (part,)})):
                possible[name] += (part,)
    # Things that are each possible may not be so together, as with more EMP dice than she now has hits.
    while _is_refused(battle, rest := replace(command, **possible)):
        if not (last := next((name for name in reversed(possible) if possible[name]), "")):
            return None
        possible[last] = possible[last][:-1]
    return rest


def _is_refused(battle: Battle, command: Command) -> bool:
    return isinstance(resolve(battle, command), Refused)
