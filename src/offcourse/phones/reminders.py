"""Reminding the referee to turn or remove a model, when a player does that to a ship that has no phone."""

from collections.abc import Callable

from offcourse.play.game import Game
from offcourse.rules.engine.actors import player_of


class Reminders:
    """With eight players, a card is soon replaced, so each of these waits until the referee has seen to it."""

    def __init__(self) -> None:
        self._words: dict[tuple[int, int], str] = {}  # by step and ship

    @property
    def waiting(self) -> list[str]:
        return list(self._words.values())

    def add_from_the_last_step(self, game: Game, is_live: Callable[[str], bool]) -> None:
        for line in game.report.lines if game.report else ():
            ship = game.battle.find(line.ship)
            if ship and line.style == "instruction" and not is_live(player_of(ship).player or ""):
                self._words[game.history.position, ship.id] = f"{ship.title}: {line.text}"

    def follow(self, game: Game) -> None:
        """They end with an undo, or with the turn."""
        steps = range(game.history.turn_began(), game.history.position + 1) if self._words else ()
        self._words = {key: words for key, words in self._words.items() if key[0] in steps}

    def finish_the_first(self) -> None:
        self._words = dict(list(self._words.items())[1:])
