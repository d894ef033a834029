"""Giving the dice of a roll in hand, and taking them back."""

from offcourse.play.game import Game
from offcourse.play.pending.handfuls import Asking, Handful, handful_for
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.declaration import anybody, command
from offcourse.rules.engine.dice import Answer, Roller
from offcourse.rules.model.errors import Refusal


def handful_of(actor: Actor, game: Game) -> Handful | None:
    """A check on a ship that has since been handed over is no longer theirs to see."""
    if not (roll := game.rolls.get(actor)):
        return None
    checking = game.battle.find(roll.work.checking)
    return None if checking and not actor.owns(checking) else handful_for(roll, game.battle)


def _wanted(actor: Actor, game: Game, key: int | None = None) -> Handful:
    """`key` is that of the roll which was on show."""
    handful = handful_of(actor, game)
    if key is not None and not (handful and key == game.rolls[actor].key):
        raise Refusal(
            "Those dice are no longer wanted: the roll has changed, or the referee has taken it over."
        )
    if not handful:
        raise Refusal("No roll is waiting for dice.")
    return handful


@command("give dice", anybody)
class GiveDice:
    """The next dice, in the order that the rules ask for them."""

    answers: tuple[Answer, ...]

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        _wanted(actor, game)
        game.answer(self.answers, actor)


@command("give handful", anybody)
class GiveHandful:
    """All that is left of the handful on show: the faces that count, or the dice that failed."""

    roll: int  # its key
    faces: tuple[int, ...] = ()
    failed: tuple[int, ...] = ()  # counted from 0
    knock_die: Answer | None = None  # if it is not among those that failed. None has it asked for by itself

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        handful = _wanted(actor, game, self.roll)
        if len(self.faces) > handful.throw.missing:
            raise Refusal("That is more dice than were rolled.")
        game.answer(self._answers_to(handful), actor)

    def _answers_to(self, handful: Handful) -> list[Answer]:
        match handful.asking:
            case Asking.FAILURES:
                return handful.only_these_failed(self.failed, self.knock_die)
            case Asking.HITS:
                return handful.only_these_hit(self.faces)
            case Asking.SCORES:
                return handful.only_these_scored(self.faces)
        return [*self.faces]


@command("roll the rest", anybody)
class RollTheRest:
    """The program rolls every die but those that the table has already seen fail."""

    roll: int | None = None  # its key
    failed: tuple[int, ...] = ()

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        handful = _wanted(actor, game, self.roll)
        game.roll_the_rest(handful.keeping(self.failed, roller or program_dice()), actor)


@command("take back", anybody)
class TakeBack:
    """The last die. Only the referee can take back one that has finished its roll."""

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        if actor != REFEREE and not (handful_of(actor, game) and game.rolls[actor].work.answers):
            raise Refusal("There is no die to take back.")
        game.take_back(actor)


@command("leave roll")
class LeaveRoll:
    """A check waits for later, and any other roll is cancelled."""

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.leave_roll(actor)


@command("take over")
class TakeOver:
    """The referee takes a player's roll out of their hands."""

    player: Actor

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.take_over(self.player)
