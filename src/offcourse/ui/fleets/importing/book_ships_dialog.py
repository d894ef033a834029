"""Where the ships of the Fleet Books can be had, and keeping the file that comes from there."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from offcourse.files.fleets import library
from offcourse.files.fleets.document import FleetDocument
from offcourse.files.fleets.importing import import_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import FLEET_BOOK
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted
from offcourse.ui.desk.settings import Settings
from offcourse.ui.kit import messages
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.labels import filling, label
from offcourse.ui.kit.layouts import line_up

PRESETS = "https://github.com/Perlkonig/ftLibShip/blob/HEAD/scripts/preset-fleets.json"
SHIP_BUILDER = "https://www.perlkonig.com/ftShipBuilder/"

_WHY = (
    "The ships of the Fleet Books belong to Ground Zero Games, so they do not come with Off Course. Other players "
    "have typed them in. Fetch them at home, once, since that needs the internet. They then stay among your fleets."
)
_WAYS = {
    PRESETS: (
        "All 91 ships in one file",
        "On that page, click Download raw file, above the text on the right.",
    ),
    SHIP_BUILDER: ("Or one fleet, from ftShipBuilder", "There, load a fleet and download it as JSON."),
}


class BookShipsDialog(Dialog):
    kept = Signal(object)  # the fleets that are new among the user's

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, "The book ships", size=(50, 0))
        self._settings = settings
        self.choose = button("Choose the file…", look="accent")
        self.choose.clicked.connect(self._browse)
        self.ways = {address: self._way(address, *words) for address, words in _WAYS.items()}
        last = line_up(label("Then drop the file on this window, or", bold=True), self.choose, None)
        self.set_body(
            line_up(filling(label(_WHY, wraps=True)), *self.ways.values(), last, None, down=True, spacing=14)
        )
        self.setAcceptDrops(True)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(messages.local_files(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        self._keep(messages.local_files(event.mimeData()))

    def _way(self, address: str, title: str, how: str) -> QWidget:
        way, visit, shown = (
            QWidget(),
            button("Open the page"),
            filling(label(address, "quiet", "small", wraps=True)),
        )
        visit.setAccessibleDescription(title)
        visit.clicked.connect(partial(self._visit, address))
        words = line_up(label(title, bold=True), filling(label(how, wraps=True)), shown, down=True, spacing=2)
        row = line_up(words, visit)
        row.setStretch(0, 1)
        way.setLayout(row)
        return way

    def _visit(self, address: str, checked: bool = False) -> None:
        if not QDesktopServices.openUrl(QUrl(address)):
            self.say("No browser would open. Type the address into one.", "danger")

    def _browse(self) -> None:
        messages.choose_files(self, "The book ships", messages.downloads(), messages.FLEET_FILES, self._keep)

    def _keep(self, paths: Sequence[Path]) -> None:
        """Fleets that are among the user's already are not kept twice."""
        own = library.context_of([each.path for each in self._settings.kept_fleets], FLEET_BOOK).own_fleets()
        try:
            imports = [import_file(path) for path in paths]
            fleets = [fleet for each in imports for fleet in each.fleets]
            new = [fleet for fleet in fleets if not any(_are_alike(fleet, each) for each in own)]
            for fleet in new:
                FleetDocument.create(self._settings.library, fleet.name, fleet)
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        ships = counted(sum(len(fleet.ships) for fleet in fleets), "ship")
        warnings = [warning for each in imports for warning in each.warnings]
        more = [f"There are {len(warnings) - 3} more like these."] * (len(warnings) > 3)
        told = f"✓ Your fleets now have these {ships}, in {counted(len(fleets), 'fleet')}."
        self.say("\n⚠ ".join([told, *warnings[:3], *more]), "text" if warnings else "good")
        relabel(self.choose, "Choose the file…")
        relabel(self.dismiss, "Close", look="accent")
        self.kept.emit(new)


def _are_alike(one: Fleet, other: Fleet) -> bool:
    return one.name == other.name and [each.design for each in one.ships] == [
        each.design for each in other.ships
    ]
