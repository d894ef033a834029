"""Whether the battle is on the disk: a word in the footer, and a banner for as long as it is not."""

from PySide6.QtCore import QTimer

from offcourse.ui.desk import Desk
from offcourse.ui.widgets import Button, Panel, Text, line_up

SLOW_SAVE_MS = 200  # a quicker save is over before "Saving" could be read


class UnsavedBanner(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(edge="danger")
        self._desk = desk
        self.message = Text(colour="danger", bold=True, wraps=True)
        self.retry, self.elsewhere = Button("Try again"), Button("Save elsewhere…", look="danger")
        layout = line_up(self.message, self.retry, self.elsewhere, margin=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        desk.changed.connect(self._refresh)
        desk.save_ended.connect(self._refresh)

    def _refresh(self) -> None:
        if trouble := self._desk.trouble:
            self.message.say(
                f"⚠ This battle is NOT saved: {trouble}. You can play on, but do not close Off Course."
            )
        self.setVisible(bool(trouble))


class SavedMark(Button):
    def __init__(self, desk: Desk) -> None:
        super().__init__("", look="link")
        self._desk = desk
        self._slow = QTimer(self)
        self._slow.setSingleShot(True)
        self._slow.timeout.connect(self._say_saving)
        desk.changed.connect(self._refresh)
        desk.save_ended.connect(self._refresh)

    def _refresh(self) -> None:
        if self._desk.saving:
            self._slow.start(SLOW_SAVE_MS)
        else:
            self._slow.stop()
            self.relabel("⚠ Not saved" if self._desk.trouble else "✓ Saved")

    def _say_saving(self) -> None:
        self.relabel("Saving…")
