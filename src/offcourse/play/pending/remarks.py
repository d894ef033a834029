"""What somebody must be told that is in no step, such as that their dice no longer count."""

from msgspec import Struct

from offcourse.files.battle.history import History
from offcourse.rules.engine.actors import Actor

_NOTE = "remarks"
_MOST = 5  # for each player


class Remark(Struct, frozen=True):
    number: int  # among that player's
    turn: int
    headline: str
    lines: tuple[str, ...]


class Remarks:
    """A player's are saved, since their phone may be asleep. The referee is at the laptop, and is told at once."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._kept = history.note(_NOTE, dict[str, list[Remark]]) or {}
        self._for_the_referee: list[str] = []

    def tell(self, actor: Actor, headline: str, *lines: str) -> None:
        if actor.player is None:
            self._for_the_referee.append(" ".join([f"{headline}.", *lines]))
            return
        earlier = self._kept.get(actor.player, [])
        remark = Remark(earlier[-1].number + 1 if earlier else 1, self._history.battle.turn, headline, lines)
        self._kept[actor.player] = [*earlier, remark][-_MOST:]
        self._history.keep_note(_NOTE, self._kept)

    def to(self, player: str) -> list[Remark]:
        """From this turn and the one before."""
        return [each for each in self._kept.get(player, []) if each.turn >= self._history.battle.turn - 1]

    def take_the_referee_s(self) -> list[str]:
        said, self._for_the_referee = self._for_the_referee, []
        return said
