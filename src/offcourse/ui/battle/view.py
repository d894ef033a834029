"""A battle on screen: every view, laid out, following the desk."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from offcourse.files.battle.record import Report
from offcourse.play.messages import prompts, status
from offcourse.ui.battle.card.result_card import ResultCard
from offcourse.ui.battle.card.results import Results
from offcourse.ui.battle.entry.entry_line import EntryLine
from offcourse.ui.battle.log.replay_bar import ReplayBar
from offcourse.ui.battle.panel.bench import Bench
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.panel.side_column import SideColumn
from offcourse.ui.battle.saving.save_status import SavedMark, UnsavedBanner
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.battle.turn.turn_bar import PromptBar, TurnBar
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import ElidedButton, button, relabel
from offcourse.ui.kit.layouts import line_up


class BattleView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._last_report: Report | None = None
        self.turn_bar, self.prompt_bar, self.banner = TurnBar(), PromptBar(), UnsavedBanner(desk)
        self.table, self.card, self.entry = ShipTable(), ResultCard(), EntryLine()
        self.panel, self.replay_bar = ShipPanel(), ReplayBar(desk)
        self.saved, self.rules = SavedMark(desk), ElidedButton(look="link")
        self.dice, self.log = (
            ElidedButton(look="link"),
            ElidedButton("Log and corrections   L", "link", "Log"),
        )
        self.replay, self.wrecks = button("Replay", look="link"), ElidedButton(look="link")
        self.home, self.score = button("‹ Home"), ElidedButton("Score and result", "link", "Score")
        self.phones = button("Phones", look="link")
        self.stop_time = ElidedButton(look="link")
        self.side, self.bench = SideColumn(self.panel, self.card), Bench()
        self.results = Results(desk, self.table, self.card)
        self._lay_out()
        self.table.chosen.connect(desk.select)
        self.table.wanted.connect(self.results.show_the_ships)
        self.prompt_bar.filter.textEdited.connect(self.results.show_the_ships)
        self.prompt_bar.filter.textChanged.connect(self._filter)
        self.prompt_bar.filter.returnPressed.connect(self.table.setFocus)
        self.wrecks.clicked.connect(self._fold_or_unfold)
        desk.opened.connect(self._open)
        desk.changed.connect(self._refresh)
        desk.selected.connect(self._show_selection)
        desk.told.connect(self._tell)
        self.turn_view(desk.settings.number("view"))

    def turn_view(self, degrees: int) -> None:
        """Draw this direction on the table at the top, to match where the referee sits."""
        self.panel.compass.up = self.table.up = float(degrees % 360)
        self.panel.compass.update()

    def take_focus(self) -> None:
        """Give it to the table, unless a quick entry is half typed."""
        if not self.entry.field.text():
            self.table.setFocus()

    def _lay_out(self) -> None:
        for widget in (self.entry, self.turn_bar):
            widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        links = (
            self.stop_time,
            self.wrecks,
            self.phones,
            self.prompt_bar.clock,
            self.score,
            self.replay,
            self.log,
        )
        footer = line_up(self.saved, self.rules, self.dice, None, *links, spacing=2)
        self.column = line_up(self.prompt_bar, self.results, self.bench, self.entry, down=True, spacing=4)
        self.column.setStretch(1, 1)
        left = QWidget()
        left.setLayout(self.column)
        left.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        left.setMinimumWidth(480)
        self.splitter = QSplitter()
        self.splitter.addWidget(left)
        self.splitter.addWidget(self.side)
        self.splitter.setSizes([8500, 4900])
        self.splitter.restoreState(self._desk.settings.data("splitter"))
        # The stored state holds these too, and may be damaged.
        self.splitter.setOrientation(Qt.Orientation.Horizontal)
        self.splitter.setChildrenCollapsible(False)
        self.splitter.setHandleWidth(8)
        top = line_up(self.home, self.turn_bar)
        layout = line_up(self.banner, self.replay_bar, top, self.splitter, footer, down=True, spacing=3)
        layout.setContentsMargins(10, 2, 10, 2)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.replay_bar.hide()

    def _filter(self, text: str) -> None:
        self.table.set_filter(text)
        self._show_selection()

    def _open(self) -> None:
        self._last_report = self._desk.game.report if self._desk.game else None
        self.results.start_afresh()
        self.prompt_bar.filter.clear()
        self.table.ships.open(self._desk.battle)
        self.table.size_columns()

    def _refresh(self) -> None:
        desk, game = self._desk, self._desk.game
        if not game:
            return
        battle, report, prompt = desk.battle_with_seals, desk.report, desk.prompt
        last_step = game.history.report(game.history.position)
        self.turn_bar.show_battle(
            battle,
            prompt.lead,
            "the roll" if game.undo_cancels_roll else last_step.label if last_step else None,
        )
        self.prompt_bar.show_battle(battle, prompt, rolling=game.needs is not None)
        self.entry.set_idle_hint(prompts.ROLLING_HINT if game.needs else prompt.hint)
        self.table.show_battle(battle)
        self.results.follow()
        self.panel.make_room_for(battle.ships, battle.rules)
        self._show_selection()
        self._show_whether_replaying()
        if report is not self._last_report:
            self.table.size_columns()
        if report is not self._last_report and not desk.change_is_a_players:
            self.table.show_current()
            if report and report.tone == "knock":
                self.panel.compass.swing()
        self._last_report = report
        self._label_the_footer()

    def _label_the_footer(self) -> None:
        rules, real = self._desk.battle.rules, self._desk.table_rolls
        self.rules.brief, self.dice.brief = rules.label("movement"), "Real dice" if real else "Program dice"
        relabel(self.rules, status.rules_summary(rules))
        relabel(self.dice, "Dice: rolled at the table" if real else "Dice: rolled here (click for real dice)")
        gone = sum(not ship.in_play for ship in self._desk.battle.ships)
        self.wrecks.brief = f"{gone} gone"
        relabel(self.wrecks, f"{'Fold away' if self.table.ships.unfolded else 'Show'} {gone} lost or gone")
        self.wrecks.setVisible(gone > 0)

    def _fold_or_unfold(self) -> None:
        self.table.unfold(not self.table.ships.unfolded)
        self._label_the_footer()
        self._show_selection()

    def _show_whether_replaying(self) -> None:
        replay, was_replaying = self._desk.replay, self.prompt_bar.isHidden()
        self.prompt_bar.setVisible(not replay)
        self.table.ships.read_only = replay is not None
        for control in (self.turn_bar, self.entry.field, self.rules, self.dice):
            control.setEnabled(not replay)
        if replay:
            later = f" Step {replay.corrected_by} has since corrected it." if replay.corrected_by else ""
            self.entry.say(
                f"This is how the table stood then.{later} ← and → go from step to step.", "warning"
            )
        elif was_replaying:
            self.entry.say()
            self.table.setFocus()

    def _show_selection(self) -> None:
        ship = self._desk.ship
        self.panel.show_ship(ship, self._desk.battle)
        if ship:
            self.table.go_to(ship.id)

    def _tell(self, message: str) -> None:
        self.entry.say(f"✗ {message}", "danger")
