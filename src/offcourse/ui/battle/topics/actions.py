"""Opening the dialog of a topic."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item, MenuItems, Section

if TYPE_CHECKING:
    from offcourse.play.forms.topics.catalogue import TopicKey


class TopicActions(Control):
    def menu_items(self) -> MenuItems:
        return [Item(Section.COMBAT, 90, "hazard", "Ha&zard…", self.hazard, "Z")]

    def hazard(self) -> None:
        if ship := self.desk.ship or next(iter(self.desk.battle.ships), None):
            self.open("hazard", [ship.id])

    def open_the_first_due(self) -> None:
        from offcourse.play.forms.topics.catalogue import first_due

        if due := first_due(self.desk.battle):
            self.open(due.topic, [due.ship])

    def open(self, topic: "TopicKey", ships: Sequence[int]) -> None:
        """For the first ship. A hazard is for them all."""
        from offcourse.play.forms.topics.catalogue import TopicChoices
        from offcourse.ui.battle.topics.topic_dialog import TopicDialog

        self.consult(
            TopicDialog(self.window, self.desk.battle, TopicChoices(ships[0], topic, {"ships": tuple(ships)}))
        )
