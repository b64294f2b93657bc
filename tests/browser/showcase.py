"""The screens of the README's picture: a table with some history, in the middle of an evening."""

from datetime import UTC, datetime, timedelta

from tests.browser.screens import leave_entry, press, visit
from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, PAIRS, PINOCHLE_HAND
from tests.evenings import Torneo

LOST = {"sides": [OTHERS | {"pozzetto": "played", "table": 160}, CLOSERS | {"clean": 2, "table": 230}]}
WON = {"sides": [CLOSERS | {"dirty": 2, "table": 310}, OTHERS | {"pozzetto": "played"}]}
EARLIER = [
    (14, PAIRS, [2230, 870]),
    (14, PAIRS, [1320, 2040]),
    (7, [["Ada", "Eva"], ["Bo", "Fi"]], [1755, 2010]),
    (7, PAIRS, [2160, 1400]),
]


def showcase(page, club):
    for days_ago, sides, totals in EARLIER:
        day = datetime.now(UTC).date() - timedelta(days_ago)
        club.start(sides=sides, result=totals, started_at=day.isoformat())
    club.start("pinochle", [["Eva", "Fi"], ["Ada", "Bo"]], hands=[PINOCHLE_HAND] * 5)
    won = club.start(hands=[LOST, LOST, WON, BURRACO_HAND, WON])
    running = club.start(hands=[BURRACO_HAND, LOST, WON])
    yield from visit(page, "/", f"/matches/{running['id']}")
    press(page, "[data-start][href*='closed=0']", ".entry")
    for kind in ("Clean", "Dirty"):
        page.get_by_role("button", name=f"One more {kind} Ada & Bo").click()
    for field, points in (("sides.0.table", "245"), ("sides.1.table", "130"), ("sides.1.hand", "45")):
        page.locator(f".entry [name='{field}']").fill(points)
    page.wait_for_load_state("networkidle")
    yield "entry"
    leave_entry(page)
    yield from visit(page, f"/matches/{won['id']}", "/history")
    yield from visit(page, "/melds?taps=suit:H,rank:3,rank:9,next,suit:S,rank:8,rank:K,rank:JK")
    hearts = "card:AH,card:10H,card:KH,card:QH,card:JH,card:9H"
    yield from visit(page, f"/melds?game=pinochle&taps={hearts},card:QS,card:JD,card:AS,card:AC")
    torneo = Torneo(club, 9, ["mitchell", "mitchell", "danish"]).finish_round()
    torneo.seat(2)
    torneo.slip(2, 1, 1540, 920)
    torneo.slip(2, 2, 1105, 1260)
    club.play(torneo.match(3), BURRACO_HAND, LOST)
    yield from visit(page, f"{torneo.url}/desk")
