"""Colours and type. Every size is a multiple of the font's, so that larger text scales the whole window."""

from functools import lru_cache
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from offcourse.files import bundle

FAMILY = "Inter"
BASE_PIXELS = 14
THEMES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}
TEXT_SIZES = (100, 125, 150, 175, 200)


class Colours(Struct, frozen=True, eq=False):
    window: QColor
    panel: QColor
    raised: QColor
    line: QColor
    text: QColor
    quiet: QColor
    selection: QColor
    accent: QColor
    on_accent: QColor
    warning: QColor
    danger: QColor
    good: QColor
    box: QColor  # an unmarked box on a ship sheet
    sides: tuple[QColor, ...]

    def side(self, index: int) -> QColor:
        return self.sides[index % len(self.sides)]

    def named(self, name: str) -> QColor:
        colour: QColor = getattr(self, name)
        return colour

    def tint(self, name: str, strength: float) -> QColor:
        """A panel, with some of another colour mixed in."""
        ground, ink = ((each.red(), each.green(), each.blue()) for each in (self.panel, self.named(name)))
        red, green, blue = (round(old + (new - old) * strength) for old, new in zip(ground, ink, strict=True))
        return QColor(red, green, blue)


def _colours(main: str, sides: str) -> Colours:
    values: list[Any] = [QColor(f"#{value}") for value in main.split()]
    values.append(tuple(QColor(f"#{value}") for value in sides.split()))
    return Colours(*values)


DARK = _colours(
    "10151c 1a212b 2a3442 3b485b e8eef6 9aa8ba 27405e 5aa9ff 10151c ffd166 ff7373 6bd49a dfe7f0",
    "5aa9ff ff9a5c 7fdc8f d59bff 5fdfdf ff8fc0 d9d96b c2b8a3",
)
LIGHT = _colours(
    "e9edf2 ffffff dde3eb aab5c4 16202c 536176 d3e5fb 1766c2 ffffff 8f5b00 c22a2a 1e8a4f ffffff",
    "1766c2 c24e0a 1d7f37 8440bd 0b7a80 bd2c70 6f7000 6b5d45",
)
PAPER = _colours(
    "ffffff ffffff ffffff 000000 000000 444444 ffffff 000000 ffffff 000000 000000 000000 ffffff", "000000"
)


def colours_of(widget: QWidget) -> Colours:
    return DARK if widget.palette().window().color().lightness() < 128 else LIGHT


def em(widget: QWidget) -> int:
    return max(widget.font().pixelSize(), BASE_PIXELS)


@lru_cache(maxsize=256)
def font(pixels: float, bold: bool = False, struck: bool = False) -> QFont:
    """Shared, so copy it before changing it."""
    made = QFont(FAMILY)
    made.setFeature(QFont.Tag("calt"), 0)  # or Inter would turn a typed -> into an arrow
    made.setPixelSize(max(1, round(pixels)))
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    made.setWordSpacing(pixels * 0.07)  # Inter's own space is so narrow that "3 7" reads as 37
    made.setBold(bold)
    made.setStrikeOut(struck)
    return made


def load_fonts() -> None:
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(bundle.resource("fonts", f"{FAMILY}-{weight}.otf")))


def apply_text_size(percent: int) -> None:
    QApplication.setFont(font(BASE_PIXELS * percent / 100))


def apply_theme(name: str) -> None:
    dark_system = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    colours = DARK if name == "dark" or (name == "system" and dark_system) else LIGHT
    role = QPalette.ColorRole
    palette = QPalette(colours.raised, colours.window)
    for colour, roles in (
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (colours.panel, (role.Base, role.ToolTipBase)),
        (colours.window, (role.AlternateBase,)),
        (colours.quiet, (role.PlaceholderText,)),
        (colours.selection, (role.Highlight,)),
        (colours.accent, (role.Link, role.LinkVisited, role.Accent)),
        (colours.danger, (role.BrightText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colours.quiet)
    QApplication.setPalette(palette)
