"""The battle report: the score, the story by turn, who hit whom and every knock, as HTML."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from offcourse.files.battle.history import History
from offcourse.files.battle.record import LoggedStep
from offcourse.play.journal.story import battles_of
from offcourse.play.messages import status
from offcourse.play.messages.paragraphs import paragraphs
from offcourse.play.messages.verdicts import reasons_told, series_told, verdict
from offcourse.play.output.honours import HONOUR_TITLES, honour_rows
from offcourse.play.output.secrets import known_to
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import listed
from offcourse.rules.turn.score import PERCENT_GIVEN_UP, Condition, Tally, condition, score

SCORE_TITLES = (
    "Side and player",
    "Intact",
    "Damaged",
    "Crippled",
    "Destroyed",
    "Fled",
    "Points lost",
    "Score",
    "Break point",
)

_MOST_NAMED = 8  # of one side's losses, so that the report keeps to its page
_STYLE = """
body { font-family: Inter, sans-serif; color: #111; background: #fff; max-width: 52em; margin: auto; }
table { border-collapse: collapse; } th, td { padding: 3px 8px; border-bottom: 1px solid #bbb; text-align: left; }
img { max-width: 100%; } .quiet { color: #555; }
"""


class HullChart(NamedTuple):
    """Hull boxes left on each side: at the start, and then at the end of each turn."""

    turns: list[str]
    sides: dict[str, list[int]]


def hull_chart(history: History) -> HullChart:
    start, *later = battles_of(history)
    battles = [start, *{battle.turn: battle for battle in (start, *later)}.values()]
    known = known_to(None, history.battle)
    secret = {ship.id for ship in history.battle.ships} - {ship.id for ship in known.ships if not ship.dummy}
    sides = {
        side.name: [
            sum(
                ship.hull_left
                for ship in battle.ships_of(side.name)
                if ship.id not in secret and not ship.dummy
            )
            for battle in battles
        ]
        for side in known.sides_in_play
    }
    return HullChart(["Start", *(str(battle.turn) for battle in battles[1:])], sides)


class ScoreRow(NamedTuple):
    cells: tuple[str, ...]
    is_side: bool


def score_rows(battle: Battle) -> list[ScoreRow]:
    def counts(tally: Tally) -> tuple[str, ...]:
        return (
            tally.name,
            *(str(tally.ships[state]) for state in PERCENT_GIVEN_UP),
            f"{tally.given_up} of {tally.points}",
        )

    rows = []
    for each in score(battle):
        side, players, scored = each.side, each.players, each.scored
        lost = f"{side.mass_destroyed} of {side.break_point} {'mass' if side.by_mass else 'hull'}"
        rows.append(
            ScoreRow(
                (
                    *counts(side),
                    str(scored),
                    f"⚠ broken: {lost}" if side.broken else lost if side.mass else "",
                ),
                True,
            )
        )
        rows += [ScoreRow((*counts(player), "", ""), False) for player in players]
    return rows


def report_html(history: History, chart_source: str, with_log: bool = True) -> str:
    """One page for the club, and then the log. `chart_source` is the address of a picture of `hull_chart`."""
    battle, log = known_to(None, history.battle), history.log()
    title, scores = escape(history.path.stem), [row for row in score_rows(battle) if row.is_side]
    told = [*reasons_told(battle), series_told(battle)]
    parts = [
        '<!DOCTYPE html><html lang="en"><head><meta '
        f'charset="utf-8"><title>{title}</title><style>{_STYLE}</style></head>',
        f'<body><h1>{title}</h1><p class="quiet">Turn {battle.turn} · {escape(status.rules_summary(battle.rules))}</p>',
        f"<h2>{'Result' if battle.ended else 'So far'}: {escape(verdict(battle))}</h2>",
        *(f"<p>{escape(each)}</p>" for each in told if each),
        _table(("Side", *SCORE_TITLES[1:]), [row.cells for row in scores]),
        *(f"<p>{escape(losses)}</p>" for losses in _losses(battle)),
        "<h2>Players</h2>",
        _table(HONOUR_TITLES, honour_rows(battle, log)),
        f'<h2>Hull remaining</h2><p><img src="{escape(chart_source)}" width="600" alt="Hull boxes left on '
        'each side, by turn"></p>',
        '<p class="quiet">Made with Off Course, an unofficial aid for Full Thrust by Ground Zero Games.</p>',
        *(_log_pages(log) if with_log else ()),
        "</body></html>",
    ]
    return "\n".join(parts)


def _losses(battle: Battle) -> Iterable[str]:
    for side in battle.sides_in_play:
        ships = battle.ships_of(side.name)
        if lost := [
            ship.name for ship in ships if condition(ship, battle.rules, battle.ended) == Condition.DESTROYED
        ]:
            more = [f"{len(lost) - _MOST_NAMED} more"] if len(lost) > _MOST_NAMED else []
            yield f"{side.name} lost {listed([*lost[:_MOST_NAMED], *more])}."


def _log_pages(log: list[LoggedStep]) -> Iterable[str]:
    damage: Counter[tuple[str, str]] = Counter()
    for blow in (blow for entry in log for blow in entry.report.blows):
        damage[blow.attacker or "Not recorded", blow.target] += blow.damage
    knocks = [(str(entry.turn), knock) for entry in log for knock in entry.report.knocks]
    yield '<h2 style="page-break-before: always">Knocked off course</h2>'
    yield _table(("Turn", "Knock"), knocks) if knocks else "<p>No ship was knocked off course.</p>"
    yield "<h2>Who hit whom</h2>"
    yield _table(
        ("Attacker", "Target", "Damage"), [(*pair, str(total)) for pair, total in damage.most_common()]
    )
    yield from _story(log)


def _story(log: list[LoggedStep]) -> Iterable[str]:
    for turn, entries in groupby(
        (entry for entry in log if entry.report.story), key=lambda entry: entry.turn
    ):
        yield f"<h2>Turn {escape(str(turn))}</h2>"
        for entry in entries:
            told = " ".join(text for style, text in paragraphs(entry.report) if style != "warning")
            yield f"<p><b>{escape(entry.report.headline.text)}.</b> {escape(told)}</p>"


def _table(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def line(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(f'<{tag} align="left">{escape(cell)}</{tag}>' for cell in cells) + "</tr>"

    return f"<table>{line(titles, 'th')}{''.join(line(row, 'td') for row in rows)}</table>"
