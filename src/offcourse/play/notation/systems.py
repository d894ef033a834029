"""The entries about one system of a ship, such as `3 lose pds`, `3 use salvo` and `3 set system 4 spent`."""

import re
from collections.abc import Callable
from functools import partial
from typing import get_args

from offcourse.files.readers.values import plain, whole_number
from offcourse.play.notation.lookup import find_system, known_ship, nth_system_text, ships_text, system_text
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.special_effects import SpendEmp
from offcourse.rules.damage.repairs import broken
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together, together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Fitting, Ship, State
from offcourse.rules.model.words import listed, quoted
from offcourse.rules.setup.by_hand import SetShots, SetSystem
from offcourse.rules.setup.weapon_settings import SetWeapon, is_adjustable

_STATES: dict[str, State] = {each: each for each in get_args(State)}
_WRECKED = "beyond repair"


def read(battle: Battle, ship: Ship, words: list[str]) -> Command | None:
    def place_of(name: str, suits: Callable[[Fitting], bool]) -> int:
        return find_system(ship, name, battle.rules, suits).place

    rest = " ".join(words[1:])
    match [word.casefold() for word in words]:
        case ["lose", _, *_]:
            place = place_of(rest, is_live)
            return SetSystem(ship.id, place, ship.state_after_failure(place))
        case ["restore", _, *_]:
            return SetSystem(ship.id, place_of(rest, _is_crossed_off), "working")
        case ["use", _, *_]:
            return UseSystem(ship.id, place_of(rest, partial(_is_unused, ship)))
        case ["emp", _, *_]:
            return SpendEmp(ship.id, tuple(place_of(name, is_live) for name in rest.split(",")))
        case ["set", "system", *told]:
            if len(told) < 2:
                raise Refusal(
                    f"Give its place on her sheet, and how it is, as in {ship.number} set system 4 spent."
                )
            return _setting(ship, place_of(f"system {told[0]}", is_live), plain(" ".join(told[1:])))
    return None


def write(command: Command, battle: Battle) -> str | None:
    if isinstance(command, Together):
        return _restoring_all(command, battle)
    if not isinstance(command, SetSystem | SetShots | SetWeapon | UseSystem | SpendEmp):
        return None
    ship, rules = known_ship(battle, command.ship), battle.rules

    def named(verb: str, suits: Callable[[Fitting], bool], *places: int) -> str:
        return f"{ship.number} {verb} {', '.join(system_text(ship, place, rules, suits) for place in places)}"

    def set_to(place: int, value: str) -> str:
        return f"{ship.number} set {nth_system_text(ship, place, rules)} {value}"

    match command:
        case SetSystem(_, place, "lost", True):
            return set_to(place, _WRECKED)
        case SetSystem(_, place, "working", False):
            return named("restore", _is_crossed_off, place)
        case SetSystem(_, place, state, False):
            return (
                named("lose", is_live, place)
                if state == ship.state_after_failure(place)
                else set_to(place, state)
            )
        case SetShots(_, place, left):
            return set_to(place, f"{left} left")
        case SetWeapon(_, _, setting, int(place)):
            return set_to(place, setting)
        case UseSystem(_, place):
            return named("use", partial(_is_unused, ship), place)
        case SpendEmp(_, places):
            return named("emp", is_live, *places)
    return None


def restore_all(ships: list[Ship]) -> Command:
    if not (restoring := _restorations(ships)):
        raise Refusal(f"{listed(ship.title for ship in ships[:5])}: there is no system that can be restored.")
    return together(restoring)


def is_live(fitting: Fitting) -> bool:
    return fitting.live


def _is_crossed_off(fitting: Fitting) -> bool:
    return fitting.state != "working"


def _is_unused(ship: Ship, fitting: Fitting) -> bool:
    return fitting.live and fitting.place not in ship.turn.used


def _setting(ship: Ship, place: int, value: str) -> Command:
    system = ship.fitting(place).system
    if value in _STATES:
        return SetSystem(ship.id, place, _STATES[value])
    if value == _WRECKED:
        return SetSystem(ship.id, place, "lost", wrecked=True)
    if shots := re.fullmatch("(.+) left", value):
        return SetShots(ship.id, place, whole_number(shots[1], "Shots left", 0, limits.RATING))
    if is_adjustable(system):
        return SetWeapon(ship.id, system.kind, value, place)
    raise Refusal(
        f"A system is {listed([*_STATES, _WRECKED], 'or')}, not {quoted(value)}. Shots are written 2 left."
    )


def _restorations(ships: list[Ship]) -> tuple[SetSystem, ...]:
    afloat = (ship for ship in ships if not ship.destroyed)
    return tuple(SetSystem(ship.id, each.place, "working") for ship in afloat for each in broken(ship))


def _restoring_all(command: Together, battle: Battle) -> str | None:
    ids = dict.fromkeys(each.ship for each in command.commands if isinstance(each, SetSystem))
    if ids and command.commands == _restorations([known_ship(battle, each) for each in ids]):
        return f"{ships_text(battle, ids)} restore all"
    return None
