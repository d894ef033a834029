"""The commands that can stop to wait for dice, by the name that a battle file knows them by."""

from offcourse.rules.action import Command
from offcourse.rules.checks import RollCheck
from offcourse.rules.departures import JumpTooClose
from offcourse.rules.fighters import Rearm
from offcourse.rules.fire import Fire
from offcourse.rules.movement import GiveOrder
from offcourse.rules.repairs import Repair
from offcourse.rules.strikes import Dogfight, FighterAttack, MissileAttack
from offcourse.rules.turns import EndTurn, Initiative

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
