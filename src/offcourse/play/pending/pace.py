"""The time at which the table must stop, and how many turns are likely to fit before it."""

import time
from itertools import pairwise
from statistics import median

from msgspec import Struct

from offcourse.files.battle.history import History
from offcourse.rules.model.words import counted

_NOTE = "pace"
_FORGOTTEN = 3 * 3600  # seconds after the time to stop, by when it was for another game


class _Times(Struct):
    """In seconds since 1970."""

    stop: int = 0
    turns_began: dict[int, int] = {}


class Pace:
    def __init__(self, history: History) -> None:
        self._history, self._times = history, history.note(_NOTE, _Times) or _Times()

    def stop_at(self, when: int) -> None:
        """0 takes it away."""
        self._times.stop = when
        self._history.keep_note(_NOTE, self._times)

    def stop(self, now: float) -> int:
        return self._times.stop if now < self._times.stop + _FORGOTTEN else 0

    def follow(self, turn_before: int, now: float) -> None:
        """The first turn begins with its first step."""
        turn, began = self._history.battle.turn, self._times.turns_began
        if turn > turn_before or (self._history.position and not began):
            began[turn] = round(now)
            self._history.keep_note(_NOTE, self._times)

    def told(self, now: float) -> str:
        """By the median turn, so that a break for lunch does not count."""
        if not (stop := self.stop(now)):
            return ""
        turn, at = self._history.battle.turn, time.strftime("Stop at %H:%M", time.localtime(stop))
        began = [when for each, when in sorted(self._times.turns_began.items()) if each <= turn]
        if now >= stop or len(began) < 2:
            return at + ": time is up" * (now >= stop)
        usual = max(1, median(later - earlier for earlier, later in pairwise(began)))
        more = int((stop - max(now, began[-1] + usual)) // usual)
        return f"{at}: " + (
            f"about {counted(more, 'more turn')}" if more > 0 else "this is likely the last turn"
        )
