"""One line about the phones: whatever most needs the referee, with its buttons."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.phones import PhoneHost
from offcourse.play.forms.to_do import to_do_of
from offcourse.play.game import Game
from offcourse.rules.model.words import listed, nickname
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import in_ems, line_up


class PhoneBar(QWidget):
    answered = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.text = filling(label(scale="small", wraps=True))
        self.yes, self.no = button("Yes", "Y", "warning"), button("No")
        self.take_over, self.move_ships, self.reveal = (
            button("Take over", "T"),
            button("Move", "M"),
            button("Reveal"),
        )
        self.reveal.setToolTip("Open the sealed orders now, without moving.")
        layout = line_up(
            self.text, self.yes, self.no, self.take_over, self.reveal, self.move_ships, spacing=6
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)
        in_ems(self, QWidget.setMinimumHeight, 2.25)
        self.yes.clicked.connect(lambda: self.answered.emit(True))
        self.no.clicked.connect(lambda: self.answered.emit(False))

    def show_state(self, phones: PhoneHost, is_unreachable: bool = False) -> None:
        questions, rolling = phones.questions, phones.rolling
        unready = [nickname(player, 16) for player, ready in phones.ready.items() if not ready]
        wanting = [question.text for question in questions]
        sealed = bool(phones.host.game.sealed.waiting) and not wanting and not rolling
        if wanting:
            text = wanting[0] + f" ({len(wanting) - 1} more)" * (len(wanting) > 1)
        elif rolling:
            text = f"Rolling real dice: {listed(nickname(each.player or '', 16) for each in rolling)}."
        elif owing := phones.asked_for_checks:
            text = f"Asked on their phones to roll a check: {listed(nickname(each, 16) for each in owing)}."
        elif sealed:
            count = f"{len(phones.ready) - len(unready)} of {len(phones.ready)} players are ready."
            text = f"{count} Waiting for {listed(unready[:4])}." if 0 < len(unready) <= 4 else count
        elif moving := _yet_to_move(phones.host.game):
            text = f"Moves are on their phones, and not yet done: {listed(moving)}."
        elif is_unreachable and not phones.live:
            text = "No phone can reach this laptop. Press P to see why."
        else:
            live = sum(map(phones.is_live, phones.players))
            text = f"Phones are on. {live} of {len(phones.players)} players are live."
        say(self.text, text, "warning" if wanting else "good" if sealed and not unready else "quiet")
        for each, shown in (
            (self.yes, wanting),
            (self.no, questions),
            (self.take_over, rolling and not wanting),
            (self.reveal, sealed),
            (self.move_ships, sealed),
        ):
            each.setVisible(bool(shown))


def _yet_to_move(game: Game) -> list[str]:
    return list(dict.fromkeys(nickname(row.player, 16) for row in to_do_of(game) if row.is_a_move))
