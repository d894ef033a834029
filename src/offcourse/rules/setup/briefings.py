"""What a scenario tells people and keeps count of. None of it changes a rule."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Briefed, Counted, DiceRolled, ReminderChanged, SetByHand
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Reminder
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Counters
from offcourse.rules.model.words import quoted


@command("brief")
class Brief:
    side: str  # empty for everybody
    text: str

    def play(self, action: Action) -> None:
        battle, text = action.battle, limits.short(self.text, "A briefing", limits.BRIEFING)
        if self.side:
            battle.check_side(self.side, may_be_empty=True)
            action.change_sides(self.side, briefing=text)
        else:
            action.change(briefing=text)
        action.tell(Briefed(self.side))


@command("remind")
class AddReminder:
    reminder: Reminder

    def play(self, action: Action) -> None:
        battle, reminder = action.battle, self.reminder
        if reminder.side:
            battle.check_side(reminder.side, may_be_empty=True)
        if not limits.short(reminder.text, "A reminder"):
            raise Refusal("Say what the reminder is.")
        limits.within(reminder.turn, "A reminder's turn", 0, limits.TURNS)
        limits.within(len(battle.reminders) + 1, "The number of reminders", 1, limits.REMINDERS)
        if 0 < reminder.turn < battle.turn:
            action.warn(f"Turn {reminder.turn} is over, so nobody will be reminded.")
        action.change(reminders=(*battle.reminders, reminder))
        action.tell(ReminderChanged(reminder, added=True))


@command("forget reminder")
class DropReminder:
    reminder: Reminder

    def play(self, action: Action) -> None:
        reminders = list(action.battle.reminders)
        if self.reminder not in reminders:
            raise Refusal("There is no such reminder.")
        reminders.remove(self.reminder)
        action.change(reminders=tuple(reminders))
        action.tell(ReminderChanged(self.reminder, added=False))


@command("note")
class SetNote:
    ship: ShipId
    text: str

    def play(self, action: Action) -> None:
        ship = action.put(replace(action.ship(self.ship), note=limits.short(self.text, "A note")))
        action.tell(SetByHand(ship, "note", quoted(self.text) if self.text else "nothing"))


@command("count")
class Count:
    """A counter on a ship, or else on a side."""

    ship: ShipId | None
    side: str
    name: str
    amount: int | None  # None drops the counter
    is_a_change: bool = False

    def play(self, action: Action) -> None:
        if self.ship is not None:
            ship = action.ship(self.ship)
            counters, name, value = self._made_to(ship.counters)
            action.tell(SetByHand(action.put(replace(ship, counters=counters)), name, value))
            return
        battle = action.battle
        battle.check_side(self.side, may_be_empty=True)
        counters, name, value = self._made_to(battle.sides[battle.side_index(self.side)].counters)
        action.change_sides(self.side, counters=counters)
        action.tell(Counted(self.side, name, value))

    def _made_to(self, counters: Counters) -> tuple[Counters, str, str]:
        """With the counter's name as it was first spelt, and its new value in words."""
        values = dict(counters)
        name = next((each for each in values if each.casefold() == self.name.casefold()), self.name)
        if not limits.short(name, "A counter's name", limits.COUNTER_NAME):
            raise Refusal("A counter needs a name.")
        if self.amount is not None:
            value = self.amount + values.get(name, 0) * self.is_a_change
            values[name] = limits.within(value, "A counter", -limits.POINTS, limits.POINTS)
        elif values.pop(name, None) is None:
            raise Refusal(f"There is no counter called {quoted(name)} to drop.")
        limits.within(len(values), "The number of counters on one ship or side", 0, limits.COUNTERS)
        return tuple(values.items()), name, str(values.get(name, "nothing"))


@command("roll")
class RollDice:
    """For whatever the table likes."""

    count: int
    sides: int

    def play(self, action: Action) -> None:
        count, sides = (
            limits.within(self.count, "The dice", 1, 99),
            limits.within(self.sides, "A die's sides", 2, 100),
        )
        faces = action.dice.faces(Roll(Purpose.FREE, "The referee", count, sides))
        action.tell(DiceRolled(sides, tuple(faces)))
