"""One side's allies, briefing and objectives."""

from PySide6.QtCore import Signal

from offcourse.play.messages.objective_words import objective_told, progress_told
from offcourse.play.messages.summaries import force_told
from offcourse.rules.model.battle import Battle, Objective
from offcourse.rules.setup.briefings import Brief
from offcourse.rules.turn.objectives import MakeTeam, TickObjective
from offcourse.ui.battle.briefings.briefing_field import BriefingField
from offcourse.ui.battle.briefings.changeable_rows import ChangeableRows, Row
from offcourse.ui.battle.briefings.objective_dialog import ObjectiveDialog
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.panel import Panel


class SideBrief(Panel):
    commanded = Signal(object)

    def __init__(self, battle: Battle, side: str, in_play: bool) -> None:
        """Only `in_play` has it a score, and tasks to tick."""
        super().__init__()
        self._battle, self._side, self._in_play = battle, side, in_play
        self._title = filling(elided_label(side, scale="heading", bold=True))
        self._title.setStyleSheet(f"color: {theme.colours_of(self).side(battle.side_index(side)).name()}")
        self.ally = named(f"Ally of {side}", Choice())
        self.ally.setMinimumContentsLength(12)
        self.briefing = BriefingField(f"Briefing for {side}", "Its briefing, which only this side reads")
        self.add = named(f"Add an objective for {side}", button("Add an objective"))
        self.objectives = ChangeableRows("None yet.")
        self.force = filling(label(ink="quiet", scale="small", wraps=True))
        heading = line_up(self._title, self.ally)
        heading.setStretch(0, 1)
        aims = line_up(label("Objectives", bold=True), None, self.add)
        self.setLayout(
            line_up(heading, self.briefing, aims, self.objectives, None, self.force, down=True, margin=10)
        )
        self.ally.activated.connect(self._set_ally)
        self.briefing.written.connect(self._brief)
        self.add.clicked.connect(self._add)
        self.objectives.change_wanted.connect(self._change)
        self.objectives.ticked.connect(self._tick)

    def show_battle(self, battle: Battle) -> None:
        """Two sides have nobody to be allied against."""
        self._battle, side = battle, self._side
        others = [each.name for each in battle.sides if each.name != side]
        ally = next((each for each in others if battle.are_allies(side, each)), None)
        self.ally.offer({None: "No allies", **{each: f"Allied with {each}" for each in others}}, ally)
        self.ally.setVisible(len(others) > 1 or ally is not None)
        self.briefing.show_text(battle.sides[battle.side_index(side)].briefing)
        self.objectives.show_rows([self._row(each) for each in battle.objectives if each.side == side])
        say(self.force, force_told(battle.ships_of(side)))

    def _row(self, objective: Objective) -> Row:
        battle = self._battle
        lacks_a_ship = not all(map(battle.find, objective.ships))
        asides = ["Secret"] * objective.secret + ["⚠ It names a ship that has been removed"] * lacks_a_ship
        asides += [f"No. {objective.number}: {progress_told(objective, battle)}"] * self._in_play
        return Row(
            objective_told(objective, battle, true_names=True),
            " · ".join(asides),
            objective,
            objective.done if objective.aim == "task" and self._in_play else None,
            "warning" if objective.secret or lacks_a_ship else "quiet",
        )

    def _set_ally(self) -> None:
        team = self._battle.team_of(self.ally.value) if self.ally.value else []
        self.commanded.emit(MakeTeam(tuple(dict.fromkeys([*team, self._side]))))

    def _brief(self, text: str) -> None:
        self.commanded.emit(Brief(self._side, text))

    def _add(self) -> None:
        self._change(None)

    def _change(self, objective: Objective | None) -> None:
        dialog = ObjectiveDialog(self, self._battle, self._side, objective)
        dialog.commanded.connect(self.commanded)
        dialog.open()

    def _tick(self, objective: Objective) -> None:
        self.commanded.emit(TickObjective(objective.number, not objective.done))
