"""Asking the table for real dice."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.play.messages import roll_words
from offcourse.play.messages.paragraphs import face_text
from offcourse.rules.engine.dice import Answer, Throw
from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.widgets import Button, Panel, Text, line_up, scrolling

Key = Qt.Key


class DiceTray(QWidget):
    """A place for each die, named for what it decides. Against a target, a click ticks it as failed."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.throw: Throw | None = None
        self.ticks: set[int] = set()
        self.cursor_at = 0

    def show_throw(self, throw: Throw) -> None:
        if throw != self.throw:
            same_roll = self.throw is not None and throw.roll == self.throw.roll
            self.ticks = {die for die in self.ticks if same_roll and die >= len(throw.answers)}
            self.throw, self.cursor_at = throw, len(throw.answers)
            self._fit()

    def toggle(self, die: int) -> None:
        if self.throw and self.throw.roll.targets and die >= len(self.throw.answers):
            self.ticks ^= {die}
            self.cursor_at = die
            self.update()
            self.ticked.emit()

    def step(self, by: int) -> None:
        if self.throw and self.throw.roll.targets:
            self.cursor_at = max(len(self.throw.answers), min(self.throw.roll.count - 1, self.cursor_at + by))
            self.update()

    def place_of(self, die: int) -> QRectF:
        unit = theme.em(self)
        least = unit * (12 if self.throw and self.throw.roll.labels else 2.1)
        across = max(1, int(self.width() / least))
        width = self.width() / across
        return QRectF(die % across * width, die // across * unit * 1.95, width - unit * 0.3, unit * 1.75)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for die in range(self.throw.roll.count if self.throw else 0):
            if self.place_of(die).contains(event.position()):
                self.toggle(die)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.throw:
            return
        (roll, answers), colours, unit = self.throw, theme.colours_of(self), theme.em(self)
        with drawing.begin(QPainter(self)) as painter:
            for die in range(roll.count):
                answer = answers[die] if die < len(answers) else "failed" if die in self.ticks else None
                rect, failed = self.place_of(die), answer is not None and roll.fails(die, answer)
                face = QRectF(rect.left(), rect.top(), rect.height(), rect.height())
                drawing.box(
                    painter, rect, 4, colours.window, colours.accent if die == self.cursor_at else None, 2
                )
                if answer is not None:
                    drawing.box(painter, face, 4, colours.danger if failed else colours.raised)
                ink = colours.on_accent if failed else colours.quiet if answer is None else colours.text
                shaped_text.write(
                    painter,
                    face,
                    "·" if answer is None else face_text(answer),
                    theme.font(unit, bold=True),
                    ink,
                    shaped_text.CENTRE,
                )
                if roll.labels:
                    label = rect.adjusted(face.width() + unit * 0.3, 0, -2, 0)
                    shaped_text.write(
                        painter,
                        label,
                        roll_words.die_label(roll, die),
                        theme.font(unit * 0.88, struck=failed),
                        colours.text,
                    )

    def _fit(self) -> None:
        if self.throw:
            self.setMinimumHeight(round(self.place_of(self.throw.roll.count - 1).bottom()) + 1)
        self.update()


class RollPrompt(Panel):
    answered = Signal(object)  # a list of answers
    taken_back = Signal()
    handed_over = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__(edge="accent")
        self.title = Text(size=1.2, bold=True, wraps=True)
        self.hint = Text(colour="quiet", size=0.9, wraps=True)
        self.tray = DiceTray()
        self._tray_area = scrolling(self.tray)
        self.faces = [Button(str(face)) for face in range(1, 13)]
        self.ticks_done, self.back = Button("", look="accent"), Button("Take back", "⌫")
        self.rest, self.leave = Button("Roll the rest", "R"), Button("", "Esc")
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
        for button in self.faces:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(self._face_clicked)
        self.tray.ticked.connect(self._label_ticks)
        self.ticks_done.clicked.connect(self._finish_ticks)
        self.back.clicked.connect(self.taken_back)
        self.rest.clicked.connect(self.handed_over)
        self.leave.clicked.connect(self.left)

    def ask(self, throw: Throw, context: str, can_wait: bool, can_take_back: bool) -> None:
        roll, self._half_typed, self._rest_held = throw.roll, False, False
        self.title.say(roll_words.question(roll))
        self.hint.say(f"{context} {roll_words.how_to_answer(roll)}".strip(), "quiet")
        self.setAccessibleName(self.title.text())
        self.tray.show_throw(throw)
        for face, button in enumerate(self.faces, 1):
            button.setVisible(face <= roll.sides)
        self.ticks_done.setVisible(bool(roll.targets))
        self.back.setEnabled(can_take_back)
        self.leave.relabel("Later" if can_wait else "Cancel")
        self._label_ticks()
        self.updateGeometry()
        self._keep_in_view()

    def complain(self, message: str) -> None:
        self.hint.say(f"✗ {message}", "danger")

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
                self.hint.say(roll_words.unfinished(self.tray.throw), "warning")
        elif key == Key.Key_Backspace and self._half_typed:
            self._half_typed = False
            self.hint.say("Type the face of the d12.", "quiet")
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
            self.hint.say("1… Press Enter for 1, or go on to 10, 11 or 12.", "warning")
        elif roll and roll.targets and digit == 0 and self.tray.throw and self.tray.throw.answers:
            self._rest_held = True  # it may be the start of a hit on ship 10, typed in the wrong place
            self.hint.say(
                "Press Enter if none of the rest failed. To enter another hit first, press Esc.", "warning"
            )
        elif roll and roll.targets and digit == 0:
            self._finish_ticks()
        else:
            self.answered.emit([digit])

    def _keep_in_view(self) -> None:
        self._tray_area.ensureVisible(
            0, round(self.tray.place_of(self.tray.cursor_at).center().y()), 0, theme.em(self)
        )

    def _face_clicked(self) -> None:
        self.answered.emit(
            [next(face for face, button in enumerate(self.faces, 1) if button is self.sender())]
        )

    def _label_ticks(self) -> None:
        ticks = len(self.tray.ticks)
        begun = self.tray.throw and self.tray.throw.answers
        none = ("No more", "0 ⏎") if begun else ("None failed", "0")
        self.ticks_done.relabel(*((f"{ticks} failed", "Enter") if ticks else none))

    def _finish_ticks(self) -> None:
        if throw := self.tray.throw:
            rest = range(len(throw.answers), throw.roll.count)
            answers: list[Answer] = ["failed" if die in self.tray.ticks else "held" for die in rest]
            self.tray.ticks = set()
            self.answered.emit(answers)
