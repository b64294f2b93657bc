"""A walk through every screen, in whatever language the phone has. Each step yields the screen's name."""

from playwright.sync_api import expect

from tests.driver import BURRACO_HAND, PINOCHLE_HAND, THREE
from tests.evenings import Torneo
from tests.photos import found

WRITTEN = {"written": [100, 200]}
ALL_BURRACOS = {"semi_clean": "end", "royal": 300, "super": 250}
EARLIER = [
    (1, [["Cy"], ["Ada"]], [2160, 1400]),
    (8, [["Ada", "Eva"], ["Bo", "Fi"]], [1320, 2040]),
    (8, [["Ada", "Bo"], ["Cy", "Di"]], [870, 2230]),
]
SHEET = b"#,Ada,Bo\n1,1000,\n2,600,5\n1,5,10\n"


def unfold(page):
    page.evaluate("document.querySelectorAll('details:not(.chooser)').forEach(each => each.open = true)")


def visit(page, *paths, under=""):
    for path in paths:
        assert page.goto(under + path).status == 200, path
        yield path or "scorepad"
        unfold(page)


def press(page, key, then):
    page.locator(key).locator("visible=true").first.click()
    expect(page.locator(then).locator("visible=true").first).to_be_visible()


def leave_entry(page):
    press(page, ".entry .back", "#pad")
    page.wait_for_function("() => !history.state?.depth")
    page.evaluate("localStorage.clear()")


def a_visitor(page, club):
    page.context.clear_cookies()
    yield from visit(page, "/", "/new?game=burraco", "/new?game=pinochle", "/melds/rules?game=pinochle")
    yield from visit(page, "/settings", "/join", "/tv", "/data")
    yield from visit(page, "/rules?game=burraco", "/rules?game=pinochle")
    for path in ("/nowhere", "/history", "/join/0"):
        page.goto(path)
        yield path


def counting_cards(page, club):
    yield from visit(
        page,
        "/melds",
        "/melds?melds=KS+KD+JK|3C+4C&cards=3H+4H+2S+6H+7H+8H+9H+10H+JH&suit=H",
        "/melds?taps=suit:H,rank:3,rank:4,rank:JK,rank:JK",
        "/melds?game=pinochle&cards=AC+JD+AH+10H+KH+QH+JH+9H+AS+AS+QS&advice=1",
        "/melds?game=pinochle&keys=names&calls=kings+queens",
        "/melds?game=pinochle&preset=double_deck&cards=9H+KH",
        "/referee?taps=trump:H,card:QS,card:AH,hand,card:AS,card:9H",
    )


def a_photo(page, club):
    table = found("8S 9S 10S JS:hidden QS KS 2D 4H:left_out", "3H 4H 9S", "hand AC JK")
    yield from visit(
        page,
        "?photo=new",
        f"?photo=open&found={table}&step=changing&chosen=4",
        f"?photo=open&found={table}&step=moving&chosen=4",
        f"?photo=open&found={found('KS QS JD:unsure AH')}&game=pinochle",
        under="/melds",
    )
    url = f"/matches/{club.start()['id']}/cards"
    yield from visit(page, f"?photo=open&found={table}&sides.0.melds=KS+KD+KC", under=url)


def burraco(page, club):
    match = club.start(rules=ALL_BURRACOS, start=[-50, 120], hands=[BURRACO_HAND])
    url = f"/matches/{match['id']}"
    club.call("PUT", f"{url[1:]}/hands/{match['hands'][0]['id']}", BURRACO_HAND | {"adjust": [-50, 0]})
    yield from visit(page, "", under=url)
    press(page, "[data-start][href*='closed=0']", ".entry")
    yield "entry"
    press(page, "[data-save]", ".entry .fault")
    yield "entry at fault"
    leave_entry(page)
    yield from visit(page, "/entry?way=card", "/penalty", "/cards", "/record", "/table", under=url)
    yield from visit(page, f"/hands/{match['hands'][0]['id']}", "/rules", "/share", under=url)
    press(page, "[action$='/tv'] button", "#tv")
    yield "a code for a TV"
    yield from visit(page, "/options/end", "/options/replace", "/options/date", under=url)
    yield from visit(page, "/options", "/options/names", "/options/start", "/options/rules", under=url)
    page.locator("[name='rules.target']").fill("500")
    press(page, "button.primary", "table")
    yield "a changed rule"


def three_players(page, club):
    url = f"/matches/{club.start(sides=THREE, rules={'alliance': True})['id']}"
    yield from visit(page, "", under=url)
    press(page, "summary.gold", "[name=solo]")
    yield "alliance"
    press(page, ".status summary", "[name=dealer]")
    yield "dealer"
    yield from visit(page, "/entry", "/entry?solo=1", under=url)
    match = club.start("pinochle", THREE, rules={"preset": "cutthroat", "moon": 1500})
    yield from visit(page, "", "/entry", "/rules", under=f"/matches/{match['id']}")


def pinochle(page, club):
    match = club.start("pinochle", hands=[PINOCHLE_HAND, PINOCHLE_HAND | {"bid": 400}])
    url = f"/matches/{match['id']}"
    yield from visit(page, "", under=url)
    press(page, "[data-start][href*='seat=0']", ".entry")
    page.locator(".entry [name='meld.0']").fill("100")
    page.locator(".entry [name='meld.1']").fill("0")
    yield "entry"
    press(page, "[data-save]", "[data-start][href*='tricks']")
    yield "a hand in play"
    press(page, "[data-start][href*='tricks']", ".entry")
    page.locator(".entry [name='tricks.0']").fill("135")
    press(page, "[data-save]", ".entry .fault")
    yield "entry at fault"
    leave_entry(page)
    yield from visit(
        page,
        "/entry?way=written",
        "/cards?bidder=0",
        "/cards?bidder=0&keys=points",
        f"/hands/{match['hands'][1]['id']}",
        under=url,
    )


def a_poor_link(page, club):
    match = club.start()
    page.goto(f"/matches/{match['id']}")
    page.route("**/matches/**", lambda route: route.abort())
    press(page, "[data-start][href*='way=written']", ".entry")
    page.locator(".entry [name='written.0']").fill("50")
    page.locator(".entry [name='written.1']").fill("0")
    expect(page.locator(".entry .offline")).to_be_visible()
    yield "entry with no link"
    press(page, "[data-save]", "#waiting li")
    yield "outbox"
    club.play(match, WRITTEN)
    page.unroute_all(behavior="ignoreErrors")
    expect(page.locator("#waiting [data-state=held]")).to_be_visible()
    yield "outbox refused"
    press(page, "[data-open]", ".clash")
    yield "conflict"


def an_empty_group(page, club):
    yield from visit(page, "/history", "/statistics", "/records", "/players", "/history/bin", "/tournaments")


def the_group(page, club):
    for day, sides, totals in EARLIER:
        club.start(sides=sides, result=totals, started_at=f"2024-03-{day:02}")
    club.start("pinochle", hands=[PINOCHLE_HAND] * 5)
    club.start(hands=[WRITTEN])
    club.call("DELETE", f"matches/{club.start()['id']}")
    match = club.start(rules={"hands": 3}, hands=[WRITTEN, BURRACO_HAND, BURRACO_HAND])
    yield from visit(page, "", "/table", "/report", "/new-partners", under=f"/matches/{match['id']}")
    result = club.start(result=[2105, -40], started_at="2020-03-06")
    yield from visit(page, "", "/report", "/options/result", under=f"/matches/{result['id']}")
    yield from visit(page, "/new/result", "/new/tally", "/records")
    yield from visit(
        page, "/", "/settings", "/history", "/history?q=zz", "/history/bin", "/statistics", "/players"
    )
    yield from visit(page, "/group")
    player = f"/players/{match['players'][0][0]}"
    yield from visit(page, "?game=burraco", "?game=pinochle", "/edit", "/split", under=player)


def old_scores(page, club):
    club.start(hands=[WRITTEN])
    yield from visit(page, "/new?game=burraco", "/data")
    page.locator("[type=file]").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": SHEET})
    press(page, "#import button", "#reading")
    yield "import"
    press(page, ".confirm button", ".note")
    press(page, ".fold summary", ".fold button")
    yield "imported"


def a_club_evening(page, club):
    torneo = Torneo(club, 9, ["mitchell", "danish", "swiss"], seated=False, rules={"hands": 2})
    yield from visit(page, "/desk", "/entrants/1", "/room", under=torneo.url)
    torneo.seat(1)
    torneo.finish_round()
    torneo.seat(2)
    torneo.slip(2, 1, 1540, 920)
    club.play(torneo.match(2), WRITTEN, WRITTEN)
    club.play(torneo.match(3), WRITTEN)
    player = torneo.tables()[2]["sides"][0][0]
    yield from visit(
        page, "/new/tournament", "/tournaments", *(f"/matches/{torneo.match(n)['id']}" for n in (2, 3))
    )
    yield from visit(
        page,
        *("/desk", "/rounds/2/tables/3", "/rounds/2/swap", "/entrants", "/entrants/1/edit", "/settings"),
        *("/codes/evening/0", "/print/seating", "/print/slips", "/find", f"/entrants/{player}", "/standings"),
        *("/codes/table/1", "/print/cards", "/room"),
        under=torneo.url,
    )
    torneo.finish_round().seat(3)
    torneo.finish_round()
    yield from visit(page, "/desk", f"/entrants/{player}", "/season", "/room", under=torneo.url)
    yield from visit(page, "/history")


WALKS = (
    a_visitor,
    counting_cards,
    a_photo,
    burraco,
    three_players,
    pinochle,
    a_poor_link,
    an_empty_group,
    the_group,
    old_scores,
    a_club_evening,
)
