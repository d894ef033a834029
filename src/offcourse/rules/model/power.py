"""A Sa'Vasku ship's power: its four pools, and what the Move and Defence pools buy."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from itertools import accumulate

POOLS = ("move", "attack", "defence", "repair")
MOST_SCREEN = 2


@dataclass(frozen=True, slots=True)
class Power:
    move: int = 0
    attack: int = 0
    defence: int = 0
    repair: int = 0

    @property
    def total(self) -> int:
        return self.move + self.attack + self.defence + self.repair

    def __str__(self) -> str:
        return " ".join(f"{pool} {amount}" for pool, amount in zip(POOLS, astuple(self), strict=True))

    def out_of(self, generated: int) -> "Power":
        """Move is served first, then Defence and Repair. Attack has whatever is left."""
        move = min(self.move, generated)
        defence = min(self.defence, generated - move)
        repair = min(self.repair, generated - move - defence)
        return Power(move, generated - move - defence - repair, defence, repair)


def thrust_cost(thrust: int, mass: int, damaged: bool) -> int:
    return -(-thrust * mass * _percent(damaged) // 100)


def thrust_bought(move: int, mass: int, damaged: bool) -> int:
    return move * 100 // (mass * _percent(damaged))


def _percent(damaged: bool) -> int:
    """Of her mass, for each point of thrust."""
    return 4 if damaged else 2


def screen_prices(node_masses: Iterable[int]) -> list[int]:
    """The Defence that screen 1 takes, and screen 2."""
    return list(accumulate(sorted(node_masses)[:MOST_SCREEN]))
