"""A ship's sheet, laid out and painted. The screen and the printer both use this."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from offcourse.play import status
from offcourse.rules.dice import failing_faces
from offcourse.rules.editions import Rules
from offcourse.rules.ship import Fitting, Ship
from offcourse.rules.thresholds import target_for
from offcourse.ui import drawing, theme
from offcourse.ui.drawing import CENTRE, RIGHT, write
from offcourse.ui.theme import Colours


class Mark(NamedTuple):
    """Something on the sheet that can be crossed off."""

    kind: Literal["armour", "hull", "system", "group"]
    place: int  # a box from 0, a system's place, or a group
    rect: QRectF
    layer: int = 0


class Sheet:
    def __init__(self, ship: Ship, rules: Rules, width: float, unit: float) -> None:
        self.ship, self._rules, self._width, self._unit = ship, rules, width, unit
        self.marks: list[Mark] = []
        self._captions: list[tuple[QRectF, str]] = []
        self.height = 0.0
        self._lay_out_boxes()
        self._lay_out_facts()
        self._lay_out_systems()

    def describe(self, mark: Mark) -> str:
        if mark.kind in ("armour", "hull"):
            return f"{mark.kind.capitalize()} box {mark.place + 1}{', lost' if self._crossed(mark) else ''}"
        if mark.kind == "group":
            return ": ".join(self._group_words(mark.place))
        fitting = self.ship.fitting(mark.place)
        return f"{fitting.system.title(self._rules)}: {self._state_words(fitting) or 'working'}"

    def paint(self, painter: QPainter, colours: Colours) -> None:
        small, stars = theme.font(self._unit * 0.88), self.ship.design.stars
        for rect, text in self._captions:
            write(painter, rect, text, small, colours.quiet)
        for mark in self.marks:
            if mark.kind in ("armour", "hull"):
                self._paint_box(
                    painter, mark, stars.count(mark.place + 1) if mark.kind == "hull" else 0, colours
                )
            else:
                self._paint_tile(painter, mark, colours)

    def _lay_out_boxes(self) -> None:
        design, unit = self.ship.design, self._unit
        rows = design.hull_rows(self._rules)
        room = self._width - unit * 4.2
        longest = max(*rows, *(layer.boxes for layer in design.armour), 1)
        pitch = int(max(unit * 0.95, min(unit * 1.5, room / longest)))
        across = max(1, int(room / pitch + 0.001))

        def strip(
            kind: Literal["armour", "hull"], first: int, boxes: int, caption: str, layer: int = 0
        ) -> None:
            for n in range(boxes):
                x, y = n % across * pitch, self.height + n // across * pitch
                self.marks.append(
                    Mark(kind, first + n, QRectF(x, y, pitch - unit / 7, pitch - unit / 7), layer)
                )
            self.height += -(-boxes // across) * pitch
            left = min(longest, across) * pitch + unit * 0.3
            self._captions.append(
                (QRectF(left, self.height - pitch - 2, self._width - left, pitch + 2), caption)
            )

        for layer, armour in enumerate(design.armour):
            strip(
                "armour",
                0,
                armour.boxes,
                "Armour" if len(design.armour) == 1 else f"Layer {layer + 1}",
                layer,
            )
        for row, boxes in enumerate(rows, 1):
            check = failing_faces(target_for(row, row, self._rules), self._rules.rolls == "low")
            strip("hull", sum(rows[: row - 1]), boxes, check if row < len(rows) else "")

    def _lay_out_facts(self) -> None:
        ship, rules = self.ship, self._rules
        facts = [f"Screen {ship.screen(rules)}", f"Fire controls {len(ship.working('fire_control'))}"]
        if rules.repairs != "none":
            facts.insert(
                0, f"Repair parties {ship.repair_parties(rules)} of {ship.afresh().repair_parties(rules)}"
            )
        for line in filter(None, (" · ".join(facts), " · ".join(status.core_troubles(ship)))):
            self._captions.append((QRectF(0, self.height, self._width, self._unit * 1.7), line))
            self.height += self._unit * 1.7

    def _lay_out_systems(self) -> None:
        unit = self._unit
        tiles: list[tuple[Literal["system", "group"], int]] = [
            ("system", each.place) for each in self.ship.fittings(self._rules)
        ]
        columns = max(1, int(self._width / (unit * 13.5)))
        for kind_of_tiles, across in (
            (tiles, columns),
            ([("group", n) for n in range(len(self.ship.flights))], max(1, columns // 2)),
        ):
            down, width = -(-len(kind_of_tiles) // across), (self._width + unit * 0.3) / across
            for n, (kind, place) in enumerate(kind_of_tiles):
                rect = QRectF(
                    n // down * width, self.height + n % down * unit * 1.6, width - unit * 0.3, unit * 1.45
                )
                self.marks.append(Mark("group" if kind == "group" else "system", place, rect))
            self.height += down * unit * 1.6

    def _crossed(self, mark: Mark) -> bool:
        damage = self.ship.damage
        return mark.place < (
            damage.hull if mark.kind == "hull" else self.ship.per_layer(damage.armour)[mark.layer]
        )

    def _paint_box(self, painter: QPainter, mark: Mark, stars: int, colours: Colours) -> None:
        rect, crossed = mark.rect, self._crossed(mark)
        radius = rect.width() / (2 if mark.kind == "armour" else 7)
        drawing.box(
            painter,
            rect,
            radius,
            colours.window if crossed else colours.box,
            colours.line if crossed else colours.quiet,
            self._unit / 14,
        )
        regenerates = mark.kind == "armour" and mark.place >= self.ship.design.armour[mark.layer].plain
        if sign := "r" if regenerates else "★" if stars == 1 else f"★{stars}" if stars else "":
            font = theme.font(rect.height() * (0.7 if len(sign) == 1 else 0.45))
            write(
                painter,
                rect.adjusted(-9, 0, 9, 0),
                sign,
                font,
                colours.quiet if crossed else theme.PAPER.text,
                CENTRE,
            )
        if crossed:
            inset = rect.width() * 0.2
            inner = rect.adjusted(inset, inset, -inset, -inset)
            painter.setPen(QPen(colours.danger, self._unit / 8))
            painter.drawLine(inner.bottomLeft(), inner.topRight())

    def _paint_tile(self, painter: QPainter, mark: Mark, colours: Colours) -> None:
        unit, ship = self._unit, self.ship
        drawing.box(
            painter,
            mark.rect,
            unit * 0.3,
            colours.window,
            colours.line if colours is theme.PAPER else None,
            unit / 25,
        )
        text = mark.rect.adjusted(unit * 0.4, 0, -unit * 0.4, 0)
        if mark.kind == "group":
            (name, words), out, ink = (
                self._group_words(mark.place),
                not ship.flights[mark.place].strength,
                colours.quiet,
            )
        else:
            fitting = ship.fitting(mark.place)
            name, words, out = fitting.system.name, self._state_words(fitting), not fitting.live
            ink = {"lost": colours.danger, "damaged": colours.warning}.get(fitting.state, colours.quiet)
            name = f"{name} {status.thrust(ship)}" if fitting.system.kind == "drive" else name
            if bearing := ship.arcs_of(fitting.system, self._rules):
                rose = QRectF(
                    text.left() - unit * 0.15, text.center().y() - unit * 0.6, unit * 1.2, unit * 1.2
                )
                drawing.arc_rose(
                    painter,
                    rose,
                    bearing,
                    self._rules.ring,
                    colours.quiet if out else colours.accent,
                    colours,
                )
                text.adjust(unit * 1.4, 0, 0, 0)
                words = words or ("all" if len(bearing) == len(self._rules.ring) else " ".join(bearing))
        taken = write(painter, text, words, theme.font(unit * 0.8), ink, RIGHT)
        font = theme.font(unit * 0.92, struck=out)
        write(
            painter,
            text.adjusted(0, 0, -taken - unit * 0.2, 0),
            name,
            font,
            colours.quiet if out else colours.text,
        )

    def _state_words(self, fitting: Fitting) -> str:
        if fitting.place in self.ship.damage.wrecked:
            return "wrecked"
        if fitting.state != "working":
            return fitting.state
        if fitting.system.sort.rating == "shots":
            return f"{self.ship.shots_left(fitting.place)} left"
        return "fired" if fitting.place in self.ship.turn.used else ""

    def _group_words(self, group: int) -> tuple[str, str]:
        flight, design = self.ship.flights[group], self.ship.design.groups[group]
        where = "out" if flight.berth is None else "re-arming" if flight.ready else "aboard"
        state = (
            f"{flight.strength} strong · endurance {flight.endurance} · {where}"
            if flight.strength
            else "destroyed"
        )
        return f"Group {group + 1}, {design.type}", state
