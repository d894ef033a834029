import pytest

from tests.phones.browsing import QuickPlayer, chromium


@pytest.fixture(scope="module")
def browser():
    """Playwright holds the thread's event loop while it runs, so it must not outlast the module."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, serve):
    """Opens a player's page, or `join` or `watch`. It asks for `serve` so that pages close before servers."""
    players = []

    def visit(table, name):
        players.append(QuickPlayer(browser, table.phone(name).url))
        players[-1].sees("Who are you?" if name == "join" else "● live")
        return players[-1]

    yield visit
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def ann(visit, table):
    return visit(table, "Ann")


@pytest.fixture
def bo(visit, table):
    return visit(table, "Bo")
