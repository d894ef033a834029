"""The menu bar, which holds whatever items the features give."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from offcourse.ui.kit.menus import Item, Section, Submenu, Works


class MenuBar(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        self._sections: dict[QMenu, tuple[Section, ...]] = {}
        self._items: dict[QAction, Item] = {}
        self.battle = self._menu(
            "&Battle", Section.STARTING, Section.RECORDS, Section.FILES, Section.QUITTING
        )
        self._menu("&Fleet", Section.NEW_SHIPS, Section.FLEETS)
        self._menu("&Edit", Section.UNDOING, Section.TYPING)
        self._menu("&Play", Section.COMBAT, Section.MOVEMENT, Section.PHASES, Section.DICE_AND_PHONES)
        self.ship = self._menu("&Ship")  # filled for the selected ships each time it opens
        self._menu("S&cenario", Section.SCENARIO)
        self._menu("&Result", Section.RESULT)
        self._menu("&View", Section.PLAYERS_SCREEN, Section.APPEARANCE)
        self._menu("&Help", Section.HELP)

    def fill(self, items: Iterable[Item | Submenu]) -> None:
        ranked = sorted(items, key=lambda item: item.rank)
        for menu, sections in self._sections.items():
            for section in sections:
                if not menu.isEmpty():
                    menu.addSeparator()
                for item in ranked:
                    if item.section is section:
                        self._add(menu, item)

    def item_actions(self) -> list[QAction]:
        """In the order of the menus."""
        return list(self._items)

    def refresh(self, now: Works) -> None:
        """Enable the items that work on this page, and in a replay if there is one."""
        for action, item in self._items.items():
            action.setEnabled(now in item.works)
            if item.ticked:
                action.setChecked(item.ticked())

    def _menu(self, title: str, *sections: Section) -> QMenu:
        menu = self.addMenu(title)
        self._sections[menu] = sections
        menu.aboutToShow.connect(self._list_what_applies)
        menu.aboutToHide.connect(self._let_every_key_work)
        return menu

    def _list_what_applies(self) -> None:
        for action, item in self._items.items():
            action.setVisible(not item.applies or item.applies())

    def _let_every_key_work(self) -> None:
        """Qt turns off the key of an item that is hidden."""
        for action in self._items:
            action.setVisible(True)

    def _add(self, menu: QMenu, item: Item | Submenu) -> None:
        if isinstance(item, Submenu):
            menu.addMenu(item.menu)
            return
        action = menu.addAction(item.label, item.slot)
        action.setObjectName(item.name)
        action.setShortcuts(QKeySequence.listFromString(item.keys) if item.keys else [])
        action.setAutoRepeat(False)
        action.setCheckable(item.ticked is not None)
        self._items[action] = item
