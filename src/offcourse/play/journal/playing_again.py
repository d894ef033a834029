"""Running the steps of a script through today's rules."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from offcourse.files.battle.deeds import Die, Moves
from offcourse.play.journal.own_dice import Interrupted, NewDice, OwnDice
from offcourse.play.journal.recording import dice_in, moves_in
from offcourse.play.journal.script import Part
from offcourse.play.journal.stored_commands import commands_in
from offcourse.rules.combat.fighters import Launch, Recover
from offcourse.rules.combat.fire import Fire
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.damage.repairs import Repair
from offcourse.rules.engine.action import Command, Done, Refused, resolve
from offcourse.rules.model.battle import Battle
from offcourse.rules.moving.movement import GiveOrder, MoveShips
from offcourse.rules.setup.roster import RemoveShips, Together

# Commands that are for several things at once, with the field that lists them.
_LISTS: dict[type, str] = {
    GiveOrder: "ships",
    MoveShips: "ships",
    RemoveShips: "ships",
    Repair: "jobs",
    Fire: "guns",
    Launch: "groups",
    Recover: "groups",
    Together: "commands",
}


class PlayedAgain:
    """One step. What has become impossible is left out, and `refusals` says why."""

    def __init__(self, before: Battle, part: Part, new_dice: NewDice) -> None:
        self.part = part
        self.battle = replace(before, next_id=max(before.next_id, part.deed.next_id))
        self.outcomes: list[Done] = []
        self.refusals: dict[Command, str] = {}
        self.roller = OwnDice(part, new_dice)
        for command in commands_in(part.first):
            self._play([command], stops=False)
        self._play(list(commands_in(part.commands)), stops=part.deed.unfinished)

    @property
    def dice(self) -> tuple[Die, ...]:
        return dice_in(throw for done in self.outcomes for throw in done.throws)

    @property
    def moves(self) -> Moves:
        return moves_in(event for done in self.outcomes for event in done.events)

    def _play(self, queue: list[Command], stops: bool) -> None:
        followed = list(commands_in(self.part.deed.followed)) if stops else []
        while queue:
            queue[:1] = self._do(queue[0])
            while (
                any(each in followed for each in queue)
                and isinstance(queue[0], RollCheck)
                and queue[0] not in followed
            ):
                del queue[0]  # it was left for its own player, and the rest went on
            if queue and queue[0] in followed:
                followed.remove(queue[0])
            elif queue and stops and self._was_left_waiting(queue[0]):
                return

    def _was_left_waiting(self, command: Command) -> bool:
        """A check that the table put off is put off again, for the later step that rolled it."""
        return isinstance(command, RollCheck) or self.part.commands == self.part.deed.commands

    def _do(self, command: Command) -> Sequence[Command]:
        """Returns its follow-ups."""
        outcome = resolve(self.battle, command, roller=self.roller)
        if isinstance(outcome, Refused):
            self.refusals[command] = outcome.reason
            if rest := _what_is_possible(self.battle, command):
                outcome = resolve(self.battle, rest, roller=self.roller)
        if not isinstance(outcome, Done):
            return ()
        self.battle = outcome.battle
        self.outcomes.append(outcome)
        return outcome.follow_ups


def play_again(battle: Battle, parts: Iterable[Part], new_dice: NewDice) -> list[PlayedAgain]:
    steps: list[PlayedAgain] = []
    try:
        for part in parts:
            steps.append(PlayedAgain(steps[-1].battle if steps else battle, part, new_dice))
    except Interrupted as interruption:
        raise interruption.cause from None
    return steps


def _what_is_possible(battle: Battle, command: Any) -> Command | None:
    """One ship's lost gun or needless repair must not cost the others theirs."""
    name = _LISTS.get(type(command), "")
    things = getattr(command, name, None) or ()
    possible = tuple(
        thing
        for thing in things
        if not isinstance(resolve(battle, replace(command, **{name: (thing,)})), Refused)
    )
    return replace(command, **{name: possible}) if 0 < len(possible) < len(things) else None
