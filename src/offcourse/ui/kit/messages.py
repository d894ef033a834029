"""Message boxes and file choosers that do not block, and show text as text."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from offcourse.files.battle.store import SUFFIX
from offcourse.rules.model.errors import Refusal
from offcourse.ui.kit import style_sheet
from offcourse.ui.kit.plain_text import literal

_FLEET_PATTERNS = (
    "*.ocfleet *.json *.csv *.tsv *.txt *.xlsx *.xls *.ods *.FTDesign *.FTFleet *.FTCampaign *.FTBackup "
    "*.ros *.rosz"
)
FLEET_FILES = f"Fleets ({_FLEET_PATTERNS});;All files (*)"
BATTLE_AND_FLEET_FILES = (
    f"Battles, scenarios and fleets (*{SUFFIX} *.ocscenario {_FLEET_PATTERNS});;All files (*)"
)


def _box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setWindowTitle("Off Course")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def tell(parent: QWidget | None, text: str) -> QMessageBox:
    box = _box(parent, text)
    box.open()
    return box


def ask(parent: QWidget, text: str, choices: Mapping[str, Callable[[], object]], refusal: str = "") -> None:
    """The first choice is the default, unless the way out has words of its own."""
    box = _box(parent, text)
    buttons = [box.addButton(literal(label), QMessageBox.ButtonRole.AcceptRole) for label in choices]
    way_out = box.addButton(refusal or "Cancel", QMessageBox.ButtonRole.RejectRole)
    for each in box.buttons():
        each.setProperty("look", "plain")  # which shows the focus
    box.setStyleSheet(style_sheet.for_window(parent))
    box.setDefaultButton(way_out if refusal else buttons[0])

    def answered() -> None:
        for button, then in zip(buttons, choices.values(), strict=True):
            if button is box.clickedButton():
                attempt(parent, then)

    box.finished.connect(answered)
    box.open()


def attempt(parent: QWidget, task: Callable[[], object]) -> None:
    try:
        task()
    except Refusal as refusal:
        tell(parent, str(refusal))


def local_files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def downloads() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation))


def place_to_send(name: str) -> Path:
    """For a copy, which should be easy to find and is not to be listed beside its original."""
    desktop = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DesktopLocation))
    return (desktop if desktop.is_dir() else Path.home()) / name


def choose_files(
    parent: QWidget, title: str, folder: Path, filters: str, then: Callable[[list[Path]], object]
) -> None:
    dialog = QFileDialog(parent, title, str(folder), filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    _open(parent, dialog, then)


def choose_new_file(
    parent: QWidget,
    title: str,
    suggestion: Path,
    kind: str,
    then: Callable[[Path], object],
    overwrites: bool = True,
) -> None:
    dialog = QFileDialog(parent, title, str(suggestion), f"{kind} (*{suggestion.suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not overwrites)

    def chosen(paths: list[Path]) -> None:
        path = paths[0]  # the suffix is always ours, so an export can never land on a battle
        real = path.with_name(path.name + suggestion.suffix * (path.suffix.lower() != suggestion.suffix))
        if overwrites and real != path and os.path.lexists(real):  # the dialog has not asked about that
            question = f"{real.name} already exists. Do you want to replace it?"
            ask(parent, question, {"Replace it": partial(then, real)}, "Keep it")
        else:
            then(real)

    _open(parent, dialog, chosen)


def _open(parent: QWidget, dialog: QFileDialog, then: Callable[[list[Path]], object]) -> None:
    def accepted() -> None:
        attempt(parent, partial(then, [Path(name) for name in dialog.selectedFiles()]))

    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(accepted)
    dialog.open()
