"""Turning phones on, the code to scan, and who has a seat."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QLabel, QTreeWidget, QTreeWidgetItem, QWidget

from offcourse.phones import LOOPBACK, Address, Server, qr_png
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice, counter, form
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import line_up, named, share_columns
from offcourse.ui.share.phones.listener import NO_NETWORK
from offcourse.ui.share.phones.phone_bar import PhoneBar

_ABOUT = (
    "Each player can have their ships on their own phone, write sealed orders there, and fire. Phones need no app or "
    "internet, only the same Wi-Fi as this laptop. Anybody can do without one.\n\n"
    "Your system may ask whether to let Off Course through its firewall. Allow it, on public networks too, which can "
    "need an administrator."
)
_NOBODY = (
    "No phone has reached this laptop yet. Put the phones on the same Wi-Fi, with mobile data off. Guest Wi-Fi often "
    "keeps devices apart: use a phone's hotspot or a travel router. On Windows, open Windows Security, choose Allow an "
    "app through firewall, and tick both Private and Public for Off Course."
)


def code_for(server: Server) -> QImage:
    return QImage.fromData(qr_png(server.url(server.phones.seating.join)))


class TurnOnDialog(Dialog):
    chosen = Signal(str, int)  # the address and the port

    def __init__(self, parent: QWidget, found: list[Address], ip: str, port: int) -> None:
        super().__init__(parent, "Phones", "Turn phones on", (40, 20))
        offered = {each.ip: f"{each.ip} ({each.adapter})" for each in (*found, LOOPBACK)}
        self.address = Choice(offered, next(iter(offered)) if ip == LOOPBACK.ip else ip)
        self.port = counter(65_535, port, least=0)
        fields = form({"This laptop's &address": self.address, "&Port": self.port})
        self.set_body(line_up(label(_ABOUT, wraps=True), fields, None, down=True))
        self.say("" if found else NO_NETWORK, "warning")

    def accept(self) -> None:
        """It stays open until whoever asked has a server."""
        self.chosen.emit(self.address.value, self.port.value())


class PhonesDialog(Dialog):
    def __init__(self, parent: QWidget, server: Server) -> None:
        super().__init__(parent, "Phones", size=(62, 34))
        self._phones, size = server.phones, theme.em(parent) * 17
        self.code, self.short = named("The code to scan", QLabel()), label(scale="heading", bold=True)
        self.code.setFixedSize(size, size)
        self.short.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.seats, self.bar = named("Seats", QTreeWidget()), PhoneBar()
        self.seats.setHeaderLabels(["Player", "Phone", "Orders"])
        self.seats.setRootIsDecorated(False)
        share_columns(self.seats, 0, {1: 7, 2: 6})
        self.free, self.hold = (
            button("Free this seat"),
            QCheckBox("Fire, launches and repairs wait for my &yes"),
        )
        self.hold.setChecked(server.phones.seating.holds_entries)
        scan = label(
            "Scan this, or type the address into a browser. It shows on the players' screen too.", wraps=True
        )
        scan.setMaximumWidth(size)
        left = line_up(self.code, self.short, scan, None, down=True)
        body = line_up(left, line_up(self.seats, line_up(self.free, None), self.hold, down=True), spacing=16)
        body.setStretch(1, 1)
        self.set_body(body)
        self.set_footer(self.bar)
        self.off = self.add_button("Turn phones off", self.reject)
        self.seats.currentItemChanged.connect(self._offer_to_free)

    @property
    def chosen_player(self) -> str:
        item = self.seats.currentItem()
        return self._phones.players[self.seats.indexOfTopLevelItem(item)] if item else ""

    def refresh(self, server: Server, unreachable: str) -> None:
        phones = self._phones
        if self.short.text() != server.short_address:
            self.code.setPixmap(QPixmap.fromImage(code_for(server).scaled(self.code.size())))
            say(self.short, server.short_address)
        players, ready = phones.players, phones.ready
        while self.seats.topLevelItemCount() > len(players):
            self.seats.takeTopLevelItem(len(players))
        for row, player in enumerate(players):
            item, seat = (
                self.seats.topLevelItem(row) or QTreeWidgetItem(self.seats),
                phones.seating.seats.get(player),
            )
            phone = "● live" if phones.is_live(player) else "○ away" if seat and seat.taken else "none"
            for column, text in enumerate((player, phone, "✓ ready" * ready.get(player, False))):
                item.setText(column, text)
        self.bar.show_state(phones)
        self._offer_to_free()
        reached = ", ".join(sorted(server.reached_by)[:12])
        told = unreachable or (f"Reached so far from {reached}." if reached else _NOBODY)
        say(self.message, told, "warning" if unreachable else "quiet")

    def _offer_to_free(self) -> None:
        seat = self._phones.seating.seats.get(self.chosen_player)
        self.free.setEnabled(bool(seat and seat.taken))
