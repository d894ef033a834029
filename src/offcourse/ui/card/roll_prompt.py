"""Asking the table for real dice."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from offcourse.play.messages import roll_words
from offcourse.rules.engine.dice import Answer, Throw
from offcourse.ui.card.dice_tray import DiceTray
from offcourse.ui.elements.buttons import button, relabel
from offcourse.ui.elements.labels import label, say
from offcourse.ui.elements.layouts import line_up, scrolling
from offcourse.ui.elements.panel import Panel
from offcourse.ui.painting import theme

Key = Qt.Key


class RollPrompt(Panel):
    answered = Signal(object)  # a list of answers
    taken_back = Signal()
    handed_over = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__(edge="accent")
        self.title = label(scale="heading", bold=True, wraps=True)
        self.hint = label(ink="quiet", scale="small", wraps=True)
        self.tray = DiceTray()
        self._tray_area = scrolling(self.tray)
        self.faces = [button(str(face)) for face in range(1, 13)]
        self.ticks_done, self.back = button(look="accent"), button("Take back", "⌫")
        self.rest, self.leave = button("Roll the rest", "R"), button()
        self._half_typed = False  # a 1 on a d12 may yet become 10, 11 or 12
        self._rest_held = False  # a 0 was typed after some faces, and waits for Enter
        self._face_row = QWidget()
        self._face_row.setLayout(line_up(*self.faces, None, spacing=3))
        self._face_row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        buttons = line_up(self._face_row, self.ticks_done, self.back, self.rest, self.leave, spacing=4)
        buttons.setStretch(0, 1)
        layout = line_up(self.title, self.hint, self._tray_area, buttons, down=True, spacing=5, margin=10)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        faces = QButtonGroup(self, exclusive=False)
        for face, each in enumerate(self.faces, 1):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            faces.addButton(each, face)
        faces.idClicked.connect(self._face_clicked)
        self.tray.ticked.connect(self._label_ticks)
        self.ticks_done.clicked.connect(self._finish_ticks)
        self.back.clicked.connect(self.taken_back)
        self.rest.clicked.connect(self.handed_over)
        self.leave.clicked.connect(self.left)

    def ask(self, throw: Throw, context: str, can_wait: bool, can_take_back: bool) -> None:
        roll, self._half_typed, self._rest_held = throw.roll, False, False
        say(self.title, roll_words.question(roll))
        say(self.hint, f"{context} {roll_words.how_to_answer(roll)}".strip(), "quiet")
        self.setAccessibleName(self.title.text())
        self.tray.show_throw(throw)
        for face, each in enumerate(self.faces, 1):
            each.setVisible(face <= roll.sides)
        self.ticks_done.setVisible(bool(roll.targets))
        self.back.setEnabled(can_take_back)
        relabel(self.leave, "Later" if can_wait else "Cancel", "Esc")
        self._label_ticks()
        self.updateGeometry()
        self._keep_in_view()

    def complain(self, message: str) -> None:
        say(self.hint, f"✗ {message}", "danger")

    def sizeHint(self) -> QSize:
        unit = theme.em(self)
        return QSize(
            0,
            min(
                max(unit * 15, self.tray.minimumHeight() + unit * 9),
                round(self.window().height() * (0.55 if unit < 20 else 0.62)),
            ),
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In large text there is room only for what the keyboard cannot tell."""
        roomy = self.width() > theme.em(self) * 46
        self._face_row.setVisible(roomy)
        self._keep_in_view()

    def hasHeightForWidth(self) -> bool:
        return False

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.text() in ("r", "R")
        ):
            event.accept()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        if text.isdecimal():
            self.type_digit(int(text))
        elif key in (Key.Key_Return, Key.Key_Enter):
            if self._half_typed:
                self.answered.emit([1])
            elif (
                self.tray.ticks or self._rest_held
            ):  # never with none, or a second press of Enter would pass a whole check
                self._finish_ticks()
            elif self.tray.throw and self.tray.throw.answers:
                say(self.hint, roll_words.unfinished(self.tray.throw), "warning")
        elif key == Key.Key_Backspace and self._half_typed:
            self._half_typed = False
            say(self.hint, "Type the face of the d12.", "quiet")
        elif key in (Key.Key_Left, Key.Key_Up, Key.Key_Right, Key.Key_Down):
            self.tray.step(-1 if key in (Key.Key_Left, Key.Key_Up) else 1)
            self._keep_in_view()
        elif key == Key.Key_X:
            self.tray.toggle(self.tray.cursor_at)
        elif signal := {
            Key.Key_Backspace: self.taken_back,
            Key.Key_R: self.handed_over,
            Key.Key_Escape: self.left,
        }.get(Key(key)):
            signal.emit()
        else:
            super().keyPressEvent(event)

    def type_digit(self, digit: int) -> None:
        roll = self.tray.throw.roll if self.tray.throw else None
        if self._half_typed:
            self.answered.emit([10 + digit])
        elif roll and roll.sides == 12 and digit == 1:
            self._half_typed = True
            say(self.hint, "1… Press Enter for 1, or go on to 10, 11 or 12.", "warning")
        elif roll and roll.targets and digit == 0 and self.tray.throw and self.tray.throw.answers:
            self._rest_held = True  # it may be the start of a hit on ship 10, typed in the wrong place
            say(
                self.hint,
                "Press Enter if none of the rest failed. To enter another hit first, press Esc.",
                "warning",
            )
        elif roll and roll.targets and digit == 0:
            self._finish_ticks()
        else:
            self.answered.emit([digit])

    def _keep_in_view(self) -> None:
        self._tray_area.ensureVisible(
            0, round(self.tray.place_of(self.tray.cursor_at).center().y()), 0, theme.em(self)
        )

    def _face_clicked(self, face: int) -> None:
        self.answered.emit([face])

    def _label_ticks(self) -> None:
        ticks = len(self.tray.ticks)
        begun = self.tray.throw and self.tray.throw.answers
        none = ("No more", "0 ⏎") if begun else ("None failed", "0")
        text, key = (f"{ticks} failed", "Enter") if ticks else none
        relabel(self.ticks_done, text, key)

    def _finish_ticks(self) -> None:
        if throw := self.tray.throw:
            rest = range(len(throw.answers), throw.roll.count)
            answers: list[Answer] = ["failed" if die in self.tray.ticks else "held" for die in rest]
            self.tray.ticks = set()
            self.answered.emit(answers)
