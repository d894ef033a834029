"""The fleets and ready battles that come with the program, and the user's own designs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from offcourse.files import bundle, disk
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal


class Shelf(NamedTuple):
    fleet: Fleet
    path: Path
    own: bool


def ready_battle(name: str) -> list[Fleet]:
    """The fleets of the `lesson` or the `convention` game."""
    return import_file(bundle.resource("battles", f"{name}.csv")).fleets


def template() -> bytes:
    return disk.read_whole(bundle.resource("template.csv"))


def our_files() -> list[Path]:
    return sorted(disk.files_in(bundle.resource("fleets")))


def shelves(own_folder: Path) -> tuple[list[Shelf], list[str]]:
    return shelves_of(sorted(disk.files_in(own_folder)))


def shelves_of(own_files: Sequence[Path]) -> tuple[list[Shelf], list[str]]:
    """The user's fleets and then ours, with a message for each file that cannot be read."""
    found, problems = [], []
    for path in (*own_files, *our_files()):
        try:
            found += [Shelf(fleet, path, path in own_files) for fleet in import_file(path).fleets]
        except Refusal as refusal:
            problems.append(str(refusal))
    return found, problems


def shelve(own_folder: Path, fleet: Fleet) -> Path:
    """Keep a fleet's designs, beside any earlier fleet of the same name."""
    path = disk.unused_path(disk.make_folder(own_folder), fleet.name, fleet_file.SUFFIX)
    fleet_file.save_fleet(path, fleet, with_damage=False)
    return path
