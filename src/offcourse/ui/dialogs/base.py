"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from offcourse.files import bundle
from offcourse.play.preview import Preview, preview
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.ui.dialogs.fields import Unfinished
from offcourse.ui.painting import theme
from offcourse.ui.widgets import Button, Text, line_up, scrolling


def _style(colours: theme.Colours, unit: int) -> str:
    """Fusion's own outlines vanish on a dark window, and its tick boxes do not grow with the text."""
    tick = bundle.resource("icons", "tick.svg").as_posix()
    line, quiet, accent, panel = (
        each.name() for each in (colours.line, colours.quiet, colours.accent, colours.panel)
    )
    return f"""
        QLineEdit, QPlainTextEdit, QAbstractItemView, QTextBrowser {{
            border: 1px solid {line}; border-radius: 4px; background: {panel}; placeholder-text-color: {quiet};
        }}
        QLineEdit {{ padding: 2px; }}
        QSpinBox QLineEdit, QHeaderView {{ border: none; padding: 0; }}
        QLineEdit:focus, QPlainTextEdit:focus, QAbstractItemView:focus {{ border-color: {accent}; }}
        *::indicator {{ width: {unit}px; height: {unit}px; border: 1px solid {quiet}; border-radius: 3px; }}
        *::indicator:checked {{ background: #1766c2; image: url("{tick}"); }}
        *::indicator:indeterminate {{ background: {quiet}; }}
        *::indicator:disabled {{ border-color: transparent; }}
    """


class Dialog(QDialog):
    """A body that scrolls if the screen is too small for it, over a message and a row of buttons."""

    def __init__(self, parent: QWidget, title: str, go: str = "", size: tuple[int, int] = (0, 0)) -> None:
        """`go` labels the default button, and `size` is the least that is comfortable, in ems."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(_style(theme.colours_of(parent), theme.em(parent)))
        self._size, self._body = size, QWidget()
        self.message = Text(colour="quiet", wraps=True)
        self.go, self.dismiss = Button(go, look="accent"), Button("Cancel" if go else "Close")
        self.buttons = line_up(None, self.dismiss, self.go)
        layout = line_up(scrolling(self._body), self.message, self.buttons, down=True, margin=12)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.go.setVisible(bool(go))
        (self.go if go else self.dismiss).setDefault(True)
        self.go.clicked.connect(self.accept)
        self.dismiss.clicked.connect(self.reject)

    def set_body(self, layout: QLayout) -> None:
        self._body.setLayout(layout)

    def add_button(self, label: str, slot: Callable[[], object]) -> Button:
        button = Button(label)
        button.clicked.connect(slot)
        self.buttons.insertWidget(self.buttons.count() - 3, button)
        return button

    def sizeHint(self) -> QSize:
        unit = theme.em(self)
        wanted = self._body.sizeHint() + QSize(unit * 3, unit * 9)
        wanted = wanted.expandedTo(QSize(self._size[0] * unit, self._size[1] * unit))
        return wanted.boundedTo(self.screen().availableSize() - QSize(20, 60))

    def open(self) -> None:
        self.resize(self.sizeHint())
        super().open()


class CommandDialog(Dialog):
    """Builds a command from its fields, and says what it would do as they change."""

    commanded = Signal(object)

    def __init__(
        self, parent: QWidget, battle: Battle, title: str, go: str, size: tuple[int, int] = (0, 0)
    ) -> None:
        super().__init__(parent, title, go, size)
        self.battle = battle

    def command(self) -> Command:
        """Raises a refusal if the fields do not make one."""
        raise NotImplementedError

    def refresh(self) -> Preview | None:
        try:
            foreseen = preview(self.battle, self.command())
        except Refusal as refusal:
            self.message.say(str(refusal), "quiet" if isinstance(refusal, Unfinished) else "danger")
            self.go.setEnabled(False)
            return None
        lines = [foreseen.text, *(f"⚠ {warning}" for warning in foreseen.warnings)]
        self.message.say("\n".join(lines[:5]), "warning" if foreseen.warnings else "text")
        self.go.setEnabled(True)
        return foreseen

    def accept(self) -> None:
        if self.refresh():
            command = self.command()
            super().accept()
            self.commanded.emit(command)
