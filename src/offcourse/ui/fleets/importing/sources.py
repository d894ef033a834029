"""Every way of getting fleets. Unless the owner has a use for them as they are, each ends in a preview."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from offcourse.files.fleets import library
from offcourse.files.fleets.importing import (
    Context,
    Imported,
    PlainText,
    import_bytes,
    import_file,
    plain_text_at,
    plain_text_in,
)
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.importing.fleet_picker import FleetPicker
from offcourse.ui.kit import messages


class FleetSources(QObject):
    obtained = Signal(object)  # a list of fleets
    kept = Signal(object)  # book fleets, which are now among the user's own

    def __init__(
        self, window: QWidget, settings: Settings, then: Callable[[Imported], object] | None = None
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._then = window, settings, then
        self.rules: Callable[[], Rules] = Rules  # that the ships are to be played by
        self.open_side: Callable[[], str] = str  # which pasted ships join, unless they name another
        # Opens an editor on a fleet, given with the text that it was read from. Without it, none is offered.
        self.edit: Callable[[Fleet, str], object] | None = None

    def browse(self) -> None:
        folder = Path(self._settings.text("fleet_folder") or self._settings.home)
        messages.choose_files(self._window, "Import fleets", folder, messages.FLEET_FILES, self.from_files)

    def from_files(self, paths: Sequence[Path]) -> None:
        self._settings.set("fleet_folder", str(paths[0].absolute().parent))
        if len(paths) == 1 and (source := plain_text_at(paths[0])):
            self._preview_text(source)
            return
        context = self._context(*paths)
        if self._read([partial(import_file, path, context) for path in paths]) and self._then:
            for path in paths:  # so that the file is to hand for reinforcements
                self._settings.remember_fleet(path.absolute())

    def paste(self) -> None:
        self.from_mime(QGuiApplication.clipboard().mimeData() or QMimeData())

    def from_mime(self, mime: QMimeData) -> None:
        if paths := messages.local_files(mime):
            self.from_files(paths)
        elif text := mime.text() or "\n".join(url.toString() for url in mime.urls()):
            data = text.encode(errors="replace")
            if source := plain_text_in(data):
                self._preview_text(source, self.open_side())
            else:
                self._read([partial(import_bytes, data, context=self._context())], self.open_side())
        else:
            messages.tell(
                self._window,
                "There is nothing to paste. Copy a list of classes, a ship's description, a share link, or "
                "spreadsheet cells with their header row.",
            )

    def type_in(self) -> None:
        self._preview_text(PlainText("New fleet", "", []))

    def offer_book_ships(self, over: QWidget | None = None) -> None:
        from offcourse.ui.fleets.importing.book_ships_dialog import BookShipsDialog

        dialog = BookShipsDialog(over or self._window, self._settings)
        dialog.kept.connect(self.kept)
        dialog.open()

    def preview(self, imported: Imported) -> None:
        picker = FleetPicker(self._window, "Import", *imported)
        picker.picked.connect(self.obtained)
        picker.open()

    def _context(self, *beside: Path) -> Context:
        return library.context_of(
            [*beside, *(kept.path for kept in self._settings.kept_fleets)], self.rules()
        )

    def _read(self, readers: Sequence[Callable[[], Imported]], side: str = "") -> bool:
        try:
            imports = [read() for read in readers]
        except Refusal as refusal:
            messages.tell(self._window, f"{refusal}\n\nNothing was imported.")
            return False
        fleets = [fleet.joining(side) for each in imports for fleet in each.fleets]
        (self._then or self.preview)(
            Imported(fleets, [warning for each in imports for warning in each.warnings])
        )
        return True

    def _preview_text(self, source: PlainText, side: str = "") -> None:
        from offcourse.ui.fleets.text.text_preview import TextPreview

        preview = TextPreview(self._window, source, self._context, side)
        preview.book_ships_wanted.connect(partial(self.offer_book_ships, preview))
        self.kept.connect(preview.look_for_classes_again)
        preview.taken.connect(self._take)
        if self.edit:
            preview.edit_asked.connect(self.edit)
        preview.edit.setHidden(not self.edit)
        preview.open()

    def _take(self, fleet: Fleet) -> None:
        if self._then:
            self._then(Imported([fleet], []))
        else:
            self.obtained.emit([fleet])
