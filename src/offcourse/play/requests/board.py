"""Choosing, on the board, what each thing in flight attacks and what meets it."""

from offcourse.play.game import Game
from offcourse.play.pending.board import Aim, Board, Flyer
from offcourse.rules.combat.ordnance import ROCKET_REACH
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden
from offcourse.rules.engine.declaration import ShipId, Whole, command, its_ship
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal

_GONE = "That attack can no longer be made."


class BoardRequest:
    def apply(self, board: Board, actor: Actor) -> None:
        raise NotImplementedError

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        self.apply(game.board, actor)
        game.keep_board()


@command("aim", lambda aim: [aim.flyer.ship])
class AimFlyer(BoardRequest):
    flyer: Flyer
    target: ShipId | Flyer | None

    def apply(self, board: Board, actor: Actor) -> None:
        if self.flyer not in board.aims or self.target not in (None, *board.targets_for(self.flyer)):
            raise Refusal(_GONE)
        board.aim(self.flyer, self.target)


@command("defend", its_ship)
class Defend(BoardRequest):
    ship: ShipId
    flyer: Flyer
    dice: Whole[tuple[int, int, int]]  # PDS, Beam-1s and scatterguns

    def apply(self, board: Board, actor: Actor) -> None:
        _check_defender(board, self.flyer, self.ship, actor)
        for wanted, free in zip(self.dice, board.left_for(self.flyer), strict=True):
            if limits.within(wanted, "Defence dice", 0, limits.SYSTEMS) > free and actor != REFEREE:
                raise Refusal("She has no more of those free. Take some from another attack first.")
        board.defend(self.flyer, *self.dice)


@command("escort", lambda escort: [escort.ship, escort.escort or escort.ship])
class ChooseEscort(BoardRequest):
    ship: ShipId
    flyer: Flyer
    escort: ShipId | None

    def apply(self, board: Board, actor: Actor) -> None:
        _check_defender(board, self.flyer, self.ship, actor)
        if self.escort not in (None, *(ship.id for ship in board.escorts_for(self.flyer))):
            raise Refusal("That ship has nothing to cover her with.")
        board.cover(self.flyer, self.escort)


@command("rocket range", lambda rockets: [rockets.flyer.ship])
class SetRocketRange(BoardRequest):
    flyer: Flyer
    range: int  # from which they were launched

    def apply(self, board: Board, actor: Actor) -> None:
        _aim_of(board, self.flyer).range = limits.within(self.range, "The rockets' range", 0, ROCKET_REACH)


@command("blast")
class SetBlast(BoardRequest):
    flyer: Flyer
    also: tuple[ShipId, ...]  # the other ships in it

    def apply(self, board: Board, actor: Actor) -> None:
        _aim_of(board, self.flyer).also = self.also


def _aim_of(board: Board, flyer: Flyer) -> Aim:
    if flyer not in board.aims:
        raise Refusal(_GONE)
    return board.aims[flyer]


def _check_defender(board: Board, flyer: Flyer, ship_id: int, actor: Actor) -> None:
    if _aim_of(board, flyer).target != ship_id:
        raise Refusal(_GONE)
    if not board.is_for_them_to_defend(flyer, actor):
        raise Forbidden("That defence is not yours to choose.")
