"""Ways of getting fleets, where a previewed text can be taken on into the editor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from offcourse.files.fleets.importing import Imported, PlainText
from offcourse.rules.model.battle import Fleet
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.importing.sources import FleetSources


class EditableSources(FleetSources):
    def __init__(self, window: QWidget, settings: Settings, then: Callable[[Imported], object]) -> None:
        super().__init__(window, settings, then)
        self.edit = self._open_the_editor

    def _open_the_editor(self, fleet: Fleet, text: str) -> None:
        """Cancel leads back to the text."""
        from offcourse.ui.fleets.editor.editor_dialog import FleetEditor

        editor = FleetEditor(self._window, self._settings, fleet, "Take them", self.rules())
        editor.edited.connect(self._take)
        editor.rejected.connect(
            partial(self._preview_text, PlainText(fleet.name, text, []), self.open_side())
        )
        editor.open()
