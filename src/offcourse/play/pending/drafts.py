"""Orders that players are still writing on their phones. They are saved with the battle, and move no ship."""

from msgspec import Struct

from offcourse.files.battle.history import History
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.ship import Ship

_NOTE = "drafts"


class _Draft(Struct):
    turn: int
    player: str | None
    text: str


class Drafts:
    def __init__(self, history: History) -> None:
        self._history = history
        self._kept = history.note(_NOTE, dict[int, _Draft]) or {}

    def of(self, ship: Ship) -> str:
        """Empty unless her present player has written one in this turn."""
        draft = self._kept.get(ship.id)
        is_current = draft and (draft.turn, draft.player) == (
            self._history.battle.turn,
            player_of(ship).player,
        )
        return draft.text if draft and is_current else ""

    def write(self, ship: Ship, text: str) -> None:
        """An empty text throws it away."""
        if text != self.of(ship):
            self._kept[ship.id] = _Draft(self._history.battle.turn, player_of(ship).player, text)
            self._history.keep_note(_NOTE, self._kept)
