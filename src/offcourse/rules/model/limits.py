"""The most that Off Course accepts. Each is far above real play."""

from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

SHIPS = 2_000
HULL = 2_000
ROWS = 12
LAYERS = 12
ARMOUR = 2_000  # boxes in a layer
SYSTEMS = 500
ALL_SYSTEMS = 150_000  # in a battle or a file
GROUPS = 200
GROUP_SIZE = 99
RATING = 9_999  # shots in a magazine, or the size of a hold
WEAPON_CLASS = 99
MASS = 20_000
CREW = 1_000
THRUST = 99
POWER = 999  # of a Sa'Vasku ship
VELOCITY = 9_999
NUMBER = 9_999
POINTS = 9_999_999
DAMAGE = 99_999
RANGE = 999
RANGE_BAND, BANDS, DICE_IN_A_BAND, DAMAGE_BONUS = 99, 8, 24, 12  # a house weapon's
TURNS = 999
OBJECTIVES = REMINDERS = 200
COUNTERS, COUNTER_NAME = 20, 40  # on one ship or side
BRIEFING = 5_000  # characters
NAME = 500
NOTES = 50_000
TEXT = 1_000_000  # characters of ships in words


def within(value: int, what: str, least: int, most: int) -> int:
    if not least <= value <= most:
        shown = value if abs(value) < 10**12 else "a number of that size"
        raise Refusal(f"{what} must be from {least:,} to {most:,}, not {shown}.")
    return value


def ships_in_file(ships: int) -> None:
    if ships > SHIPS:
        raise Refusal(f"It has more than the limit of {SHIPS:,} ships.")


def systems_in(what: str, systems: int) -> None:
    if systems > ALL_SYSTEMS:
        raise Refusal(f"{what} {systems:,} systems, which is more than the limit of {ALL_SYSTEMS:,}.")


def whole(text: str, what: str, least: int, most: int) -> int:
    """A whole number as typed."""
    if not text.removeprefix("-").isdecimal() or len(text) > 15:
        raise Refusal(f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(text)}.")
    return within(int(text), what, least, most)


def short(text: str, what: str, most: int = NAME) -> str:
    if len(text) > most:
        raise Refusal(f"{what} is longer than the limit of {most:,} characters.")
    return text
