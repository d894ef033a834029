"""Choosing, on the board, what each thing in flight attacks and what meets it, and then rolling it all."""

from offcourse.play.game import Game
from offcourse.play.pending.board import Aim, Board
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.ordnance import ROCKET_REACH, Caught
from offcourse.rules.engine.actors import Actor, Forbidden
from offcourse.rules.engine.declaration import ShipId, Whole, command, its_ship
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal

_GONE = "That attack can no longer be made."


class BoardRequest:
    def change(self, board: Board, actor: Actor) -> None:
        """It refuses before it changes anything."""
        raise NotImplementedError

    def apply(self, board: Board, actor: Actor) -> None:
        self.change(board, actor)
        board.share_out()

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        self.apply(game.board, actor)
        game.keep_board()


@command("aim", lambda aim: [aim.flyer.ship])
class AimFlyer(BoardRequest):
    flyer: Flyer
    target: ShipId | Flyer | None

    def change(self, board: Board, actor: Actor) -> None:
        _check_target(board, self.flyer, self.target)
        board.aim(self.flyer, self.target)


@command("target", lambda aim: None if aim.also or aim.caught else [each.ship for each in aim.flyers])
class AimSeveral(BoardRequest):
    """As it is typed, with all that the table knows about them."""

    flyers: Whole[tuple[Flyer, ...]]
    target: ShipId | Flyer | None
    range: float | None = None
    also: tuple[ShipId, ...] = ()
    caught: tuple[Caught, ...] = ()

    def change(self, board: Board, actor: Actor) -> None:
        for flyer in self.flyers:
            _check_target(board, flyer, self.target)
        _check_range(self.range or 0)
        _check_blast(board, self.also, self.caught)
        for flyer in self.flyers:
            board.aim(flyer, self.target)
            aim = board.aims[flyer]
            aim.range = aim.range if self.range is None else self.range
            aim.also, aim.caught = (
                (self.also, self.caught) if self.also or self.caught else (aim.also, aim.caught)
            )


@command("defend", its_ship)
class Defend(BoardRequest):
    ship: ShipId
    flyer: Flyer
    dice: Whole[tuple[int, int, int]]  # PDS, Beam-1s and scatterguns
    guns: Whole[tuple[int, ...]] = ()  # those that give their dice before any other

    def change(self, board: Board, actor: Actor) -> None:
        _check_defender(board, self.flyer, self.ship, actor)
        for wanted, free in zip(self.dice, board.left_for(self.flyer).dice, strict=True):
            if limits.within(wanted, "Defence dice", 0, limits.SYSTEMS) > free:
                raise Refusal("She has no more of those free. Take some from another attack first.")
        board.defend(self.flyer, *self.dice, self.guns)


@command("escort", lambda escort: [escort.ship, escort.escort or escort.ship])
class ChooseEscort(BoardRequest):
    ship: ShipId
    flyer: Flyer
    escort: ShipId | None

    def change(self, board: Board, actor: Actor) -> None:
        _check_defender(board, self.flyer, self.ship, actor)
        if self.escort not in (None, *(ship.id for ship in board.escorts_for(self.flyer))):
            raise Refusal("That ship has nothing to cover her with.")
        board.cover(self.flyer, self.escort)


@command("range", lambda ranged: [ranged.flyer.ship])
class SetRange(BoardRequest):
    flyer: Flyer
    range: int  # from which rockets were launched, or gunboats fire

    def change(self, board: Board, actor: Actor) -> None:
        _check_range(self.range)
        _aim_of(board, self.flyer).range = self.range


@command("share kills", lambda sharing: [sharing.flyer.ship])
class ShareKills(BoardRequest):
    flyer: Flyer
    shared: bool  # among all the groups that it is fighting; or else they are all its own target's

    def change(self, board: Board, actor: Actor) -> None:
        aim = _aim_of(board, self.flyer)
        if not board.foes_of(self.flyer):
            raise Refusal(_GONE)
        aim.target, aim.shares_kills = board.target_of(self.flyer), self.shared


@command("blast")
class SetBlast(BoardRequest):
    flyer: Flyer
    also: tuple[ShipId, ...]  # the other ships in it
    caught: tuple[Caught, ...] = ()

    def change(self, board: Board, actor: Actor) -> None:
        _check_blast(board, self.also, self.caught)
        aim = _aim_of(board, self.flyer)
        aim.also, aim.caught = self.also, self.caught


@command("roll board")
class RollBoard:
    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        game.act(game.board.command(), roller, actor)


def _aim_of(board: Board, flyer: Flyer) -> Aim:
    if flyer not in board.aims:
        raise Refusal(f"That {flyer.kind} is not in flight.")
    return board.aims[flyer]


def _check_target(board: Board, flyer: Flyer, target: int | Flyer | None) -> None:
    aim = _aim_of(board, flyer)
    if target not in (None, *board.targets_for(flyer)):
        raise Refusal(board.why_not(flyer) or "That is not an enemy that it can attack.")
    if board.is_through(flyer) and aim.target not in (None, target):
        raise Refusal("It has already met its target's point defence, so it cannot turn to another.")


def _check_range(distance: float) -> None:
    if not 0 <= distance <= ROCKET_REACH:
        raise Refusal(f"Nothing in flight reaches more than {ROCKET_REACH} MU.")


def _check_blast(board: Board, also: tuple[int, ...], caught: tuple[Caught, ...]) -> None:
    if not all(map(board.battle.find, also)):
        raise Refusal("That ship is no longer in the battle.")
    if any(Flyer(each.carrier, "group", each.group) not in board.aims for each in caught):
        raise Refusal("Only a group that is out can be caught in a blast.")


def _check_defender(board: Board, flyer: Flyer, ship_id: int, actor: Actor) -> None:
    _aim_of(board, flyer)
    if board.target_of(flyer) != ship_id:
        raise Refusal(_GONE)
    if not board.is_for_them_to_defend(flyer, actor):
        raise Forbidden("That defence is not yours to choose.")
