"""Laying a stored report out as paragraphs, for the card, the log and the command line alike."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from offcourse.files.battle.record import DiceRow, Line, Report

_ship_of = attrgetter("ship")
_STYLES = ("gist", "instruction", "result", "detail")


class Paragraph(NamedTuple):
    style: str
    text: str


def paragraphs(report: Report, visible: Callable[[Line], bool] = lambda line: True) -> list[Paragraph]:
    """One ship gets a paragraph for each style. Several get a paragraph each, and a knock one of its own."""
    lines = [line for line in report.lines if visible(line)]
    warnings = [Paragraph("warning", line.text) for line in lines if line.style == "warning"]
    if sum(line.opens for line in report.lines) > 1:
        return warnings + _attack_by_attack(report, visible)
    by_ship: dict[int | None, list[Line]] = {}
    for line in lines:
        # Stored reports do not mark the line that only repeats their headline.
        if line.style != "warning" and line.text.rstrip(".") != report.headline.text:
            by_ship.setdefault(line.ship, []).append(line)
    if set(by_ship) <= {report.headline.ship}:
        own = by_ship.get(report.headline.ship, [])
        texts = ((style, " ".join(line.text for line in own if line.style == style)) for style in _STYLES[1:])
        return [Paragraph(style, text) for style, text in texts if text] + warnings
    knocks, rest = [], []
    for own in by_ship.values():
        own.sort(key=lambda line: _STYLES.index(line.style))
        is_knocked = own[0].ship in report.knocked
        turning = [line for line in own if is_knocked and line.style in ("gist", "instruction")]
        knocks += _about_one_ship("instruction", turning)
        rest += _about_one_ship("result", [line for line in own if line not in turning])
    return warnings + knocks + rest


def _attack_by_attack(report: Report, visible: Callable[[Line], bool]) -> list[Paragraph]:
    """What is to be done to the models comes first, and then each attack in the order that it was rolled."""
    attacks: list[list[Line]] = [[]]
    models: list[Line] = []
    for line in report.lines:
        attacks += [[]] * line.opens
        if visible(line) and line.style != "warning":
            (models if line.style in ("gist", "instruction") else attacks[-1]).append(line)
    told = [
        each for _, own in groupby(models, _ship_of) for each in _about_one_ship("instruction", list(own))
    ]
    for attack in filter(None, attacks):
        parts = (each.text for _, own in groupby(attack, _ship_of) for each in _about_one_ship("", list(own)))
        told.append(Paragraph("result", " ".join(parts)))
    return told


def _about_one_ship(style: str, lines: list[Line]) -> list[Paragraph]:
    who = f"{lines[0].who}: " if lines and lines[0].who else ""
    return [Paragraph(style, who + " ".join(line.text for line in lines))] if lines else []


def dice_labels(report: Report) -> list[str]:
    """When several ships rolled, each is named at its first row."""
    rows = report.dice
    several = len({row.who for row in rows}) > 1
    return [
        f"{row.who}: {row.label}" if several and (not n or row.who != rows[n - 1].who) else row.label
        for n, row in enumerate(rows)
    ]


def face_text(face: object) -> str:
    return {"failed": "✗", "held": "✓", "hit": "✓", "missed": "–"}.get(str(face), str(face))


def faces_told(row: DiceRow) -> str:
    return " ".join(
        f"[{face_text(face)}]" if n in row.failed else face_text(face) for n, face in enumerate(row.faces)
    )


def plain_text(report: Report) -> str:
    """Everything but the warnings. Dice that failed are in square brackets."""
    dice = "; ".join(
        f"{label} {faces_told(row)}" for label, row in zip(dice_labels(report), report.dice, strict=True)
    )
    body = [text for style, text in paragraphs(report) if style != "warning"]
    return "\n".join([f"{report.headline.text}.", *body, *([f"Dice: {dice}."] if dice else [])])
