"""What has happened to a player's ships this turn. What to do about it is in their list, and not here."""

from msgspec import Struct
from msgspec.structs import replace

from offcourse.files.battle.record import Line, Report
from offcourse.play.game import Game
from offcourse.play.messages.paragraphs import faces_told, paragraphs
from offcourse.play.output.disclosure import Disclosure

_MOST = 6  # of the plain ones. Every knock of the turn is kept


class Notice(Struct, frozen=True):
    headline: str
    lines: list[tuple[str, str]]  # each with its style
    dice: list[str]


class Notices:
    """Of the battle at one moment."""

    def __init__(self, game: Game) -> None:
        steps = game.history.log(game.history.turn_began())
        self._reports = [(step.report, _ships_in(step.report)) for step in steps]

    def of(self, disclosure: Disclosure) -> list[Notice]:
        """The oldest first."""
        theirs = [report for report, ships in self._reports if not ships.isdisjoint(disclosure.own)]
        return [
            notice
            for n, report in enumerate(theirs)
            if n >= len(theirs) - _MOST or report.tone in ("knock", "loss")
            if (notice := notice_of(report, disclosure))
        ]


def _ships_in(report: Report) -> set[int | None]:
    return {
        report.headline.ship,
        *(line.ship for line in report.lines),
        *(blow.attacker_id for blow in report.blows),
    }


def notice_of(report: Report, disclosure: Disclosure) -> Notice | None:
    own = disclosure.own
    dealt = [blow for blow in report.blows if blow.attacker_id in own]
    concerned = own | {blow.target_id for blow in dealt}

    def visible(line: Line) -> bool:
        return line.ship in concerned and line.style != "instruction" and disclosure.may_read(line)

    knocked = next((ship for ship in report.knocked if ship in own), None)
    headline = report.headline
    if knocked is not None and headline.ship != knocked:
        who = next(line.who for line in report.lines if line.ship == knocked)
        headline = Line(f"{who} is knocked off course", ship=knocked)
    elif dealt and headline.ship not in own:
        headline = Line(f"{dealt[-1].target} takes {dealt[-1].damage or 'no'} damage")
    elif not (visible(headline) or (headline.ship is None and headline.audience == "all")):
        headline = Line("Your ships")
    lines = paragraphs(replace(report, headline=headline), visible)
    if not lines and not dealt and headline.ship not in own:
        return None
    rows = (row for row in report.dice if row.ship in concerned and disclosure.may_see(row, report))
    return Notice(headline.text, [*lines], [f"{row.label} {faces_told(row)}" for row in rows])
