"""Everything in flight, resolved as one action."""

from dataclasses import replace

from offcourse.rules.combat.ordnance import MissileAttack
from offcourse.rules.combat.sorties import Dogfight, FighterAttack, Intercept
from offcourse.rules.engine.action import Action, Command, Refused, resolve
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.events import LeftOut
from offcourse.rules.model.errors import Refusal

_IN_ORDER = ("dogfights", "interceptions", "missiles", "fighters")


@command("attacks")
class RollAttacks:
    """Each is a volley of its own, with its check before the next. One that has become pointless is left out."""

    dogfights: tuple[Dogfight, ...] = ()
    interceptions: tuple[Intercept, ...] = ()
    missiles: tuple[MissileAttack, ...] = ()
    fighters: tuple[FighterAttack, ...] = ()
    begun: bool = False

    @property
    def attacks(self) -> list[Command]:
        return [attack for name in _IN_ORDER for attack in getattr(self, name)]

    def play(self, action: Action) -> None:
        if not self.attacks:
            raise Refusal("Nothing has been given a target.")
        first, name = self.attacks[0], next(name for name in _IN_ORDER if getattr(self, name))
        if self.begun and isinstance(outcome := resolve(action.battle, first), Refused):
            action.tell(LeftOut(outcome.reason))
        else:
            first.play(action)
        if len(self.attacks) > 1:
            action.then(replace(self, begun=True, **{name: getattr(self, name)[1:]}))
