"""The commands that can stop to wait for dice, by the name that a battle file knows them by."""

from offcourse.rules.combat.fighters import Rearm
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.strikes import Dogfight, FighterAttack, MissileAttack
from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.damage.repairs import Repair
from offcourse.rules.engine.action import Command
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.turn.departures import JumpTooClose
from offcourse.rules.turn.turns import EndTurn, Initiative

ROLLING: dict[str, type[Command]] = {
    "check": RollCheck,
    "fire": Fire,
    "missiles": MissileAttack,
    "fighters": FighterAttack,
    "dogfight": Dogfight,
    "order": GiveOrder,
    "repair": Repair,
    "rearm": Rearm,
    "jump": JumpTooClose,
    "initiative": Initiative,
    "end turn": EndTurn,
}
