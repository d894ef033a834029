"""Which columns of the ship table there is room for. Widths are in ems, and the table never scrolls sideways."""

from offcourse.rules.model.battle import Battle
from offcourse.ui.battle.table.ship_table_model import COLUMNS

HULL_BAR = 4.9
_ONLY_SIGNS = 4.4
_LEAST_NAME, _GOOD_NAME = 6.5, 15


def column_widths(battle: Battle, room: float, kept: str = "") -> dict[str, float]:
    """Empty and doubled columns go first. `kept` is being edited, and stays whatever else goes."""
    ships = battle.ships
    vector = any(ship.vector(battle.rules) for ship in ships)
    widths = {column.key: column.width for column in COLUMNS}
    digits = len(str(max((ship.design.hull for ship in ships), default=0)))
    widths["hull"] = HULL_BAR + 1.1 + 1.15 * digits
    widths["order"] += 1.8 * vector
    widths["name"] = _GOOD_NAME
    no_orders = not any(ship.turn.order or ship.turn.moved for ship in ships)
    no_status = not any(ship.turn.fired or ship.turn.knocks or ship.is_marked for ship in ships)
    always = ["player"] * (not any(ship.player for ship in ships)) + ["facing"] * (not vector)
    savings = [
        ("side", 0),  # the badge shows it
        ("name", _LEAST_NAME),
        *[("status", 0)] * no_status,
        *[("order", 0)] * no_orders,
        ("player", 0),
        ("check", 0),
        ("hull", widths["hull"] - HULL_BAR),
        ("status", 0 if no_status else _ONLY_SIGNS),
        ("thrust", 0),
        ("order", 0),
        ("status", 0),
        ("velocity", 0),
        ("facing", 0),
    ]
    widths |= {key: 0 for key in always if key != kept}
    for key, width in savings:
        if sum(widths.values()) > room and (key != kept or width):
            widths[key] = width
    return _filling(widths, room)


def _filling(widths: dict[str, float], room: float) -> dict[str, float]:
    """The name takes what is left, and shares it with the other words once it has plenty."""
    spare = room - sum(widths.values()) + widths["name"]
    words = [key for key in ("side", "player", "order", "status") if widths[key]]
    each = max(0, spare - _GOOD_NAME) / (len(words) + 1)
    return widths | {key: widths[key] + each for key in words} | {"name": max(1, spare - each * len(words))}
