"""Asking who has come, and starting a battle for them."""

import re
import textwrap
from collections import Counter
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files import disk
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX
from offcourse.play.editing.dealing import dealt_to, players_of
from offcourse.play.editing.forces import names_in
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted, nickname
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import form
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.plain_text import literal

_HOW = "Give each side's players, with commas between. Its ships are dealt to however many there are."
_IN_GREY = " A side that you leave empty keeps the players in grey."
_MOST_OF_THE_BRIEFING = 400


class PlayersDialog(Dialog):
    started = Signal(object)  # its History

    def __init__(self, parent: QWidget, opening: Battle, title: str, folder: Path) -> None:
        super().__init__(parent, "Who has come?", "Start the battle", (48, 0))
        self._opening, self._folder = opening, folder
        self.name = QLineEdit(re.sub(r" \(\d+\)$", "", title), maxLength=disk.LONGEST_STEM)
        self.players = {
            side.name: QLineEdit(placeholderText=", ".join(players_of(side.name, opening)))
            for side in opening.sides_in_play
        }
        real = Counter(ship.side for ship in opening.ships if not ship.dummy)
        how = _HOW + _IN_GREY * any(ship.player for ship in opening.ships)
        rows = {
            literal(f"{n}. {nickname(side, 24)}, with {counted(real[side], 'ship')}"): field
            for n, (side, field) in enumerate(self.players.items(), 1)
        }
        about = textwrap.shorten(opening.briefing, _MOST_OF_THE_BRIEFING, placeholder="…")
        words = [label(about, bold=True, wraps=True)] if about else []
        fields = form({**rows, "Title": self.name})
        self.set_body(line_up(*words, label(how, wraps=True), fields, None, down=True))
        next(iter(self.players.values()), self.name).setFocus()

    def accept(self) -> None:
        names = {side: names_in(field.text()) for side, field in self.players.items()}
        try:
            path = disk.unused_path(self._folder, self.name.text(), SUFFIX)
            history = History.create(path, dealt_to(names, self._opening))
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        super().accept()
        self.started.emit(history)
