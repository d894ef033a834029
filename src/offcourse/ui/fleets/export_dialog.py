"""Saving a side, for the next game of a campaign or for a spreadsheet."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from offcourse.files import disk
from offcourse.files.fleets import fleet_file
from offcourse.files.fleets.importing import import_bytes
from offcourse.files.readers.delimited import csv_bytes
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.ui.kit import messages
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice, form

_FORMS = {
    "damaged": "Fleet file, with its damage",
    "repaired": "Fleet file, repaired",
    "csv": "Spreadsheet (CSV) of the designs",
}


class ExportDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle, folder: Path, side: str | None) -> None:
        super().__init__(parent, "Export a fleet", "Save…", (34, 0))
        self._battle, self._folder = battle, folder
        self.side = Choice(
            {each.name: each.name for each in battle.sides_in_play} | {None: "Every side"}, side
        )
        self.form = Choice(_FORMS)
        self.set_body(form({"&Side": self.side, "&As": self.form}))
        self.say("Wrecks are included, and can be unticked when the fleet is imported.")

    def accept(self) -> None:
        kind, suffix = (
            ("Spreadsheet", ".csv") if self.form.value == "csv" else ("Off Course fleet", fleet_file.SUFFIX)
        )
        suggestion = self._folder / f"{disk.file_stem(self._fleet().name)}{suffix}"
        messages.choose_new_file(self, "Export a fleet", suggestion, kind, self.save)

    def save(self, path: Path) -> None:
        if self.form.value == "csv":
            data = csv_bytes(self._fleet().ships)
            try:
                import_bytes(data, "As a spreadsheet, this fleet could not be read back")
            except Refusal as refusal:
                raise Refusal(f"{refusal} Save it as a fleet file.") from None
            disk.write_whole(path, data)
        else:
            fleet_file.save_fleet(path, self._fleet(), with_damage=self.form.value == "damaged")
        self.say(f"✓ Saved as {path}", "good")
        relabel(self.dismiss, "Close")

    def _fleet(self) -> Fleet:
        side = self.side.value
        ships = self._battle.ships_of(side) if side else self._battle.ships
        return Fleet(side or "All fleets", tuple(ship for ship in ships if not ship.dummy))
