"""A passage's figures, worked into a design that has no systems yet."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import zip_longest

from offcourse.files.readers import values
from offcourse.files.readers.columns import parse_armour
from offcourse.files.readers.plain_text import figures
from offcourse.files.readers.plain_text.lines import Line
from offcourse.files.readers.plain_text.remarks import Remarks
from offcourse.files.readers.values import Warn, naming, plain, whole_number
from offcourse.files.readers.writing.figures import (
    Hull,
    Thrust,
    may_be_what_is_left,
    parse_hull,
    parse_thrust,
)
from offcourse.rules.model import clock, limits
from offcourse.rules.model.design import Design, Layer
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.words import quoted


class Particulars:
    def __init__(self, passage: Sequence[Line], remarks: Remarks) -> None:
        self._remarks = remarks
        self._stated: dict[str, list[tuple[int, str]]] = {}
        for line in passage:
            for figure in line.figures:
                self._stated.setdefault(figure.label, []).append((line.number, figure.value))

    def has(self, *labels: str) -> bool:
        return any(label in self._stated for label in labels)

    def every(self, label: str) -> list[tuple[int, str]]:
        """Each line that gives it, with the value."""
        return self._stated.get(label, [])

    @contextmanager
    def first(self, *labels: str) -> Iterator[tuple[str, Warn]]:
        """The value under the first of these labels that has one. A refusal is pinned to its line."""
        (line, value), *others = next(filter(None, map(self.every, labels)), [(0, "")])
        for other_line, other in others:
            if plain(other) != plain(value):
                self._remarks.partly_used(
                    other_line, f"{quoted(other)} is not used, since line {line} has {quoted(value)}."
                )
        with naming(f"Line {line}"):
            yield value, self._remarks.warner(line)

    def text(self, *labels: str) -> str:
        with self.first(*labels) as (value, _):
            return limits.short(value, labels[0])

    def number(self, *labels: str, most: int) -> int:
        with self.first(*labels) as (value, _):
            return whole_number(value or 0, labels[0], 0, most)

    def helm(self) -> Helm:
        with self.first("Facing") as (text, _):
            facing = values.clock_point(text, "Facing") if text else None
        with self.first("Course") as (text, _):
            course = values.course_degrees(text) if text.strip("0") else clock.degrees(facing or 12)
        return Helm(
            self.number("Velocity", most=limits.VELOCITY), course, facing or clock.nearest_point(course)
        )

    def thrust(self) -> Thrust:
        with self.first("Thrust") as (text, _):
            thrust = parse_thrust(text or "0")
        return thrust._replace(advanced=thrust.advanced or self.has(figures.ADVANCED_DRIVE))

    def design(self, rules: Rules, warn: Warn) -> tuple[Design, int]:
        """With the number of hull boxes that it has lost."""
        for line, text in self.every(figures.NOT_APPLIED):
            self._remarks.warner(line)(f"Off Course does not apply {quoted(text)}. It is kept in the notes.")
        notes = (text for label in (figures.NOT_APPLIED, "Notes") for _, text in self.every(label) if text)
        design = Design(
            hull=1,
            ship_class=self.text("Class") if len(self.every("Class")) < 2 else self.every("Class")[0][1],
            mass=self.number("Mass", figures.TOTAL_MASS, most=limits.MASS),
            armour=self._armour(),
            points=self._cost("Points", figures.TOTAL_POINTS),
            cpv=self._cost("CPV"),
            civilian=self.has(figures.CIVILIAN),
            stealth=max((1 + text.endswith("2") for _, text in self.every(figures.STEALTH)), default=0),
            notes="\n".join(notes),
        )
        if not design.mass and self.has("Crew"):
            with self.first("Crew") as (text, _):
                design = replace(design, crew=whole_number(re.split(r"\D", text)[0], "Crew", 0, limits.CREW))
        hull = self._hull(design, rules, warn)
        design = hull.of(design)
        if 0 < design.mass < design.hull:
            warn(f"It has {design.hull} hull boxes, which is more than its mass.")
        with self.first("Crew") as (text, about_crew):
            if text and re.split(r"\D", text)[0] != str(crew := len(design.stars)):
                about_crew(f"Its crew follows from its mass, and is {crew}.")
        return design, self.number("Hull lost", most=design.hull) or hull.lost

    def _cost(self, *labels: str) -> int:
        with self.first(*labels) as (text, _):
            rounded = round(float(text.replace(",", "")[:20] or 0))
            return limits.within(rounded, labels[0], 0, limits.POINTS)

    def _hull(self, design: Design, rules: Rules, warn: Warn) -> Hull:
        """Rows beat a bare number of boxes, and that beats a grade."""
        stated = [*self.every("Hull"), *(each for each in self.every("Rows") if "/" in each[1])]
        drawn = [each for each in stated if re.fullmatch(r"[ox* ]+", plain(each[1]))]
        if len(drawn) > 1:  # a row to each line
            stated = [
                *(each for each in stated if each not in drawn),
                (drawn[0][0], " ".join(t for _, t in drawn)),
            ]
        hulls = {}
        for line, text in stated:
            with naming(f"Line {line}"):
                hulls[line, text] = parse_hull(text)
        best = max(hulls.values(), key=lambda hull: (bool(hull.row_boxes), bool(hull.boxes)), default=Hull())
        for (line, text), hull in hulls.items():
            if hull.boxes not in (0, best.boxes):
                self._remarks.warner(line)(f"Its hull is taken as {best.boxes} boxes, and not {hull.boxes}.")
            elif may_be_what_is_left(text):
                self._remarks.warner(line)(
                    f"{quoted(text)} is taken as two rows, of {hull.boxes} boxes in all."
                )
        if not best.rows and self.has("Rows"):
            best = best._replace(rows=self.number("Rows", most=limits.ROWS))
        return best if best.boxes or best.grade else _hull_for(design, rules, warn)._replace(rows=best.rows)

    def _armour(self) -> tuple[Layer, ...]:
        with self.first("Armour") as (text, warn):
            ordinary = _layers(text, warn)
        with self.first("Regenerative armour") as (text, warn):
            growing = _layers(text, warn)
        pairs = zip_longest(ordinary, growing, fillvalue=Layer(0))
        return tuple(Layer(one.plain, one.regenerative + other.boxes) for one, other in pairs)


def _hull_for(design: Design, rules: Rules, warn: Warn) -> Hull:
    if rules.rows == "mass":
        return Hull(-(-design.mass // (4 if design.civilian else 2)))
    hull = Hull(grade="average")
    warn(f"Its hull is not given, and is taken as average: {hull.of(design).hull} boxes.")
    return hull


def _layers(text: str, warn: Warn) -> tuple[Layer, ...]:
    text = plain(text).replace(" boxes", "").replace("none", "")
    if re.fullmatch("o+", text):
        return parse_armour(str(len(text)))
    if numbered := re.findall(r"layer ?\d+\W+(\d+)", text):  # a Phalon shell, innermost first
        return parse_armour("+".join(reversed(numbered)))
    total, _, rows = text.partition(" in ")
    boxes = re.findall(r"\d+", rows.partition("(")[2])
    if len(boxes) > 1:
        warn(f"The first row of its armour, of {boxes[0]}, is taken as the outermost.")
    elif not boxes and rows and not rows.startswith("1 "):
        warn("The boxes in each row of its armour are not given, so it is taken as one layer.")
    return parse_armour("+".join(boxes) or total.replace("/", "+"))
