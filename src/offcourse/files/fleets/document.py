"""A fleet file that is open in the editor. Every change is saved at once, and never over somebody else's."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from offcourse.files import disk
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal


class FleetDocument:
    def __init__(self, path: Path, spare_folder: Path) -> None:
        """`spare_folder` takes the fleet if its own file cannot."""
        self.path, self._spare_folder = path.absolute(), spare_folder
        self.trouble = ""  # why the newest change is on no disk
        self._seen = self._on_disk()
        self.fleet = import_file(path).fleets[0]
        self._first: Fleet | None = None  # what it held when `create` made it

    @classmethod
    def create(cls, folder: Path, fleet: Fleet) -> Self:
        """A new file, beside any that has the same name."""
        path = disk.unused_path(disk.make_folder(folder), fleet.name, fleet_file.SUFFIX)
        fleet_file.save_fleet(path, fleet)
        made = cls(path, folder)
        made._first = made.fleet
        return made

    def close(self, blank: Fleet) -> None:
        """A new file takes the name that its fleet has been given, and is removed if it is still `blank`."""
        if not self._first or self.changed_elsewhere:
            return
        with suppress(OSError):
            if self.fleet == blank:
                self.path.unlink()
            elif self.fleet.name != self._first.name and disk.file_stem(self.fleet.name) != self.path.stem:
                self.path = self.path.rename(
                    disk.unused_path(self.path.parent, self.fleet.name, fleet_file.SUFFIX)
                )
        self._first = None

    @property
    def changed_elsewhere(self) -> bool:
        return self._on_disk() not in (self._seen, None)

    def save(self, fleet: Fleet) -> str:
        """Returns what the user should be told, if anything."""
        self.fleet, self.trouble, name = fleet, "", self.path.name
        if self.changed_elsewhere:
            return self._move_aside(f"Another program has changed {name}, so that file is left as it is.")
        had_gone = not disk.is_file(self.path)
        try:
            if not had_gone and not os.access(self.path, os.W_OK):
                raise Refusal(f"{name} cannot be saved: it is read-only.")
            self._write(self.path)
        except Refusal as refusal:
            return self._move_aside(str(refusal))
        return f"{name} had gone, and has been written again." if had_gone else ""

    def _move_aside(self, reason: str) -> str:
        try:
            folder = disk.make_folder(self._spare_folder)
            self._write(disk.unused_path(folder, f"{self.path.stem[:40]} (kept)", fleet_file.SUFFIX))
        except Refusal:
            self.trouble = reason
            return f"{reason} Your changes are NOT saved: use Save a copy."
        return f"{reason} Your changes are saved as {self.path.name}, which is on the home page."

    def _write(self, path: Path) -> None:
        fleet_file.save_fleet(path, self.fleet)
        self.path = path
        self._seen = self._on_disk()

    def _on_disk(self) -> bytes | None:
        try:
            return disk.read_whole(self.path, disk.MOST_OWN_BYTES)
        except Refusal:
            return None
