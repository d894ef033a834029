"""Giving the dice of a roll in hand, and taking them back."""

from offcourse.files.battle.record import DiceChoices
from offcourse.play.game import Game
from offcourse.play.pending.handfuls import Asking, Handful, handful_for
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.engine.declaration import anybody, command
from offcourse.rules.engine.dice import Answer, Roller
from offcourse.rules.model.errors import Refusal

_TOO_MANY = "That is more dice than were rolled."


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
    roll: int | None = None  # its key

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        _wanted(actor, game, self.roll)
        game.answer(self.answers, actor)


@command("mark dice", anybody)
class MarkDice:
    """What a player has tapped so far, of a handful that is given all at once."""

    roll: int  # its key
    faces: tuple[int, ...] = ()
    failed: tuple[int, ...] = ()

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        if len(self.faces) + len(self.failed) > _wanted(actor, game, self.roll).throw.missing:
            raise Refusal(_TOO_MANY)
        game.mark(DiceChoices(self.faces, self.failed), actor)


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
            raise Refusal(_TOO_MANY)
        game.answer(self._answers_to(handful), actor, handful.knock_die(self.failed, self.knock_die))

    def _answers_to(self, handful: Handful) -> list[Answer]:
        match handful.asking:
            case Asking.FAILURES:
                return handful.only_these_failed(self.failed)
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


@command("take back")
class TakeBack:
    """The referee's last die, even if it has finished its roll."""

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.take_back(actor)


@command("reopen handful", anybody)
class ReopenHandful:
    """Take back a die that was given for the roll in hand, and every later handful with it."""

    roll: int  # its key
    throw: int
    die: int | None = None  # None for the last that was tapped

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        _wanted(actor, game, self.roll)
        game.reopen(actor, self.throw, self.die)


@command("leave roll", anybody)
class LeaveRoll:
    """A check waits for later, and any other roll is cancelled."""

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        if actor != REFEREE and actor in game.rolls and game.rolls[actor].is_begun:
            raise Refusal("Dice have been given for it. Take them back first, or ask the referee.")
        game.leave_roll(actor)


@command("take over")
class TakeOver:
    """The referee takes a player's roll out of their hands."""

    player: Actor

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.take_over(self.player)
