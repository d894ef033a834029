"""Undo and redo."""

from offcourse.play.game import Game
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.dice import Roller


@command("undo")
class Undo:
    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.undo()


@command("redo")
class Redo:
    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.redo()
