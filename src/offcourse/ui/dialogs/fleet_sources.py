"""Every way of getting fleets. Each ends in a preview, and then in one signal."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from offcourse.files.fleets import library
from offcourse.files.fleets.importing import Imported, import_bytes, import_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.ui.dialogs import messages
from offcourse.ui.dialogs.fleet_picker import FleetPicker
from offcourse.ui.settings import Settings


def local_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


class FleetSources(QObject):
    obtained = Signal(object)  # a list of fleets

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings

    def browse(self) -> None:
        folder = Path(self._settings.text("fleet_folder") or self._settings.home)
        messages.choose_files(self._window, "Import fleets", folder, messages.FLEET_FILES, self.from_files)

    def from_files(self, paths: Sequence[Path]) -> None:
        self._settings.set("fleet_folder", str(paths[0].absolute().parent))
        self._preview([partial(import_file, path) for path in paths])

    def paste(self) -> None:
        self.from_mime(QGuiApplication.clipboard().mimeData() or QMimeData())

    def from_mime(self, mime: QMimeData) -> None:
        if paths := local_files(mime):
            self.from_files(paths)
        elif text := mime.text() or "\n".join(url.toString() for url in mime.urls()):
            self._preview([partial(import_bytes, text.encode(errors="replace"))])
        else:
            messages.tell(
                self._window,
                "There is nothing to paste. Copy a share link, or spreadsheet cells with their header row.",
            )

    def from_library(self) -> None:
        shelves, problems = library.shelves(self._settings.library)
        self._pick(
            "Library: your fleets, then ours", [shelf.fleet for shelf in shelves], problems, ticked=False
        )

    def build(self) -> None:
        from offcourse.ui.dialogs.fleet_editor import FleetEditor

        editor = FleetEditor(self._window, self._settings, Fleet("New fleet", ()), "Use this fleet")
        editor.edited.connect(self._built)
        editor.open()

    def _built(self, fleet: Fleet) -> None:
        self.obtained.emit([fleet])

    def _preview(self, readers: Sequence[Callable[[], Imported]]) -> None:
        try:
            imports = [read() for read in readers]
        except Refusal as refusal:
            messages.tell(self._window, f"{refusal}\n\nNothing was imported.")
            return
        self._pick(
            "Import",
            [f for each in imports for f in each.fleets],
            [w for each in imports for w in each.warnings],
        )

    def _pick(self, title: str, fleets: list[Fleet], warnings: list[str], ticked: bool = True) -> None:
        picker = FleetPicker(self._window, title, fleets, warnings, ticked)
        picker.picked.connect(self.obtained)
        picker.open()
