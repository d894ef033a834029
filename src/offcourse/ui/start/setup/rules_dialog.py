"""Choosing the rules: three questions, and every other switch behind More."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.preview import Unfinished
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import SWITCHES, Rules, with_switches
from offcourse.rules.setup.roster import ChangeRules
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up

_ASKED = ("edition", "movement", "knocked")


class RulesForm(QWidget):
    changed = Signal()

    def __init__(self, rules: Rules, narrow: bool = False) -> None:
        super().__init__()
        self.rules = rules
        self.choices = {
            name: Choice(switch.values, getattr(rules, name)) for name, switch in SWITCHES.items()
        }
        asked, rest = (
            {SWITCHES[n].title: each for n, each in self.choices.items() if (n in _ASKED) == first}
            for first in (True, False)
        )
        self.more, self._rest = button("More…"), QWidget()
        self._rest.setLayout(form(rest, narrow))
        consent = label(
            "Knocked Off Course is a house rule: play it only if both sides agree.",
            "quiet",
            "small",
            wraps=True,
        )
        self.setLayout(
            line_up(form(asked, narrow), consent, line_up(self.more, None), self._rest, None, down=True)
        )
        self._rest.hide()
        self.more.clicked.connect(self._toggle_more)
        for choice in self.choices.values():
            choice.currentIndexChanged.connect(self._chosen)

    def _toggle_more(self) -> None:
        self._rest.setVisible(self._rest.isHidden())
        relabel(self.more, "More…" if self._rest.isHidden() else "Fewer")

    def _chosen(self) -> None:
        changed = {
            name: each.value for name, each in self.choices.items() if each.value != getattr(self.rules, name)
        }
        self.rules = with_switches(self.rules, changed)
        for name, choice in self.choices.items():
            choice.offer(SWITCHES[name].values, getattr(self.rules, name))
        self.changed.emit()


class RulesDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, chosen: Rules | None = None) -> None:
        super().__init__(parent, battle, "Rules of this battle", "Change rules", (42, 30))
        self.form = RulesForm(chosen or battle.rules)
        self.form.changed.connect(self.refresh)
        self.set_body(line_up(self.form))

    def command(self) -> ChangeRules:
        if self.form.rules == self.battle.rules:
            raise Unfinished("These are the rules in play.")
        return ChangeRules.between(self.battle.rules, self.form.rules)
