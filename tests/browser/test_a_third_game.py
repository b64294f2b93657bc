"""A game that is registered from outside, with only rules, words and a sheet, works on every screen."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.scorepad import Player

WITH_DICE = """
from companion.games import register
from tests.games.dice.rules import DICE
register(DICE, "tests.games.dice")
from companion.cli import main
main()
"""


@pytest.fixture
def server(launch, empty_store):
    """In a process of its own, since the registry is the process's."""
    return launch(empty_store(), command=(sys.executable, "-c", WITH_DICE, "--host=127.0.0.1", "--port=0"))


@pytest.fixture
def site(server):
    return f"http://127.0.0.1:{server.port}"


def test_it_is_started_scored_corrected_and_shown_on_every_page(new_phone):
    phone = new_phone()
    phone.goto("/")
    phone.get_by_role("link", name="Dice").tap()
    for place, name in enumerate(("Ada", "Bo")):
        phone.locator(f'[name="name.{place}"]').fill(name)
    expect(phone.locator('[name="name.2"]')).to_be_hidden()
    phone.get_by_role("button", name="Start", exact=True).tap()
    expect(phone.get_by_text("First to 100")).to_be_visible()
    player = Player(phone, {"id": phone.url.rpartition("/")[2]})
    match = phone.url
    player.link("Count the hand")
    player.type(31, "Next", 12)
    player.save()
    player.sees("Five dice show 30 at most.")
    player.type(25)
    player.sees_scores(50, 24)
    player.save()
    phone.locator("a.line").tap()
    player.sees("Pips thrown")
    player.link("Correct")
    player.type(26)
    player.save()
    player.sees_totals(52, 24)
    player.link("Write the scores")
    player.type(50, "Next", 10)
    player.save()
    player.sees("Won by Ada")

    seen, ahead = set(), [match, f"{match}/cards", f"{match}/penalty", "/rules?game=dice", "/melds?game=dice"]
    while ahead:
        answer = phone.request.get(ahead.pop())
        assert answer.status < 500, answer.url
        links = (
            re.findall(r'<a [^>]*href="(/[^"#]*)', answer.text())
            if "html" in answer.headers["content-type"]
            else []
        )
        new = {link.replace("&amp;", "&") for link in links if not link.startswith(("/new", "/join"))} - seen
        seen |= new
        ahead += new
    for page in ("/options/rules", "/table", "/report", "/record", "/rules", "/statistics", "/players/"):
        assert any(page in link for link in seen), page
    assert "Points for a pip" in phone.request.get(f"{match}/rules").text()


@pytest.mark.parametrize("form", ["json", "csv"])
def test_its_export_comes_back_whole(server, new_phone, form):
    keys = [server.ask("POST", "/api/v1/groups", {}).json["owner_key"] for _ in range(2)]
    opening = {"id": "toy", "game": "dice", "sides": [["Ada"], ["Bo"]], "rules": {"per_pip": 3}}
    server.ask("POST", "/api/v1/matches", opening, keys[0])
    server.ask("POST", "/api/v1/matches/toy/hands", {"pips": [20, 7]}, keys[0])
    exported = server.ask("GET", f"/data/export.{form}", key=keys[0]).text.encode()
    file = {"name": f"all.{form}", "mimeType": "text/plain", "buffer": exported}
    headers = {"Authorization": f"Bearer {keys[1]}"}
    assert new_phone().request.post("/data", multipart={"file": file}, headers=headers).ok
    (hand,) = server.ask("GET", "/api/v1/matches/toy", key=keys[1]).json["hands"]
    assert (hand["pips"], hand["scores"]) == ([20, 7], [60, 21])
