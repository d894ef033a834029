"""What is remembered between runs."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSettings

from offcourse.files import disk
from offcourse.ui.desk import folders
from offcourse.ui.kit.theme import TEXT_SIZES, THEMES

if TYPE_CHECKING:
    from offcourse.files.keeping import Kept

RECENT_FILES = 8


class Settings:
    """Values are read defensively, since the file is there for anybody to edit."""

    def __init__(self, home: Path) -> None:
        self.home = home.absolute()
        self._values = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)

    @property
    def library(self) -> Path:
        return self.home / folders.LIBRARY

    def set(self, key: str, value: str | int | QByteArray | list[str]) -> None:
        self._values.setValue(key, value)
        self._values.sync()

    def _value(self, key: str) -> object:
        try:
            return self._values.value(key)
        except Exception:  # damage can name a Qt type that PySide cannot convert, in more ways than one
            return None

    def text(self, key: str, default: str = "") -> str:
        value = self._value(key)
        return default if value is None else str(value)

    def number(self, key: str, default: int = 0) -> int:
        text = self.text(key)
        return int(text) if text.isdecimal() and len(text) < 12 else default

    def data(self, key: str) -> QByteArray:
        value = self._value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    @property
    def theme(self) -> str:
        return name if (name := self.text("theme")) in THEMES else "system"

    @property
    def text_size(self) -> int:
        return size if (size := self.number("text_size")) in TEXT_SIZES else 100

    @property
    def recent(self) -> list[Path]:
        return self._paths("recent")

    @property
    def reachable_battles(self) -> list[Path]:
        return [path for path in self.recent if disk.is_file(path)]

    @property
    def recent_fleets(self) -> list[Path]:
        return self._paths("recent_fleets")

    @property
    def kept_fleets(self) -> list["Kept"]:
        from offcourse.files import keeping

        return keeping.fleets(self.home, self.library, self.recent_fleets)

    @property
    def kept_scenarios(self) -> list["Kept"]:
        from offcourse.files import keeping

        return keeping.scenarios(self.home, self._paths("recent_scenarios"))

    def remember_scenario(self, path: Path) -> None:
        self._remember("recent_scenarios", path)

    def remember(self, path: Path) -> None:
        self._remember("recent", path)

    def remember_fleet(self, path: Path) -> None:
        self._remember("recent_fleets", path)

    def forget_fleet(self, path: Path) -> None:
        self._keep("recent_fleets", [each for each in self.recent_fleets if each != path])

    def _paths(self, key: str) -> list[Path]:
        value = self._value(key) or []
        names = value if isinstance(value, list) else [value]
        return [self.home / name for name in names if isinstance(name, str) and name and "\0" not in name]

    def _remember(self, key: str, path: Path) -> None:
        if self._paths(key)[:1] != [path]:
            self._keep(key, list(dict.fromkeys([path, *self._paths(key)]))[:RECENT_FILES])

    def _keep(self, key: str, paths: list[Path]) -> None:
        """Paths inside the home folder are kept relative to it, since a stick's drive letter changes."""
        self.set(key, [str(p.relative_to(self.home) if p.is_relative_to(self.home) else p) for p in paths])
