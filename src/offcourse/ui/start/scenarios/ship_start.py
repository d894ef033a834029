"""How one ship starts a scenario: her heading, whether she is in reserve or hidden, her note and her damage."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.forms import sheet_choices
from offcourse.rules.bogeys import Hide, Unmask
from offcourse.rules.engine.together import Together
from offcourse.rules.model import clock, limits
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.briefings import SetNote
from offcourse.rules.setup.by_hand import SetHelm
from offcourse.rules.turn.departures import SetFate
from offcourse.rules.turn.reserves import HoldInReserve
from offcourse.ui.battle.by_hand.reserve_dialog import DueFields
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import line_up, scrolling
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.stepper import Stepper, titled
from offcourse.ui.ship.sheet.marks import Mark
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet

_STARTS = {"": "On the table", "reserve": "In reserve"}
_SEEN_AS = {
    (False, False): "Herself",
    (True, False): "A bogey",
    (True, True): "A dummy",
}  # hidden, and a dummy
_A_BOGEY = "She is a nameless marker until she fires, or until you right-click her and show what she is."
_A_DUMMY = "She is only a marker, which moves with this ship's thrust and vanishes when it is attacked."
_NO_SHIP = "Choose one of a side's ships, to give her a heading or damage of her own, hold her in reserve, or hide her."


class ShipStart(Panel):
    commanded = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._ship: Ship | None = None
        self.title, self._nobody = (
            filling(elided_label(scale="heading", bold=True)),
            label(_NO_SHIP, "quiet", wraps=True),
        )
        self.course, self.facing = (
            Stepper(name, 12, least=1, wraps=True) for name in ("Her course", "Her facing")
        )
        self.velocity = Stepper("Her velocity", limits.VELOCITY)
        self.starts, self.seen_as, self.when = Choice(_STARTS), Choice(_SEEN_AS), DueFields()
        self.meaning = filling(label(ink="quiet", scale="small", wraps=True))
        self.note, self.sheet = QLineEdit(maxLength=limits.NAME), ShipSheet()
        self._lay_out()
        self.course.changed.connect(self._set_course)
        self.facing.changed.connect(self._set_facing)
        self.velocity.changed.connect(self._set_velocity)
        self.starts.activated.connect(self._set_the_start)
        self.when.changed.connect(self._set_the_start)
        self.seen_as.activated.connect(self._set_how_she_is_seen)
        self.note.textEdited.connect(self._set_note)
        self.sheet.clicked.connect(self._mark)

    def show_ship(self, ship: Ship | None, rules: Rules) -> None:
        self._ship = ship
        self._nobody.setVisible(not ship)
        self._fields.setVisible(bool(ship))
        say(self.title, ship.true_title if ship else "How a ship starts")
        self.sheet.show_ship(ship, rules)
        if not ship:
            return
        self.course.show_value(clock.nearest_point(ship.helm.course))
        self.facing.show_value(ship.helm.facing)
        self.velocity.show_value(ship.helm.velocity)
        self._facing_row.setVisible(ship.vector(rules))
        self.starts.offer(
            _STARTS if ship.fate in _STARTS else _STARTS | {ship.fate: ship.fate.capitalize()}, ship.fate
        )
        self.when.show_due(ship.due)
        self.when.setVisible(ship.in_reserve)
        self.seen_as.choose((ship.hidden, ship.dummy))
        say(self.meaning, _A_DUMMY if ship.dummy else _A_BOGEY)
        self.meaning.setVisible(ship.hidden)
        if clean(self.note.text()) != ship.note:
            self.note.setText(ship.note)

    def _lay_out(self) -> None:
        for each in (self.starts, self.seen_as):
            each.setMinimumContentsLength(6)
        self._fields, self._facing_row = QWidget(), titled("Her facing", self.facing)
        rows = (
            line_up(titled("Her course", self.course), titled("Her velocity", self.velocity)),
            self._facing_row,
            line_up(titled("She starts", self.starts), titled("The enemy sees", self.seen_as)),
            self.meaning,
            self.when,
            titled("A note on her sheet", self.note),
            filling(label("Click whatever she has already lost.", "quiet", "small", wraps=True)),
            self.sheet,
        )
        self._fields.setLayout(line_up(*rows, down=True, spacing=5))
        content = QWidget()
        content.setLayout(line_up(self._nobody, self._fields, None, down=True))
        area = scrolling(content)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(line_up(self.title, area, down=True, spacing=4, margin=8))

    @property
    def ship(self) -> Ship:
        assert self._ship  # or the fields would be hidden
        return self._ship

    def _set_course(self, point: int) -> None:
        self.commanded.emit(SetHelm(self.ship.id, course=clock.degrees(point)))

    def _set_facing(self, point: int) -> None:
        self.commanded.emit(SetHelm(self.ship.id, facing=point))

    def _set_velocity(self, velocity: int) -> None:
        self.commanded.emit(SetHelm(self.ship.id, velocity=velocity))

    def _set_the_start(self) -> None:
        if self.starts.value == "reserve":
            self.commanded.emit(HoldInReserve(self.ship.id, self.when.due))
        elif self.starts.value != self.ship.fate:
            self.commanded.emit(SetFate(self.ship.id, self.starts.value))

    def _set_how_she_is_seen(self) -> None:
        """A dummy is first made real, or showing her would make her vanish."""
        hidden, dummy = self.seen_as.value
        hide = Hide(self.ship.id, dummy)
        self.commanded.emit(hide if hidden else Together((hide, Unmask(self.ship.id))))

    def _set_note(self, text: str) -> None:
        self.commanded.emit(SetNote(self.ship.id, clean(text)))

    def _mark(self, mark: Mark) -> None:
        if mark.kind == "system":
            self.commanded.emit(sheet_choices.system_clicked(self.ship, mark.place))
        elif mark.kind != "group":
            self.commanded.emit(sheet_choices.box_clicked(self.ship, mark.place, mark.armour_layer))
