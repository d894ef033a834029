"""The turn as the table sees it. Phases that one dialog settles are one stage."""

from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.turn import phases

_STAGES = {"Launch": ("fighters", "launch"), "Fighters and missiles": phases.OF_THE_BOARD}


def title_of(phase: str, rules: Rules) -> str:
    """Of its stage."""
    keys = set(phases.sequence(rules.edition))
    shared = (title for title, its in _STAGES.items() if phase in its and len(keys.intersection(its)) > 1)
    return next(shared, phases.PHASES[phase].title)


def stages_in_play(battle: Battle) -> dict[str, str]:
    """The title of each, by the phase that stands for it: the present one, or else its first."""
    firsts: dict[str, str] = {}
    for phase in phases.phases_in_play(battle):
        title = title_of(phase, battle.rules)
        firsts[title] = phase if phase == battle.phase else firsts.get(title, phase)
    return {phase: title for title, phase in firsts.items()}


def following_stage(battle: Battle) -> str | None:
    """The phase that begins the next stage that is not settled already. None if the turn is over."""
    keys, order = list(stages_in_play(battle)), phases.sequence(battle.rules.edition)
    have_moved = bool(battle.ships) and all(ship.turn.moved for ship in battle.ships if ship.on_table)

    def is_settled(phase: str) -> bool:
        if phase == "initiative":
            return bool(battle.initiative)
        return phases.is_settled(phase, battle) or (have_moved and order.index(phase) <= order.index("move"))

    later = keys[keys.index(battle.phase) + 1 :] if battle.phase in keys else []
    return next((phase for phase in later if not is_settled(phase)), None)
