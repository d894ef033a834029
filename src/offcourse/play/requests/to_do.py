"""Saying that something has been done on the table."""

from offcourse.play.game import Game
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden
from offcourse.rules.engine.declaration import anybody, command
from offcourse.rules.engine.dice import Roller


@command("done", anybody)
class ChoresDone:
    """A key that has been overtaken changes nothing."""

    keys: tuple[str, ...] | None = None  # None for all of the sender's

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        to_do = game.to_do
        meant = [chore for chore in to_do.listed if self.keys is None or chore.key in self.keys]
        theirs = [chore for chore in meant if actor in (REFEREE, Actor(to_do.model_of(chore).player))]
        if self.keys and theirs != meant:
            raise Forbidden("That is not one of your ships.")
        to_do.finish(theirs)
