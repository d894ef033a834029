"""A one-page reference to Knocked Off Course, made from the tables that the program rolls on."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPagedPaintDevice

from offcourse.play.messages.phrases import runs_of_faces, side
from offcourse.rules import knocked
from offcourse.rules.damage.thresholds import target_for
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.words import counted
from offcourse.ui.kit.theme import PAPER
from offcourse.ui.share.printing.paper import UNIT, Pages, pages_on
from offcourse.ui.ship.compass.dial import Dial, DialPainter

_TYPE = 1.1


def print_reference(device: QPagedPaintDevice, rules: Rules) -> None:
    with pages_on(device) as pages:
        pages.line("Knocked Off Course", 2.2, bold=True, right="A house rule for Full Thrust")
        _heading(pages, "At every threshold check")
        pages.paragraph(
            "Roll one more die after the systems, against the same number. If it fails, the ship is knocked at once.",
            _TYPE,
        )
        spans = [(1, 1), (2, 2), (3, 3)] + ([(1, 2), (2, 3), (1, 3)] if rules.skipped == "bonus" else [])
        finished = [str(first) if first == last else f"{first} to {last}" for first, last in spans]
        fails = [failing_faces(target_for(*span, rules), rules.rolls == "low") for span in spans]
        _table(pages, ["Rows finished", *finished], ["Knocked on", *fails])
        (_continuum if rules.knocked == "continuum" else _house_rule)(pages)
        _heading(pages, "Afterwards")
        pages.paragraph(
            "Position and velocity do not change. A ship that has yet to fire uses its new arcs. A ship can be knocked "
            "several times in a turn, each time from where the last left it. Starboard is clockwise, seen from above.",
            _TYPE,
        )
        bottom = pages.height - UNIT * 3
        radius = (bottom - pages.y) / 2 / 1.25
        if radius > UNIT * 2:
            DialPainter(pages.painter, QPointF(pages.width / 2, (pages.y + bottom) / 2), radius, PAPER).paint(
                Dial(Helm()), 0, 0
            )
        pages.y = bottom
        source = (
            "Project Continuum" if rules.knocked == "continuum" else "the blog Broken Stars & Burning Ships"
        )
        pages.paragraph(
            f"The rule is from {source}. Full Thrust is published by Ground Zero Games. This sheet is unofficial.",
            0.85,
        )


def _house_rule(pages: Pages) -> None:
    _heading(pages, "Cinematic: turn the model")
    _turn_table(pages, knocked.CINEMATIC_TURN)
    _heading(pages, "Vector: turn the course arrow, then tumble")
    _turn_table(pages, knocked.ONE_POINT_TURN)
    pages.paragraph(
        "Then roll a d12, and turn the model to face that hour, counting its present facing as 12 o'clock.",
        _TYPE,
    )
    pages.paragraph("With no d12, roll a d6, and then a second d6 to see what to add to it:", _TYPE)
    adds = runs_of_faces(knocked.SECOND_D6_ADDS)
    _table(pages, ["Second d6", *adds], ["Add", *map(str, adds.values())])


def _continuum(pages: Pages) -> None:
    _heading(pages, "Cinematic: turn the model")
    _turn_table(pages, knocked.ONE_POINT_TURN)
    _heading(pages, "Vector: two separate dice")
    pages.paragraph(
        "If the first fails, turn the model on the table above. If the second fails, turn the course arrow on it.",
        _TYPE,
    )


def _turn_table(pages: Pages, table: Mapping[int, int]) -> None:
    runs = runs_of_faces(table)
    _table(
        pages,
        ["d6", *runs],
        ["Turn", *(f"{counted(abs(turn), 'point')} {side(turn)}" for turn in runs.values())],
    )


def _heading(pages: Pages, text: str) -> None:
    pages.y += UNIT * 0.5
    pages.line(text, 1.4, bold=True)


def _table(pages: Pages, *rows: list[str]) -> None:
    pages.grid(rows, 9, [2] * len(rows), _TYPE)
