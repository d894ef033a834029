"""Finding what a person could not read or reach on a screen. A user's own long name may be cut short."""

from itertools import pairwise
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QBoxLayout,
    QComboBox,
    QLabel,
    QLineEdit,
    QWidget,
)

from offcourse.ui.kit.buttons import ElidedButton
from offcourse.ui.kit.painting import shaped_text

LONG = "Extraordinarily"  # every long name has this in it


def faults_in(screen, room):
    faults = [f"cut short: {text}" for text in _painted_short(screen) if LONG not in text]
    if screen.width() > room[0] or screen.height() > room[1]:
        faults.append(f"larger than the display: {screen.width()} by {screen.height()}")
    for widget in screen.findChildren(QWidget):
        if widget.isVisible() and widget.window() is screen and (fault := _fault_in(widget)):
            faults.append(f"{fault}: {type(widget).__name__} {_text_of(widget)[:60]}")
    return [*faults, *_overlaps(screen)]


def _overlaps(screen):
    for layout in screen.findChildren(QBoxLayout):
        # Not `itemAt`: PySide keeps its wrapper after the item has gone, and takes the next object there for it.
        parts = [
            each for each in layout.parentWidget().children() if each.isWidgetType() and each.isVisible()
        ]
        for first, second in pairwise(
            sorted((each for each in parts if layout.indexOf(each) >= 0), key=layout.indexOf)
        ):
            shared = first.geometry() & second.geometry()
            if min(shared.width(), shared.height()) > 2:
                yield f"overlap: {type(first).__name__} and {type(second).__name__} {_text_of(second)[:60]}"


def _painted_short(screen):
    whole, cut = shaped_text.line, []

    def watched(text, *arguments):
        shaped = whole(text, *arguments)
        cut.extend([text] if shaped.glyphs.text() != text else [])
        return shaped

    with patch.object(shaped_text, "line", watched):
        screen.grab()
    return dict.fromkeys(cut)


def _text_of(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, ElidedButton):
        return widget.shown_text
    return widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()


def _fault_in(widget):
    if isinstance(widget, QAbstractScrollArea):
        return "scrolls sideways" * (widget.horizontalScrollBar().maximum() > 0)
    text, metrics = _text_of(widget), widget.fontMetrics()
    if not isinstance(widget, QLabel | QAbstractButton | QComboBox | QLineEdit) or not text:
        return ""
    if not _is_within_its_parents(widget) or widget.height() < metrics.height() - 2:
        return "out of view"
    if isinstance(widget, QLabel) and widget.wordWrap():
        return "has too few lines" * (widget.heightForWidth(widget.width()) > widget.height() + 2)
    if isinstance(widget, QLineEdit) or LONG in text:
        return ""
    padding = {QComboBox: 26, QAbstractButton: 4, QLabel: 0}
    needed = metrics.horizontalAdvance(text.replace("&", "")) + next(
        n for k, n in padding.items() if isinstance(widget, k)
    )
    is_elided = isinstance(widget, ElidedButton) and text.endswith("…") and text != widget.text()
    return "too narrow" * (needed > widget.width() + 1 or is_elided)


def _is_within_its_parents(widget):
    """What can be scrolled up or down to is within reach."""
    parent = widget.parentWidget()
    while parent and not isinstance(parent.parentWidget(), QAbstractScrollArea):
        if (
            not parent.rect()
            .adjusted(-2, -2, 2, 2)
            .contains(QRect(widget.mapTo(parent, QPoint()), widget.size()))
        ):
            return False
        parent = None if parent.isWindow() else parent.parentWidget()
    return True
