"""What each address of a seat answers, and with which headers."""

import json

import pytest

from tests.phones.hosting import Phone


@pytest.mark.parametrize(
    ("method", "name", "status"),
    [
        ("GET", "nothing", 404),
        ("GET", "entry", 404),
        ("GET", "state/", 404),
        ("POST", "state", 405),
        ("POST", "nothing", 405),
        ("PUT", "entry", 405),
    ],
)
def test_a_wrong_address_or_method_is_refused_with_a_message(table, method, name, status):
    with table.phone("Ann").open(method, name) as response:
        assert response.status == status
        assert json.loads(response.read())["message"]


def test_an_address_without_its_last_slash_is_given_one(table):
    ann = table.phone("Ann")
    with Phone(ann.url.removesuffix("/")).open("GET", "") as response:
        assert response.getheader("Location") == ann.address.path


@pytest.mark.parametrize("name", ["", "style.css", "state", "events", "nothing"])
def test_no_answer_may_be_stored(table, name):
    with table.phone("Ann").open("GET", name) as response:
        assert response.getheader("Cache-Control") == "no-store"
