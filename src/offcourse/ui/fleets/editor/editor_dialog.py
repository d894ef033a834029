"""The editor for ships that are in a battle, or on their way to one. It never writes a fleet's file."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.editing.revision import revision
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.editor.panes import EditorPanes
from offcourse.ui.kit import messages
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up, named


class FleetEditor(Dialog):
    edited = Signal(object)  # the Fleet

    def __init__(
        self, parent: QWidget, settings: Settings, fleet: Fleet, go: str, rules: Rules | None = None
    ) -> None:
        super().__init__(parent, "Fleet editor", go, (95, 48))
        # Enter in a field must not close an editor full of work, so this dialog has no default button.
        self.buttons.addButton(self.go, QDialogButtonBox.ButtonRole.ApplyRole)
        self.go.setDefault(False)
        self.panes = EditorPanes(fleet, settings, rules)
        self.name = named("Side", QLineEdit(fleet.name, maxLength=limits.NAME))
        self.set_body(line_up(line_up(label("Side", bold=True), self.name, None), self.panes, down=True))
        self.add_button("Undo", self.panes.undo)
        for keys, slot in (
            ("Ctrl+Z", self.panes.undo),
            ("Ctrl+Y", self.panes.redo),
            ("Ctrl+Shift+Z", self.panes.redo),
        ):
            QShortcut(QKeySequence(keys), self).activated.connect(slot)
        self.panes.start_typing()

    def fleet(self) -> Fleet:
        self.panes.finish_typing()
        return Fleet(clean(self.name.text()) or "Fleet", self.panes.bench.fleet.ships)

    def select_ship(self, ship_id: int) -> None:
        self.panes.select_ship(ship_id)
        self.panes.start_typing()

    def accept(self) -> None:
        fleet = self.fleet()
        super().accept()
        self.edited.emit(fleet)

    def reject(self) -> None:
        if self.panes.bench.can_undo or self.name.isModified():
            messages.ask(
                self,
                "Your changes have not been applied.",
                {"Throw them away": super().reject},
                "Keep editing",
            )
        else:
            super().reject()


class SideEditor(FleetEditor):
    """For a side that is in a battle. It gives the command that makes the side match the draft."""

    def __init__(self, parent: QWidget, settings: Settings, rules: Rules, side: Fleet, draft: Fleet) -> None:
        super().__init__(parent, settings, draft, "Apply to the battle", rules)
        self._side = side
        self.say("Ships keep their damage. This changes the battle only, and no fleet file.")
        self.edited.connect(self._command)

    def _command(self, draft: Fleet) -> None:
        if command := revision(self._side, draft):
            self.commanded.emit(command)
