"""Whether the battle is on the disk: a word in the footer, and a banner for as long as it is not."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy

from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import ElidedButton, button, relabel
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.panel import Panel

SLOW_SAVE_MS = 200  # a quicker save is over before "Saving" could be read


class UnsavedBanner(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(edge="danger")
        self._desk = desk
        self.message = label(ink="danger", bold=True, wraps=True)
        self.retry, self.elsewhere = button("Try again"), button("Save elsewhere…", look="danger")
        layout = line_up(self.message, self.retry, self.elsewhere, margin=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        desk.changed.connect(self._refresh)
        desk.save_ended.connect(self._refresh)

    def _refresh(self) -> None:
        if trouble := self._desk.trouble:
            say(
                self.message,
                f"⚠ This battle is NOT saved: {trouble}. You can play on, but do not close Off Course.",
            )
        self.setVisible(bool(trouble))


class SavedMark(ElidedButton):
    def __init__(self, desk: Desk) -> None:
        super().__init__(look="link")
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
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
            relabel(self, "⚠ Not saved" if self._desk.trouble else "✓ Saved")

    def _say_saving(self) -> None:
        relabel(self, "Saving…")
