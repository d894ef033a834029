"""Undo and redo, and a player taking back a step of their own."""

from offcourse.files.battle.deeds import Deed
from offcourse.play.game import Game
from offcourse.play.journal.own_steps import OwnStep, players_steps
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

    def step_in(self, game: Game, player: Actor) -> OwnStep:
        for step in players_steps(game.history):
            if (step.player, step.key) == (player.player, self.key):
                return step
        raise Refusal("That is not one of your steps in this turn, so only the referee can change it.")

    def needs_the_referee(self, game: Game, player: Actor) -> bool:
        """It does once play has moved on, and always for the program's dice, or they could be rolled until liked."""
        step = self.step_in(game, player).number
        deed = game.history.deed(step) or Deed()
        is_answered = any(roll.is_begun and roll.work.checking in deed.owing for roll in game.rolls.values())
        is_the_program_s = bool(deed.dice) and not game.gave_the_last_die(player)
        return step != game.history.position or is_answered or is_the_program_s

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        label = self.step_in(game, actor).label_in(game.history)
        if actor in game.rolls:
            raise Refusal("Finish your roll first.")
        if self.needs_the_referee(game, actor):
            raise Refusal("Play has moved on, so only the referee can take that back.")
        game.take_back_step(actor)
        what = f"{'the last die of ' * (actor in game.rolls)}their {label}"
        game.remarks.tell(REFEREE, f"{actor.player} has taken back {what}")
