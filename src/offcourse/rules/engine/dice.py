"""Dice as the rules see them: a list of answers, whoever rolled them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, Self

from offcourse.rules.engine.purposes import NAMED_BY_ITS_ROLL, PURPOSE_WORDS, Purpose
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

# A face, or only the outcome: of a roll against a target, or of one that scores.
Answer = int | Literal["failed", "held", "hit", "missed"]
_STANDS_FOR = {"hit": 6, "missed": 1}

CANNOT_FAIL = 7  # as a target


class Subject(NamedTuple):
    """Whose die it is. With its roll's purpose, this is how a correction knows the same die again."""

    ship: int | None
    system: int | None = None
    detail: str = ""


class Roll(NamedTuple):
    """A handful of dice that a rule asks for."""

    purpose: Purpose
    roller: str  # the ship or side that it concerns
    count: int = 1  # type: ignore[assignment]  # hides tuple.count, which nothing needs
    sides: int = 6
    labels: tuple[str, ...] = ()  # what each die is for
    targets: tuple[int, ...] = ()  # each die fails on this or more
    low: bool = False  # the targets are mirrored: a 6 becomes a 1
    hint: str = ""
    ship: int | None = None  # the id of `roller`, when that is one ship
    subjects: tuple[Subject, ...] = ()  # of each die, where `ship` does not say enough
    scores_on: int = 0  # a lower face does nothing, so the table need not say what it was
    weapon: str = ""  # whose dice they are, where the purpose does not say
    then: str = ""  # the one die that each hit rolls next, which is all that the table needs to give
    attack: str = ""  # which of several attacks that are rolled together it belongs to

    @classmethod
    def by(cls, ship: Ship, purpose: Purpose, count: int = 1, **details: Any) -> Self:
        return cls(purpose, ship.title, count, ship=ship.id, **details)

    @property
    def name(self) -> str:
        """What it is for, in words."""
        return self.weapon if self.purpose in NAMED_BY_ITS_ROLL else PURPOSE_WORDS[self.purpose]

    def subject(self, die: int) -> Subject:
        return self.subjects[die] if self.subjects else Subject(self.ship)

    def about(self, subject: Subject) -> Self:
        return self._replace(subjects=(subject,) * self.count)

    def only(self, dice: Sequence[int]) -> Self:
        """A roll of some of these dice."""
        return self._replace(
            count=len(dice),
            labels=tuple(self.labels[die] for die in dice if self.labels),
            targets=tuple(self.targets[die] for die in dice if self.targets),
            subjects=tuple(map(self.subject, dice)),
        )

    def takes(self, outcome: str) -> bool:
        """Whether this outcome may stand in for a face."""
        return bool({"missed": self.scores_on, "hit": self.then}.get(outcome, self.targets))

    def fails(self, die: int, answer: Answer) -> bool:
        if isinstance(answer, str):
            return answer == "failed"
        return bool(self.targets) and (7 - answer if self.low else answer) >= self.targets[die]


class Throw(NamedTuple):
    """A roll, and as many of its dice as are known."""

    roll: Roll
    answers: tuple[Answer, ...]

    @property
    def missing(self) -> int:
        return self.roll.count - len(self.answers)

    @property
    def scoring(self) -> int:
        """How many of its dice."""
        return sum((_STANDS_FOR.get(str(each)) or int(each)) >= self.roll.scores_on for each in self.answers)

    @property
    def next_is_moot(self) -> bool:
        """Whether the next die cannot fail, so that there is no need to make the table roll it."""
        return self.roll.targets[len(self.answers) :][:1] >= (CANNOT_FAIL,)


# Gives the faces that a throw still lacks.
Roller = Callable[[Throw], Sequence[Answer]]


class OutOfAnswers(Exception):
    def __init__(self, throw: Throw) -> None:
        self.throw = throw


class Dice:
    """Hands out recorded answers in order, and then the roller's. With no roller, it stops the rule."""

    def __init__(self, answers: Sequence[Answer], roller: Roller | None = None) -> None:
        self._answers, self._roller = tuple(answers), roller
        self._taken, self._attack = 0, ""
        self.throws: list[Throw] = []

    @property
    def left_over(self) -> int:
        return len(self._answers) - self._taken

    @contextmanager
    def of_attack(self, attack: str) -> Iterator[None]:
        """Mark what is rolled meanwhile, so that a correction to one attack leaves the others their dice."""
        self._attack = attack
        yield
        self._attack = ""

    def faces(self, roll: Roll) -> list[int]:
        return [_STANDS_FOR.get(str(answer)) or int(answer) for answer in self.take(roll)]

    def face(self, roll: Roll) -> int:
        return self.faces(roll)[0]

    def failures(self, roll: Roll) -> list[bool]:
        return [roll.fails(die, answer) for die, answer in enumerate(self.take(roll))]

    def take(self, roll: Roll) -> tuple[Answer, ...]:
        roll = roll._replace(attack=self._attack) if self._attack else roll
        if self._roller and self.left_over < roll.count:
            self._answers += tuple(self._roller(Throw(roll, self._answers[self._taken :])))
        answers = self._answers[self._taken : self._taken + roll.count]
        for die, answer in enumerate(answers):
            if isinstance(answer, int):
                if not 1 <= answer <= roll.sides:
                    raise Refusal(f"A d{roll.sides} cannot show {answer} ({roll.roller}: {roll.name}).")
            elif not roll.takes(answer):
                raise Refusal(f"This roll needs the faces of its dice ({roll.roller}: {roll.name}).")
            elif answer == "failed" and roll.targets[die] > roll.sides:
                raise Refusal(f"{roll.labels[die]} cannot fail at this check.")
        if len(answers) < roll.count:
            raise OutOfAnswers(Throw(roll, answers))
        self._taken += roll.count
        if answers:
            self.throws.append(Throw(roll, answers))
        return answers


def failing_faces(target: int, low: bool) -> str:
    """A target as players say it: `6`, `4+`, or in the low editions `1`, `1-3`."""
    if target <= 1:
        return "any roll"
    if target > 6:
        return "no roll"
    if low:
        return "1" if target == 6 else f"1-{7 - target}"
    return "6" if target == 6 else f"{target}+"


def chance_to_fail(target: int) -> float:
    return min(6, max(0, 7 - target)) / 6
