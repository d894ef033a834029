"""Several commands as one action."""

from collections.abc import Iterable

from offcourse.rules.engine.action import Action, Command
from offcourse.rules.engine.declaration import command


@command("together")
class Together:
    commands: tuple[Command, ...]

    def play(self, action: Action) -> None:
        for each in self.commands:
            each.play(action)


def together(commands: Iterable[Command]) -> Command:
    """One command by itself stays as it is."""
    parts = tuple(commands)
    return parts[0] if len(parts) == 1 else Together(parts)
