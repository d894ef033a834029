"""A gun's dice, in words."""

from offcourse.rules.combat.weapons import BeamDice, Graser, KGun, Needle, Penetrators, Shot, Torpedo
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.words import counted


def shot_told(shot: Shot | None) -> str:
    match shot:
        case BeamDice(dice, screen):
            return counted(dice, "die", "dice") + (f" against screen {screen}" if screen else "")
        case Graser(dice, _, heavy):
            return f"{counted(dice, 'die', 'dice')}, then a {'d6' if heavy else 'd3'} for each hit"
        case Torpedo(needs):
            return f"hits on {failing_faces(needs, low=False)}, for a d6"
        case KGun(needs, damage):
            return f"hits on {failing_faces(needs, low=False)}, for {damage} or {2 * damage}"
        case Needle():
            return "1 die, and a 6 destroys a system"
        case Penetrators(damage):
            return f"1 die, {damage} for each hit"
    return "no dice here, so roll it at the table"
