"""Where everything goes on a ship's sheet. It is only data, so anything can draw it."""

import textwrap
from collections.abc import Sequence
from typing import Literal, NamedTuple

from offcourse.play.messages import status
from offcourse.play.messages.phrases import counters_told
from offcourse.play.messages.savasku_words import prices_told, standing_share_told
from offcourse.play.output.symbols import Symbol, symbol_in_play
from offcourse.rules.damage.thresholds import target_for
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import FIRE_CONTROLS
from offcourse.rules.model.ship import Fitting, Ship
from offcourse.rules.savasku.growing import BROOD

SYMBOL_EMS = (3.5, 3.3)  # its width and height
_MOST_IN_A_TRACK = 40
_LEAST_PITCH = 6  # pixels. Only a row that would need smaller boxes than this is wrapped


Form = Literal[
    "screen", "paper", "boxes"
]  # paper has boxes for all that runs down, and the last has only the hull


class Box(NamedTuple):
    crossed: bool
    sign: str  # crew stars, or `r` for regenerative
    round: bool = False


class Tile(NamedTuple):
    name: str
    words: str
    out: bool
    colour: str = "quiet"  # of the words
    arcs: tuple[str, ...] = ()
    ring: tuple[str, ...] = ()


class Mark(NamedTuple):
    """Something on the sheet that can be crossed off."""

    kind: Literal["armour", "hull", "system", "group", "track"]
    place: int  # a box from 0, a system's place, or a group
    left: int
    top: int
    width: int
    height: int
    face: Box | Tile | Symbol
    layer: int = 0

    @property
    def armour_layer(self) -> int | None:
        return self.layer if self.kind == "armour" else None


class Caption(NamedTuple):
    text: str
    left: float
    top: float
    width: float
    height: float


class SheetLayout:
    """`width` and all that follows from it are in pixels, and `unit` is the size of the type."""

    def __init__(self, ship: Ship, rules: Rules, width: float, unit: float, form: Form = "screen") -> None:
        self.ship, self.rules, self._width, self._unit = ship, rules, width, unit
        self.marks: list[Mark] = []
        self.captions: list[Caption] = []
        self.height = 0
        self._lay_out_boxes()
        if form == "boxes":
            return
        self._lay_out_facts(form)
        self._lay_out_systems()
        if form == "paper":
            self._lay_out_tracks()
        else:
            self._lay_out_groups()

    def describe(self, mark: Mark) -> str:
        if isinstance(mark.face, Box):
            return f"{mark.kind.capitalize()} box {mark.place + 1}{', lost' if mark.face.crossed else ''}"
        if isinstance(mark.face, Tile):
            return f"{mark.face.name}: {mark.face.words}"
        fitting = self.ship.fitting(mark.place)
        return f"{fitting.system.title(self.rules)}: {self._state_words(fitting) or 'working'}"

    def _lay_out_boxes(self) -> None:
        ship, design, unit = self.ship, self.ship.design, self._unit
        rows, stars = design.hull_rows(self.rules), design.stars
        room = self._width - unit * 6
        longest = max(*rows, *(layer.boxes for layer in design.armour), 1)
        pitch = int(max(min(unit * 0.95, _LEAST_PITCH), min(unit * 1.5, room / longest)))
        across, size = max(1, int(room / pitch + 0.001)), pitch - max(1, pitch // 10)
        step = max(pitch, round(unit * 1.1))  # from one row to the next, with room for its caption

        def strip(
            kind: Literal["armour", "hull"], first: int, boxes: Sequence[Box], caption: str, layer: int = 0
        ) -> None:
            for n, box in enumerate(boxes):
                left, top = n % across * pitch, self.height + n // across * pitch
                self.marks.append(Mark(kind, first + n, left, top, size, size, box, layer))
            self.height += (len(boxes) - 1) // across * pitch + step
            edge = min(longest, across) * pitch + unit * 0.3
            self.captions.append(
                Caption(caption, edge, self.height - step - 2, self._width - edge, pitch + 2)
            )

        for layer, (armour, lost) in enumerate(
            zip(design.armour, ship.per_layer(ship.damage.armour), strict=True)
        ):
            boxes = [Box(n < lost, "r" * (n >= armour.plain), round=True) for n in range(armour.boxes)]
            if boxes:
                strip("armour", 0, boxes, _layer_name(layer, len(design.armour)), layer)
        for row, length in enumerate(rows, 1):
            first = sum(rows[: row - 1])
            boxes = [
                Box(not ship.damage.hull <= n < ship.hull_unspent, _stars(stars.count(n + 1)))
                for n in range(first, first + length)
            ]
            if row in design.generator_rows(self.rules).values() and not boxes[-1].crossed:
                boxes[-1] = boxes[-1]._replace(sign="G")
            check = failing_faces(target_for(row, row, self.rules), self.rules.rolls == "low")
            strip("hull", first, boxes, f"check on {check}" if row < len(rows) else "destroyed")

    def _lay_out_facts(self, form: Form) -> None:
        ship, rules = self.ship, self.rules
        power = (
            (prices_told if form == "paper" else standing_share_told)(ship) if ship.design.is_alive else ""
        )
        facts = [f"Screen {ship.screen(rules)}", f"Fire controls {len(ship.working(*FIRE_CONTROLS))}"]
        if ship.design.is_alive:
            facts.insert(0, f"Generators give {ship.power_generated} of {ship.afresh().power_generated}")
        elif rules.repairs != "none":
            facts.insert(
                0, f"Repair parties {ship.repair_parties(rules)} of {ship.afresh().repair_parties(rules)}"
            )
        per_line = 3 if self._width > self._unit * 22 else 2
        lines = [" · ".join(facts[:per_line]), *facts[per_line:], *status.core_troubles(ship)]
        for text in (power, counters_told(ship.counters), ship.note):
            lines += textwrap.wrap(text, max(10, int(self._width / (self._unit * 0.52))))
        for line in lines:
            self.captions.append(Caption(line, 0, self.height, self._width, self._unit * 1.7))
            self.height += round(self._unit * 1.7)

    def _lay_out_groups(self) -> None:
        gap, pitch, height = (round(self._unit * ems) for ems in (0.3, 1.6, 1.45))
        groups, across = len(self.ship.flights), max(1, int(self._width / (self._unit * 27)))
        down, width = -(-groups // across), int(self._width + gap) // across
        for group in range(groups):
            left, top = group // down * width, self.height + group % down * pitch
            self.marks.append(
                Mark("group", group, left, top, max(1, width - gap), height, self._group(group))
            )
        self.height += down * pitch

    def _lay_out_tracks(self) -> None:
        """A line of boxes for each fighter group, with its endurance, and for each magazine."""
        ship = self.ship
        for n, (group, flight) in enumerate(zip(ship.design.groups, ship.flights, strict=True), 1):
            left = self._track(f"{n}: {group.type}", 0, 9, group.size, flight.strength)
            self._track(
                "endurance", left + self._unit * 0.6, 5, group.endurance, flight.endurance, round_=True
            )
            self.height += round(self._unit * 1.35)
        for place, system in enumerate(ship.design.systems):
            if system.kind == "womb":
                self._track(
                    "endurance",
                    self._track("Drones", 0, 9, BROOD, BROOD) + self._unit * 0.6,
                    5,
                    6,
                    6,
                    round_=True,
                )
                self.height += round(self._unit * 1.35)
            elif system.sort.rating == "shots" and system.rating:
                self._track(
                    system.sort.name, 0, 9, min(system.rating, _MOST_IN_A_TRACK), ship.shots_left(place)
                )
                self.height += round(self._unit * 1.35)

    def _track(
        self, title: str, left: float, ems: float, boxes: int, remaining: int, round_: bool = False
    ) -> float:
        """Returns its right edge."""
        self.captions.append(Caption(title, left, self.height, self._unit * (ems - 0.2), self._unit * 1.1))
        left += self._unit * ems
        pitch = min(self._unit * 1.2, (self._width - left) / max(boxes, 1))
        for n in range(boxes):
            face, size = Box(n < boxes - remaining, "", round_), max(1, round(pitch * 0.9))
            self.marks.append(Mark("track", n, round(left + n * pitch), self.height, size, size, face))
        return left + boxes * pitch

    def _lay_out_systems(self) -> None:
        width, height = (round(self._unit * ems) for ems in SYMBOL_EMS)
        across, fittings = max(1, int(self._width / width)), self.ship.fittings(self.rules)
        for n, fitting in enumerate(fittings):
            left, top = n % across * width, self.height + n // across * height
            symbol = symbol_in_play(self.ship, fitting, self.rules)
            self.marks.append(Mark("system", fitting.place, left, top, width, height, symbol))
        self.height += -(-len(fittings) // across) * height

    def _state_words(self, fitting: Fitting) -> str:
        if fitting.place in self.ship.damage.wrecked:
            return "wrecked"
        if fitting.state != "working":
            return fitting.state
        if fitting.system.sort.rating == "shots":
            return f"{self.ship.shots_left(fitting.place)} left"
        return "fired" if fitting.place in self.ship.turn.used else ""

    def _group(self, group: int) -> Tile:
        flight, design = self.ship.flights[group], self.ship.design.groups[group]
        where = "out" if flight.berth is None else "re-arming" if flight.ready else "aboard"
        state = (
            f"{flight.strength} strong · endurance {flight.endurance} · {where}"
            if flight.strength
            else "destroyed"
        )
        return Tile(f"Group {group + 1}, {design.type}", state, not flight.strength)


def _stars(count: int) -> str:
    return f"★{count}" if count > 1 else "★" * count


def _layer_name(layer: int, layers: int) -> str:
    if layers == 1:
        return "armour"
    return "outer armour" if layer == 0 else "inner armour" if layer == layers - 1 else f"layer {layer + 1}"
