"""Moving through the phases and turns, and undoing and redoing steps."""

from PySide6.QtWidgets import QWidget

from offcourse.play.requests.turning_back import Redo, Undo
from offcourse.rules.turn import phases, stages, turns
from offcourse.ui.battle.turn.turn_bar import TurnBar
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section


class TurnActions(Control):
    def __init__(self, desk: Desk, window: QWidget, bar: TurnBar) -> None:
        super().__init__(desk, window)
        bar.next.clicked.connect(self.next_phase)
        bar.undo.clicked.connect(self.undo)
        bar.phases.chosen.connect(self._go_to_phase)

    def menu_items(self) -> MenuItems:
        return [
            Item(
                Section.MOVEMENT,
                30,
                "initiative",
                "Roll &initiative",
                self.initiative,
                "I",
                applies=self._is_initiative_to_roll,
            ),
            Item(Section.PHASES, 10, "next_phase", "&Next phase", self.next_phase, "N"),
            Item(Section.PHASES, 20, "next_turn", "Next &turn", self.next_turn, "Shift+N"),
        ]

    def undo(self) -> None:
        self.desk.act(Undo())

    def redo(self) -> None:
        self.desk.act(Redo())

    def next_phase(self) -> None:
        phase = stages.following_stage(self.desk.battle)
        self.perform(turns.GoToPhase(phase) if phase else turns.NextTurn())

    def next_turn(self) -> None:
        self.perform(turns.NextTurn())

    def initiative(self) -> None:
        self.perform(turns.Initiative())

    def _is_initiative_to_roll(self) -> bool:
        return not self.desk.battle.initiative and "initiative" in phases.phases_in_play(self.desk.battle)

    def _go_to_phase(self, phase: str) -> None:
        self.perform(turns.GoToPhase(phase))
