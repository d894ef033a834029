"""Which threshold checks damage calls for, and their target numbers."""

from offcourse.rules.model.editions import Rules
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import Ship


def target_for(first_row: int, last_row: int, rules: Rules) -> int:
    """6 at the first row, one worse for each deeper row, and one worse again for each row skipped."""
    deepest = min(last_row, 3) if rules.deep == "hold" else last_row
    return 7 - deepest - (last_row - first_row)


def checks_for(first_row: int, last_row: int, rules: Rules) -> tuple[Check, ...]:
    """What finishing these rows at once calls for."""
    rows = range(first_row, last_row + 1)
    spans = [(row, row) for row in rows] if rules.skipped == "each" or not rows else [(first_row, last_row)]
    return tuple(Check(*span, target_for(*span, rules), rules.checks == "phase") for span in spans)


def owed_after(ship: Ship, rows_gone: int, rules: Rules) -> tuple[tuple[Check, ...], tuple[Check, ...]]:
    """Once `rows_gone` rows are finished: the ship's earlier checks that stand, and its new ones."""
    standing, first_row = ship.damage.checks, ship.rows_gone(rules) + 1
    if rows_gone >= first_row and standing and standing[-1].gathering:
        standing, first_row = standing[:-1], standing[-1].first_row
    return standing, checks_for(first_row, rows_gone, rules)
