"""What the window shows until a battle is open."""

from pathlib import Path

from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.ui.elements.buttons import button
from offcourse.ui.elements.labels import elided_label, label
from offcourse.ui.elements.layouts import grid_of, line_up, scrolling
from offcourse.ui.elements.panel import Panel


class Welcome(QWidget):
    def __init__(self, last_battle: Path | None) -> None:
        super().__init__()
        self.resume = button("Continue the last battle", look="accent")
        self.lesson = button("Try the lesson battle", look="plain" if last_battle else "warning")
        self.convention, self.new, self.open = (
            button("Play a ready battle"),
            button("Start a new battle…"),
            button("Open a file…"),
        )
        choices = [
            (self.resume, last_battle.stem if last_battle else "There is none yet."),
            (self.lesson, "Four ships, and your first knock in a minute."),
            (self.convention, "24 ships for eight players."),
            (self.new, "With your own fleets, or ours."),
            (self.open, "A battle or a fleet. Or drop one on this window."),
        ]
        grid = grid_of(16, 12)
        for row, (choice, about) in enumerate(choices):
            choice.setAutoDefault(True)
            grid.addWidget(choice, row, 0)
            grid.addWidget(elided_label(about, "quiet"), row, 1)
        self.resume.setEnabled(last_battle is not None)
        card = Panel(
            line_up(
                label("Off Course", scale="banner", bold=True),
                label(
                    "An unofficial turn tracker for Full Thrust, with the house rule Knocked Off Course.",
                    "quiet",
                    wraps=True,
                ),
                grid,
                label("Every action is saved as you make it, and can be undone.", "quiet", "small"),
                down=True,
                spacing=16,
                margin=28,
            )
        )
        card.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Maximum)
        page = QWidget()
        page.setLayout(line_up(None, line_up(None, card, None), None, down=True))
        self.setLayout(line_up(scrolling(page)))
        self.setFocusProxy(self.resume if last_battle else self.lesson)
