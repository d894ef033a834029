"""Making the file for a new battle."""

import re
from collections.abc import Sequence
from pathlib import Path

from offcourse.files import disk
from offcourse.files.battle.history import History
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.words import whole_words
from offcourse.rules.setup.arrivals import add_fleets


def start_battle(
    path: Path, fleets: Sequence[Fleet], rules: Rules, last_turn: int = 0
) -> tuple[History, list[str]]:
    """A new battle file with one side for each fleet, and any warnings."""
    warnings: list[str] = []
    return History.create(
        path, add_fleets(Battle(rules, last_turn=last_turn), fleets, warnings.append)
    ), warnings


def next_title(title: str, game: int) -> str:
    """`The Thistle run, game 2`."""
    series = re.sub(r"(?i),? game \d+( \(\d+\))?$", "", title)
    return f"{whole_words(series, disk.LONGEST_STEM - 10)}, game {game}"
