"""What in a design will not play as its author probably expects. Each hint is empty if all is well."""

from offcourse.rules.model.design import Design
from offcourse.rules.model.equipment import FIRE_CONTROLS, KINDS, MAGAZINE_FOR, ORGANS


def about_points(design: Design) -> str:
    return "" if design.points else "She has no points, which the score goes by."


def about_crew(design: Design) -> str:
    if design.is_alive:
        return "" if design.mass else "Give her mass, which sets the price of her thrust."
    if design.crew:
        return "Each crew star is a repair party."
    return "" if design.mass else "With no mass she has one repair party. Give her mass, or set her crew."


def about_systems(design: Design) -> str:
    has_guns = any(system.sort.role == "gun" for system in design.systems)
    hints = ["With no fire control, her guns cannot fire."] * (
        has_guns and not design.indexes(*FIRE_CONTROLS)
    )
    hints += [
        f"With no magazine, her {KINDS[launcher].name.lower()} never runs out of shots."
        for launcher, magazine in MAGAZINE_FOR.items()
        if design.indexes(launcher) and not design.indexes(magazine)
    ]
    if design.indexes(*ORGANS) and not any(
        design.systems[place].rating for place in design.indexes("generator")
    ):
        hints.append("A Sa'Vasku ship has no power without generators, such as 4x Generator 5.")
    return " ".join(hints)
