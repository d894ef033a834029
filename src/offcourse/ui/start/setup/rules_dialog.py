"""Choosing the rules: three questions, and behind More the other switches that matter."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from offcourse.play.forms.preview import Unfinished
from offcourse.play.forms.rule_switches import ALWAYS_ASKED, GROUPS, switches_that_matter
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import SWITCHES, Rules, with_switches
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.roster import ChangeRules
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import line_up, named


class RulesForm(QWidget):
    changed = Signal()

    def __init__(self, rules: Rules, narrow: bool = False) -> None:
        super().__init__()
        self.rules, self._ships = rules, list[Ship]()
        self.choices = {
            name: Choice(switch.values, getattr(rules, name)) for name, switch in SWITCHES.items()
        }
        asked = form({SWITCHES[name].title: self.choices[name] for name in ALWAYS_ASKED}, narrow)
        self.more, self._rest, self.every = button("More…"), QWidget(), QCheckBox("Show every switch")
        self._groups = form({}, narrow)
        self._headings = {title: label(title, "accent", bold=True) for title in GROUPS}
        for title, names in GROUPS.items():
            self._groups.addRow(self._headings[title])
            for name in names:
                self._groups.addRow(SWITCHES[name].title, named(SWITCHES[name].title, self.choices[name]))
        self._rest.setLayout(line_up(self._groups, self.every, down=True))
        consent = label(
            "Knocked Off Course is a house rule: play it only if both sides agree.",
            "quiet",
            "small",
            wraps=True,
        )
        self.setLayout(line_up(asked, consent, line_up(self.more, None), self._rest, None, down=True))
        self._rest.hide()
        self.more.clicked.connect(self._toggle_more)
        self.every.toggled.connect(self._show_what_matters)
        for choice in self.choices.values():
            choice.currentIndexChanged.connect(self._chosen)

    def show_rules(self, rules: Rules) -> None:
        self.rules = rules
        for name, choice in self.choices.items():
            choice.offer(SWITCHES[name].values, getattr(rules, name))
        self._show_what_matters()

    def set_ships(self, ships: Iterable[Ship]) -> None:
        self._ships = list(ships)
        self._show_what_matters()

    def _show_what_matters(self) -> None:
        shown = set(SWITCHES) if self.every.isChecked() else switches_that_matter(self.rules, self._ships)
        for title, names in GROUPS.items():
            self._groups.setRowVisible(self._headings[title], not shown.isdisjoint(names))
            for name in names:
                self._groups.setRowVisible(self.choices[name], name in shown)

    def _toggle_more(self) -> None:
        self._rest.setVisible(self._rest.isHidden())
        relabel(self.more, "More…" if self._rest.isHidden() else "Fewer")

    def _chosen(self) -> None:
        changed = {
            name: each.value for name, each in self.choices.items() if each.value != getattr(self.rules, name)
        }
        self.show_rules(with_switches(self.rules, changed))
        self.changed.emit()


class RulesDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, chosen: Rules | None = None) -> None:
        super().__init__(parent, battle, "Rules of this battle", "Change rules", (42, 30))
        self.form = RulesForm(chosen or battle.rules)
        self.form.set_ships(battle.ships)
        self.form.changed.connect(self.refresh)
        self.set_body(line_up(self.form))

    def command(self) -> ChangeRules:
        if self.form.rules == self.battle.rules:
            raise Unfinished("These are the rules in play.")
        return ChangeRules.between(self.battle.rules, self.form.rules)
