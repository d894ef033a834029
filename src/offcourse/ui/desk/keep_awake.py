"""Holding off sleep and the screen saver while other people are looking at the battle."""

from collections.abc import Hashable
from contextlib import ExitStack

from PySide6.QtCore import QObject, Signal

CANNOT = "Off Course cannot keep this laptop awake. Turn off sleep in its settings while you play."


class KeepAwake(QObject):
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._needed_by: set[Hashable] = set()
        self._holding = ExitStack()

    def need(self, who: Hashable, needed: bool) -> None:
        was_held = bool(self._needed_by)
        (self._needed_by.add if needed else self._needed_by.discard)(who)
        if not self._needed_by:
            self._holding.close()
        elif not was_held:
            from wakepy import keep

            self._holding.enter_context(keep.presenting(on_fail=lambda _: self.failed.emit(CANNOT)))
