"""Every way of getting fleets. Unless the owner has a use for them as they are, each ends in a preview."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from offcourse.files.fleets.importing import Imported, import_bytes, import_file
from offcourse.rules.model.errors import Refusal
from offcourse.ui.dialogs import messages
from offcourse.ui.dialogs.fleet_picker import FleetPicker
from offcourse.ui.settings import Settings


def local_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


class FleetSources(QObject):
    obtained = Signal(object)  # a list of fleets

    def __init__(
        self, window: QWidget, settings: Settings, then: Callable[[Imported], object] | None = None
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._then = window, settings, then or self.preview

    def browse(self) -> None:
        folder = Path(self._settings.text("fleet_folder") or self._settings.home)
        messages.choose_files(self._window, "Import fleets", folder, messages.FLEET_FILES, self.from_files)

    def from_files(self, paths: Sequence[Path]) -> None:
        self._settings.set("fleet_folder", str(paths[0].absolute().parent))
        if self._read([partial(import_file, path) for path in paths]) and self._then != self.preview:
            for path in paths:  # so that the file is to hand for reinforcements
                self._settings.remember_fleet(path.absolute())

    def paste(self) -> None:
        self.from_mime(QGuiApplication.clipboard().mimeData() or QMimeData())

    def from_mime(self, mime: QMimeData) -> None:
        if paths := local_files(mime):
            self.from_files(paths)
        elif text := mime.text() or "\n".join(url.toString() for url in mime.urls()):
            self._read([partial(import_bytes, text.encode(errors="replace"))])
        else:
            messages.tell(
                self._window,
                "There is nothing to paste. Copy a share link, or spreadsheet cells with their header row.",
            )

    def preview(self, imported: Imported) -> None:
        picker = FleetPicker(self._window, "Import", *imported)
        picker.picked.connect(self.obtained)
        picker.open()

    def _read(self, readers: Sequence[Callable[[], Imported]]) -> bool:
        try:
            imports = [read() for read in readers]
        except Refusal as refusal:
            messages.tell(self._window, f"{refusal}\n\nNothing was imported.")
            return False
        fleets = [fleet for each in imports for fleet in each.fleets]
        self._then(Imported(fleets, [warning for each in imports for warning in each.warnings]))
        return True
