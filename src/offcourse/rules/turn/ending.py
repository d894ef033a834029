"""Ending a battle, and the points that the referee awards."""

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.events import BattleEnded, LastTurnSet, PointsAwarded
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Award
from offcourse.rules.model.errors import Refusal


@command("end battle")
class EndBattle:
    def play(self, action: Action) -> None:
        if action.battle.ended:
            raise Refusal("The battle has ended already.")
        for ship in action.battle.owing_checks:
            action.warn(f"{ship.title} still owes a threshold check, which could change the score.")
        action.change(ended=True)
        action.tell(BattleEnded(action.battle))


@command("set last turn")
class SetLastTurn:
    """This also takes up a battle that has ended."""

    turn: int  # 0 for none

    def play(self, action: Action) -> None:
        if self.turn:
            limits.within(self.turn, "The last turn", action.turn, limits.TURNS)
        action.change(last_turn=self.turn, ended=False)
        action.tell(LastTurnSet(self.turn))


@command("award")
class AwardPoints:
    """Fewer than none takes points away."""

    award: Award

    def play(self, action: Action) -> None:
        action.battle.check_side(self.award.side)
        limits.within(self.award.points, "The points", -limits.POINTS, limits.POINTS)
        limits.short(self.award.reason, "The reason")
        action.change(awards=(*action.battle.awards, self.award))
        action.tell(PointsAwarded(self.award))
