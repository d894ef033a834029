"""Asking for an earlier step to be put right."""

from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.engine.action import Action, Command
from offcourse.rules.engine.declaration import Whole, command
from offcourse.rules.model.errors import Refusal

QUICK_STEPS = 100  # so many can be played again between one key and the next


@command("correct step")
class CorrectStep:
    """With none of `instead`, `first` and `die`, the step is dropped."""

    step: int
    instead: Command | None = None  # what it should have been
    first: Command | None = None  # what was missed just before it
    die: int = 0  # one of its dice, from 1
    face: int = 0  # and what that really showed
    flyers: Whole[tuple[Flyer, ...]] = ()  # of a step of several attacks: only theirs are changed or dropped

    def play(self, action: Action) -> None:
        """`Game` turns it into a `Correction`, which has the journal to work from."""
        raise Refusal("A step can be corrected only in a battle that has a history.")
