"""A ship as it leaves the yard: what is printed on its sheet before anything is crossed off."""

from dataclasses import dataclass, replace

from offcourse.rules.model import arcs, limits
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import BERTHS, KINDS, Kind
from offcourse.rules.model.power import thrust_bought
from offcourse.rules.model.weapon_profile import Weapon

CUSTOM = "custom"
DRONES = "drone"  # the type of a group that a womb has grown
_ORGAN_MASS = {"stinger": 2, "pod": 3, "womb": 3}


@dataclass(frozen=True, slots=True)
class System:
    """One symbol on the sheet."""

    kind: str
    rating: int = 0
    arcs: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    label: str = ""  # the name of a system that is not in the catalogue
    magazine: int = 0  # which of the ship's magazines feeds it, from 1; 0 for any
    turret: int = 0  # which of the ship's turrets it is mounted in, from 1
    house: Weapon | None = None  # the dice of a weapon that the table has made up

    @property
    def sort(self) -> Kind:
        """The catalogue's entry. A custom system with arcs counts as a gun."""
        return KINDS.get(self.kind) or Kind(
            self.label or self.kind, "gun" if self.arcs or self.house else "system"
        )

    @property
    def name(self) -> str:
        name = self.sort.name
        if self.rating or self.sort.rating == "shots":
            name += f"{' ' if self.sort.rating in ('shots', 'size') else '-'}{self.rating}"
        if not self.traits:
            return name
        name = name if name[1:2].isupper() or name[1:2] == "-" else name[0].lower() + name[1:]
        return f"{' '.join(self.traits).capitalize()} {name}"

    def title(self, rules: Rules) -> str:
        """The name, with the arcs that tell it from its neighbours."""
        if not self.arcs or len(self.arcs) == len(arcs.SIX):
            return self.name
        return f"{self.name} ({' '.join(arcs.in_ring(self.arcs, rules.ring))})"


@dataclass(frozen=True, slots=True)
class Layer:
    """One layer of armour. Plain boxes are lost before regenerative ones."""

    plain: int
    regenerative: int = 0

    @property
    def boxes(self) -> int:
        return self.plain + self.regenerative


@dataclass(frozen=True, slots=True)
class Group:
    """A fighter group or gunboat squadron."""

    type: str = "standard"
    size: int = 6
    berth: int | None = None  # index of its hangar among the systems

    def is_(self, *types: str) -> bool:
        return not set(types).isdisjoint(self.words)

    @property
    def words(self) -> list[str]:
        return self.type.replace("light-", "light ").split()

    @property
    def endurance(self) -> int:
        return 9 if "long-range" in self.type else 4 if "light" in self.type else 6


@dataclass(frozen=True, slots=True)
class Design:
    """Without a name: several ships may share one."""

    hull: int
    ship_class: str = ""
    mass: int = 0  # 0 when not stated, as are rows and points
    rows: int = 0
    armour: tuple[Layer, ...] = ()  # outermost first
    thrust: int = 0
    systems: tuple[System, ...] = ()
    groups: tuple[Group, ...] = ()
    points: int = 0
    cpv: int = 0
    civilian: bool = False
    beta: bool = False  # arcs turned 30 degrees clockwise
    notes: str = ""
    row_boxes: tuple[int, ...] = ()  # each row of the hull, if the sheet spells them out
    stealth: int = 0  # the level of its stealth hull
    flawed: bool = False
    crew: int = 0  # factors, where they are not to follow from the mass

    def indexes(self, *kinds: str) -> list[int]:
        return [index for index, system in enumerate(self.systems) if system.kind in kinds]

    @property
    def is_alive(self) -> bool:
        """As a Sa'Vasku ship is."""
        return any(system.kind == "generator" for system in self.systems)

    @property
    def likely_mass(self) -> int:
        return self.mass or 3 * self.hull

    def mass_of(self, organ: System) -> int:
        """It is what a Sa'Vasku ship pays to regrow it, to raise its screen or to jump."""
        if organ.kind in ("drive", "ftl"):
            return -(-self.likely_mass // 10)
        if organ.kind == "screen_node":
            return organ.rating or max(3, -(-self.likely_mass // 20))
        return _ORGAN_MASS.get(organ.kind) or max(1, organ.rating)

    def generator_rows(self, rules: Rules) -> dict[int, int]:
        """By place, the hull row that each generator ends. They are spread evenly, up to the last row."""
        places, rows = self.indexes("generator"), len(self.hull_rows(rules))
        return {place: -(-n * rows // len(places)) for n, place in enumerate(places, 1)}

    @property
    def berths(self) -> list[int]:
        return self.indexes(*BERTHS)

    @property
    def advanced_drive(self) -> bool:
        return any("advanced" in self.systems[index].traits for index in self.indexes("drive"))

    @property
    def size_class(self) -> int:
        """The 2nd edition's classes: 1 for an escort, 2 for a cruiser, 3 for a capital ship."""
        mass = self.mass or self.hull * 2
        return 1 if mass <= 18 else 2 if mass <= 36 else 3

    def hull_rows(self, rules: Rules) -> tuple[int, ...]:
        """Boxes in each row, without the empty rows of a tiny hull."""
        if len(self.row_boxes) == self.rows and sum(self.row_boxes) == self.hull:
            return self.row_boxes
        rows = self.rows or (self.size_class + 1 if rules.rows == "mass" else 4)
        return _split(self.hull, rows, rules.spare == "lower")

    def crew_parties(self, rules: Rules) -> int:
        """The repair parties that it has without hiring any."""
        return self.size_class if rules.repairs == "sixes" and not self.is_alive else len(self.stars)

    @property
    def stars(self) -> tuple[int, ...]:
        """The box of each crew star, from 1. Surplus stars stack on the last box."""
        if self.is_alive:
            return ()
        crew = self.crew or max(1, -(-self.mass // (50 if self.civilian else 20)))
        step = -(-self.hull // crew)
        return tuple(min(step * star, self.hull) for star in range(1, crew + 1))


def _split(boxes: int, rows: int, spare_to_lower: bool) -> tuple[int, ...]:
    base, spare = divmod(boxes, rows)
    lengths = [base + 1] * spare + [base] * (rows - spare)
    return tuple(length for length in (lengths[::-1] if spare_to_lower else lengths) if length)


def main_drive(thrust: int, advanced: bool = False) -> tuple[System, ...]:
    """What a thrust rating adds to the end of the list of systems."""
    return (System("drive", traits=("advanced",) if advanced else ()),) if thrust > 0 else ()


def with_a_living_drive(design: Design) -> Design:
    """A ship with generators has an advanced drive. Her rating is the thrust that all her power would buy."""
    if not design.is_alive:
        return design
    power = sum(design.systems[place].rating for place in design.indexes("generator"))
    thrust = max(1, min(thrust_bought(power, design.likely_mass, damaged=False), limits.THRUST))
    others = (system for system in design.systems if system.kind != "drive")
    return replace(design, thrust=thrust, systems=(*others, *main_drive(thrust, advanced=True)))


def full_group(fighters: str, berth: int | None = None) -> Group:
    return Group(fighters, 8 if "light" in fighters else 6, berth)


def usual_group(berth: System, place: int) -> Group:
    """What a hangar or a rack holds when nobody says."""
    return full_group("gunboat" if berth.kind == "gunboat_rack" else "standard", place)
