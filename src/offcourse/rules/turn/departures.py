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
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Fate


@command("set fate")
class SetFate:
    """A ship leaves the table, jumps, escapes, surrenders or is abandoned. An empty fate brings it back."""

    ship: ShipId
    fate: Fate

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if self.fate == "jumped" and not ship.working("ftl"):
            action.warn(f"{ship.title} has no working FTL drive.")
        if self.fate == "captured":
            raise Refusal("Say which side has captured her.")
        if self.fate == "reserve":
            raise Refusal("Say when she is to arrive.")
        battle, is_coming = action.battle, ship.in_reserve
        ship = action.put(replace(ship, fate=battle.leaving_by(ship, self.fate), jump_turn=0))
        if (
            ship.fate == "escaped"
            and battle.is_to_escape(ship)
            and not battle.is_to_escape(ship, openly=True)
        ):
            action.tell(Happened(ship, "jumped" if self.fate == "jumped" else "left"))  # as the room sees it
        else:
            assert ship.fate != "reserve"
            action.tell(Happened(ship, ship.fate or ("arrived" if is_coming else "returned")))


@command("capture")
class Capture:
    """She is a prize, and out of the fight."""

    ship: ShipId
    side: str

    def play(self, action: Action) -> None:
        ship, battle = action.afloat(self.ship), action.battle
        battle.check_side(self.side)
        if battle.are_allies(self.side, ship.side):
            raise Refusal(
                f"{self.side} cannot capture a friend. If she is freed, enter {ship.number} return."
            )
        if ship.dummy:
            raise Refusal(f"{ship.title} is a dummy, so there is nothing to capture.")
        if not ship.on_table:
            action.warn(f"{ship.title} is not on the table.")
        ship = action.put(
            replace(ship, fate="captured", captor=battle.side_index(self.side), jump_turn=0, hidden=False)
        )
        action.tell(Happened(ship, "captured", subject=self.side))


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
            fate = action.battle.leaving_by(ship, "jumped")
            action.tell(Happened(action.put(replace(ship, fate=fate, jump_turn=0)), "jumped"))
            take_volley(action, ship.id, [Hit(action.dice.face(Roll.by(ship, Purpose.DAMAGE)), "hull")])
