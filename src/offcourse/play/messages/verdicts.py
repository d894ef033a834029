"""Who is winning, in words that suit a side with a singular name or a plural one."""

from collections.abc import Mapping

from offcourse.play.messages.objective_words import objective_told, progress_told
from offcourse.rules.model.battle import Award, Battle
from offcourse.rules.model.words import counted, listed
from offcourse.rules.turn.score import (
    by_team,
    counts_hull_as_points,
    leader,
    points_by_side,
    score,
    series_points,
)


def verdict(battle: Battle) -> str:
    """`Blue won by 152 (412 to 260)`."""
    return _standing(points_by_side(battle), battle, battle.ended)


def series_told(battle: Battle) -> str:
    """Empty in a first game."""
    if battle.game == 1:
        return ""
    return f"The series, with game {battle.game}: {_standing(series_points(battle), battle, is_over=False)}."


def unpriced_told(battle: Battle) -> str:
    """Empty if every ship has points."""
    if counts_hull_as_points(battle):
        return "A side has no points, so every ship is worth her hull boxes."
    ships = sum(not ship.design.points and not ship.dummy for ship in battle.ships)
    return (
        f"No points are given for {counted(ships, 'ship')}. Fleet, Edit this ship's fleet can add them."
        * bool(ships)
    )


def reasons_told(battle: Battle) -> list[str]:
    """Where each side's points come from, unless they are all for ships, and who escaped or was taken."""
    told = []
    for each in score(battle) if battle.objectives or battle.awards else ():
        side = each.side.name
        parts = {
            "for enemy ships": each.for_ships,
            "for objectives": each.for_objectives,
            "awarded": each.awarded,
        }
        sums = [f"{points:,} {what}" for what, points in parts.items() if points]
        told.append(f"{side} scored {listed(sums) if sums else 'no points'}.")
        objectives = (objective for objective in battle.objectives if objective.side == side)
        told[-1] += "".join(
            f" {objective_told(one, battle)}: {progress_told(one, battle)}." for one in objectives
        )
        told[-1] += "".join(f" {_award_told(award)}" for award in battle.awards if award.side == side)
    escaped, captured = (
        [s for s in battle.ships if s.fate == fate and not s.destroyed] for fate in ("escaped", "captured")
    )
    fates = [f"{ship.title} has escaped." for ship in escaped]
    fates += [f"{ship.title} is a prize of {battle.sides[ship.captor].name}." for ship in captured]
    return told + [" ".join(fates)] * bool(fates)


def _award_told(award: Award) -> str:
    return f"{award.points:+} for {award.reason or 'an objective'}."


def _standing(by_side: Mapping[str, int], battle: Battle, is_over: bool) -> str:
    points = by_team(by_side, battle)
    scores = sorted(points.values(), reverse=True)
    figures = " to ".join(f"{each:,}" for each in scores) or "0"
    if ahead := leader(points):
        margin = f" by {scores[0] - scores[1]:,}" if len(scores) > 1 else ""
        return f"{ahead} {'won' if is_over else 'ahead'}{margin} ({figures})"
    return f"{'a draw' if is_over else 'level'} ({figures})"
