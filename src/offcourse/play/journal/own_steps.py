"""The steps that each player has taken in this turn, which they may want to take back."""

import zlib
from typing import NamedTuple

import msgspec

from offcourse.files.battle.history import History
from offcourse.play.journal.script import in_force


class OwnStep(NamedTuple):
    number: int
    player: str
    key: int  # a player is given this, since its number would tell them how many secret steps there have been

    def label_in(self, history: History) -> str:
        """As it completes "Undo ..."."""
        return report.label if (report := history.report(self.number)) else "step"


def players_steps(history: History) -> list[OwnStep]:
    """The newest first. One that has been dropped or replaced is no longer theirs."""
    deeds = history.deeds(history.turn_began())
    amended = in_force({number: deed.amendment for number, deed in deeds.items() if deed.amendment})
    return [
        OwnStep(number, deed.player, zlib.crc32(msgspec.json.encode((history.battle.turn, deed.commands))))
        for number, deed in reversed(deeds.items())
        if deed.player and all(each.instead is None for each in amended.get(number, {}).values())
    ]
