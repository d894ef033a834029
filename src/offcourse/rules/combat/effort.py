"""A limit on the work that one set of odds may take."""

from collections.abc import Callable

from offcourse.rules.model.errors import Refusal

MOST_WORK = 12_000_000  # additions: a second or two, and enough for any book ship against any other
QUICK_WORK = 150_000  # about a frame
OVERHEAD = 25  # what following one more way for the dice to fall costs, in additions
_BETWEEN_PAUSES = 5_000


class TooManyWays(Refusal):
    """The odds would take more work than was allowed."""


class Effort:
    def __init__(self, most: int = MOST_WORK, pause: Callable[[], None] = lambda: None) -> None:
        """`pause` is called every so often, and may stop the work by raising."""
        self.most, self._pause = most, pause
        self.spent = self._paused_at = 0

    def spend(self, additions: int) -> None:
        self.spent += additions + OVERHEAD
        if self.spent > self.most:
            raise TooManyWays("There are too many ways for these dice to fall to work out the odds.")
        if self.spent - self._paused_at > _BETWEEN_PAUSES:
            self._paused_at = self.spent
            self._pause()
