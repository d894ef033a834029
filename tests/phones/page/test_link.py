"""The line to the laptop: dropping, trying again, being shut out and reloading."""

from tests.phones.browsing import needs_a_browser

pytestmark = needs_a_browser

AT_FLINT = ("Fire", "Target 3", "Range 12", "Arc F")


class LostReply:
    """The request that damages Flint reaches the laptop, but its reply never reaches the phone."""

    def __init__(self, table, player, meanwhile=lambda: None):
        self._table, self._player, self._meanwhile = table, player, meanwhile
        self._lost, self._retried = None, False
        player.page.route("**/*", self._carry)

    def wait_for_the_retry(self):
        self._player.until(lambda: self._retried)
        self._player.wait_for_the_reply()

    def _carry(self, route):
        if route.request.method != "POST":
            route.continue_()
            return
        reply = route.fetch()
        if not self._lost and self._table.ship(3).damage.hull:
            self._lost = route.request.url
            self._meanwhile()
            route.abort()
        else:
            route.fulfill(response=reply)
            self._retried |= route.request.url == self._lost


def test_a_shot_whose_reply_is_lost_is_sent_again_without_complaint(table, ann):
    table.will_roll("4 4 1  4 4 1")
    link = LostReply(table, ann)
    ann.tap(*AT_FLINT, "Roll for me")
    link.wait_for_the_retry()
    assert ann.page.get_by_role("alert").all_inner_texts() == []


def test_a_retry_does_not_fire_again_a_shot_that_has_since_been_undone(table, ann):
    table.will_roll("4 4 1  4 4 1")
    link = LostReply(table, ann, meanwhile=lambda: table.referee("undo"))
    ann.tap(*AT_FLINT, "Roll for me")
    link.wait_for_the_retry()
    assert table.ship(3).damage.hull == 0


def test_a_dropped_link_is_told_and_the_page_catches_up(table, ann):
    ann.context.set_offline(True)
    ann.sees("Not live")
    table.referee("1 2")
    ann.context.set_offline(False)
    ann.sees("1 Wren takes 2 damage")
    ann.no_longer_sees("Not live")


def test_a_phone_that_is_shut_out_is_told_and_shows_no_ship(table, ann):
    table.on_the_host(table.phones.seats.free, "Ann")
    table.referee()
    ann.sees("This phone no longer has a seat.")
    assert "Wren" not in ann.text


def test_a_reload_keeps_the_ship_and_her_unsealed_order(ann):
    ann.tap("2 Lark", "Order", "Turn P2")
    ann.sees_button("Turn P2", pressed=True)
    ann.page.reload()
    ann.sees_button("Turn P2", pressed=True)
    ann.sees_button("2 Lark", pressed=True)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_panel(ann):
    ann.tap("Fire")
    ann.sees_button("Target 3")
    ann.pause()
    ann.context.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 2)
    ann.button("Back").tap()
    ann.button("2 Lark").tap()
    assert ann.button("1 Wren").get_attribute("aria-pressed") == "true"
