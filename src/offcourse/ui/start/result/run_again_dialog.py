"""Starting the same battle again, for other people."""

import re
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files import disk
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX
from offcourse.files.readers.values import clean
from offcourse.play.journal.story import opening_of
from offcourse.play.starting import with_players
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import nickname
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import form
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.plain_text import literal

_WHAT_HAPPENS = (
    "The new battle is as this one stood before its first order, move or hit. This one is kept as it is."
)


class RunAgainDialog(Dialog):
    started = Signal(object)  # its History

    def __init__(self, parent: QWidget, history: History, folder: Path) -> None:
        super().__init__(parent, "Reset for the next group", "Start again", (40, 0))
        self._opening, self._folder = opening_of(history), folder
        self.name = QLineEdit(re.sub(r" \(\d+\)$", "", history.path.stem), maxLength=disk.LONGEST_STEM)
        ships = sorted(self._opening.ships, key=lambda ship: ship.number)
        sides = {ship.player: ship.side for ship in ships if ship.player}
        self.players = {player: QLineEdit(placeholderText=player, maxLength=limits.NAME) for player in sides}
        rows = {
            literal(f"{n}. In place of {nickname(player, 20)}, of {nickname(sides[player], 20)}"): field
            for n, (player, field) in enumerate(self.players.items(), 1)
        }
        self.set_body(line_up(form({"Title": self.name, **rows}), None, down=True))
        self.say(_WHAT_HAPPENS, "quiet")
        next(iter(self.players.values()), self.name).setFocus()

    def accept(self) -> None:
        names = {player: clean(field.text()) or player for player, field in self.players.items()}
        try:
            path = disk.unused_path(self._folder, self.name.text(), SUFFIX)
            history = History.create(path, with_players(self._opening, names))
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        super().accept()
        self.started.emit(history)
