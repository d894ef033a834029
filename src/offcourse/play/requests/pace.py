"""Saying when the table must stop."""

from offcourse.play.game import Game
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.dice import Roller


@command("stop at")
class StopAt:
    when: int  # in seconds since 1970. 0 is for no set time

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.pace.stop_at(self.when)
