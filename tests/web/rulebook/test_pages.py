import html
import re

import pytest

from companion.games.pinochle.words import REASONS
from companion.rules.scorer import GAMES
from tests.driver import PAIRS, THREE, Club

SIX = [*PAIRS, ["", ""]]
SHARED = {"written", "adjust"}
BURRACO_REASONS = SHARED | {
    *("royal", "super", "clean", "semi", "dirty", "closing", "pozzetto_not_taken", "pozzetto_untouched"),
    *("table", "hand", "allies_half", "base", "points"),
}
PINOCHLE_REASONS = SHARED | REASONS.keys()


@pytest.fixture
def page_of(club):
    def page(game="burraco", sides=PAIRS, **rules):
        answer = club.client.get(f"/matches/{club.start(game, sides, rules=rules)['id']}/rules")
        assert answer.status_code == 200
        return answer.text

    return page


def read(page, id=None):
    """The words of the page or of one of its elements, with cards by their names."""
    if id:
        page = re.search(rf'<(\w+)[^>]* id="{id}".*?</\1>', page, re.S)[0]
    page = re.sub(r'<span class="card [^>]*aria-label="([^"]*)">.*?</span>', r" [\1] ", page)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


def anchors(page):
    return sorted(re.findall(r'id="reason-(\w+)"', page))


@pytest.mark.parametrize(
    ("game", "preset"), [(name, each) for name in GAMES for each in GAMES[name].settings.PRESETS]
)
def test_anyone_can_read_each_preset_and_every_link_within_the_page_lands(app, game, preset):
    page = app.test_client().get("/rules", query_string={"game": game, "preset": preset}).text
    assert anchors(page) == sorted(BURRACO_REASONS if game == "burraco" else PINOCHLE_REASONS)
    assert set(re.findall(r'href="#([\w-]+)"', page)) <= set(re.findall(r' id="([\w-]+)"', page))
    assert ('id="differences"' in page) == (preset != "rulebook")
    assert all(f"game={game}&amp;preset={each}" in page for each in GAMES[game].settings.PRESETS)


@pytest.mark.parametrize("query", ["game=bridge", "preset=small", "game=pinochle&preset=club"])
def test_an_unknown_game_or_preset_is_answered_with_the_choices(app, query):
    answer = app.test_client().get(f"/rules?{query}")
    assert (answer.status_code, "must be one of" in answer.text) == (422, True)


def test_a_matchs_page_needs_a_key_to_the_match(app, club):
    url = f"/matches/{club.start()['id']}/rules"
    clients = (club.client_with(club.keys["viewer"]), app.test_client(), Club(app).client)
    assert [client.get(url).status_code for client in clients] == [200, 401, 404]


def test_a_matchs_page_opens_with_its_differences(page_of):
    assert read(page_of(), "differences") == "This match is played by the rulebook."
    assert read(page_of(target=3000), "differences").endswith("Target: 3000")


@pytest.mark.parametrize(
    ("sides", "rules", "id", "words"),
    [
        (PAIRS, {"target": 3000}, "winning", "The target is 3000."),
        (PAIRS, {"hands": 1}, "winning", "The match lasts 1 hand."),
        (PAIRS, {"clean": 250}, "reason-clean", "+250"),
        (PAIRS, {"clean": 250}, "burracos", "Clean burraco 50 + 250 bonus [4 of hearts]"),
        (PAIRS, {"dirty": 50}, "reason-dirty", "+50"),
        (PAIRS, {"closing": 150}, "reason-closing", "+150"),
        (PAIRS, {"pozzetto": 200}, "reason-pozzetto_not_taken", "−200"),
        (PAIRS, {"pozzetto": 200}, "reason-pozzetto_untouched", "−200"),
        (
            PAIRS,
            {"semi_clean": "end", "semi": 120},
            "burracos",
            "Semi-clean burraco 70 + 120 bonus [4 of clubs]",
        ),
        (PAIRS, {"semi_clean": "seven"}, "burracos", "Semi-clean burraco 80 + 150 bonus [4 of diamonds]"),
        (PAIRS, {"royal": 300}, "burracos", "Royal burraco 120 + 300 bonus"),
        (PAIRS, {"super": 250}, "reason-super", "+250"),
        (PAIRS, {"sets_of_twos": True}, "melds", "Set 60 points [2 of clubs]"),
        (PAIRS, {"close_with": "clean"}, "closing", "a clean burraco"),
        (PAIRS, {"untouched_pozzetto": "cards"}, "reason-pozzetto_untouched", "no fixed penalty"),
        (PAIRS, {"penalty_needs_closing": True}, "reason-pozzetto_not_taken", "only if someone closed"),
        (PAIRS, {"decks": 3}, "setup", "4 In pairs This match 3 11 + 11"),
        (SIX, {}, "setup", "6 In pairs This match 3 11 + 11 + 11"),
        (THREE, {"alliance": True}, "setup", "Two against one This match 2 18 + 11"),
        (THREE, {"alliance": True}, "reason-allies_half", "rounded up"),
        (THREE, {"alliance": True, "allies_score": "whole"}, "scoring", "whole score"),
        (THREE, {"alliance": True, "alliance_until": 1000}, "closing", "has 1000 or more"),
        (PAIRS, {"hands": 3}, "victory", "Result 3 hands 10–10 0 11–9 51 12–8 151"),
        (PAIRS, {"hands": 2}, "victory", "19–1 871 20–0 1001"),
    ],
)
def test_burracos_page_follows_each_house_rule(page_of, sides, rules, id, words):
    page = page_of("burraco", sides, **rules)
    assert words in read(page, id)
    assert words not in read(page_of(), id)
    assert anchors(page) == sorted(BURRACO_REASONS)


@pytest.mark.parametrize(
    ("rules", "id", "words"),
    [
        ({"min_bid": 200}, "bidding", "the dealer must take it at 200"),
        ({"bid_step": 25}, "bidding", "raise by 25 or 50"),
        ({"meld_values": {"double_pinochle": 90}}, "meld-pinochle", "×2: 90"),
        ({"meld_values": {"double_pinochle": 50}}, "meld-pinochle", "×2: 80"),
        ({"meld_values": {"kings": 100}}, "meld-roundhouse", "Roundhouse 260"),
        ({"counters": "classic"}, "card-values", "[ace of spades] 11 [10 of spades] 10 [king of spades] 4"),
        ({"counters": "classic"}, "tricks", "19 points"),
        ({"save_meld": "trick"}, "reason-meld_lost", "takes no trick"),
        ({"save_meld": "always"}, "scoring", "Meld needs no trick"),
        ({"min_meld": 200}, "reason-meld_short", "under 200"),
        ({"min_tricks": 150}, "reason-tricks_short", "under 150"),
        ({"min_tricks": 150}, "example", "You need 150"),
        ({"throw_in": "nothing"}, "reason-thrown_in", "score nothing"),
        ({"throw_in": "meld_and_tricks"}, "reason-thrown_in", "all 250 trick points"),
        ({"bid_to_win": True}, "winning", "Only the bidders can win"),
        ({"moon": 500}, "reason-moon_missed", "−500"),
        ({"min_bid": 1000}, "scoring", "their bid. Meld The points"),
        (
            {"preset": "small"},
            "example",
            "bid 25 and meld 15. You need 10 in tricks. With less you score −25.",
        ),
        ({"preset": "cutthroat"}, "setup", "Deal 15 cards to each player. The 3 left over"),
        ({"preset": "double_deck"}, "setup", "80 cards, 4 of each"),
        ({"preset": "double_deck"}, "bidding", "steps of 1, and after 60 in steps of 5"),
        ({"preset": "double_deck", "min_bid": 70}, "bidding", "It rises in steps of 5."),
        ({"preset": "double_deck"}, "exchange", "No cards are passed"),
        ({"preset": "double_deck"}, "meld-run", "×2: 150 ×3: 225 ×4: 300"),
    ],
)
def test_pinochles_page_follows_each_house_rule(page_of, rules, id, words):
    page = page_of("pinochle", THREE if rules.get("preset") == "cutthroat" else PAIRS, **rules)
    assert words in read(page, id)
    assert words not in read(page_of("pinochle"), id)
    assert anchors(page) == sorted(PINOCHLE_REASONS)


def test_a_page_says_nothing_of_what_its_table_lacks(page_of):
    assert "partner" not in read(page_of("pinochle", THREE, preset="cutthroat")).lower()
    assert not re.search(
        r"(?i)dix|\[9 of|just the last trick", read(page_of("pinochle", preset="double_deck"))
    )
    assert "target" not in read(page_of("pinochle", hands=4))
    assert "This match has none." in read(page_of("burraco", THREE, hands=4), "victory")


def test_our_departures_from_the_rulebooks_are_marked_as_ours(page_of):
    assert "Two leave almost no stock. Our ruling" in read(page_of(), "setup")
    assert read(page_of(), "reason-pozzetto_not_taken").endswith("Our ruling")
    assert read(page_of("pinochle"), "reason-thrown_in").endswith("took no trick. Our ruling")


def test_the_referee_is_asked_under_the_pages_rules(app, club):
    match = club.start("pinochle")["id"]
    assert f'href="/referee?match={match}"' in club.client.get(f"/matches/{match}/rules").text
    assert 'href="/referee?preset=small"' in app.test_client().get("/rules?game=pinochle&preset=small").text
