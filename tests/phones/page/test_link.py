"""The line to the laptop: dropping, sleeping, being shut out and reloading."""

import pytest

from offcourse.rules.engine.actors import Actor
from tests.phones.browsing import needs_a_browser

pytestmark = needs_a_browser

AT_FLINT = ("Fire", "Target 3", "Range 12", "Arc F")


class Drop:
    """The Wi-Fi goes without a word. With `arriving`, the first request still reaches the laptop."""

    def __init__(self, player, arriving=False):
        self._player, self._arriving, self.lost = player, arriving, []
        player.wait_for_the_reply()
        player.page.route("**/*", self._lose)

    def end(self):
        self._player.page.unroute("**/*")
        self._player.wait_for_the_reply()

    def _lose(self, route):
        if route.request.method == "POST":
            self.lost.append(route.request.post_data_json)
            if self._arriving and len(self.lost) == 1:
                route.fetch()
        route.abort()


def hide(player, is_hidden=True):
    player.page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def test_a_shot_whose_reply_is_lost_is_fired_once_and_without_complaint(table, ann):
    table.will_roll("4 4 1  4 4 1")
    ann.tap(*AT_FLINT)
    ann.sees("odds are not shown")
    drop = Drop(ann, arriving=True)
    ann.tap("Roll for me")
    ann.sees("“Roll for me” has not arrived yet")
    drop.end()
    ann.sees("3 Flint takes 2 damage")
    assert (table.ship(3).damage.hull, ann.page.get_by_role("alert").all_inner_texts()) == (2, [])


def test_nothing_is_sealed_on_top_of_a_key_that_has_not_arrived(table, ann):
    ann.tap("Order")
    drop = Drop(ann)
    ann.tap("Turn P2")
    ann.sees("“Turn P2” has not arrived yet", "late")
    assert ann.button("Seal order").is_disabled()
    drop.end()
    ann.sees("“Turn P2” never reached the laptop.", "never")
    ann.sees_button("Turn none", pressed=True)
    assert table.host.game.sealed.waiting == {}


def test_a_seal_that_is_tapped_straight_after_a_lost_key_is_not_sent(table, ann):
    ann.tap("Order")
    ann.pause()
    drop = Drop(ann)
    ann.page.evaluate("""() => {
        const [...buttons] = document.querySelectorAll("button");
        for (const name of ["P2", "Seal order"]) buttons.find(each => each.textContent === name).click();
    }""")
    ann.sees("Not counted: “Seal order”")
    drop.end()
    assert table.host.game.sealed.waiting == {}


def test_the_order_pad_opens_during_a_drop(ann):
    ann.context.set_offline(True)
    ann.tap("Order")
    ann.sees_button("Turn P2")


def test_the_fire_pad_fills_once_a_drop_is_over(ann):
    ann.context.set_offline(True)
    ann.tap(*AT_FLINT)
    ann.sees("Waiting for the laptop")
    ann.context.set_offline(False)
    ann.sees_button("Beam-2, 2d6")


def test_a_die_that_is_tapped_while_the_laptop_is_away_never_counts(table, ann):
    ann.tap(*AT_FLINT, "I roll")
    ann.sees("roll 3 dice")
    drop = Drop(ann)
    ann.tap("5")
    ann.sees("“5” has not arrived yet")
    drop.end()
    ann.tap("4")
    ann.sees_button("Take back Beams 4")
    table.phone("Ann").post("command", **drop.lost[0])  # it was only held up on the way
    assert table.host.game.rolls[Actor("Ann")].work.answers == (4,)


def test_a_tap_that_was_on_its_way_at_a_reload_is_still_accounted_for(ann):
    ann.tap("Order")
    Drop(ann)
    ann.tap("Seal order")
    ann.sees("has not arrived yet")
    ann.page.goto("about:blank")
    ann.page.unroute("**/*")
    ann.page.go_back()
    ann.sees("“Seal order” never reached the laptop.")


def test_a_hidden_page_lets_go_of_its_stream_and_takes_a_new_one(table, ann):
    hide(ann)
    ann.until(lambda: not table.phones.is_live("Ann"))
    hide(ann, False)
    ann.until(lambda: table.phones.is_live("Ann"))


def test_the_pad_works_after_the_code_has_been_scanned_many_times(table, ann):
    """A browser allows six connections to one host."""
    for _ in range(7):
        hide(ann)
        ann.page = ann.context.new_page()
        ann.page.goto(table.phone("Ann").url)
        ann.sees("● live")
    ann.tap("Order", "Turn P2")
    ann.sees_button("Turn P2", pressed=True)


@pytest.mark.parametrize("away", ["hidden", "cut off"])
def test_a_page_that_is_away_for_a_turn_two_undos_and_a_restart_wakes_to_the_truth(table, ann, away):
    ann.tap("Order", "Turn P2")
    ann.sees_button("Turn P2", pressed=True)
    if away == "hidden":
        hide(ann)
    else:
        ann.context.set_offline(True)
        ann.tap("Seal order")
    table.referee("2 2", "next turn", "1 3", "1 1", "1 1", dice="1 1 1 1 1 1  6 1")
    table.referee("undo", "undo")
    table.restart()
    hide(ann, False) if away == "hidden" else ann.context.set_offline(False)
    ann.sees("1 Wren: turn her to course 2.")
    ann.tap("Done: 1", "Order")
    ann.sees_button("Turn none", pressed=True)
    ann.tap("Back")
    ann.sees("Hull 9 of 12")
    ann.tap("News")
    ann.sees("2 Lark takes 2 damage")
    assert ("takes 1 damage" in ann.text, table.host.game.sealed.waiting) == (False, {})


def test_a_script_that_fails_to_load_leaves_a_way_to_reload(ann):
    ann.page.route("**/orders.js", lambda route: route.abort(), times=1)
    ann.page.reload()
    ann.page.get_by_role("link", name="load the page again").tap()
    ann.sees("● live")


def test_a_wrong_address_is_a_page_of_plain_words(table, ann):
    ann.page.goto(table.server.url("0" * 32))
    assert (
        ann.page.locator("p")
        .inner_text()
        .startswith("This address is not, or is no longer, part of the battle.")
    )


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
    ann.sees_button("✎ 2 Lark", pressed=True)


def test_the_second_half_of_a_double_tap_does_not_land_on_the_next_panel(table, ann):
    ann.tap("Fire")
    ann.sees_button("Target 3")
    ann.pause()
    ann.context.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 2)
    ann.button("Back").tap()
    ann.button("Help").tap()
    assert "How a turn goes" not in ann.text
