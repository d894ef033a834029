"""The home page."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLabel, QLineEdit, QMenu, QPushButton, QWidget

from offcourse.files import bundle, keeping
from offcourse.files.fleets import library
from offcourse.files.keeping import Kept
from offcourse.files.scenario_file import our_scenarios
from offcourse.rules.model.editions import FLEET_BOOK
from offcourse.ui.desk.folders import why_not_on_the_stick
from offcourse.ui.desk.pages import Page
from offcourse.ui.desk.settings import Settings
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import in_large_text, line_up, named, scrolling, stacking
from offcourse.ui.kit.style_sheet import ButtonLook
from offcourse.ui.start.home.card_list import CardList
from offcourse.ui.start.home.cards import BattleCard, Card, FleetCard, ScenarioCard
from offcourse.ui.start.home.choices import LABELS, FileChoice, HomeChoice

_NO_BATTLES = "There are no battles yet. The lesson has four ships, and your first knock takes a minute."
_NO_FLEETS = "You have no fleets yet. Build one, import one, or copy one of ours."
_WORTH_A_SEARCH = 8


class _Files(NamedTuple):
    battles: list[Kept]
    scenarios: list[Kept]
    fleets: list[Kept]

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            keeping.battles(settings.home, settings.recent), settings.kept_scenarios, settings.kept_fleets
        )


class HomePage(Page):
    asked = Signal(object)  # a HomeChoice
    asked_about = Signal(object, object)  # a FileChoice, and the Path

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.battles, self.scenarios, self.fleets = CardList(), CardList(), CardList()
        self.search = named("Find a battle", QLineEdit(placeholderText="Find", clearButtonEnabled=True))
        self.news = label(ink="good", wraps=True)
        self.lesson, self.open = self._button(HomeChoice.LESSON, "warning"), self._button(HomeChoice.BROWSE)
        self.new = self._button(HomeChoice.NEW_BATTLE, "accent")
        self.new_scenario = self._button(HomeChoice.NEW_SCENARIO)
        self.bring, self.new_fleet = button("Paste or import"), self._button(HomeChoice.NEW_FLEET, "accent")
        self._ways_in = QMenu(self)
        for choice in (HomeChoice.IMPORT, HomeChoice.PASTE, HomeChoice.TYPE_IN, HomeChoice.TEMPLATE):
            self._ways_in.addAction(LABELS[choice], partial(self._ask, choice))
        self.bring.clicked.connect(self._offer_ways_in)
        self.search.textChanged.connect(self._list_battles)
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.refresh()

    @property
    def cards(self) -> list[Card]:
        """Those that have been made so far."""
        return [card for card in self.findChildren(Card) if card.isVisibleTo(self)]

    def refresh(self, news: str = "") -> None:
        self._kept = _Files.of(self._settings)
        self.search.setVisible(len(self._kept.battles) > _WORTH_A_SEARCH or bool(self.search.text()))
        self._list_battles()
        self.scenarios.show_cards(self._scenario_cards())
        self.fleets.show_cards(self._fleet_cards())
        say(self.news, f"✓ {news}" if news else "")

    def pick_up(self) -> None:
        if self._kept != _Files.of(self._settings):
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses the button that Tab has reached, or else starts the lesson for somebody new."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        elif not self._kept.battles:
            self.lesson.click()

    def _lay_out(self) -> None:
        icon = QLabel()
        icon.setPixmap(QIcon(str(bundle.resource("icons", "offcourse.svg"))).pixmap(theme.em(self) * 5))
        about = "An unofficial turn tracker for Full Thrust, with the house rule Knocked Off Course"
        name = line_up(
            label("Off Course", scale="banner", bold=True),
            filling(label(about, "quiet", wraps=True)),
            down=True,
            spacing=0,
        )
        header = line_up(icon, name, self.lesson, self.open, spacing=12)
        header.setStretch(1, 1)
        battles = line_up(label("Battles", scale="title", bold=True), None, self.search, self.new)
        fleets = line_up(label("Fleets", scale="title", bold=True), None, self.bring, self.new_fleet)
        scenarios = line_up(label("Scenarios", scale="title", bold=True), None, self.new_scenario)
        book_ships = line_up(self._button(HomeChoice.BOOK_SHIPS), None)
        lists = (
            line_up(scenarios, self.scenarios, down=True),
            line_up(fleets, self.fleets, book_ships, down=True),
        )
        prepared = stacking(self, *lists)
        prepared.setSpacing(24)
        columns = line_up(line_up(battles, self.battles, down=True), prepared, spacing=24)
        for place in (0, 1):
            prepared.setStretch(place, 1)
        columns.setStretch(0, 3)
        in_large_text(self, lambda large: columns.setStretch(1, 3 if large else 5))
        layout = line_up(header, columns, self.news, down=True, spacing=14)
        layout.setContentsMargins(40, 20, 40, 8)
        layout.setStretch(1, 1)
        if reason := why_not_on_the_stick(self._settings.home):
            layout.insertWidget(1, label(f"⚠ {reason}", "warning", wraps=True))
        content = QWidget()
        content.setLayout(layout)
        self.setLayout(line_up(scrolling(content)))

    def _list_battles(self) -> None:
        self.battles.show_cards(self._battle_cards())

    def _battle_cards(self) -> Iterator[QWidget]:
        wanted = self.search.text().strip().casefold()
        found = [kept for kept in self._kept.battles if wanted in kept.path.stem.casefold()]
        if not found:
            yield label("No battle has that in its title." if wanted else _NO_BATTLES, "quiet", wraps=True)
        for kept in found:
            card = self._connected(BattleCard(kept))
            if kept is found[0] and (resume := card.buttons.get(FileChoice.CONTINUE)):
                relabel(resume, LABELS[FileChoice.CONTINUE], look="accent")
            yield card

    def _scenario_cards(self) -> Iterator[QWidget]:
        yield from (self._connected(ScenarioCard(kept)) for kept in self._kept.scenarios)
        yield label("Ours. They have not been balanced at a real table.", "quiet", wraps=True)
        yield from (self._connected(ScenarioCard(Kept(path, 0), ours=True)) for path in our_scenarios())

    def _fleet_cards(self) -> Iterator[QWidget]:
        if not self._kept.fleets:
            yield label(_NO_FLEETS, "quiet", wraps=True)
        own = self._settings.library
        context = library.context_of([kept.path for kept in self._kept.fleets], FLEET_BOOK)
        yield from (self._connected(FleetCard(kept, context, own)) for kept in self._kept.fleets)
        yield label("Ours, to copy", "quiet")
        yield from (
            self._connected(FleetCard(Kept(path, 0), context, own, ours=True)) for path in library.our_files()
        )

    def _connected(self, card: Card) -> Card:
        card.asked.connect(self.asked_about)
        return card

    def _button(self, choice: HomeChoice, look: ButtonLook = "plain") -> QPushButton:
        made = button(LABELS[choice], look=look)
        made.clicked.connect(partial(self._ask, choice))
        return made

    def _ask(self, choice: HomeChoice, checked: bool = False) -> None:
        self.asked.emit(choice)

    def _offer_ways_in(self) -> None:
        self._ways_in.popup(self.bring.mapToGlobal(self.bring.rect().bottomLeft()))
