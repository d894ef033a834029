"""Ships that leave the fight without being destroyed."""

from dataclasses import replace

from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.hull import wreck
from offcourse.rules.damage.volley import take_volley
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.ship import Fate


@command("set fate")
class SetFate:
    """A ship leaves the table, jumps, surrenders or is abandoned. An empty fate brings it back."""

    ship: ShipId
    fate: Fate

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if self.fate == "jumped" and not ship.working("ftl"):
            action.warn(f"{ship.title} has no working FTL drive.")
        ship = action.put(replace(ship, fate=self.fate, jump_turn=0))
        action.tell(Happened(ship, self.fate or "returned"))


@command("jump")
class JumpTooClose:
    """An FTL jump within 6 MU of a ship or anything larger."""

    ship: ShipId

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if not ship.working("ftl"):
            action.warn(f"{ship.title} has no working FTL drive.")
        face = action.dice.face(Roll.by(ship, Purpose.JUMP, hint="1 no jump, 2-4 damaged, 5-6 destroyed"))
        if face == 1:
            action.tell(Happened(action.put(replace(ship, fate="", jump_turn=0)), "jump failed"))
        elif face >= 5:
            action.tell(Happened(action.put(wreck(action, ship)), "jump disaster"))
        else:
            action.tell(Happened(action.put(replace(ship, fate="jumped", jump_turn=0)), "jumped"))
            take_volley(action, ship.id, [Hit(action.dice.face(Roll.by(ship, Purpose.DAMAGE)), "hull")])
