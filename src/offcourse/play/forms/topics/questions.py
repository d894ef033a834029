"""The questions of a topic, with the answers so far."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from offcourse.play.forms.offers import Option
from offcourse.play.forms.preview import Unfinished
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.engine.action import Command
from offcourse.rules.model.ship import Ship

Answers = Mapping[str, tuple[int, ...]]  # by question. One that is missing has the suggested answer


class Question(Struct, frozen=True):
    key: str
    title: str
    kind: Literal["number", "one", "several"]
    answer: tuple[int, ...]
    options: list[Option] = []
    most: int = 0  # of a number, which starts from 0


class Plan(NamedTuple):
    command: Command
    told: str  # the rule or the odds


class Questions:
    """Each method asks one more, and gives its answer. An answer that is no longer on offer is passed over."""

    def __init__(self, viewpoint: Viewpoint, ship: Ship, answers: Answers) -> None:
        self.viewpoint, self.battle, self.ship, self._answers = viewpoint, viewpoint.battle, ship, answers
        self.asked: list[Question] = []

    def number(self, key: str, title: str, suggested: int, most: int) -> int:
        answer = max(0, min(next(iter(self._answers.get(key, ())), suggested), most))
        if most:
            self.asked.append(Question(key, title, "number", (answer,), most=most))
        return answer

    def one(self, key: str, title: str, options: Mapping[int, str], suggested: int | None = None) -> int:
        if not options:
            raise Unfinished(f"There is nothing to choose for “{title}”.")
        answer = next(each for each in (*self._answers.get(key, ()), suggested, *options) if each in options)
        assert answer is not None
        self.asked.append(Question(key, title, "one", (answer,), _listed(options)))
        return answer

    def several(
        self, key: str, title: str, options: Mapping[int, str], suggested: Sequence[int]
    ) -> tuple[int, ...]:
        answer = tuple(each for each in options if each in self._answers.get(key, suggested))
        self.asked.append(Question(key, title, "several", answer, _listed(options)))
        return answer

    def one_ship(self, key: str, title: str, ships: Iterable[Ship]) -> Ship:
        return self.battle.ship(self.one(key, title, titles_of(ships)))

    @property
    def enemies(self) -> list[Ship]:
        battle = self.battle
        return [each for each in battle.ships if each.on_table and battle.is_a_foe(each, self.ship.side)]

    def can_see(self, ship: Ship) -> bool:
        return ship.id not in self.viewpoint.hidden


def titles_of(ships: Iterable[Ship]) -> dict[int, str]:
    return {ship.id: ship.title for ship in sorted(ships, key=lambda ship: ship.number)}


def _listed(options: Mapping[int, str]) -> list[Option]:
    return [Option(*each) for each in options.items()]
