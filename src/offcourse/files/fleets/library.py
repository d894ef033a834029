"""The fleets that come with the program, and the user's own designs."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from offcourse.files import bundle, disk
from offcourse.files.fleets.importing import Context, import_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import FLEET_BOOK, Rules
from offcourse.rules.model.errors import Refusal


class Shelf(NamedTuple):
    fleet: Fleet
    path: Path
    own: bool


def lesson_fleets() -> list[Fleet]:
    return import_file(bundle.resource("battles", "lesson.csv")).fleets


def template() -> bytes:
    return disk.read_whole(bundle.resource("template.csv"))


def our_files() -> list[Path]:
    return sorted(disk.files_in(bundle.resource("fleets")))


def shelves(own_folder: Path) -> tuple[list[Shelf], list[str]]:
    return shelves_of(sorted(disk.files_in(own_folder)), FLEET_BOOK)


def shelves_of(own_files: Sequence[Path], rules: Rules) -> tuple[list[Shelf], list[str]]:
    """The user's fleets and then ours, with a message for each file that cannot be read."""
    found, problems, context = [], [], context_of(own_files, rules)
    for path in (*own_files, *our_files()):
        try:
            found += [Shelf(fleet, path, path in own_files) for fleet in import_file(path, context).fleets]
        except Refusal as refusal:
            problems.append(str(refusal))
    return found, problems


def context_of(own_files: Iterable[Path], rules: Rules) -> Context:
    """The files are read only if a book ship or a class has to be looked for, and then only once."""

    return Context(rules, cache(lambda: _fleets_in(own_files)), cache(lambda: _fleets_in(our_files())))


def _fleets_in(paths: Iterable[Path]) -> list[Fleet]:
    fleets = []
    for path in paths:
        with suppress(Refusal):
            fleets += import_file(path).fleets
    return fleets
