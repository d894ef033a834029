"""All that can be submitted."""

from typing import Protocol

from offcourse.play.game import Game
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.declaration import anybody, command
from offcourse.rules.engine.dice import Roller


class GameRequest(Protocol):
    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        """Raises `Refusal` if it cannot be done."""


Request = Command | GameRequest


@command("entry", anybody)
class QuickEntry:
    """A request as somebody has typed it. The host reads it on the battle as they see it."""

    text: str
