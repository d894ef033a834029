"""A player's reference for one battle."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QPagedPaintDevice

from offcourse.play.messages import status
from offcourse.play.output.crib import as_known_to, crib_for, weapon_table
from offcourse.rules.model.battle import Battle
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import shaped_text
from offcourse.ui.kit.painting.shaped_text import Shaped
from offcourse.ui.kit.theme import PAPER
from offcourse.ui.share.printing.paper import UNIT, Pages, pages_on

_CREDIT = "Full Thrust is published by Ground Zero Games, and this sheet is unofficial."
_SOURCE = " Knocked Off Course is from the blog Broken Stars & Burning Ships."


def print_crib(device: QPagedPaintDevice, battle: Battle, sides: Sequence[str]) -> None:
    with pages_on(device) as pages:
        for side in sides:
            pages.start_a_leaf()
            print_reference_for(pages, side, battle)


def print_reference_for(pages: Pages, side: str, battle: Battle) -> None:
    """One page, which names nothing that only a hidden sheet has."""
    pages.turn()
    _print_page(pages, f"Reference for {side}" if side else "Player's reference", as_known_to(side, battle))


def _print_page(pages: Pages, title: str, battle: Battle) -> None:
    """The type is as large as the page allows."""
    pages.line(title, 1.8, bold=True, right=status.rules_summary(battle.rules))
    bottom, guns = pages.height - UNIT * 1.5, weapon_table(battle)
    row = min(1.5, pages.height * 0.4 / UNIT / len(guns))
    size, room = UNIT * 1.15, bottom - pages.y - (len(guns) * row + 1.5) * UNIT
    while sum(gap + text.height for gap, text in _laid_out(battle, pages.width, size)) > room and size > 8:
        size *= 0.95
    for gap, text in _laid_out(battle, pages.width, size):
        text.paint(pages.painter, 0, pages.y + gap, PAPER.text)
        pages.y += gap + text.height
    if len(guns) > 1:
        pages.y += UNIT
        ranges = [2.7] * (len(guns[0]) - 2)
        words = (pages.width / UNIT - sum(ranges)) / 2
        pages.ruled(guns, 0, [words, *ranges, words], [row] * len(guns), row * 0.58)
    pages.y = bottom
    pages.line(_CREDIT + _SOURCE * (battle.rules.knocked != "off"), 0.66)


def _laid_out(battle: Battle, width: float, size: float) -> Iterator[tuple[float, Shaped]]:
    """Each heading and paragraph, with the gap above it."""
    for heading, paragraphs in crib_for(battle).items():
        yield size * 0.7, shaped_text.paragraph(heading, theme.font(size * 1.2, bold=True), int(width))
        yield from (
            (size * 0.15, shaped_text.paragraph(text, theme.font(size), int(width))) for text in paragraphs
        )
