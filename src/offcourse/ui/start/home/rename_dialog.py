"""Asking for a new name."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files import disk
from offcourse.rules.model.errors import Refusal
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import form


class RenameDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, rename: Callable[[str], object]) -> None:
        """If `rename` refuses, the dialog stays and says why."""
        super().__init__(parent, "Rename", "Rename", (32, 0))
        self._rename, self.name = rename, QLineEdit(name, maxLength=max(disk.LONGEST_STEM, len(name)))
        self.set_body(form({"&Name": self.name}))
        self.name.setFocus()
        self.name.selectAll()

    def accept(self) -> None:
        try:
            self._rename(self.name.text())
        except Refusal as refusal:
            self.say(str(refusal), "danger")
        else:
            super().accept()
