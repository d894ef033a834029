"""A report about several ships, laid out as a row for each. The window, the log and the players' screen share it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from offcourse.files.battle.record import DiceRow, Fact, Line, Report, Tone
from offcourse.play.messages.paragraphs import faces_told
from offcourse.rules.model.words import counted

SHIP_HEADINGS = ("Ship", "What happened", "Lost", "On the table")
GROUP_HEADINGS = ("Fighters", "Now", "Attacked", "On the table")
COLUMN_SHARES = (24, 26, 24, 32)  # of the width
_MOST_PIPS = 8


class Cell(NamedTuple):
    text: str = ""
    more: str = ""  # in small type, below it


class Working(NamedTuple):
    """One attack or one handful of dice."""

    text: str
    is_an_attack: bool = False


class Row(NamedTuple):
    ship: int
    who: str  # her number and name
    happened: Cell
    lost: Cell
    to_do: Cell
    tone: Tone = "plain"
    working: tuple[Working, ...] = ()

    @property
    def cells(self) -> tuple[Cell, Cell, Cell, Cell]:
        return Cell(self.who), self.happened, self.lost, self.to_do


class Rows(NamedTuple):
    title: str
    warnings: list[str]
    notes: list[str]  # about no ship in particular
    ships: list[Row]
    groups: list[Row]


def is_about_several(report: Report) -> bool:
    """Orders and values set by hand are not results, and a carrier is not touched by what befalls her fighters."""
    told = (line for line in report.lines if line.audience != "referee" and line.fact != "group")
    return len({line.ship for line in told} - {None}) > 1 or sum(line.opens for line in report.lines) > 1


def rows_of(report: Report, visible: Callable[[Line], bool] = lambda line: True) -> Rows:
    lines = [line for line in report.lines if visible(line)]
    ships: dict[int, list[Line]] = {}
    groups: dict[tuple[int, int], list[Line]] = {}
    for line in lines:
        if line.ship is not None and line.fact == "group":
            groups.setdefault((line.ship, line.figures[0]), []).append(line)
        elif line.ship is not None and line.fact != "dogfight":
            ships.setdefault(line.ship, []).append(line)
    names = {blow.target_id: blow.target for blow in report.blows if blow.target_id is not None}
    names |= {ship: own[0].who for ship, own in ships.items()}
    rows = [_ship_row(ship, who, ships.get(ship, []), report) for ship, who in names.items()]
    return Rows(
        _title(report),
        [line.text for line in lines if line.style == "warning"],
        [
            line.text
            for line in lines
            if line.ship is None and line.style != "warning" and line.text.rstrip(".") != report.headline.text
        ],
        sorted(rows, key=lambda row: row.tone == "plain"),
        [_group_row(ship, own, report) for (ship, _), own in sorted(groups.items(), key=itemgetter(0))],
    )


def _title(report: Report) -> str:
    attacks = [line for line in report.lines if line.fact == "attack"]
    if len(attacks) < 2:
        return report.headline.text
    fights = sum(line.opens for line in report.lines) - len(attacks)
    besides = f", and {counted(fights, 'fight')} in flight" * (fights > 0)
    return f"{len(attacks)} attacks on {counted(len({line.ship for line in attacks}), 'ship')}{besides}"


def _ship_row(ship: int, who: str, lines: Sequence[Line], report: Report) -> Row:
    """A knock or a loss gives only where the model must end, however many steps led there."""
    last = {line.fact: line for line in lines}
    said = [line for line in lines if not line.fact and line.text.rstrip(".") != report.headline.text]
    happened = " ".join(line.text for line in said if line.style != "instruction")
    to_do = Cell(" ".join(line.text for line in said if line.style == "instruction"))
    tone: Tone = "plain"
    if move := last.get("move"):
        to_do, happened = Cell(move.brief[0]), f"{move.brief[1]} {happened}".strip()
    if fate := last.get("destroyed") or last.get("knock"):
        to_do = Cell(f"{fate.brief[0]} {to_do.text}".strip(), *fate.brief[1:])
        tone = "loss" if "destroyed" in last else "knock"
    return Row(
        ship,
        who,
        _damage(ship, last.get("damage"), happened, report),
        _lost(lines, last),
        to_do,
        tone,
        tuple(_working(ship, lines, report.dice)),
    )


def _damage(ship: int, last_hit: Line | None, happened: str, report: Report) -> Cell:
    blows = [blow.damage for blow in report.blows if blow.target_id == ship]
    if not blows:
        return Cell(happened)
    total = f"{sum(blows) or 'No'} damage" + f" from {len(blows)} attacks" * (len(blows) > 1)
    hull = f"Hull {last_hit.figures[0]} of {last_hit.figures[1]}." if last_hit and last_hit.figures[0] else ""
    return Cell(total, f"{hull} {happened}".strip())


def _lost(lines: Sequence[Line], last: dict[Fact, Line]) -> Cell:
    if "destroyed" in last:
        return Cell("Destroyed")
    checks = [line for line in lines if line.fact == "check"]
    lost = ", ".join(filter(None, (line.brief[0] for line in checks)))
    if checks:
        return Cell(lost, "" if lost else "The check took nothing")
    return Cell(*last["damage"].brief) if "damage" in last else Cell()


def _working(ship: int, lines: Sequence[Line], dice: Sequence[DiceRow]) -> Iterator[Working]:
    """Attack by attack, and then her other dice."""
    attacks: list[list[Line]] = []
    for line in lines:
        if line.fact == "attack":
            attacks.append([line])
        elif attacks and line.fact in ("working", "damage"):
            attacks[-1].append(line)
    for first, *rest in attacks:
        its_dice = _dice_told(row for row in dice if row.attack and row.attack == first.attack)
        yield Working(" ".join(filter(None, (first.text, its_dice, *(line.text for line in rest)))), True)
    if others := _dice_told(row for row in dice if not row.attack and row.ship == ship):
        yield Working(others)
    yield from (Working(line.text) for line in lines if line.fact == "arcs")


def _group_row(ship: int, lines: Sequence[Line], report: Report) -> Row:
    group, strength, size, _ = lines[-1].figures
    lost, tag = sum(line.figures[3] for line in lines), lines[0].attack
    pips = "●" * strength + "○" * (size - strength) if size <= _MOST_PIPS else f"{strength} of {size}"
    target = next((line.who for line in report.lines if line.fact == "attack" and line.attack == tag), "")
    dice = "" if target else _dice_told(row for row in report.dice if row.attack == tag)
    return Row(
        ship,
        f"{lines[0].who}, group {group + 1}",
        Cell(pips),
        Cell(more=target),
        Cell("" if not lost else f"Take off {lost}" if strength else "Take the group off"),
        working=(Working(dice, True),) * bool(dice),
    )


def _dice_told(rows: Iterable[DiceRow]) -> str:
    told = "; ".join(f"{row.label} {faces_told(row)}" for row in rows)
    return told and f"{told}."
