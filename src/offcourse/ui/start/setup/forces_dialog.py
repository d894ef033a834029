"""What setting up a battle shares with bringing in reinforcements."""

from collections.abc import Sequence

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from offcourse.play.editing.forces import Forces
from offcourse.play.messages.summaries import fleet_told
from offcourse.rules.model.battle import Battle, Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import nickname
from offcourse.rules.setup.arrivals import add_fleets
from offcourse.rules.setup.roster import AddFleets
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.picking.forces_form import ForcesForm
from offcourse.ui.kit import messages
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.layouts import line_up


class ForcesDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, go: str, picker: ForcesForm, width: int) -> None:
        super().__init__(parent, title, go, (width, 50))
        # Enter after a name must not start the battle, so this dialog has no default button.
        self.buttons.addButton(self.go, QDialogButtonBox.ButtonRole.ApplyRole)
        self.go.setDefault(False)
        self.picker, self.sources = picker, picker.sources
        picker.changed.connect(self.refresh)
        picker.refused.connect(self._refuse)
        self.setAcceptDrops(True)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.sources.paste)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self).activated.connect(self.go.click)

    @property
    def fleets(self) -> list[Fleet]:
        return self.picker.forces.fleets

    def refresh(self) -> None:
        raise NotImplementedError

    def sum_up(self, battle: Battle, if_empty: str) -> None:
        """Say what the forces come to, were they to join this battle."""
        warnings: list[str] = []
        try:
            add_fleets(battle, self.fleets, warnings.append)
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        totals = "     ".join(
            f"{nickname(fleet.name, 30)}: {fleet_told(fleet.ships)}." for fleet in self.fleets
        )
        more = [f"… and {len(warnings) - 2} more like these."] if len(warnings) > 2 else []
        lines = [totals or if_empty, *(f"⚠ {warning}" for warning in warnings[:2]), *more]
        self.say("\n".join(lines), "warning" if warnings else "text")

    def reject(self) -> None:
        if self.fleets:
            messages.ask(
                self,
                "Leave without these ships? Your saved fleets stay as they are.",
                {"Leave": super().reject},
                "Keep picking",
            )
        else:
            super().reject()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.sources.from_mime(event.mimeData())

    def _refuse(self, reason: str) -> None:
        self.say(reason, "danger")


class ReinforcementsDialog(ForcesDialog):
    def __init__(
        self, parent: QWidget, settings: Settings, battle: Battle, picked: Sequence[Fleet] = ()
    ) -> None:
        picker = ForcesForm(settings, battle.rules, Forces(battle, picked))
        super().__init__(parent, "Reinforcements", "Bring them in", picker, 72)
        self._battle = battle
        self.sources.rules = lambda: battle.rules
        self.set_body(line_up(self.picker))
        self.refresh()

    def refresh(self) -> None:
        self.go.setEnabled(bool(self.fleets))
        self.sum_up(
            self._battle,
            "Choose the tab of the side that they join. Then click ships on the left, or All for a whole fleet.",
        )

    def accept(self) -> None:
        self.picker.finish_typing()
        command = AddFleets(tuple(self.fleets))
        super().accept()
        self.commanded.emit(command)
