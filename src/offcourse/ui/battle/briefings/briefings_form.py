"""What a scenario tells people, what happens when, and how it is won. Its page and a battle both have this form."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.play.messages.objective_words import most_told
from offcourse.play.output.timetable import counters_in, timetable
from offcourse.rules.model.battle import Battle, Reminder
from offcourse.rules.model.editions import SWITCHES
from offcourse.rules.setup.briefings import Brief
from offcourse.rules.setup.roster import ChangeRules
from offcourse.ui.battle.briefings.briefing_field import BriefingField
from offcourse.ui.battle.briefings.changeable_rows import ChangeableRows, Row
from offcourse.ui.battle.briefings.counters_dialog import CountersDialog
from offcourse.ui.battle.briefings.reminder_dialog import ReminderDialog
from offcourse.ui.battle.briefings.side_brief import SideBrief
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import grid_of, line_up, named, scrolling, swap, tab_as_laid_out
from offcourse.ui.kit.panel import Panel

_SIDES_ACROSS = 2


class BriefingsForm(QWidget):
    commanded = Signal(object)
    typed = Signal()  # in a briefing, which is kept when its box is left, or by `finish_typing`
    refused = Signal(str)  # sent by its owner, for a dialog that is open
    _shown = Signal(object)

    def __init__(self, battle: Battle, in_play: bool = True) -> None:
        super().__init__()
        self._battle, self._in_play, self._panels = battle, in_play, QWidget()
        self.sides: dict[str, SideBrief] = {}
        self.briefing = BriefingField("Briefing for everybody", "The story, the set-up and the way to win")
        self.remind, self.count = button("Add a reminder"), button("Notes and counters…")
        self.timetable, self.counters = (
            ChangeableRows("Nothing yet."),
            filling(label(ink="quiet", wraps=True)),
        )
        self.scoring, self.most = (
            named("What counts", Choice(SWITCHES["scoring"].values)),
            label(ink="quiet", wraps=True),
        )
        self.scoring.setMinimumContentsLength(20)
        self._lay_out()
        self.setFocusProxy(self.briefing)
        self.briefing.written.connect(self._brief)
        self.briefing.textChanged.connect(self.typed)
        self.remind.clicked.connect(self._add_reminder)
        self.timetable.change_wanted.connect(self._change_reminder)
        self.count.clicked.connect(self._open_counters)
        self.scoring.activated.connect(self._set_scoring)
        self.show_battle(battle)

    @property
    def trouble(self) -> str:
        """Why something that has been typed is not kept."""
        return next(filter(None, (field.trouble for field in self._fields)), "")

    def finish_typing(self) -> None:
        for field in self._fields:
            field.finish_typing()

    def show_battle(self, battle: Battle) -> None:
        self._battle = battle
        if list(self.sides) != [side.name for side in battle.sides]:
            self._list_the_sides()
        for side in self.sides.values():
            side.show_battle(battle)
        self.briefing.show_text(battle.briefing)
        self.timetable.show_rows(
            [Row(f"{each.when}: {each.what}", each.whom, each.reminder) for each in timetable(battle)]
        )
        say(self.counters, counters_in(battle))
        self.scoring.choose(battle.rules.scoring)
        say(self.most, most_told(battle))
        tab_as_laid_out(self)
        self._shown.emit(battle)

    @property
    def _fields(self) -> list[BriefingField]:
        return [self.briefing, *(side.briefing for side in self.sides.values())]

    def _lay_out(self) -> None:
        story = line_up(
            label("For everybody", scale="heading", bold=True), self.briefing, down=True, margin=10
        )
        heading = line_up(label("What happens when", bold=True), None, self.remind)
        events = line_up(
            heading, self.timetable, None, self.counters, line_up(self.count, None), down=True, margin=10
        )
        self._columns = line_up(line_up(Panel(story), Panel(events), down=True), self._panels)
        self._columns.setStretch(0, 1)
        content, winning = (
            QWidget(),
            line_up(label("What counts", bold=True), self.scoring, filling(self.most), margin=10),
        )
        content.setLayout(self._columns)
        winning.setStretch(2, 1)
        area = scrolling(content)
        area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout = line_up(area, Panel(winning), down=True)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _list_the_sides(self) -> None:
        self.sides = {
            side.name: SideBrief(self._battle, side.name, self._in_play) for side in self._battle.sides
        }
        panels, grid = QWidget(), grid_of(8, 8)
        grid.setContentsMargins(0, 0, 0, 0)
        for n, side in enumerate(self.sides.values()):
            side.commanded.connect(self.commanded)
            side.briefing.textChanged.connect(self.typed)
            grid.addWidget(side, *divmod(n, _SIDES_ACROSS))
            grid.setColumnStretch(n % _SIDES_ACROSS, 1)
        panels.setLayout(grid)
        swap(self._columns, self._panels, panels)
        self._columns.setStretch(1, _SIDES_ACROSS)
        self._panels = panels

    def _brief(self, text: str) -> None:
        self.commanded.emit(Brief("", text))

    def _add_reminder(self) -> None:
        self._change_reminder(None)

    def _change_reminder(self, reminder: Reminder | None) -> None:
        dialog = ReminderDialog(self, self._battle, reminder)
        dialog.commanded.connect(self.commanded)
        dialog.open()

    def _open_counters(self) -> None:
        dialog = CountersDialog(self, self._battle, None)
        dialog.commanded.connect(self.commanded)
        self._shown.connect(dialog.show_battle)
        self.refused.connect(dialog.refuse)
        dialog.open()

    def _set_scoring(self) -> None:
        self.commanded.emit(ChangeRules((("scoring", self.scoring.value),)))
