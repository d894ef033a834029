"""Choosing who rolls, and putting the roll prompt in the card's place while the table rolls."""

from PySide6.QtWidgets import QPushButton, QWidget

from offcourse.play.forms import dice_words
from offcourse.play.pending.handfuls import handful_for
from offcourse.play.requests import Ask, GiveDice
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.engine.dice import Answer
from offcourse.ui.battle.card.result_card import ResultCard
from offcourse.ui.battle.dice.roll_prompt import RollPrompt
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.panel.side_column import SideColumn
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section


class DiceActions(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        button: QPushButton,
        side: SideColumn,
        card: ResultCard,
        panel: ShipPanel,
        table: ShipTable,
    ) -> None:
        super().__init__(desk, window)
        self._side, self._card, self._panel, self._table = side, card, panel, table
        self.prompt = RollPrompt()
        side.add(self.prompt)
        self.prompt.answered.connect(self._answer)
        self.prompt.taken_back.connect(self.take_back)
        self.prompt.handed_over.connect(self._hand_over)
        self.prompt.left.connect(self.leave)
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
            self.desk.act(Ask.TAKE_BACK)

    def leave(self) -> None:
        self.desk.act(Ask.LEAVE_ROLL)

    def _answer(self, answers: list[Answer]) -> None:
        self.desk.act(GiveDice(tuple(answers)))

    def _hand_over(self) -> None:
        if handful := self.prompt.handful:
            self.desk.submit(Ask.ROLL_THE_REST, handful.keeping(self.prompt.tray.ticks, self.desk.roller))

    def refresh(self) -> None:
        game, was_asking = self.desk.game, self.asking
        roll = game.rolls.get(REFEREE) if game and not self.desk.replay else None
        if game and roll:
            handful = handful_for(roll, game.battle)
            if self.desk.change_is_a_players and was_asking:
                return
            # Orders can be typed one after another while a check waits for its dice.
            typing_orders = self._table.editing and handful == self.prompt.handful
            self.prompt.dial.up = self._panel.compass.up
            self.prompt.in_a_run = any(isinstance(each, RollAttacks) for each in roll.work.commands)
            occasion = dice_words.occasion(roll, game.battle, game.report)
            self.prompt.ask_for(handful, game.battle, occasion, roll.can_wait, game.can_take_back)
            self._side.bring_forward(self.prompt)
            if not typing_orders:
                self.prompt.setFocus()
        elif was_asking:
            self._table.setFocus()
            self.prompt.dismiss()
            self._side.put_away(self.prompt)
            if self.desk.change_is_a_players:
                self.desk.told.emit(
                    "Your roll has stopped, because a player's action has changed what it was for."
                )
        self._card.offer_take_back(bool(game and game.can_take_back and not self.desk.replay))
