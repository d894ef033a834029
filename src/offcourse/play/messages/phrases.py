"""Headings, moves and checks as players say them."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model import clock
from offcourse.rules.model.arcs import AFT
from offcourse.rules.model.battle import Reminder
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.legs import Leg, Move
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import Counters, Due, Ship
from offcourse.rules.model.words import counted, listed, tallied


def course(helm: Helm, vector: bool) -> str:
    return f"{round(helm.course) % 360}°" if vector else str(clock.nearest_point(helm.course))


def course_told(helm: Helm, vector: bool) -> str:
    return clock.told(helm.course) if vector else course(helm, vector)


def course_in_brief(helm: Helm, vector: bool) -> str:
    """`6`; or in vector `6−` for just short of it, `6+` for just past, and `5½` for between 5 and 6."""
    point = clock.nearest_point(helm.course)
    off = clock.off_point(helm.course) if vector else 0
    if abs(off) > clock.NEAR:
        return f"{point if off > 0 else clock.wrap(point - 1)}½"
    return f"{point}{'+' if off > 0 else '−' if off < 0 else ''}"


def heading(helm: Helm, vector: bool) -> str:
    """The course, and the facing where that can differ."""
    return f"{course_told(helm, vector)}, facing {helm.facing}" if vector else course(helm, vector)


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def side(points: float) -> str:
    return "starboard" if points > 0 else "port"


def rows_gone(checks: Sequence[Check]) -> str:
    rows = range(checks[0].first_row, checks[-1].last_row + 1)
    return f"{'row' if len(rows) == 1 else 'rows'} {listed(rows)}"


def targets(checks: Sequence[Check], rules: Rules) -> str:
    return listed((failing_faces(check.target, rules.rolls == "low") for check in checks), "then")


def move_steps(move: Move, vector: bool) -> str:
    """`turn 1 to port, move 5, turn 2, move 5`."""
    steps, last_side = ["roll over"] * move.rolls, ""
    for leg in move.legs:
        if leg.kind == "turn":
            towards = "" if side(leg.amount) == last_side and not vector else f" to {side(leg.amount)}"
            steps.append(f"turn {abs(leg.amount):g}{towards}")
            last_side = side(leg.amount)
        else:
            steps.append(_travel(leg))
    return ", ".join(steps) or "stay put"


def _travel(leg: Leg) -> str:
    where = {
        "drift": " along the arrow",
        "burn": " ahead",
        "push": f" towards {clock.nearest_point(leg.direction)}",
    }
    return f"{'push' if leg.kind == 'push' else 'move'} {leg.amount:g}{where.get(leg.kind, '')}"


def move_told(move: Move, vector: bool) -> str:
    return " ".join(move_in_two(move, vector))


def move_in_two(move: Move, vector: bool) -> tuple[str, str]:
    """What to do, and how she then stands."""
    steps, helm = move_steps(move, vector), move.helm
    return f"{steps[0].upper()}{steps[1:]}.", f"Course {heading(helm, vector)}, velocity {helm.velocity}."


def shift_told(shift: tuple[float, float]) -> str:
    """`4 MU towards 9 o'clock and 1.5 MU towards 12 o'clock`."""
    east, north = shift
    legs = ((abs(east), 3 if east > 0 else 9), (abs(north), 12 if north > 0 else 6))
    return listed(
        f"{round(far, 1) or 0.1:g} MU towards {point} o'clock" for far, point in legs if far >= 0.03
    )


def knock_told(helm: Helm, course_points: int, facing_points: int, vector: bool) -> str:
    turn = f"{counted(abs(course_points), 'point')} to {side(course_points)}"
    if not vector:
        return f"Turn the model {turn}, to course {helm.facing}."
    arrow = f"Turn the course arrow {turn}." if course_points else "The course arrow stays."
    spin = (facing_points + 5) % 12 - 5  # the short way round
    if not spin:
        return f"{arrow} The model still faces {helm.facing}."
    return f"{arrow} Turn the model {counted(abs(spin), 'point')} to {side(spin)}, to face {helm.facing}."


def knock_in_brief(helm: Helm, course_points: int, vector: bool) -> tuple[str, str]:
    """Where the model must end, and more about that."""
    if vector:
        return (
            f"Knocked: turn her to face {helm.facing}.",
            f"Put her course arrow at {clock.told(helm.course)}.",
        )
    return (
        f"Knocked: turn her to course {helm.facing}.",
        f"{counted(abs(course_points), 'point')} to {side(course_points)}",
    )


def arcs_moved(ship: Ship, before: Helm, rules: Rules) -> str:
    """What now bears where the bow pointed. One point of turn leaves that on the line between two arcs."""
    bow = clock.degrees(before.facing)
    arcs = dict.fromkeys(ship.arc_towards(bow + nudge, rules) for nudge in (-1, 1))
    guns = (f"{arc} ({_guns_told(ship, arc, rules)})" for arc in arcs)
    where = "in" if len(arcs) == 1 else "between"
    return f"She has not fired, and her arcs have moved: what was dead ahead is now {where} {listed(guns)}."


def _guns_told(ship: Ship, arc: str, rules: Rules) -> str:
    if arc == AFT and rules.aft == "banned":
        return "no fire"
    return tallied(gun.name for gun in ship.guns_left if arc in ship.arcs_of(gun, rules)) or "no guns"


def scores_told(scores: Sequence[int], verb: str) -> str:
    """`4-5 does 1, 6 does 2`."""
    runs = runs_of_faces(dict(enumerate(scores, 1)))
    return ", ".join(f"{faces} {verb} {score}" for faces, score in runs.items() if score)


def runs_of_faces(table: Mapping[int, int]) -> dict[str, int]:
    """A table of a die's faces, with those that agree run together, as in `2-3`."""
    runs = ((list(faces), result) for result, faces in groupby(table, key=lambda face: table[face]))
    return {str(faces[0]) if len(faces) == 1 else f"{faces[0]}-{faces[-1]}": result for faces, result in runs}


def order_told(ship: Ship) -> str:
    order = ship.turn.order
    return {"": "has no order", "-": "has the order to go straight on"}.get(order, f"has the order {order}")


def counters_told(counters: Counters) -> str:
    return ", ".join(f"{name} {value:,}" for name, value in counters)


def due_told(due: Due) -> str:
    """`turn 3`, or `from turn 3, on 4+`."""
    return f"from turn {due.turn}, on {due.roll}+" if due.roll > 1 else f"turn {due.turn}"


def reminder_given(reminder: Reminder) -> str:
    """As the referee is told it in its turn, with a word on who else may hear."""
    whose = f"Tell {reminder.side} alone: " if reminder.side else "For you alone: "
    return reminder.text if reminder.is_public else whose + reminder.text


def reminder_told(reminder: Reminder) -> str:
    whom = "everybody" if reminder.is_public else reminder.side or "the referee"
    return f"{f'Turn {reminder.turn}' if reminder.turn else 'Each turn'}, for {whom}: {reminder.text}"
