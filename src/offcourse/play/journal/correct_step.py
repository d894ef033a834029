"""Asking for an earlier step to be put right."""

from dataclasses import dataclass

from offcourse.rules.engine.action import Action
from offcourse.rules.model.errors import Refusal

QUICK_STEPS = 100  # so many can be played again between one key and the next


@dataclass(frozen=True, slots=True)
class CorrectStep:
    """With none of `instead`, `first` and `die`, the step is dropped. Entries are read as the battle then stood."""

    step: int
    instead: str = ""  # the entry that it should have been
    first: str = ""  # an entry that was missed just before it
    die: int = 0  # one of its dice, from 1
    face: int = 0  # and what that really showed

    @classmethod
    def unchanged(cls, step: int) -> "CorrectStep":
        """A start for the referee to edit."""
        return cls(step, instead=" ")

    def play(self, action: Action) -> None:
        """`Game` turns it into a `Correction`, which has the journal to work from."""
        raise Refusal("A step can be corrected only in a battle that has a history.")
