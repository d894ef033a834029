"""Putting the changes that are offered for a ship into a menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from offcourse.play.forms.offers import Offer
from offcourse.rules.engine.action import Command
from offcourse.ui.kit.plain_text import literal


def add_offers(menu: QMenu, offers: list[list[Offer[Command]]], perform: Callable[[Command], None]) -> None:
    for section in filter(None, offers):
        menu.addSeparator()
        one_of = QActionGroup(menu)
        for offer in section:
            action = menu.addAction(literal(offer.label), partial(perform, offer.command))
            action.setCheckable(offer.ticked is not None)
            action.setChecked(bool(offer.ticked))
            if not offer.switch:
                one_of.addAction(action)
        one_of.setParent(action)  # so that it goes when the menu is cleared
