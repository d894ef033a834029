"""What a command comes to before any dice. It is previewed and then done, but worked out only once."""

from offcourse.rules.action import Command, Done, Needs, Refused, resolve
from offcourse.rules.battle import Battle
from offcourse.rules.errors import Refusal

# `lru_cache` would hash the whole battle, which takes longer than most rules do.
_last: tuple[Battle, Command, Done | Needs] | None = None


def foresee(battle: Battle, command: Command) -> Done | Needs:
    """Raises the refusal that doing it would raise."""
    global _last
    if not _last or _last[0] is not battle or _last[1] != command:
        outcome = resolve(battle, command)
        if isinstance(outcome, Refused):
            raise Refusal(outcome.reason)
        _last = (battle, command, outcome)
    return _last[2]
