"""The end of a battle, through the window."""

import io

import pytest
from pypdf import PdfReader

from tests.support import halcyon, ship


@pytest.fixture
def referee(start):
    referee = start(halcyon(points=200, player="Ann"), ship(points=100, player="Bo"))
    referee.type("2 1 by 1\n")
    return referee


def test_the_result_opens_by_itself_after_the_last_turn_and_play_can_go_on(referee):
    referee.click_button("Score and result")
    referee.click(referee.dialog.last_turn.more)
    referee.click_button("Close")
    referee.press("Shift+N")
    assert referee.dialog.verdict.text() == "Result: Side 1 won by 25 (25 to 0)"
    referee.click_button("Play on")
    assert referee.dialog.verdict.text() == "Turn 1: Side 1 ahead by 25 (25 to 0)"


def test_an_award_changes_the_verdict_and_is_listed(referee):
    dialog = referee.choose("score")
    referee.click_choice(dialog.side, "Side 2")
    referee.fill(dialog.reason, "the convoy\n")
    assert "Side 2 ahead by 25" in dialog.verdict.text()
    assert (
        dialog.notes.text()
        == "Side 1 scored 25 for enemy ships.\nSide 2 scored 50 awarded. +50 for the convoy."
    )


@pytest.mark.parametrize(("choice", "pages"), [("One page", 1), ("With the log", 2)])
def test_the_report_for_eight_players_is_one_page_unless_the_log_is_asked_for(
    launch, tmp_path, choice, pages
):
    referee = launch()
    referee.play_scenario("The battle of the Narrows")
    referee.type("21 99 by 1\n22 1\n/award Red 50\n/end battle\n")
    referee.click_button("Report")
    referee.click_button(choice)
    referee.choose_file(tmp_path / "report.pdf")
    report = PdfReader(io.BytesIO((tmp_path / "report.pdf").read_bytes()))
    assert len(report.pages) == pages
    assert "Bluewonby" in "".join(report.pages[0].extract_text().split())
