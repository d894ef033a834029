"""Renaming, copying and deleting the files on the home page."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QFile, QStandardPaths, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from offcourse.files import keeping
from offcourse.files.battle import store
from offcourse.files.scenario_file import is_scenario
from offcourse.rules.model.errors import Refusal
from offcourse.ui.desk.control import Control
from offcourse.ui.kit import messages


class Housekeeping(Control):
    changed = Signal(str)  # what has been done, for the home page to say

    def rename(self, path: Path) -> None:
        from offcourse.ui.start.home.rename_dialog import RenameDialog

        RenameDialog(self.window, keeping.title_of(path), partial(self._rename, path)).open()

    def duplicate(self, path: Path) -> None:
        self.changed.emit(f"The duplicate is called {keeping.duplicate(path).stem}.")

    def show_in_folder(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path.parent)):
            messages.tell(self.window, f"No file manager could be opened. The file is {path}")

    def save_a_copy(self, path: Path) -> None:
        def save(target: Path) -> None:
            keeping.copy(path, target, to_send=True)
            self.changed.emit(f"A copy is saved as {target}")

        is_battle = store.is_battle(path)
        suggestion = messages.place_to_send(f"{path.stem}{path.suffix.lower() or '.txt'}")
        messages.choose_new_file(
            self.window,
            "Save a copy to send",
            suggestion,
            "Battle" if is_battle else "Scenario" if is_scenario(path) else "Fleet",
            save,
            not is_battle,
        )

    def take_off_the_list(self, path: Path) -> None:
        self.desk.settings.forget_fleet(path)
        self.changed.emit(f"{path.name} is off the list. The file itself is untouched.")

    def delete(self, path: Path) -> None:
        question = f"Move {path.name} to the bin? You can take it out again from there."
        messages.ask(self.window, question, {"Move to the bin": partial(self._delete, path)}, "Keep it")

    def _rename(self, path: Path, name: str) -> None:
        settings = self.desk.settings
        if store.is_battle(path):
            was_last = settings.recent[:1] == [path]
            self._put_down(path)
            renamed = keeping.rename_battle(path, name)
            if was_last or renamed.parent != settings.home:
                settings.remember(renamed)
        elif is_scenario(path):
            renamed = keeping.rename(path, name)
            settings.remember_scenario(renamed)
        else:
            renamed = keeping.rename_fleet(path, name)
            settings.remember_fleet(renamed)
        self.changed.emit(f"It is now called {renamed.stem}.")

    def _delete(self, path: Path) -> None:
        self._put_down(path)
        where = QStandardPaths.StandardLocation.GenericDataLocation
        # Linux keeps its bin there, and a new account has none.
        QDir().mkpath(QStandardPaths.writableLocation(where))
        if not QFile(str(path)).moveToTrash():
            raise Refusal(
                f"{path.name} could not be moved to the bin, so it is still there. Its drive may be read-only, "
                "or have no bin. Show in folder lets you delete it yourself."
            )
        if path.suffix.lower() == store.SUFFIX:
            QFile(str(store.backup_folder(path))).moveToTrash()
        self.changed.emit(f"{path.name} is in the bin.")

    def _put_down(self, path: Path) -> None:
        """Close the battle if this is its file."""
        if self.desk.has_open(path):
            if not self.desk.save():
                raise Refusal(
                    f"That battle is not saved: {self.desk.trouble}. Continue it, and save it first."
                )
            self.desk.close()
