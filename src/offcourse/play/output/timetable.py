"""What happens when in a scenario, for its referee."""

from typing import NamedTuple

from offcourse.play.messages.phrases import counters_told
from offcourse.rules.model.battle import Battle, Reminder
from offcourse.rules.model.ship import Due
from offcourse.rules.model.words import listed, nickname


class Moment(NamedTuple):
    turn: int  # 0 for each
    what: str
    whom: str
    reminder: Reminder | None = None

    @property
    def when(self) -> str:
        return f"Turn {self.turn}" if self.turn else "Each turn"


def timetable(battle: Battle) -> list[Moment]:
    moments = [
        Moment(
            each.turn, each.text, f"For {'everybody' if each.is_public else each.side or 'the referee'}", each
        )
        for each in battle.reminders
    ]
    due: dict[tuple[Due, str], list[str]] = {}
    for ship in sorted(battle.ships, key=lambda ship: ship.number):
        if ship.in_reserve:
            due.setdefault((ship.due, ship.side), []).append(ship.true_title)
    for (when, side), titles in due.items():
        roll = f" on {when.roll}+, rolled{' for each' * bool(titles[1:])} every turn" * (when.roll > 1)
        moments.append(
            Moment(
                when.turn, f"{listed(titles)} {'arrive' if titles[1:] else 'arrives'}{roll}.", f"For {side}"
            )
        )
    moments += [Moment(battle.last_turn, "The last turn.", "")] * bool(battle.last_turn)
    return sorted(moments, key=lambda each: each.turn)


def counters_in(battle: Battle) -> str:
    """`7 Waystation: Shields 12 · Raiders: Loot 0`."""
    owners = [(ship.true_title, ship.counters) for ship in battle.ships] + [
        (side.name, side.counters) for side in battle.sides
    ]
    return " · ".join(
        f"{nickname(name, 24)}: {counters_told(counters)}" for name, counters in owners if counters
    )
