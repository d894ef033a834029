"""How armour shares a volley with the hull."""

from collections.abc import Iterable
from dataclasses import dataclass

from offcourse.rules.model.editions import Rules
from offcourse.rules.model.weapon_profile import HitKind

_ORDER: tuple[HitKind, ...] = ("normal", "pen", "sap", "ap", "hull")

Layers = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Hit:
    amount: int
    kind: HitKind = "normal"
    depth: int = 1  # layers that a penetrating hit skips


def absorb(armour: Layers, hits: Iterable[Hit], rules: Rules) -> tuple[Layers, int]:
    """The armour left after a volley, and the damage that reaches the hull.

    Layers that are empty when the volley begins do not count as layers.
    """
    layers = tuple(boxes for boxes in armour if boxes)
    hull = 0
    for hit in sorted(hits, key=lambda hit: (_ORDER.index(hit.kind), hit.depth)):
        layers, through = absorb_hit(layers, hit, rules.armour == "half")
        hull += through
    left = iter(layers)
    return tuple(next(left) if boxes else 0 for boxes in armour), hull


def absorb_hit(layers: Layers, hit: Hit, takes_half: bool) -> tuple[Layers, int]:
    left = []
    passing = hit.amount
    for depth, boxes in enumerate(layers):
        taken = min(boxes, passing, _share(hit, depth, passing, takes_half))
        left.append(boxes - taken)
        passing -= taken
    return tuple(left), passing


def _share(hit: Hit, depth: int, passing: int, takes_half: bool) -> int:
    """The most that a layer may take of the damage that reaches it."""
    half = (passing + 1) // 2
    match hit.kind:
        case "normal":
            return half if takes_half else passing
        case "sap":
            return half if takes_half or depth == 0 else passing
        case "pen":
            return 0 if takes_half or depth < hit.depth else passing
        case "ap":
            return 1
        case "hull":
            return 0
