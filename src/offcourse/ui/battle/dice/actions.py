"""Choosing who rolls, and putting the roll prompt under the ship table while the table rolls."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from offcourse.play.forms.dice import DiceForm, dice_form
from offcourse.play.requests.dice import LeaveRoll, TakeBack
from offcourse.play.requests.kinds import Request
from offcourse.rules.engine.actors import REFEREE
from offcourse.ui.battle.card.result_card import ResultCard
from offcourse.ui.battle.dice.roll_prompt import RollPrompt
from offcourse.ui.battle.panel.bench import Bench
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section


class DiceActions(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        button: QPushButton,
        bench: Bench,
        card: ResultCard,
        panel: ShipPanel,
        table: ShipTable,
    ) -> None:
        super().__init__(desk, window)
        self._bench, self._card, self._panel, self._table = bench, card, panel, table
        self.prompt = RollPrompt()
        bench.add(self.prompt)
        self.prompt.requested.connect(self._send)
        self.prompt.guard.watch(card.take_back, panel.sheet)
        button.clicked.connect(self.swap_dice)
        card.take_back.clicked.connect(self.take_back)
        table.editing_ended.connect(self.refresh)
        desk.changed.connect(self.refresh)
        desk.told.connect(self.prompt.complain)

    def menu_items(self) -> MenuItems:
        return [
            Item(
                Section.DICE_AND_PHONES,
                10,
                "real_dice",
                "R&eal dice at the table",
                self.swap_dice,
                "Ctrl+D",
                ticked=lambda: self.desk.table_rolls,
            )
        ]

    @property
    def asking(self) -> bool:
        return not self.prompt.isHidden()

    def swap_dice(self) -> None:
        self.desk.set_table_rolls(not self.desk.table_rolls)

    def take_back(self) -> None:
        if self.desk.game and self.desk.game.can_take_back:
            self.desk.act(TakeBack())

    def leave(self) -> None:
        self._send(LeaveRoll())

    def _send(self, request: Request) -> None:
        """The program's dice are used only by a request for them."""
        send = partial(self.desk.submit, request, self.desk.roller)
        roll = self.desk.game.rolls.get(REFEREE) if self.desk.game else None
        if request == LeaveRoll() and roll and len({die.tag.attack for die in roll.dice}) > 1:
            question = f"That drops the {len(roll.dice)} dice that you have given for these attacks."
            messages.ask(self.window, question, {"Drop them": send}, "Go on rolling")
        else:
            send()

    def refresh(self) -> None:
        game, was_asking = self.desk.game, self.asking
        if game and game.needs and not self.desk.replay:
            if self.desk.change_is_a_players and was_asking and self._is_still(dice_form(game, REFEREE)):
                return
            earlier, self.prompt.dial.up = self.prompt.form, self._panel.compass.up
            self.prompt.ask(partial(dice_form, game, REFEREE))
            self._bench.bring_forward(self.prompt)
            # Orders can be typed one after another while a check waits for its dice.
            if not (self._table.editing and self._is_still(earlier)):
                self.prompt.setFocus()
        elif was_asking:
            self._table.setFocus()
            self.prompt.dismiss()
            self._bench.put_away(self.prompt)
        self._card.take_back.setVisible(bool(game and game.can_take_back and not self.desk.replay))

    def _is_still(self, earlier: DiceForm | None) -> bool:
        return bool(earlier and self.prompt.form and earlier.give == self.prompt.form.give)
