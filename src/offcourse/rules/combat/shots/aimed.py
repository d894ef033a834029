"""Weapons that roll a die to hit."""

from collections.abc import Sequence
from dataclasses import dataclass

from offcourse.rules.combat.shots.chances import Chances, Standing
from offcourse.rules.combat.shots.firing import Firing
from offcourse.rules.combat.shots.rows import Scores, damage_die
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.dice import Subject, failing_faces
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.weapon_profile import HitKind
from offcourse.rules.model.words import counted
from offcourse.rules.savasku.leeches import BURN


@dataclass(frozen=True, slots=True)
class Torpedo:
    """A hit does a die of damage."""

    needs: int
    screened: int
    kind: HitKind = "sap"
    sides: int = 6
    bonus: int = 0
    dice: int = 1  # of damage
    may_burst: bool = False  # on a 1 and then another 1

    @property
    def pierces(self) -> bool:
        return self.kind == "ap"

    @property
    def die(self) -> Scores:
        return damage_die(self.sides, self.bonus - self.screened)

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        if self.may_burst:
            thrown = firing.one_each(Purpose.GUN, guns, weapon=name, hint=f"hits on {self.needs} or more")
            ones = [gun._replace(detail="again") for gun, face in thrown if face == 1]
            again = firing.one_each(Purpose.GUN, ones, weapon=name, hint="another 1 wrecks the tube")
            firing.burnt_out += [gun for gun, face in again if face == 1]
            hitting = [gun for gun, face in thrown if face >= self.needs]
        else:
            hitting = firing.hitting(
                name, guns, self.needs, "damage die" * (self.dice == 1 and not self.bonus)
            )
        damage = firing.damage(name, hitting, self.die, self.dice)
        firing.hits += [(gun, Hit(amount, self.kind)) for gun, amount in damage]

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        hit = chances.struck(standing, chances.sized_by(self.die, self.kind, self.dice))
        return chances.on_a_roll_of(self.needs, standing, hit)

    def told(self) -> str:
        return f"hits on {self.in_brief()}, for {self._damage_told()}"

    def in_brief(self) -> str:
        return failing_faces(self.needs, low=False) if self.needs > 1 else "1+"

    def effect(self) -> str:
        return self._damage_told() + {"sap": ", half on armour", "ap": ", piercing"}.get(self.kind, "")

    def _damage_told(self) -> str:
        return f"{self.dice if self.dice > 1 else 'a '}d{self.sides}" + f"+{self.bonus}" * bool(self.bonus)


@dataclass(frozen=True, slots=True)
class KGun:
    """A hit rolls one more die, to double its armour-piercing damage."""

    needs: int
    damage: int
    doubles_up_to: int

    @property
    def pierces(self) -> bool:
        return True

    @property
    def die(self) -> Scores:
        return tuple(self.damage * (2 if face <= self.doubles_up_to else 1) for face in range(1, 7))

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        hitting, hint = (
            firing.hitting(name, guns, self.needs, "doubling die"),
            f"doubled on {self.doubles_up_to} or less",
        )
        thrown = firing.one_each(Purpose.DAMAGE, hitting, hint=hint, weapon=name)
        firing.hits += [(gun, Hit(self.die[face - 1], "ap")) for gun, face in thrown]

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        return chances.on_a_roll_of(
            self.needs, standing, chances.struck(standing, chances.sized_by(self.die, "ap"))
        )

    def told(self) -> str:
        return f"hits on {self.in_brief()}, for {self.damage} or {2 * self.damage}"

    def in_brief(self) -> str:
        return failing_faces(self.needs, low=False)

    def effect(self) -> str:
        return f"{self.damage}, doubled on {self.doubles_up_to} or less"


@dataclass(frozen=True, slots=True)
class Needle:
    """Each die does a point of hull damage, and on a 6 destroys the system that it was aimed at."""

    damages_on: int
    dice: int = 1
    kills: bool = True

    @property
    def pierces(self) -> bool:
        return False

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        dice = [gun for gun in guns for _ in range(self.dice)]
        for gun, face in firing.one_each(Purpose.GUN, dice, weapon=name, scores_on=min(self.damages_on, 6)):
            firing.hits.append((gun, Hit(int(face >= self.damages_on), "hull")))
            firing.needle_kills += face == 6 and self.kills

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        die = tuple(int(face >= self.damages_on) for face in range(1, 7))
        return chances.struck(standing, chances.sized_by(die, "hull", self.dice))

    def told(self) -> str:
        dice = counted(self.dice, "die", "dice")
        return f"{dice}, and {self.effect()}" if self.kills else f"{dice}, for 1 hull on {self.damages_on}+"

    def in_brief(self) -> str:
        return f"{self.dice}d6" if self.kills else f"{self.damages_on}+"

    def effect(self) -> str:
        return "a 6 destroys a system" if self.kills else "1 to the hull"


@dataclass(frozen=True, slots=True)
class Leech:
    """A hit burns her at once, and clings."""

    needs: int

    @property
    def pierces(self) -> bool:
        return False

    def roll(self, firing: Firing, name: str, guns: Sequence[Subject]) -> None:
        hitting = firing.hitting(name, guns, self.needs)
        firing.hits += [(gun, Hit(BURN)) for gun in hitting]
        firing.other_hits["leech"] += len(hitting)

    def odds(self, chances: Chances, standing: Standing) -> Standing:
        return chances.on_a_roll_of(self.needs, standing, chances.struck(standing, {Hit(BURN): 1}))

    def told(self) -> str:
        return f"hits on {self.in_brief()}, for {self.effect()}"

    def in_brief(self) -> str:
        return failing_faces(self.needs, low=False)

    def effect(self) -> str:
        return f"{BURN}, and {BURN} in each later turn"
