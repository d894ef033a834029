"""Where dice come from when the table is not typing them in."""

import random
import re
from collections.abc import Collection

from offcourse.rules.engine.dice import Answer, Roller, Throw
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted, quoted

DICE_NOTE = "real dice"  # kept with a battle: whether the table rolls its own


def program_dice(seed: int | None = None) -> Roller:
    generator = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda throw: [generator.randint(1, throw.roll.sides) for _ in range(throw.missing)]


def keeping_failures(ticked: Throw, failed: Collection[int], roller: Roller) -> Roller:
    """Rolls every die but those of one throw that the table has already seen fail."""

    def roll(throw: Throw) -> list[Answer]:
        faces = enumerate(roller(throw), len(throw.answers))
        return ["failed" if throw is ticked and die in failed else face for die, face in faces]

    return roll


class ListedDice:
    """Faces given in advance, to be taken in the order asked."""

    def __init__(self, text: str) -> None:
        words = re.findall(r"[^\s,;]+", text)
        for word in words:
            if not re.fullmatch("[0-9]{1,2}", word):
                raise Refusal(
                    f"{quoted(word)} is not the face of a die. Give faces with spaces between: 6 2 5."
                )
        self._faces = [int(word) for word in words]

    def __call__(self, throw: Throw) -> list[int]:
        if len(self._faces) < throw.missing:
            roll = throw.roll
            raise Refusal(
                f"Too few dice: {roll.roller} needs {counted(throw.missing, 'die', 'dice')} for {roll.name}, "
                f"with {len(self._faces)} left."
            )
        faces, self._faces = self._faces[: throw.missing], self._faces[throw.missing :]
        return faces

    def finish(self) -> None:
        if self._faces:
            raise Refusal(f"Too many dice: {counted(len(self._faces), 'face was', 'faces were')} not needed.")
