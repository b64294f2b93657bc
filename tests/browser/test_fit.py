"""Numbers and names fit, in DejaVu Sans: the widest font that a phone or a computer is likely to use."""

import pytest

from tests.browser.looks import misfits, set_text_size

UPRIGHT = [(320, 568), (375, 600), (390, 664)]
ON_ITS_SIDE = [(568, 320), (844, 390)]

ONE_WORD = "Wolfeschlegelsteinhausenbergerdorffmann"
MANY_WORDS = "Maria Anna Rosa del Monte di San Marco "
TABLES = {
    "three": [["Ada"], ["Giuseppe"], ["Cy"]],
    "pairs": [["Ada", "Bo"], ["Cy", "Di"]],
    "middling names": [["Mariagrazia", "Margherita"], ["Massimiliano", "Giuseppe"], ["Ada", "Bo"]],
    "three long words": [[ONE_WORD + letter] for letter in "ABC"],
    "pairs of long words": [[ONE_WORD + letter for letter in pair] for pair in ("AB", "CD")],
    "three long pairs": [[MANY_WORDS + letter for letter in pair] for pair in ("AB", "CD", "EF")],
}
HANDS = [[-1250, 1350, 0], [-10560, 0, 85], [-990, 10350, -12880]]


def play(club, sides, target=20000):
    """Ends at −12800, 11700 and −12795."""
    hands = [{"written": scores[: len(sides)]} for scores in HANDS]
    return club.start(sides=sides, rules={"target": target}, hands=hands)


def assert_fits(page, paths, sizes, measure=misfits):
    found = {}
    for path in paths:
        assert page.goto(path).ok
        page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'")
        for percent in (100, 200):
            set_text_size(page, percent)
            for width, height in sizes:
                page.set_viewport_size({"width": width, "height": height})
                for fault in measure(page):
                    found.setdefault(f"{path}: {fault}", f"{width}x{height} at {percent}%")
    assert not found, "\n".join(f"{fault} ({where})" for fault, where in found.items())


def test_the_measuring_finds_each_kind_of_misfit(new_phone):
    page = new_phone()
    page.set_content("""<p style="width: 20px">11700<p style="margin-top: -2em">Ada
        <p style="width: 20px; overflow-wrap: anywhere">2240<p style="width: 200vw">Bo""")
    assert {"11700 sticks out of p", "11700 overlaps Ada", "2240 is split"} <= set(misfits(page))
    assert "the page scrolls sideways" in misfits(page)


@pytest.mark.parametrize("table", TABLES)
def test_the_scorepad(phone, club, table):
    running, won = play(club, TABLES[table]), play(club, TABLES[table], target=11000)
    paths = [f"/matches/{match['id']}" for match in (running, won)]
    assert_fits(phone, paths, UPRIGHT + ON_ITS_SIDE)


@pytest.mark.parametrize("table", TABLES)
def test_table_view_fits_one_screen(phone, club, table):
    def measure(page):
        is_too_high = page.evaluate("document.documentElement.scrollHeight > innerHeight")
        return misfits(page) + (["the page scrolls"] if is_too_high else [])

    running, won = play(club, TABLES[table]), play(club, TABLES[table], target=11000)
    paths = [f"/matches/{match['id']}/table" for match in (running, won)]
    assert_fits(phone, paths, [*UPRIGHT, *ON_ITS_SIDE, (1280, 720)], measure)


@pytest.mark.parametrize("points", [-999, -1250, -1_000_000])
def test_totals_of_every_length(phone, club, points):
    match = club.start(sides=TABLES["three"], rules={"target": 1_000_000}, start=[points] * 3)
    pad = f"/matches/{match['id']}"
    assert_fits(phone, [pad, f"{pad}/table"], UPRIGHT + ON_ITS_SIDE)


@pytest.mark.parametrize("locale", ["en", "it", "nb"])
def test_the_fullest_bar_of_a_sheet_keeps_to_one_row(new_phone, club, locale):
    page = new_phone(club.keys["owner"], locale=locale, viewport={"width": 320, "height": 568})
    match = club.start(sides=TABLES["three"], rules={"alliance": True})
    page.goto(f"/matches/{match['id']}/entry")
    assert page.locator(".entry .bar").bounding_box()["height"] < 50
