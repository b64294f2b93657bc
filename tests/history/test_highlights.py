import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from companion.history.chart import race_chart
from companion.history.highlights import Feat, highlights
from companion.matches.scoring import race_of
from companion.store.database import db
from companion.store.models import Match


@pytest.fixture
def of(app):
    def found(match):
        with app.app_context():
            stored = db.session.scalars(select(Match).where(Match.id == match["id"])).one()
            return highlights(stored, race_of(stored))

    return found


def written(*scores):
    return [{"written": list(each)} for each in scores]


def test_the_comeback_is_the_deepest_hole_that_a_side_climbed_out_of(club, of):
    match = club.start(hands=written((0, 300), (100, 400), (900, 0), (0, 200)))
    assert of(match) == (Feat(900, side=0, number=3), Feat(600, side=0, number=2), 1)


def test_closing_in_without_taking_the_lead_is_no_comeback(club, of):
    assert of(club.start(hands=written((900, 0), (0, 850)))).comeback is None


def test_a_head_start_can_be_overcome(club, of):
    assert of(club.start(start=[0, 500], hands=written((700, 0)))).comeback == Feat(500, side=0, number=0)


def test_bidders_who_win_from_behind_came_back(club, of):
    match = club.start("pinochle", hands=[*written((1000, 1400)), {"written": [500, 200], "bidder": 0}])
    assert of(match).comeback == Feat(400, side=0, number=1)


def test_neither_a_bonus_nor_an_uncounted_hand_is_the_best_hand(club, of):
    match = club.start(start=[0, -900], hands=[{"adjust": [0, 900]}, *written((600, 0), (800, 0))])
    club.call("PATCH", f"matches/{match['id']}", {"rules": {"target": 600}})
    assert of(match).best_hand == Feat(600, side=0, number=1)


totals = st.lists(st.integers(-(10**7), 10**7), min_size=3, max_size=3)


@given(st.lists(totals, min_size=1, max_size=60), st.none() | st.integers(1, 10**6))
def test_the_chart_keeps_everything_in_its_box_and_its_labels_few(standings, target):
    chart = race_chart(standings, target)
    places = [each for line in chart.lines for point in line for each in point]
    places += [mark.at for mark in (*chart.levels, *chart.numbers, chart.target) if mark]
    assert all(0 <= place <= 100 for place in places)
    assert 0 in [level.value for level in chart.levels]
    assert len(chart.levels) <= 6
    assert len(chart.numbers) <= 8


def test_the_chart_runs_from_the_lowest_total_up_to_the_target():
    chart = race_chart([[0, 0], [500, -500], [1000, 0]], 1500)
    assert chart.lines == [[(0, 75), (50, 50), (100, 25)], [(0, 75), (50, 100), (100, 75)]]
    assert chart.target == (1500, 0)
