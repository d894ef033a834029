"""The words for what happens to the battle as a whole. Players can see the card, so writing a secret never shows it."""

from typing import Literal

from offcourse.files.battle.record import Line, Report
from offcourse.play.messages.objective_words import aim_told, worth_told
from offcourse.play.messages.phrases import reminder_given, reminder_told
from offcourse.play.messages.verdicts import verdict
from offcourse.rules.engine import events
from offcourse.rules.model.battle import Shown
from offcourse.rules.model.editions import SWITCHES, Rules
from offcourse.rules.model.words import counted, listed
from offcourse.rules.turn import phases, stages

Audience = Literal["all", "side", "referee"]
SHOWN: dict[Shown, str] = {"everything": "everything", "condition": "rough condition", "names": "names only"}


def about_the_battle(event: events.Event, rules: Rules) -> Report:
    def said(label: str, headline: str, *texts: str, audience: Audience = "referee") -> Report:
        lines = [
            Line(f"{headline}.", "gist", audience=audience),
            *(Line(text, audience="referee") for text in texts),
        ]
        return Report(label, Line(headline, audience=audience), lines=tuple(lines), story=False)

    match event:
        case events.LeftOut(reason):
            return Report(
                "", Line(""), lines=(Line(f"An attack is left out. {reason}", "detail", audience="referee"),)
            )
        case events.DefenceRolled(attacks):
            return Report("attacks", Line(f"Point defence meets {attacks} attacks", audience="all"))
        case events.PhaseBegan(turn, key, new_turn):
            phase = phases.PHASES[key]
            if new_turn:
                return said("next turn", f"Turn {turn} begins", audience="all")
            return said(
                "next phase", f"Turn {turn}: {stages.title_of(key, rules)}", phase.reminder, audience="all"
            )
        case events.InitiativeWon(sides):
            order = f"{sides[0]} will fire first. {sides[-1]} will launch and move fighters first."
            return said("initiative", f"{sides[0]} won the initiative", order, audience="all")
        case events.RosterChanged(ships, joined_battle):
            who = ships[0].title if len(ships) == 1 else counted(len(ships), "ship")
            names = [f"{listed(ship.title for ship in ships)}."] if len(ships) > 1 else []
            return said(
                "adding ships" if joined_battle else "removing ships",
                f"{who} {'added' if joined_battle else 'removed'}",
                *names,
            )
        case events.BattleEnded(battle):
            return said("end of the battle", f"The battle is over: {verdict(battle)}", audience="all")
        case events.LastTurnSet(turn):
            return said(
                "last turn",
                f"Turn {turn} will be the last" if turn else "There is no last turn",
                audience="all",
            )
        case events.PointsAwarded(award):
            reason = f": {award.reason}" if award.reason else ""
            return said(
                "award", f"{counted(award.points, 'point')} awarded to {award.side}{reason}", audience="all"
            )
        case events.ObjectiveChanged(objective, _, how) if objective.secret:
            return said("objective", f"A secret objective is {how}")
        case events.ObjectiveChanged(objective, ships, how):
            told = f"{objective.side}: {aim_told(objective, ships)}, for {worth_told(objective)}."
            return said("objective", f"Objective {objective.number} is {how}", told)
        case events.TeamMade(sides):
            told = f"{listed(sides)} are allies" if len(sides) > 1 else f"No allies for {sides[0]}"
            return said("change of allies", told, audience="all")
        case events.Briefed(side):
            return said("briefing", f"A briefing for {side or 'everybody'}")
        case events.ReminderChanged(reminder, added):
            public = [reminder_told(reminder)] * reminder.is_public
            return said("reminder", f"A reminder is {'added' if added else 'dropped'}", *public)
        case events.Reminded(reminder):
            text = reminder_given(reminder)
            line = Line(text, "instruction", audience="all" if reminder.is_public else "referee")
            return Report("", Line(""), lines=(line,), story=False)
        case events.Counted(side, name, value):
            return said("count", f"{side}: {name} set to {value}")
        case events.DiceRolled(sides, faces):
            headline = Line(f"{len(faces)}d{sides} rolls {sum(faces)}", audience="all")
            return Report("roll", headline)
        case events.RulesChanged(before, after):
            changed = (name for name in SWITCHES if getattr(before, name) != getattr(after, name))
            return said(
                "change of rules",
                "The rules are changed",
                *(f"{SWITCHES[n].title}: {after.label(n)}." for n in changed),
            )
    assert isinstance(event, events.SideShown)
    return said("screen setting", f"For {event.side}, the players' screen shows {SHOWN[event.shown]}")
