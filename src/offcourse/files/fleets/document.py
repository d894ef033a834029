"""A fleet file that is open in the editor."""

from contextlib import suppress
from pathlib import Path

from offcourse.files import disk
from offcourse.files.document import Document
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_file
from offcourse.rules.model.battle import Fleet


class FleetDocument(Document[Fleet]):
    SUFFIX = fleet_file.SUFFIX

    @staticmethod
    def read(path: Path) -> Fleet:
        return import_file(path).fleets[0]

    @staticmethod
    def write(path: Path, content: Fleet) -> None:
        fleet_file.save_fleet(path, content)

    def close(self, blank: Fleet) -> None:
        """A new file takes the name that its fleet has been given, and is removed if it is still `blank`."""
        if not self._first or self.changed_elsewhere:
            return
        name = self.content.name
        with suppress(OSError):
            if self.content == blank:
                self.path.unlink()
            elif name != self._first.name and disk.file_stem(name) != self.path.stem:
                self.path = disk.move(self.path, disk.unused_path(self.path.parent, name, self.SUFFIX))
        self._first = None
