"""A scenario file, open in the window. Its tabs are the forms that set up and brief any battle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from offcourse.files import disk, keeping
from offcourse.files.scenario_file import ScenarioDocument
from offcourse.play.editing.scenario_draft import ScenarioDraft
from offcourse.play.messages.summaries import scenario_told
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.roster import ChangeRules
from offcourse.rules.turn.ending import SetLastTurn
from offcourse.ui.battle.briefings.briefings_form import BriefingsForm
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.document_page import DocumentPage
from offcourse.ui.fleets.picking.forces_form import ForcesForm
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.layouts import in_large_text, line_up, named, scrolling, width_in_ems
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.stepper import Stepper, titled
from offcourse.ui.start.scenarios.ship_start import ShipStart
from offcourse.ui.start.setup.rules_dialog import RulesForm

_PAUSE_MS = 800  # in typing a briefing, after which it is saved


class ScenarioPage(DocumentPage):
    KIND = "scenario"
    TAKES_FLEET_FILES = True
    document: ScenarioDocument

    def __init__(self, document: ScenarioDocument, settings: Settings) -> None:
        super().__init__(document, settings)
        self.draft = draft = ScenarioDraft(document.content)
        self.picker, self.ship = ForcesForm(settings, draft.battle.rules, draft.forces), ShipStart()
        self.briefings, self.rules = BriefingsForm(draft.battle, in_play=False), RulesForm(draft.battle.rules)
        self.last_turn, self.tabs = (
            Stepper("Last turn", limits.TURNS),
            named("Parts of the scenario", QTabBar()),
        )
        self.sources = self.picker.sources
        self.sources.rules = lambda: draft.battle.rules
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out()
        self.name.editingFinished.connect(self._rename)
        self.picker.changed.connect(partial(self._change, draft.follow_the_forces))
        self.picker.refused.connect(self.tell)
        self.picker.picks.chosen.connect(self._show_the_ship)
        self.ship.commanded.connect(self._do)
        self.briefings.commanded.connect(self._do)
        self.briefings.typed.connect(self._pause.start)
        self._pause.timeout.connect(self.briefings.finish_typing)
        self.rules.changed.connect(self._change_the_rules)
        self.last_turn.changed.connect(self._set_last_turn)
        self.refresh()

    @property
    def content(self) -> Battle:
        return self.draft.battle

    @property
    def as_a_battle(self) -> Battle:
        return self.draft.battle

    @property
    def trouble(self) -> str:
        return self.document.trouble or self.briefings.trouble

    def undo_change(self) -> None:
        self.finish_typing()
        self._change(self.draft.undo)

    def redo_change(self) -> None:
        self.finish_typing()
        self._change(self.draft.redo)

    def finish_typing(self) -> None:
        self.briefings.finish_typing()
        self.tabs.setFocus()  # which ends any other field
        self._rename()

    def start_again(self) -> None:
        self.draft.start_again(self.document.content)

    def refresh(self) -> None:
        battle = self.draft.battle
        self.picker.refresh()
        self._show_the_ship()
        self.briefings.show_battle(battle)
        self.rules.show_rules(battle.rules)
        self.rules.set_ships(battle.ships)
        self.last_turn.show_value(battle.last_turn)
        if not self.name.isModified():
            self.name.setText(self.document.path.stem)
            self.name.setCursorPosition(0)
        self.sum_up(scenario_told(battle))
        self.undo.setEnabled(self.draft.can_undo)
        self.redo.setEnabled(self.draft.can_redo)
        for each in (self.print, self.play):
            each.setEnabled(bool(battle.ships))

    def put_away(self) -> None:
        self.finish_typing()
        self._pause.stop()
        self.document.close()
        if disk.is_file(self.document.path):
            self.settings.remember_scenario(self.document.path)

    def _lay_out(self) -> None:
        in_large_text(self, lambda large: relabel(self.print, "Print…" if large else "Print hand-outs…"))
        relabel(self.play, "Play")
        self.name.setMaxLength(disk.LONGEST_STEM)
        self.last_turn.field.setSpecialValueText("None")
        width_in_ems(self.ship, 23, 22)
        forces, options, parts = QWidget(), QWidget(), QStackedWidget()
        forces.setLayout(line_up(self.picker, self.ship, spacing=12))
        options.setLayout(line_up(titled("Last turn", self.last_turn), self.rules, down=True))
        rules = Panel(line_up(area := scrolling(options), None, margin=12))
        width_in_ems(area, 48, 48)
        for title, part in {
            "Forces": scrolling(forces),
            "Briefings and objectives": self.briefings,
            "Rules": rules,
        }.items():
            self.tabs.addTab(title)
            parts.addWidget(part)
        self.tabs.setExpanding(False)
        self.tabs.currentChanged.connect(parts.setCurrentIndex)
        self.lay_out(line_up(self.tabs, parts, down=True, spacing=6))
        self.setFocusProxy(self.tabs)

    def _do(self, command: Command) -> None:
        self._change(partial(self.draft.do, command))

    def _change(self, change: Callable[[], tuple[str, ...] | None]) -> None:
        """`change` may give warnings."""
        try:
            self.tell(" ".join((change() or ())[:2]))
        except Refusal as refusal:
            self.tell(str(refusal))
            self.briefings.refused.emit(str(refusal))
            self.draft.forces.start_from(self.draft.battle)
        if self.draft.battle == self.document.content:
            self.refresh()
        else:
            self.save()

    def _show_the_ship(self) -> None:
        pick = self.picker.picks.current_pick
        self.ship.show_ship(pick.placed if pick else None, self.draft.battle.rules)

    def _change_the_rules(self) -> None:
        self._do(ChangeRules.between(self.draft.battle.rules, self.rules.rules))

    def _set_last_turn(self, turn: int) -> None:
        self._do(SetLastTurn(turn))

    def _rename(self) -> None:
        if not self.name.isModified():
            return
        self.name.setModified(False)
        try:
            self.document.path = keeping.rename(self.document.path, self.name.text())
        except Refusal as refusal:
            self.tell(str(refusal))
        self.refresh()
