"""The simplest working form of each retired name of the window."""

from operator import attrgetter
from pathlib import Path
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from offcourse.rules.model.ship import Ship
from offcourse.ui.elements.buttons import ElidedButton, relabel
from offcourse.ui.elements.labels import WrappingLabel, say
from offcourse.ui.home.page import HomePage
from offcourse.ui.painting import theme
from offcourse.ui.settings import Settings, home_folder


class Text(WrappingLabel):
    def __init__(
        self, text: str = "", colour: str = "text", size: float = 1, bold: bool = False, wraps: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wraps)
        self.setFont(theme.font(theme.em(self) * size, bold))
        self.say(text, colour)

    def say(self, text: str, colour: str | None = None) -> None:
        say(self, text, cast(Any, colour))


class Button(ElidedButton):
    def __init__(self, label: str, key: str = "", look: str = "plain") -> None:
        super().__init__()
        self.relabel(label, key, look)

    def relabel(self, label: str, key: str | None = None, look: str | None = None) -> None:
        relabel(self, label, key or "", cast(Any, look))


def own_viewport(area: QAbstractScrollArea) -> None:
    area.setViewport(QWidget())


def stands_as(ship: Ship, earlier: Ship) -> bool:
    standing = attrgetter("number", "name", "side", "player", "design", "damage", "fate")
    return bool(standing(ship) == standing(earlier))


class Welcome(HomePage):
    def __init__(self, last_battle: Path | None) -> None:
        super().__init__(Settings(last_battle.parent if last_battle else home_folder()))
