"""The journal as it reads once every correction is taken into account: what is to be played, and with which dice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec

from offcourse.files.battle.deeds import Amendment, Deed, Die, DieTag, Revision
from offcourse.files.battle.record import StoredCommand
from offcourse.play.journal.stored_commands import commands_in, stored
from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.rules.turn.turns import NextTurn


@dataclass
class Part:
    """One step of the script."""

    number: int
    deed: Deed  # as it was first done
    commands: tuple[StoredCommand, ...]
    first: tuple[StoredCommand, ...] = ()
    replaced_at: int = 0  # the first correction that replaced or dropped it
    pool: dict[DieTag, list[Die]] = field(default_factory=dict)  # every die that it has ever had, in order

    @cached_property
    def _had_several_attacks(self) -> bool:
        return len({die.tag.attack for die in self.deed.dice} - {""}) > 1

    def key_for(self, tag: DieTag) -> DieTag:
        """In the pool. A lone attack keeps its dice even if it is corrected to be another group's."""
        return tag if not tag.attack or self._had_several_attacks else msgspec.structs.replace(tag, attack="")

    def add_dice(self, dice: Iterable[Die]) -> None:
        for die in dice:
            self.pool.setdefault(self.key_for(die.tag), []).append(die)


def earliest_step(targets: Iterable[int], corrections: Mapping[int, Amendment]) -> int:
    """Where playing again must begin. Later corrections are played again too, so it may be before any target."""
    start = min(targets)
    for number in sorted(corrections, reverse=True):
        amendment: Amendment | None = corrections[number]
        while amendment and number >= start:
            start, amendment = min(start, amendment.step), amendment.amendment
    return max(1, start)


def in_force(corrections: Mapping[int, Amendment]) -> dict[int, dict[int, Amendment]]:
    """The amendments to each step by correction, oldest first.

    A correction can itself be dropped or replaced, so go backwards.
    """
    by_step: dict[int, dict[int, Amendment]] = {}
    for number in sorted(corrections, reverse=True):
        replacements = [
            each.amendment for each in by_step.get(number, {}).values() if each.instead is not None
        ]
        if amendment := replacements[-1] if replacements else corrections[number]:
            by_step[amendment.step] = {number: amendment, **by_step.get(amendment.step, {})}
    return by_step


def script_for(deeds: Mapping[int, Deed], latest: Amendment | None = None) -> dict[int, Part]:
    """`latest` is a correction that is not in the journal yet."""
    parts = {number: Part(number, deed, deed.commands) for number, deed in deeds.items()}
    corrections = {number: deed.amendment for number, deed in deeds.items() if deed.amendment}
    for number, deed in deeds.items():
        parts[number].add_dice(deed.dice)
        for revision in deed.revisions:
            if revision.number in parts:
                parts[revision.number].add_dice(revision.gained)
    if latest:
        corrections[max(deeds) + 1] = latest
    for number, amendments in in_force(corrections).items():
        for correction, amendment in amendments.items() if number in parts else ():
            _amend(parts[number], amendment, correction)
    for part in parts.values():
        if part.replaced_at:
            _pass_on_sealed_orders(part, parts)
    return parts


def standing(deeds: Mapping[int, Deed]) -> dict[int, Deed | Revision]:
    """Where each step's dice and moves are now to be found."""
    found: dict[int, Deed | Revision] = {number: deed for number, deed in deeds.items() if not deed.amendment}
    return found | {each.number: each for deed in deeds.values() for each in deed.revisions}


def _amend(part: Part, amendment: Amendment, correction: int) -> None:
    part.first += amendment.first
    if amendment.instead is not None:
        part.commands, part.replaced_at = amendment.instead, part.replaced_at or correction
    if change := amendment.die:
        dice = part.pool.get(part.key_for(change.tag), [])
        if 0 <= change.earlier < len(dice):
            dice[change.earlier] = msgspec.structs.replace(dice[change.earlier], answer=change.face)


def _pass_on_sealed_orders(changed: Part, parts: Mapping[int, Part]) -> None:
    """Nobody types the orders that a step opened, so they go to the next move or reveal of that turn.

    Those that none has opened by the time of the correction are sealed again, and their players may change them.
    """
    opened = (
        each for each in commands_in(changed.deed.commands) if isinstance(each, MoveShips | RevealOrders)
    )
    orders = {order.ship: order for each in opened for order in each.sealed}
    for number in range(changed.number, changed.replaced_at):
        part = parts[number]
        for name in ("first", "commands") if orders else ():
            commands = list(commands_in(getattr(part, name)))
            for n, command in enumerate(commands):
                if isinstance(command, NextTurn):
                    orders = {}
                elif isinstance(command, MoveShips | RevealOrders):
                    named = (
                        command.ships if isinstance(command, MoveShips) and command.ships else list(orders)
                    )
                    taken = {ship: orders.pop(ship) for ship in named if ship in orders}
                    own = {order.ship: order for order in command.sealed}
                    commands[n] = replace(command, sealed=tuple((taken | own).values()))
            setattr(part, name, stored(commands))
