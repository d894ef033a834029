"""The fire form: which guns bear on a target, what they would do, and the volley."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from offcourse.play.forms.flight_words import group_told
from offcourse.play.forms.offers import Option, Target
from offcourse.play.forms.preview import Preview, Unfinished, preview
from offcourse.play.judging import check_fair
from offcourse.play.messages.shot_words import shot_told
from offcourse.play.output.disclosure import Viewpoint
from offcourse.play.output.glossary import what_it_does
from offcourse.play.output.symbols import Symbol, symbol_in_play
from offcourse.rules.combat.bearing_guns import Gun, fires_unasked, guns_against, with_their_power
from offcourse.rules.combat.dice_at_range import CLOSE
from offcourse.rules.combat.effort import QUICK_WORK, Effort
from offcourse.rules.combat.fire import NO_COVER, Fire, has_her_bows_open
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.combat.flight.guns_at_groups import OPEN_SPACE, GunsAtGroup, dice_to_hit, rolls_as_usual
from offcourse.rules.combat.shots.aimed import Needle
from offcourse.rules.combat.unapplied import area_screens_near
from offcourse.rules.damage.armour import Hit
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Group
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted
from offcourse.rules.savasku.weapons import PRICES, attack_for_stingers
from offcourse.rules.turn import phases

Foresee = Callable[[Battle, Command], Preview]
_AT_FIGHTERS = "Each gun rolls one die, and a 6 kills a fighter."
_AS_USUAL = (
    "Spinal weapons, and guns at gunboats before the Fire phase, roll their usual dice. Each hit kills."
)


class FireChoices(Struct, frozen=True):
    ship: int
    target: int | Flyer | None = None
    range: Annotated[float, Meta(ge=0)] | None = None
    arc: str = ""
    toggled: tuple[int, ...] = ()  # guns that are held back, or that are wanted and do not fire unasked
    needle_at: int | None = None
    cover: int | None = None
    typed: tuple[Hit, ...] = ()
    from_ahead: bool = False
    power: Annotated[int, Meta(ge=0, le=limits.POWER)] | None = (
        None  # for her stingers; None for all that she has
    )
    leech: bool = False


class GunChoice(Struct, frozen=True):
    place: int
    name: str
    arcs: str  # as they bear on the model, which may be rolled
    told: str  # what it rolls, or why it cannot fire
    dice: str  # what it rolls, in brief
    symbol: Symbol
    able: bool
    chosen: bool
    about: str


class FireForm(Struct, frozen=True):
    preview: Preview
    command: Fire | GunsAtGroup | None = None
    guns: list[GunChoice] = []
    needle_aims: list[Option] = []
    covers: list[Option] = []  # the friends whose area screens the target may be under
    covers_are_guesses: bool = False  # their sheets are hidden, so they may have none
    takes_damage: bool = False  # for guns that have no dice here
    asks_if_ahead: bool = False  # the target's forward screens are down
    may_split: bool = False  # she has a fire control for another target
    powers: list[Option] = []  # what her stingers can be given, the most first
    asks_which_pod: bool = False


def last_range(ship: Ship, target: int | Flyer | None) -> float | None:
    """That was given this turn for a volley between the two, whichever of them fired."""
    return next((distance for other, distance in ship.turn.ranges if other == target), None)


def next_to_fire(battle: Battle, wanted: Ship | None) -> Ship | None:
    """`wanted`, if she may fire now. Otherwise the first that may, of the side whose go it is."""
    side = phases.side_to_fire(battle)
    waiting = [each for each in phases.yet_to_fire(battle) if side in (None, each.side)]
    first = min(waiting, key=lambda each: (not each.turn.splitting, each.number), default=wanted)
    return wanted if wanted in waiting else first


def likely_target(battle: Battle, ship: Ship | None, wanted: Ship | None) -> Ship | None:
    """`wanted`, if she is an enemy. Otherwise the first that has not been fired at."""
    enemies = [each for each in battle.ships if ship and battle.is_a_foe(each, ship.side) and each.on_table]
    first = min(enemies, key=lambda each: bool(ship and each.id in ship.turn.targets), default=None)
    return wanted if wanted in enemies else first


def targets_from(viewpoint: Viewpoint) -> list[Target]:
    """The referee may fire at any ship that has come, and a player at an enemy on the table. Groups come last."""
    ships = sorted(viewpoint.battle.ships, key=lambda ship: ship.number)
    own_sides = {ship.side for ship in ships if viewpoint.actor.owns(ship)}
    if not viewpoint.is_the_referee_s:
        ships = [
            ship
            for ship in ships
            if not viewpoint.actor.owns(ship)
            and any(viewpoint.battle.is_a_foe(ship, side) for side in own_sides)
        ]
    there = (
        ship
        for ship in ships
        if ship.on_table or (viewpoint.is_the_referee_s and not (ship.destroyed or ship.in_reserve))
    )
    return [Target(ship.id, ship.title, ship.number) for ship in there] + [
        Target(Flyer(ship.id, "group", n), group_told(ship, n))
        for ship in ships
        for n, flight in enumerate(ship.flights)
        if flight.strength and flight.berth is None
    ]


def choices_that_gave(fire: Fire, battle: Battle) -> FireChoices:
    usual = FireChoices(
        fire.attacker,
        fire.target,
        fire.range,
        fire.arc,
        (),
        fire.needle_at,
        fire.cover,
        (),
        bool(fire.from_ahead),
        fire.power,
        fire.leech,
    )
    guns = fire_form(Viewpoint(battle), usual, lambda *_: Preview("")).guns if fire.guns is not None else ()
    return replace(
        usual,
        toggled=tuple(
            gun.place for gun in guns if gun.able and gun.chosen != (gun.place in (fire.guns or ()))
        ),
    )


def fire_form(viewpoint: Viewpoint, choices: FireChoices, foresee: Foresee | None = None) -> FireForm:
    """`foresee` can work out odds that take longer than a frame."""
    battle, ship = viewpoint.battle, viewpoint.own_ship(choices.ship)
    at_a_group = isinstance(choices.target, Flyer)
    target = OPEN_SPACE if isinstance(choices.target, Flyer) else battle.find(choices.target)
    if not target:
        return FireForm(Preview.of(Unfinished("Choose the target.")))
    covers, are_guesses = ([], False) if at_a_group else _covers(target, choices, viewpoint)
    cover = next(
        (each.value for each in covers if each.value == choices.cover), covers[0].value if covers else None
    )
    guns = _guns(ship, target, choices, battle.find(cover), battle, spare=not at_a_group)
    able = [gun for gun in guns if not gun.why_not]
    firing = [gun for gun in able if fires_unasked(ship, gun) != (gun.place in choices.toggled)]
    powers = [] if at_a_group or choices.range is None else _powers(ship, firing)
    power = next((each.value for each in powers if each.value == choices.power), None)
    as_fired = {gun.place: gun for gun in (with_their_power(ship, firing, power) if powers else firing)}
    form = partial(
        FireForm,
        powers=powers,
        asks_which_pod=not at_a_group and any(gun.system.kind == "pod" for gun in firing),
        guns=[
            _gun_choice(ship, as_fired.get(gun.place, gun), gun in firing, choices, battle) for gun in guns
        ],
        needle_aims=_needle_aims(target, battle) if _has_a_needle(able) else [],
        covers=covers,
        asks_if_ahead=has_her_bows_open(target, battle.rules),
        may_split=ship.targets_allowed > len({*ship.turn.targets, target.id}),
        covers_are_guesses=are_guesses,
        takes_damage=viewpoint.is_the_referee_s and not at_a_group and any(gun.shot is None for gun in able),
    )
    try:
        if choices.range is None or not choices.arc:
            raise Unfinished("Give the range that was measured." if choices.arc else "Choose the arc.")
        if not viewpoint.is_the_referee_s and not firing:
            raise Refusal("Tap a gun to fire it." if able else "No gun bears and reaches.")
        if able and not firing:
            raise Unfinished("Tick at least one gun.")
        command = _volley(replace(choices, cover=cover, power=power), target, choices.range, firing, battle)
        check_fair(command, viewpoint)
        foreseen = foresee(battle, command) if foresee else preview(battle, command, Effort(QUICK_WORK))
    except Refusal as refusal:
        return form(Preview.of(refusal))
    return form(_for_the_viewer(foreseen, command, ship, viewpoint), command)


def _guns(
    ship: Ship, target: Ship, choices: FireChoices, cover: Ship | None, battle: Battle, spare: bool
) -> list[Gun]:
    """Her guns, and then anything else that could fire as one."""
    distance = min(choices.range or 0, limits.RANGE)
    guns = guns_against(
        ship,
        target,
        distance,
        choices.arc,
        battle.rules,
        cover,
        spare and choices.range is not None,
        choices.from_ahead,
        choices.leech,
    )
    listed = (gun for gun in guns if gun.system.sort.role == "gun" or not gun.why_not)
    return sorted(listed, key=lambda gun: gun.system.sort.role != "gun")


def _gun_choice(ship: Ship, gun: Gun, chosen: bool, choices: FireChoices, battle: Battle) -> GunChoice:
    bears, rules = ship.arcs_of(gun.system, battle.rules), battle.rules
    if isinstance(group := choices.target, Flyer):
        as_usual = rolls_as_usual(gun, _group_seen(battle, group), battle)
        dice = dice_to_hit(gun.shot)[0] if gun.shot and as_usual else 1
        rolls, in_brief = counted(dice, "die", "dice"), f"{dice}d6"
    else:
        rolls, in_brief = shot_told(gun.shot), "no dice" if gun.shot is None else gun.shot.in_brief()
    told = ("bears" if choices.range is None else rolls) + ", one shot" * gun.system.sort.one_shot
    if gun.is_spare and not chosen:
        told = "not needed, since one stinger can take all the power"
    elif gun.system.kind == "pod":
        told += f". It takes {PRICES['pod']} Attack and 1 biomass"
    return GunChoice(
        gun.place,
        gun.system.name,
        "all round" if len(bears) == len(rules.ring) else " ".join(bears),
        gun.why_not or told,
        in_brief,
        symbol_in_play(ship, ship.fitting(gun.place), rules),
        not gun.why_not,
        chosen,
        what_it_does(gun.system, rules),
    )


def _powers(ship: Ship, firing: list[Gun]) -> list[Option]:
    """The first stands for all that she has, so it stays right as the range changes."""
    if not (stingers := [gun for gun in firing if gun.price]):
        return []
    price, free = (
        stingers[0].price,
        attack_for_stingers(ship, sum(gun.system.kind == "pod" for gun in firing)),
    )
    dice = range(free // price, len(stingers) - 1, -1)
    return [
        Option(None if n == dice[0] else n * price, f"{n * price} of {free}, for {counted(n, 'die', 'dice')}")
        for n in dice
    ]


def _group_seen(battle: Battle, group: Flyer) -> Group:
    """A hidden carrier's groups are not known."""
    return next(iter(battle.ship(group.ship).design.groups[group.place :]), Group())


def _has_a_needle(guns: list[Gun]) -> bool:
    return any(isinstance(gun.shot, Needle) and gun.system.kind != "boarding_torpedo" for gun in guns)


def _needle_aims(target: Ship, battle: Battle) -> list[Option]:
    live = [each for each in target.fittings(battle.rules) if each.live and each.place >= 0]
    systems = [Option(each.place, each.system.title(battle.rules)) for each in live]
    return [Option(None, "No system"), *systems] if systems else []


def _covers(target: Ship, choices: FireChoices, viewpoint: Viewpoint) -> tuple[list[Option], bool]:
    """Any friend whose sheet is hidden may have an area screen, and only the table can say."""
    known = area_screens_near(viewpoint.battle, target)
    friends = viewpoint.battle.friends_of(target.side) if (choices.range or 0) > CLOSE else []
    guessed = [
        each for each in friends if each.id in viewpoint.hidden and each.on_table and each.id != target.id
    ]
    under = [
        Option(each.id, f"Under {each.title}'s, and the firer is outside it") for each in (*known, *guessed)
    ]
    nobody_s = Option(None if guessed else NO_COVER, "The target is under no friend's")
    return [nobody_s, *under] if under else [], not known


def _volley(
    choices: FireChoices, target: Ship, distance: float, firing: list[Gun], battle: Battle
) -> Fire | GunsAtGroup:
    guns = tuple(sorted(gun.place for gun in firing))
    if isinstance(group := choices.target, Flyer):
        return GunsAtGroup(choices.ship, group.ship, group.place, distance, choices.arc, guns)
    typed = choices.typed if any(gun.shot is None for gun in firing) else ()
    needle_at = choices.needle_at if _has_a_needle(firing) else None
    ahead = choices.from_ahead if has_her_bows_open(target, battle.rules) else None
    return Fire(
        choices.ship,
        target.id,
        distance,
        choices.arc,
        guns,
        typed,
        needle_at,
        False,
        choices.cover,
        (),
        ahead,
        choices.power,
        choices.leech and any(gun.system.kind == "pod" for gun in firing),
    )


def _for_the_viewer(
    foreseen: Preview, command: Fire | GunsAtGroup, ship: Ship, viewpoint: Viewpoint
) -> Preview:
    warnings = (*_out_of_turn(ship, viewpoint), *map(str, foreseen.warnings))
    if isinstance(command, GunsAtGroup):
        guns = (Gun(place, ship.design.systems[place], None, "") for place in command.guns or ())
        group = _group_seen(viewpoint.battle, Flyer(command.carrier, "group", command.group))
        as_usual = any(rolls_as_usual(gun, group, viewpoint.battle) for gun in guns)
        return Preview(
            (_AS_USUAL if as_usual else _AT_FIGHTERS)
            + " Untick a gun to keep it for a ship." * viewpoint.is_the_referee_s,
            warnings,
        )
    if command.target in viewpoint.hidden:
        return Preview("Her sheet is hidden, so the odds are not shown.", warnings)
    if not foreseen.odds and not viewpoint.is_the_referee_s:
        return Preview("The referee's screen can work out these odds.", warnings)
    return replace(foreseen, warnings=warnings)


def _out_of_turn(ship: Ship, viewpoint: Viewpoint) -> Iterator[str]:
    """Phases are optional, so this is no reason to refuse a player. The referee knows whose go it is."""
    battle = viewpoint.battle
    if viewpoint.is_the_referee_s:
        return
    if battle.phase != "fire" and not ship.turn.moved:
        yield "She has not moved yet. Fire now only if the referee has said so."
    elif battle.phase == "fire" and not ship.turn.fired and viewpoint.side_to_fire not in (None, ship.side):
        yield "It is another side's go to fire."
