"""Release 1.0's readers of missile and fighter entries."""

from collections.abc import Sequence

from offcourse.play.grammar import flight_entries
from offcourse.rules.combat.strikes import FighterAttack, MissileAttack
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship


def missiles(battle: Battle, ship: Ship, words: Sequence[str], salvo: bool) -> MissileAttack:
    return flight_entries.ordnance(battle, ship, "salvo" if salvo else "missile", words)


def fighters(battle: Battle, carrier: Ship, group: int, words: Sequence[str]) -> FighterAttack:
    return flight_entries.attacks_by(battle, carrier, [group], list(words))[0]
