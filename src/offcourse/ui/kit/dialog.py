"""What the dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QPushButton, QWidget

from offcourse.play.forms.preview import Preview, preview
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.ui.kit import style_sheet, theme
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import line_up, scrolling
from offcourse.ui.kit.style_sheet import Ink


class Dialog(QDialog):
    """A body that scrolls if the screen is too small for it, over a message and a row of buttons."""

    commanded = Signal(object)  # by those that end in a command
    only_chooses = False

    def __init__(self, parent: QWidget, title: str, go: str = "", size: tuple[int, int] = (0, 0)) -> None:
        """`go` labels the default button, and `size` is the least that is comfortable, in ems."""
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setStyleSheet(style_sheet.for_dialog(parent))
        self._size, self._body = size, QWidget()
        self._footer: QWidget | None = None
        self.message = label(ink="quiet", wraps=True)
        self.go, self.dismiss = button(go, look="accent"), button("Cancel" if go else "Close")
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(self.dismiss, QDialogButtonBox.ButtonRole.RejectRole)
        if go:
            self.buttons.addButton(self.go, QDialogButtonBox.ButtonRole.AcceptRole)
        self._parts = line_up(scrolling(self._body), self.message, self.buttons, down=True, margin=12)
        self._parts.setStretch(0, 1)
        self.setLayout(self._parts)
        (self.go if go else self.dismiss).setDefault(True)
        self.go.clicked.connect(self.accept)
        self.dismiss.clicked.connect(self.reject)

    def set_body(self, layout: QLayout) -> None:
        self._body.setLayout(layout)

    def set_footer(self, footer: QWidget) -> None:
        """It stays in view when the body scrolls."""
        self._footer = footer
        self._parts.insertWidget(1, footer)

    def add_button(self, text: str, slot: Callable[[], object], apart: bool = False) -> QPushButton:
        """One that stands `apart` is at the far end, and moves none of the others."""
        added, roles = button(text), QDialogButtonBox.ButtonRole
        added.clicked.connect(slot)
        self.buttons.addButton(added, roles.ResetRole if apart else roles.ActionRole)
        return added

    def only_choose(self) -> None:
        """For a dialog whose command goes back to a correction, and is not done at once."""
        self.only_chooses = True
        relabel(self.go, "Use these choices")

    def say(self, text: str, ink: Ink | None = None) -> None:
        say(self.message, text, ink)

    def sizeHint(self) -> QSize:
        unit = theme.em(self)
        wanted = self._body.sizeHint() + QSize(
            unit * 3, unit * 9 + (self._footer.sizeHint().height() if self._footer else 0)
        )
        wanted = wanted.expandedTo(QSize(self._size[0] * unit, self._size[1] * unit))
        return wanted.boundedTo(self.screen().availableSize() - QSize(20, 60))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses a button that was reached with Tab, and only otherwise the default one."""
        tabbed = self.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        focused = self.focusWidget() if tabbed else None
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def open(self) -> None:
        self.resize(self.sizeHint())
        super().open()


class CommandDialog(Dialog):
    """Builds a command from its fields, and says what it would do as they change."""

    def __init__(
        self, parent: QWidget, battle: Battle, title: str, go: str, size: tuple[int, int] = (0, 0)
    ) -> None:
        super().__init__(parent, title, go, size)
        self.battle = battle

    def command(self) -> Command:
        """Raises a refusal if the fields do not make one."""
        raise NotImplementedError

    def foresee(self) -> Preview:
        return preview(self.battle, self.command())

    def outlook(self) -> tuple[Preview, Command | None]:
        """What the fields come to. A dialog that draws a form gives the form's preview and command instead."""
        try:
            return self.foresee(), self.command()
        except Refusal as refusal:
            return Preview.of(refusal), None

    def refresh(self) -> Command | None:
        foreseen, command = self.outlook()
        self.show_preview(foreseen)
        self.go.setEnabled(command is not None)
        return command

    def show_preview(self, foreseen: Preview) -> None:
        if foreseen.trouble:
            self.say(foreseen.text, "quiet" if foreseen.trouble == "unfinished" else "danger")
            return
        lines = [foreseen.text, *(f"⚠ {warning}" for warning in foreseen.warnings)]
        more = [f"… and {len(lines) - 5} more, which the card will list."] if len(lines) > 5 else []
        self.say("\n".join([*lines[:5], *more]), "warning" if foreseen.warnings else "text")

    def accept(self) -> None:
        if command := self.refresh():
            super().accept()
            self.commanded.emit(command)
