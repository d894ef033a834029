"""Every side's ships in columns, under their players' names."""

from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from offcourse.play.output.public_view import PublicShip, PublicSide
from offcourse.rules.turn.score import Condition
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.painting.shaped_text import write

_COLOURS = theme.DARK
_CONDITION_INKS = {Condition.CRIPPLED: _COLOURS.danger, Condition.DAMAGED: _COLOURS.warning}
_LEAST_ROWS, _MOST_ROWS = 12, 22


class Column(NamedTuple):
    side: PublicSide
    rows: list[PublicShip | str]  # a player's name stands over their ships


def columns_of(sides: list[PublicSide]) -> list[Column]:
    columns = []
    for side in sides:
        first = {ship.player: n for n, ship in reversed(list(enumerate(side.ships)))}
        first[""] = -1  # or a bogey would stand under somebody's name
        by_player = groupby(
            sorted(side.ships, key=lambda ship: first[ship.player]), key=lambda ship: ship.player
        )
        rows: list[PublicShip | str] = []
        for player, ships in by_player:
            rows += [player, *ships] if player else list(ships)
        columns += [
            Column(side, rows[start : start + _MOST_ROWS]) for start in range(0, len(rows), _MOST_ROWS)
        ]
    return columns


def paint_fleets(painter: QPainter, rect: QRectF, sides: list[PublicSide], gap: float) -> None:
    columns = columns_of(sides)
    rows = max(_LEAST_ROWS, *(len(column.rows) for column in columns), 0) + 1
    width = (rect.width() + gap) / max(len(columns), 2)
    for n, column in enumerate(columns):
        _paint_column(
            painter, QRectF(rect.left() + n * width, rect.top(), width - gap, rect.height() / rows), column
        )


def _paint_column(painter: QPainter, line: QRectF, column: Column) -> None:
    """Each ship has a band of its own, and its figures start just after the longest name."""
    size, colour = min(line.height() * 0.74, line.width() / 12), _COLOURS.side(column.side.colour)
    write(painter, line, column.side.name, theme.font(size * 1.1, bold=True), colour)
    ships, small = [row for row in column.rows if isinstance(row, PublicShip)], theme.font(size * 0.85)
    roomy = line.width() > size * 22
    headings = {each: each.helm[line.width() < size * 25] for each in ships}
    helms = max((shaped_text.width_of(each, small) + size for each in headings.values() if each), default=0)
    roomy = roomy and line.width() > size * 14 + helms
    words = {each: each.words if roomy else "" if helms else each.few_words for each in ships}
    figures = helms + max((shaped_text.width_of(each, small) for each in words.values()), default=0)
    bar = size * 3.6 * (roomy and any(ship.hull_rows for ship in ships))
    longest = max((shaped_text.width_of(ship.title, theme.font(size)) for ship in ships), default=0)
    names = min(longest + 2, line.width() - figures - bar - size * 1.3)
    for row in column.rows:
        line = line.translated(0, line.height())
        if isinstance(row, str):
            write(painter, line, row, theme.font(size * 0.9, bold=True), colour)
            continue
        drawing.box(painter, line.adjusted(0, 1, 0, -1), size / 4, _COLOURS.panel)
        name = QRectF(line.left() + size * 0.4, line.top(), names, line.height())
        write(
            painter,
            name,
            row.title,
            theme.font(size, struck=row.gone),
            _COLOURS.quiet if row.gone else _COLOURS.text,
        )
        rest = QRectF(
            name.right() + size * 0.6, line.top(), line.right() - name.right() - size * 0.6, line.height()
        )
        write(painter, rest, headings[row], small, _COLOURS.text)
        rest.adjust(helms, 0, 0, 0)
        if bar and row.hull_rows:
            hull = QRectF(rest.left(), rest.center().y() - size * 0.3, size * 3.2, size * 0.6)
            drawing.hull_bar(painter, hull, row.hull_rows, row.hull_lost, _COLOURS, row.consumed)
        ink = _CONDITION_INKS.get(row.condition, _COLOURS.quiet) if row.condition else _COLOURS.quiet
        write(painter, rest.adjusted(bar, 0, 0, 0), words[row], small, ink)
