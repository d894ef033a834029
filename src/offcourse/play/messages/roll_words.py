"""How a roll is put to the table."""

from offcourse.rules.engine.dice import Purpose, Roll, Throw, failing_faces
from offcourse.rules.model.words import counted

_PURPOSES: dict[str, str] = {
    Purpose.SYSTEMS: "the threshold check",
    Purpose.COURSE: "Knocked Off Course",
    Purpose.FACING: "the facing",
    Purpose.DIRECTION: "which way she turns",
    Purpose.ARROW: "which way the course arrow turns",
    Purpose.TUMBLE: "the tumble",
    Purpose.BRIDGE: "the bridge hit",
    Purpose.ARMOUR: "regenerative armour",
}


def question(roll: Roll) -> str:
    if roll.purpose == Purpose.INITIATIVE:
        return "Initiative: roll a die for each side"
    dice = "a d12" if roll.sides == 12 else counted(roll.count, "die", "dice")
    failing = "lost" if roll.purpose == Purpose.SYSTEMS else "fails"
    target = f", {failing} on {failing_faces(roll.targets[0], roll.low)}" if roll.targets else ""
    return f"{roll.roller}: roll {dice} for {_PURPOSES.get(roll.purpose, roll.purpose)}{target}"


def how_to_answer(roll: Roll) -> str:
    hint = f"({roll.hint}.) " if roll.hint else ""
    if roll.count == 1:
        return f"{hint}Type the face."
    return f"{hint}Type the faces in order" + (", or click only those that failed." if roll.targets else ".")


def unfinished(throw: Throw) -> str:
    """For an Enter in the middle of a roll, which may be the end of a hit typed in the wrong place."""
    return (
        f"Those were taken as dice, with {throw.missing} to come. If you meant a hit, take them back with "
        "Backspace and press Esc."
    )


def die_label(roll: Roll, die: int) -> str:
    """A die whose target differs from the rest says so."""
    if roll.targets and roll.targets[die] != roll.targets[0]:
        return f"{roll.labels[die]}: {failing_faces(roll.targets[die], roll.low)}"
    return roll.labels[die]
