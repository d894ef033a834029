"""All that a game needs on paper, in one job: each player's briefing, sheets and reference, and the referee's page."""

from PySide6.QtGui import QPagedPaintDevice

from offcourse.play.output.briefing import briefing_for, referee_s_briefing
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import nickname
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import shaped_text
from offcourse.ui.kit.theme import PAPER
from offcourse.ui.share.printing.crib_sheet import print_reference_for
from offcourse.ui.share.printing.paper import UNIT, Pages, pages_on
from offcourse.ui.share.printing.sheets import hands, print_hand

_TYPE = 1.15 * UNIT


def print_hand_outs(device: QPagedPaintDevice, battle: Battle, title: str) -> None:
    with pages_on(device) as pages:
        for hand in hands(battle):
            pages.start_a_leaf()
            side = hand.ships[0].side
            whose = ", of ".join(nickname(each, 20) for each in dict.fromkeys((hand.name, side)))
            _print_briefing(pages, f"Briefing for {whose}", title, briefing_for(side, battle, False))
            print_hand(pages, hand, battle)
            print_reference_for(pages, side, battle)
        if secrets := referee_s_briefing(battle):
            pages.start_a_leaf()
            _print_briefing(pages, "For the referee alone", title, secrets)


def _print_briefing(pages: Pages, whose: str, title: str, sections: dict[str, list[str]]) -> None:
    if not sections:
        return
    pages.turn()
    pages.line(whose, 1.8, bold=True)
    pages.line(title, 1.3)
    for heading, paragraphs in sections.items():
        fonts = [theme.font(_TYPE * 1.2, bold=True), *[theme.font(_TYPE)] * len(paragraphs)]
        pages.y += UNIT * 0.6
        for text, font in zip([heading, *paragraphs], fonts, strict=True):
            shaped = shaped_text.paragraph(text, font, int(pages.width))
            if pages.y + shaped.height > pages.height:
                pages.turn()
            shaped.paint(pages.painter, 0, pages.y, PAPER.text)
            pages.y += shaped.height + UNIT * 0.4
