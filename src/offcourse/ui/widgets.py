"""Small widgets in the window's style. All of them show text as text, never as markup."""

from __future__ import annotations

from math import ceil
from typing import TypeVar

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.painting.theme import colours_of, em

W = TypeVar("W", bound=QWidget)


def literal(text: str) -> str:
    """For menus, tabs and buttons, where `&` would make a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is HTML, so make sure that it is."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space:pre-wrap">{escaped}</p>'


def line_up(
    *items: QWidget | QLayout | None, down: bool = False, spacing: int = 8, margin: int = 0
) -> QBoxLayout:
    """A row or a column. None stretches."""
    layout = QBoxLayout(QBoxLayout.Direction.TopToBottom if down else QBoxLayout.Direction.LeftToRight)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def grid_of(across: int, down: int) -> QGridLayout:
    """A grid with these gaps."""
    layout = QGridLayout()
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    return layout


def named(name: str, widget: W) -> W:
    """With the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def opaque(*widgets: QWidget, on_panel: bool = True) -> None:
    """For what changes at every action: with a ground of its own, it is repainted without all that lies behind it."""
    for widget in widgets:
        widget.setBackgroundRole(QPalette.ColorRole.Base if on_panel else QPalette.ColorRole.Window)
        widget.setAutoFillBackground(True)


def own_viewport(area: QAbstractScrollArea) -> None:
    """Meeting a plain QWidget made by Qt makes PySide load every widget class to identify it."""
    area.setViewport(QWidget())


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    own_viewport(area)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


class Text(QWidget):
    """A label in a theme colour that follows the text size. It wraps, or else is cut short to fit."""

    def __init__(
        self, text: str = "", colour: str = "text", size: float = 1, bold: bool = False, wraps: bool = False
    ) -> None:
        super().__init__()
        self._text, self._colour, self._size, self._bold, self._wraps = text, colour, size, bold, wraps
        self._lines = 1
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(wraps)
        self.setSizePolicy(policy)
        self.setAccessibleName(text)

    def text(self) -> str:
        return self._text

    def say(self, text: str, colour: str | None = None) -> None:
        if (text, colour or self._colour) != (self._text, self._colour):
            self._text, self._colour = text, colour or self._colour
            self.setAccessibleName(text)
            if self.sizePolicy().horizontalPolicy() != QSizePolicy.Policy.Ignored:
                self.updateGeometry()
            self.update()

    def fill_space(self) -> Text:
        """Take the room that is left, so that new text never moves the layout."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return self

    def reserve_lines(self, lines: int) -> None:
        self._lines = lines

    def _font(self) -> QFont:
        return theme.font(em(self) * self._size, self._bold)

    def _metrics(self) -> QFontMetrics:
        return QFontMetrics(self._font())

    def sizeHint(self) -> QSize:
        width = min(shaped_text.width_of(self._text, self._font()) + 2, em(self) * 36)
        return QSize(
            width,
            self.heightForWidth(width) if self.sizePolicy().hasHeightForWidth() else self._metrics().height(),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), em(self) * 4), self._metrics().height() * self._lines)

    def heightForWidth(self, width: int) -> int:
        return ceil(shaped_text.paragraph(self._text, self._font(), width).height)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, colour = self._font(), colours_of(self).named(self._colour)
        with drawing.begin(QPainter(self)) as painter:
            if self._wraps:
                shaped = shaped_text.paragraph(self._text, font, self.width())
                shaped.paint(painter, 0, max(0, self.height() - shaped.height) // 2, colour)
            else:
                shaped_text.write(painter, QRectF(self.rect()), self._text, font, colour)


class Button(QPushButton):
    """A flat button that shows its key. `look` is `plain`, `link`, or the theme colour to fill it with."""

    def __init__(self, label: str, key: str = "", look: str = "plain") -> None:
        super().__init__()
        self._label, self._key, self._look = "", key, look
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.relabel(label)

    def relabel(self, label: str, key: str | None = None, look: str | None = None) -> None:
        wanted = (label, self._key if key is None else key, look or self._look)
        if wanted != (self._label, self._key, self._look):
            self._label, self._key, self._look = wanted
            self.setText(literal(label))
            self.update()

    def _caption(self) -> str:
        return f"{self._label}   {self._key}" if self._key else self._label

    def _pixels(self) -> float:
        return em(self) * (0.88 if self._look == "link" else 0.95)

    def sizeHint(self) -> QSize:
        unit, link = em(self), self._look == "link"
        width = shaped_text.width_of(self._caption(), theme.font(self._pixels(), bold=not link))
        return QSize(
            min(width, unit * 34) + round(unit * (0.7 if link else 1.3)), round(unit * (1.5 if link else 2.1))
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self) * 3, self.sizeHint().height()) if self._look == "link" else self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect, radius = colours_of(self), QRectF(self.rect()), em(self) * 0.45
        filled = self._look not in ("plain", "link") and self.isEnabled()
        lit = self.isEnabled() and (self.isDown() or self.underMouse())
        fills = (
            theme.DARK if self._look == "warning" else colours
        )  # the light theme's warning is for text, and is brown
        with drawing.begin(QPainter(self)) as painter:
            if filled:
                drawing.box(painter, rect, radius, fills.named(self._look).lighter(112 if lit else 100))
            elif self._look != "link":
                drawing.box(painter, rect, radius, colours.raised if lit else colours.panel, colours.line)
            elif lit:
                drawing.box(painter, rect, radius, colours.raised)
            if self.hasFocus():
                drawing.box(painter, rect, radius, None, colours.text, 2)
            quiet = self._look == "link" or not self.isEnabled()
            colour = fills.on_accent if filled else colours.quiet if quiet else colours.text
            shaped_text.write(
                painter, rect, self._caption(), theme.font(self._pixels(), filled), colour, shaped_text.CENTRE
            )


class PlayField(QLineEdit):
    """While nothing has been typed in it, Undo and Redo are the game's."""

    def event(self, event: QEvent) -> bool:
        for_the_game = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and not (self.text() and self.isModified())
            and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        )
        return False if for_the_game else super().event(event)


class Panel(QWidget):
    """A rounded background, with an edge in a theme colour if it needs attention."""

    def __init__(self, layout: QLayout | None = None, edge: str = "") -> None:
        super().__init__()
        self._edge = edge
        if layout:
            self.setLayout(layout)

    def set_edge(self, edge: str) -> None:
        if edge != self._edge:
            self._edge = edge
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = colours_of(self)
        with drawing.begin(QPainter(self)) as painter:
            edge = colours.named(self._edge) if self._edge else None
            drawing.box(painter, QRectF(self.rect()), 8, colours.panel, edge, 1.5)


def font_changed(event: QEvent) -> bool:
    return event.type() == QEvent.Type.FontChange
