"""What each part of an order does, for the keys of the pad and the printed reference."""

from offcourse.rules.model.editions import Rules
from offcourse.rules.model.words import counted
from offcourse.rules.moving.orders import Manoeuvre

EXTRAS = {
    "roll": "She rolls on to her back for 1 thrust, which swaps her port and starboard arcs.",
    "emergency": "She may use half her thrust again, but a die is rolled, and the drive may be damaged.",
    "ftl": "She warms up her FTL drive, with no thrust and no fire, and leaves the battle in the next turn.",
}
_SIDES = {"P": "port (her left)", "S": "starboard (her right)"}


def turn_told(points: int, is_the_second: bool = False) -> str:
    """`points` are to starboard."""
    if not points:
        return "She makes no second turn." if is_the_second else "She keeps her course."
    turn = f"turns {counted(abs(points), 'clock point')} to {_SIDES['PS'[points > 0]]}"
    return f"{'Half way, she' if is_the_second else 'She'} {turn}, for {abs(points)} thrust."


def change_told(change: int) -> str:
    if not change:
        return "Her velocity, which is how many MU she moves, stays the same."
    return f"She moves {abs(change)} MU {'more' if change > 0 else 'less'} in each turn, for {abs(change)} thrust."


def manoeuvre_told(manoeuvre: Manoeuvre, rules: Rules) -> str:
    """In vector movement."""
    code, amount = manoeuvre
    if code == "MD":
        return f"Her main drive pushes her {amount} MU the way that she faces, for {amount} thrust."
    cost = "of her thrusters" if rules.thrusters == "fb1" else "thrust"
    if code.startswith("T"):
        return f"She rotates {counted(amount, 'clock point')} to {_SIDES[code[1]]} on the spot, for 1 {cost}."
    way = f"to {_SIDES[code[1]]}" if code[1] in _SIDES else "backwards"
    return f"Her thrusters push her {amount} MU {way}, for {amount} {cost}."
