"""The journal as it reads once every correction is taken into account: what is to be played, and with which dice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from offcourse.files.battle.deeds import Amendment, Deed, Die, DieTag, Revision
from offcourse.files.battle.record import StoredCommand


@dataclass
class Part:
    """One step of the script."""

    number: int
    deed: Deed  # as it was first done
    commands: tuple[StoredCommand, ...]
    first: tuple[StoredCommand, ...] = ()
    replaced: bool = False  # or dropped
    pool: dict[DieTag, list[Die]] = field(default_factory=dict)  # every die that it has ever had, in order

    def add_dice(self, dice: Iterable[Die]) -> None:
        for die in dice:
            self.pool.setdefault(die.tag, []).append(die)


def earliest_step(targets: Iterable[int], corrections: Mapping[int, Amendment]) -> int:
    """Where playing again must begin. Later corrections are played again too, so it may be before any target."""
    start = min(targets)
    for number in sorted(corrections, reverse=True):
        amendment: Amendment | None = corrections[number]
        while amendment and number >= start:
            start, amendment = min(start, amendment.step), amendment.amendment
    return max(1, start)


def in_force(corrections: Mapping[int, Amendment]) -> dict[int, list[Amendment]]:
    """The amendments to each step, oldest first. A correction can itself be dropped or replaced, so go backwards."""
    by_step: dict[int, list[Amendment]] = {}
    for number in sorted(corrections, reverse=True):
        replacements = [each.amendment for each in by_step.get(number, []) if each.instead is not None]
        if amendment := replacements[-1] if replacements else corrections[number]:
            by_step.setdefault(amendment.step, []).insert(0, amendment)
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
        for amendment in amendments if number in parts else ():
            _amend(parts[number], amendment)
    return parts


def standing(deeds: Mapping[int, Deed]) -> dict[int, Deed | Revision]:
    """Where each step's dice and moves are now to be found."""
    found: dict[int, Deed | Revision] = {number: deed for number, deed in deeds.items() if not deed.amendment}
    return found | {each.number: each for deed in deeds.values() for each in deed.revisions}


def _amend(part: Part, amendment: Amendment) -> None:
    part.first += amendment.first
    if amendment.instead is not None:
        part.commands, part.replaced = amendment.instead, True
    if change := amendment.die:
        dice = part.pool.get(change.tag, [])
        if 0 <= change.earlier < len(dice):
            dice[change.earlier] = replace(dice[change.earlier], answer=change.face)
