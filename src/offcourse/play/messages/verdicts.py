"""Who is winning, in words."""

from collections.abc import Mapping

from offcourse.rules.model.battle import Award, Battle
from offcourse.rules.model.words import counted
from offcourse.rules.turn.score import counts_hull_as_points, leader, points_by_side, series_points


def verdict(battle: Battle) -> str:
    """`Blue won by 152 (412 to 260)`."""
    return _standing(points_by_side(battle), *(("won", "a draw") if battle.ended else ("leads", "level")))


def series_told(battle: Battle) -> str:
    """Empty in a first game."""
    if battle.game == 1:
        return ""
    return f"The series, with game {battle.game}: {_standing(series_points(battle), 'leads', 'level')}."


def unpriced_told(battle: Battle) -> str:
    """Empty if every ship has points."""
    if counts_hull_as_points(battle):
        return "A side has no points, so every ship is worth her hull boxes."
    ships = sum(not ship.design.points for ship in battle.ships)
    return (
        f"No points are given for {counted(ships, 'ship')}. Fleet, Edit this ship's fleet can add them."
        * bool(ships)
    )


def award_told(award: Award) -> str:
    return f"{award.side}: {award.points:+} for {award.reason or 'an objective'}."


def _standing(points: Mapping[str, int], ahead: str, level: str) -> str:
    scores = sorted(points.values(), reverse=True)
    figures = " to ".join(f"{score:,}" for score in scores) or "0"
    if side := leader(points):
        margin = f" by {scores[0] - scores[1]:,}" if len(scores) > 1 else ""
        return f"{side} {ahead}{margin} ({figures})"
    return f"{level} ({figures})"
