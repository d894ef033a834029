"""Fleets on the left, and on the right a tab for each side that is picking from them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTabBar, QWidget

from offcourse.files.fleets import library
from offcourse.files.fleets.importing import Imported
from offcourse.play.editing.forces import Force, Forces, names_in
from offcourse.play.messages.summaries import force_told
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import nickname
from offcourse.rules.setup.weapon_settings import SETTINGS
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.editor.editable_sources import EditableSources
from offcourse.ui.fleets.picking.fleet_tree import FleetTree
from offcourse.ui.fleets.picking.pick_list import PickList
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import in_large_text, line_up, named
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.kit.stepper import Stepper, titled

_MOST_PLAYERS = 20
_MOST_TAKEN_WHOLE = 2  # a file with more fleets than this is a catalogue to pick from


class ForcesForm(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(self, settings: Settings, rules: Rules, forces: Forces) -> None:
        """The user's fleets are read by `rules`."""
        super().__init__()
        self.forces = forces
        self._side = next((n for n, force in enumerate(forces.sides) if force.picks), 0)
        self._being_named: Force | None = None
        self.sources = EditableSources(self, settings, self.offer)
        self.tree, self.picks, self.tabs = FleetTree(), PickList(self.forces), named("Sides", QTabBar())
        self.name, self.players = QLineEdit(maxLength=limits.NAME), QLineEdit(placeholderText="Ann, Bob, …")
        self.player_count = Stepper("Players", _MOST_PLAYERS)
        self.course, self.velocity = (
            Stepper("Course", 12, least=1, wraps=True),
            Stepper("Velocity", limits.VELOCITY),
        )
        self.first_number = Stepper("Bases from", limits.NUMBER, least=1)
        self.pulsers = Choice({each: f"{each.capitalize()} range" for each in SETTINGS["pulser"]})
        self._pulser_row = titled(
            "Pulsers (in the battle, right-click one on its sheet to change it)", self.pulsers
        )
        self.from_file, self.paste, self.add_side = (
            button("From a file…"),
            button("Paste"),
            button("Add a side"),
        )
        self.book_ships = button("Where are the book ships?", look="link")
        self.total = filling(label(bold=True, wraps=True))
        self.shares = filling(elided_label(ink="quiet"))
        self.warnings = named("Warnings", QPlainTextEdit(readOnly=True, tabChangesFocus=True))
        self._lay_out()
        self._connect()
        shelves, problems = library.shelves_of([kept.path for kept in settings.kept_fleets], rules)
        self.tree.add_fleets([shelf.fleet for shelf in shelves])
        self._warn(problems)
        self.refresh()

    @property
    def force(self) -> Force:
        """The one on show."""
        return self.forces.sides[min(self._side, len(self.forces.sides) - 1)]

    def offer(self, imported: Imported) -> None:
        """Fleets from outside. They are taken whole if it is plain whose they are."""
        fleets = imported.fleets
        self.tree.add_fleets(fleets, first=True)
        self._warn(imported.warnings)
        if len(fleets) <= _MOST_TAKEN_WHOLE and all(map(self.forces.knows_the_sides_of, fleets)):
            self._bring(fleets)

    def _bring(self, fleets: Sequence[Fleet]) -> None:
        def bring_them() -> None:
            for fleet in fleets:
                self._side = self.forces.sides.index(self.forces.bring(fleet, self.force))

        self._apply(bring_them)

    def finish_typing(self) -> None:
        self.tree.setFocus()

    def _lay_out(self) -> None:
        self.warnings.setMaximumHeight(theme.em(self) * 6)
        self.tabs.setExpanding(False)
        self.tabs.setDrawBase(False)
        in_large_text(self, lambda large: self.tree.setMinimumWidth(theme.em(self) * (17 if large else 24)))
        heading = line_up(
            titled("Side", self.name),
            titled("Course (o'clock)", self.course),
            titled("Velocity", self.velocity),
        )
        crew = line_up(
            titled("Players", self.player_count),
            titled("Their names", self.players),
            titled("Bases from", self.first_number),
        )
        side = Panel(
            line_up(
                heading,
                crew,
                self._pulser_row,
                self.picks,
                self.total,
                self.shares,
                down=True,
                spacing=5,
                margin=8,
            )
        )
        fleets = line_up(
            line_up(label("Fleets", bold=True), None, self.from_file, self.paste),
            self.tree,
            self.book_ships,
            down=True,
            spacing=4,
        )
        columns = line_up(
            fleets, line_up(line_up(self.tabs, None, self.add_side), side, down=True, spacing=4), spacing=12
        )
        columns.setStretch(0, 2)
        columns.setStretch(1, 3)
        self.setLayout(line_up(columns, self.warnings, down=True))

    def _connect(self) -> None:
        self.tree.ship_added.connect(self._add_ship)
        self.tree.ship_dropped.connect(self._drop_ship)
        self.tree.fleet_added.connect(self._add_fleet)
        self.picks.edited.connect(self._apply)
        self.tabs.currentChanged.connect(self._show_side)
        self.name.textEdited.connect(self._rename)
        self.players.textEdited.connect(self._name_players)
        self.player_count.changed.connect(self._count_players)
        self.course.changed.connect(self._set_heading)
        self.velocity.changed.connect(self._set_heading)
        self.pulsers.activated.connect(self._set_pulsers)
        self.first_number.changed.connect(self._renumber)
        self.add_side.clicked.connect(self._add_side)
        self.from_file.clicked.connect(self.sources.browse)
        self.paste.clicked.connect(self.sources.paste)
        self.book_ships.clicked.connect(lambda: self.sources.offer_book_ships())
        self.sources.kept.connect(partial(self.tree.add_fleets, first=True))
        for key, step in (
            (QKeySequence.StandardKey.NextChild, 1),
            (QKeySequence.StandardKey.PreviousChild, -1),
        ):
            QShortcut(key, self).activated.connect(partial(self._turn_the_tab, step))
        self.sources.open_side = lambda: self.force.name

    def _apply(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refusal as refusal:
            self.refresh()
            self.refused.emit(str(refusal))
            return
        self.refresh()
        self.changed.emit()

    def refresh(self) -> None:
        """A name that is being typed is left as it is."""
        force, sides = self.force, self.forces.sides
        with QSignalBlocker(self.tabs):
            while self.tabs.count() < len(sides):
                self.tabs.addTab("")
            while self.tabs.count() > len(sides):
                self.tabs.removeTab(0)
            for n, each in enumerate(sides):
                self.tabs.setTabText(n, literal(f"{nickname(each.name, 20)} ({len(each.picks)})"))
                self.tabs.setTabTextColor(n, theme.colours_of(self).side(n))
            self.tabs.setCurrentIndex(sides.index(force))
        if force is not self._being_named:
            self.name.setText(force.name)
            self.name.setCursorPosition(0)
        self.name.setEnabled(not self.forces.is_in_battle(force))
        if names_in(self.players.text()) != force.players:
            self.players.setText(", ".join(force.players))
        for stepper, value in (
            (self.player_count, len(force.players)),
            (self.course, force.course),
            (self.velocity, force.velocity),
            (self.first_number, force.first_number),
        ):
            stepper.show_value(value)
        self.pulsers.choose(force.pulsers)
        self._pulser_row.setVisible(force.has_unset_pulsers)
        self.picks.show_force(force)
        force.trace_to(self.tree.ships)
        self.tree.show_taken(force)
        say(self.total, force_told(force.ships) if force.picks else "No ships yet. Click some on the left.")
        say(
            self.shares,
            " · ".join(f"{player}: {points:,}" for player, points in force.points_held.items() if points),
        )

    def _warn(self, warnings: Sequence[str]) -> None:
        for warning in warnings:
            self.warnings.appendPlainText(f"⚠ {warning}")
        self.warnings.setVisible(bool(self.warnings.toPlainText()))

    def _show_side(self, tab: int) -> None:
        self.picks.finish_typing()
        self._side = tab
        self.refresh()

    def _turn_the_tab(self, step: int) -> None:
        self._show_side((self.tabs.currentIndex() + step) % self.tabs.count())

    def _add_side(self) -> None:
        self.forces.add_side()
        self._show_side(len(self.forces.sides) - 1)

    def _add_ship(self, ship: Ship) -> None:
        self._apply(partial(self.forces.pick, self.force, ship))

    def _drop_ship(self, ship: Ship) -> None:
        self._apply(partial(self.force.drop_one, ship))

    def _add_fleet(self, fleet: Fleet) -> None:
        self._apply(partial(self.forces.pick_all, self.force, fleet))

    def _rename(self, name: str) -> None:
        self._being_named = self.force
        self._apply(partial(self.forces.rename, self.force, name))
        self._being_named = None

    def _name_players(self, text: str) -> None:
        self.force.players_chosen = True
        self._apply(partial(self.force.set_players, names_in(text)))

    def _count_players(self, players: int) -> None:
        self._apply(partial(self.forces.set_player_count, self.force, players))

    def _set_heading(self) -> None:
        self._apply(partial(self.force.set_heading, self.course.value, self.velocity.value))

    def _set_pulsers(self) -> None:
        self.force.pulsers = self.pulsers.value
        self.changed.emit()

    def _renumber(self, first: int) -> None:
        self._apply(partial(self.forces.number_from, self.force, first))
