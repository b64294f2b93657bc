import pytest

from tests.driver import PAIRS, THREE


def page_after(club, *scores, sides=PAIRS):
    match = club.start(sides=sides, hands=[{"written": list(each)} for each in scores])
    return club.client.get(f"/matches/{match['id']}").text


@pytest.mark.parametrize(
    ("scores", "story"),
    [
        ([(100, 740), (2000, 500)], "A comeback from 640 behind"),
        ([(900, 100), (1200, 500)], "Ahead from the first hand to the last"),
        ([(100, 150), (2000, 500)], "1450 ahead after 2 hands"),
        ([(85, 2100)], "2015 ahead after 1 hand"),
    ],
)
def test_a_win_has_its_story_and_nobody_has_points_to_go(club, scores, story):
    page = page_after(club, *scores)
    assert f'class="story">{story}<' in page
    assert "to go" not in page
    assert page.count("<polyline") == 2


def test_of_three_sides_the_winner_is_compared_with_the_best_of_the_others(club):
    page = page_after(club, (100, 200, 900), (2000, 0, 0), sides=THREE)
    assert "A comeback from 800 behind" in page
    assert "Tonight <b>1–0–0</b>" in page


def test_a_name_in_the_tally_stays_text(club):
    page = page_after(club, (2100, 0), sides=[["<i>3–2"], ["Bo"]])
    assert "All time: &lt;i&gt;3–2 leads <b>1–0</b>" in page


def test_a_match_in_play_loads_nothing_of_the_win(club):
    assert "win.css" in page_after(club, (2100, 0))
    assert "win.css" not in page_after(club, (100, 0))


@pytest.mark.parametrize(
    ("languages", "shown"),
    [
        ("en-US", "Mar 6, 2020"),
        ("en", "Mar 6, 2020"),
        ("en-AU,en;q=0.9", "6 Mar 2020"),
        ("nb", "6. mars 2020"),
    ],
)
def test_a_date_is_written_alike_on_the_scorepad_and_the_other_pages(club, languages, shown):
    url = f"/matches/{club.start(result=[2105, -40], started_at='2020-03-06T12:00:00Z')['id']}"
    for path in (url, f"{url}/report", "/players"):
        assert shown in club.client.get(path, headers={"Accept-Language": languages}).text, path
