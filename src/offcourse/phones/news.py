"""What has happened to a player's ships, or in plain sight. What to do about it is in their list, and not here."""

import zlib
from collections import Counter
from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from offcourse.files.battle.record import Blow, Line, LoggedStep, Report, Tone
from offcourse.play.messages.paragraphs import faces_told, paragraphs
from offcourse.play.output.disclosure import Disclosure
from offcourse.rules.model.words import listed


class Notice(Struct, frozen=True):
    headline: str
    lines: list[tuple[str, str]]  # each with its style
    dice: list[str]
    tone: Tone = "plain"
    turn: int = 0
    key: str = ""  # it changes with what is said, so a correction is news again


class News:
    """Of some steps of the battle."""

    def __init__(self, steps: Sequence[LoggedStep]) -> None:
        self._steps = [(step, _ships_in(step.report)) for step in steps]

    def for_a_player(self, disclosure: Disclosure) -> list[Notice]:
        """The oldest first."""
        theirs = (step for step, ships in self._steps if not ships.isdisjoint(disclosure.own))
        return _keyed([(step.turn, notice_of(step.report, disclosure)) for step in theirs])

    def for_anybody(self, disclosure: Disclosure) -> list[Notice]:
        return _keyed([(step.turn, _in_plain_sight(step.report, disclosure)) for step, _ in self._steps])


def _keyed(notices: list[tuple[int, Notice | None]]) -> list[Notice]:
    seen, keyed = Counter[int](), []
    for turn, notice in notices:
        if notice:
            seen[said := zlib.crc32(msgspec.json.encode((turn, notice)))] += 1
            keyed.append(replace(notice, turn=turn, key=f"{said:x}.{seen[said]}"))
    return keyed


def _ships_in(report: Report) -> set[int | None]:
    return {
        report.headline.ship,
        *(line.ship for line in report.lines),
        *(blow.attacker_id for blow in report.blows),
    }


def notice_of(report: Report, disclosure: Disclosure) -> Notice | None:
    own, report = disclosure.own, disclosure.without_the_unseen(report)
    dealt = [blow for blow in report.blows if blow.attacker_id in own]
    concerned = own | {blow.target_id for blow in dealt}

    def visible(line: Line) -> bool:
        return line.ship in concerned and line.style != "instruction" and disclosure.may_read(line)

    knocked = next((ship for ship in report.knocked if ship in own), None)
    headline, also = report.headline, [("result", f"{_damage_told(dealt, 'Your attacks')}.")] if dealt else []
    if knocked is not None and headline.ship != knocked:
        who = next(line.who for line in report.lines if line.ship == knocked)
        headline = Line(f"{who} is knocked off course", ship=knocked)
    elif dealt and headline.ship not in own:
        headline, also = Line(_damage_told(dealt, "Your attacks")), []
    elif not (visible(headline) or (headline.ship is None and headline.audience == "all")):
        headline = Line("Your ships")
    lines = paragraphs(replace(report, headline=headline), visible)
    if not lines and not dealt and headline.ship not in own:
        return None
    rows = (row for row in report.dice if row.ship in concerned and disclosure.may_see(row, report))
    dice = [f"{row.label} {faces_told(row)}" for row in rows]
    return Notice(headline.text, [*also, *lines], dice, report.tone if headline.ship in own else "plain")


def _in_plain_sight(report: Report, disclosure: Disclosure) -> Notice | None:
    """Moves, hits, knocks and launches. The turn's phases are not news."""

    def visible(line: Line) -> bool:
        return line.ship is not None and line.style != "detail" and disclosure.may_read(line)

    report = disclosure.without_the_unseen(report)
    headline, also = report.headline, []
    if report.blows and (headline.ship is None or not disclosure.may_read(headline)):
        headline = Line(_damage_told(report.blows, "Attacks"))
    elif not disclosure.may_read(headline):
        return None
    elif report.blows and report.tone in ("knock", "loss"):
        also = [("result", f"{_damage_told(report.blows, 'Attacks')}.")]
    lines = [("result", text) for _, text in paragraphs(replace(report, headline=headline), visible)]
    if not lines and not report.blows and headline.ship is None:
        return None
    return Notice(headline.text, [*also, *lines], [], report.tone if headline is report.headline else "plain")


def _damage_told(blows: Sequence[Blow], several: str) -> str:
    if len(blows) == 1:
        return f"{blows[0].target} takes {blows[0].damage or 'no'} damage"
    by_target: dict[str, list[str]] = {}
    for blow in blows:
        by_target.setdefault(blow.target, []).append(str(blow.damage))
    return f"{several} did " + "; ".join(f"{listed(each)} to {target}" for target, each in by_target.items())
