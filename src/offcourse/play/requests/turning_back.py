"""Undo and redo, and a player taking back a step of their own."""

from offcourse.play.game import Game
from offcourse.play.journal.own_steps import players_steps
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.declaration import anybody, command
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.errors import Refusal


@command("undo")
class Undo:
    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.undo()


@command("redo")
class Redo:
    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.redo()


@command("take back step", anybody)
class TakeBackStep:
    key: int

    def step_in(self, game: Game, player: Actor) -> int:
        for step in players_steps(game.history):
            if (step.player, step.key) == (player.player, self.key):
                return step.number
        raise Refusal("That is not one of your steps in this turn, so only the referee can change it.")

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        step = self.step_in(game, actor)
        if actor in game.rolls:
            raise Refusal("Finish your roll first.")
        if not game.is_still_theirs(step, actor):
            raise Refusal("Play has moved on, so only the referee can take that back.")
        label = game.label_of(step)
        game.take_back_step(actor)
        what = f"{'the last die of ' * (actor in game.rolls)}their {label}"
        game.remarks.tell(REFEREE, f"{actor.player} has taken back {what}")
