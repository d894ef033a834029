"""Choosing the theme and the size of text."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import theme
from offcourse.ui.kit.menus import Item, MenuItems, Section, Submenu, Works, choice_menu


class AppearanceActions(Control):
    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(desk, window)
        self._settings = desk.settings
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def menu_items(self) -> MenuItems:
        section, settings = Section.APPEARANCE, self._settings
        percents = {n: f"{n}%" for n in theme.TEXT_SIZES}
        themes = choice_menu(self.window, "&Theme", theme.THEMES, lambda: settings.theme, self.set_theme)
        sizes = choice_menu(
            self.window, "Text si&ze", percents, lambda: settings.text_size, self.set_text_size
        )
        return [
            Submenu(section, 20, themes),
            Submenu(section, 30, sizes),
            Item(section, 40, "larger_text", "&Larger text", self.larger, "Ctrl++; Ctrl+=", Works.ALWAYS),
            Item(section, 50, "smaller_text", "&Smaller text", self.smaller, "Ctrl+-", Works.ALWAYS),
        ]

    def set_theme(self, name: str) -> None:
        self._settings.set("theme", name)
        theme.apply_theme(name)

    def set_text_size(self, percent: int) -> None:
        self._settings.set("text_size", percent)
        theme.apply_text_size(percent)

    def larger(self) -> None:
        self.set_text_size(
            next((n for n in theme.TEXT_SIZES if n > self._settings.text_size), theme.TEXT_SIZES[-1])
        )

    def smaller(self) -> None:
        self.set_text_size(
            max((n for n in theme.TEXT_SIZES if n < self._settings.text_size), default=theme.TEXT_SIZES[0])
        )

    def _follow_system(self) -> None:
        theme.apply_theme(self._settings.theme)
