"""Finding, renaming and copying the battles, scenarios and fleets that the user keeps."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from offcourse.files import disk, scenario_file
from offcourse.files.battle import crash_journal, database, entities, schema, store
from offcourse.files.battle.history import History
from offcourse.files.battle.schema import DamagedBattle
from offcourse.files.battle.store import Store
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_file, is_own_fleet
from offcourse.files.fleets.library import our_files
from offcourse.files.readers.values import clean
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted, whole_words


class Kept(NamedTuple):
    path: Path
    changed: float  # as a timestamp


def battles(home: Path, elsewhere: Iterable[Path]) -> list[Kept]:
    return _newest_first([*disk.files_in(home, store.SUFFIX), *elsewhere])


def fleets(home: Path, library: Path, elsewhere: Iterable[Path]) -> list[Kept]:
    """The library may hold any kind of file that can be imported."""
    others = (path for path in elsewhere if path not in our_files())
    return _newest_first([*disk.files_in(library), *disk.files_in(home, fleet_file.SUFFIX), *others])


def scenarios(home: Path, elsewhere: Iterable[Path]) -> list[Kept]:
    others = (path for path in elsewhere if path not in scenario_file.our_scenarios())
    return _newest_first([*disk.files_in(home, scenario_file.SUFFIX), *others])


def is_the_user_s_to_change(path: Path, library: Path) -> bool:
    """Any other fleet is the original of an import."""
    return path.suffix.lower() == fleet_file.SUFFIX or path.parent == library


def glance_at(path: Path) -> Battle:
    """A battle as it now stands, without reading its history."""
    schema.format_of(path)
    crash_journal.disarm(path)
    try:
        with closing(database.connect(path)) as file:
            rows = file.execute(entities.PRESENT)
            return entities.patched(None, {(kind, entity_id): value for kind, entity_id, value in rows})
    except (sqlite3.Error, UnicodeError, Refusal) as error:
        raise DamagedBattle(path, error) from None


def checked(path: Path) -> Battle:
    """The same, but only if the whole file is sound."""
    with closing(Store.open(path)) as file:
        return History(file).battle


def title_of(path: Path) -> str:
    return import_file(path).fleets[0].name if is_own_fleet(path) else path.stem


def rename_battle(path: Path, title: str) -> Path:
    """Its backups follow it."""
    crash_journal.disarm(path)
    with suppress(sqlite3.Error), closing(database.connect(path)) as file:
        # Opening it undoes a save that a crash cut short, before its journal is left behind.
        database.stamp_in(file)
    renamed = rename(path, title)
    backups, new_place = store.backup_folder(path), store.backup_folder(renamed)
    with suppress(OSError):
        if not (
            backups.exists() and new_place.exists() and backups.samefile(new_place)
        ):  # only its case differs
            store.set_old_backups_aside(renamed)
        backups.rename(new_place)
    return renamed


def rename_fleet(path: Path, name: str) -> Path:
    """Our own files hold the fleet's name as well."""
    fleet = import_file(path).fleets[0] if is_own_fleet(path) else None
    renamed = rename(path, name)
    if fleet:
        fleet_file.save_fleet(renamed, replace(fleet, name=clean(name)[: limits.NAME]))
    return renamed


def duplicate(path: Path) -> Path:
    twin = disk.unused_path(path.parent, f"{whole_words(path.stem, 44)} copy", path.suffix)
    if is_own_fleet(path):
        fleet_file.save_fleet(twin, replace(import_file(path).fleets[0], name=twin.stem))
    else:
        copy(path, twin)
    return twin


def copy(path: Path, target: Path, to_send: bool = False) -> None:
    if store.is_battle(path):
        with closing(Store.open(path)) as battle:
            history = History(battle)  # so that damage is not passed on, with a fresh checksum
            if to_send:
                history.forget_secrets()
            disk.write_whole(target, battle.image(), overwrite=False)
    else:
        disk.write_whole(target, disk.read_whole(path, disk.MOST_OWN_BYTES))


def rename(path: Path, name: str) -> Path:
    if not name.strip():
        raise Refusal("Give it a name.")
    target = path.with_name(disk.file_stem(name) + path.suffix)
    try:
        if os.path.lexists(target) and not target.samefile(path):
            raise Refusal(f"There is already one called {quoted(target.stem)}. Choose another name.")
        return disk.move(path, target)
    except OSError as error:
        raise Refusal(f"{path.name} cannot be renamed: {disk.cause(error)}.") from None


def _newest_first(paths: Iterable[Path]) -> list[Kept]:
    found = []
    for path in dict.fromkeys(paths):
        with suppress(OSError, ValueError):
            found.append(Kept(path, path.stat().st_mtime))
    return sorted(found, key=lambda kept: -kept.changed)
