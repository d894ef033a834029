"""What Off Course offers to other programs. `offcourse` itself exports these names: see docs/python.md."""

from collections.abc import Iterable
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Any

from offcourse.files.battle.history import History
from offcourse.files.fleets.fleet_file import save_fleet
from offcourse.files.fleets.importing import Imported, import_file
from offcourse.play import scripting, starting
from offcourse.play.host import BattleHost
from offcourse.play.output import listing
from offcourse.play.scripting import Output
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.editions import Rules, with_switches
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import listed, quoted

AnyPath = str | PathLike[str]


class BattleFile:
    """A battle on disk. Each call reads the file, and either saves all that it does or changes nothing."""

    def __init__(self, path: AnyPath) -> None:
        self.path = Path(path)
        self.warnings: list[str] = []  # from starting it

    def enter(self, *entries: str, dice: str | None = None) -> Output:
        """Quick entries, each as an action of its own. Without `dice`, the program rolls."""
        return scripting.do(self.path, entries, dice)

    def undo(self) -> Output:
        return self.enter("undo")

    def redo(self) -> Output:
        return self.enter("redo")

    def state(self) -> dict[str, Any]:
        """What `offcourse show --json` prints."""
        return listing.as_data(self._read(), True)

    def fleet(self, side: str) -> Fleet:
        """One side's ships, with their damage."""
        battle = self._read()
        if not (ships := battle.ships_of(side)):
            sides = listed(each.name for each in battle.sides_in_play)
            raise Refusal(f"There is no side called {quoted(side)}. The sides are {sides}.")
        return Fleet(side, tuple(ships))

    def _read(self) -> Battle:
        with closing(BattleHost(History.open(self.path))) as host:
            return host.battle


def open_battle(path: AnyPath) -> BattleFile:
    battle = BattleFile(path)
    battle.state()  # so that a missing or damaged file is refused here
    return battle


def start_battle(path: AnyPath, fleets: Iterable[Fleet], **rules: str) -> BattleFile:
    """A new battle, with a side for each fleet. It never overwrites a file."""
    battle = BattleFile(path)
    history, battle.warnings = starting.start_battle(battle.path, list(fleets), with_switches(Rules(), rules))
    BattleHost(history).close()
    return battle


def read_fleets(path: AnyPath) -> Imported:
    """From any kind of file that the window imports."""
    return import_file(Path(path))


def write_fleet(path: AnyPath, fleet: Fleet, with_damage: bool = True) -> None:
    save_fleet(Path(path), fleet, with_damage)
