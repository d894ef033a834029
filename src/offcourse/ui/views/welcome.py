"""What the window shows until a battle is open."""

from pathlib import Path

from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.ui.widgets import Button, Panel, Text, grid_of, line_up, scrolling


class Welcome(QWidget):
    def __init__(self, last_battle: Path | None) -> None:
        super().__init__()
        self.resume = Button("Continue the last battle", look="accent")
        self.lesson = Button("Try the lesson battle", look="plain" if last_battle else "warning")
        self.convention, self.new, self.open = (
            Button("Play a ready battle"),
            Button("Start a new battle…"),
            Button("Open a file…"),
        )
        choices = [
            (self.resume, last_battle.stem if last_battle else "There is none yet."),
            (self.lesson, "Four ships, and your first knock in a minute."),
            (self.convention, "24 ships for eight players."),
            (self.new, "With your own fleets, or ours."),
            (self.open, "A battle or a fleet. Or drop one on this window."),
        ]
        grid = grid_of(16, 12)
        for row, (button, about) in enumerate(choices):
            button.setAutoDefault(True)
            grid.addWidget(button, row, 0)
            grid.addWidget(Text(about, "quiet"), row, 1)
        self.resume.setEnabled(last_battle is not None)
        card = Panel(
            line_up(
                Text("Off Course", size=2.4, bold=True),
                Text(
                    "An unofficial turn tracker for Full Thrust, with the house rule Knocked Off Course.",
                    "quiet",
                    wraps=True,
                ),
                grid,
                Text("Every action is saved as you make it, and can be undone.", "quiet", 0.9),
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
