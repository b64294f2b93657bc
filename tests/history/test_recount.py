"""The statistics against a slow, plain recount of what the API shows, on seeded random histories."""

from collections import Counter
from itertools import groupby
from random import Random

import pytest
from sqlalchemy import event, select

from benchmarks.histories import fill
from benchmarks.random_hands import random_facts
from companion.history.career import career_of
from companion.history.figures import Average, Rate, Record
from companion.history.leaderboard import leaderboard
from companion.history.scales import scales_played
from companion.matches.documents import match_document
from companion.rules import Scorer, Table
from companion.store.database import db
from companion.store.models import Match, Player
from tests.driver import Club
from tests.history.careers import SCALES


def scorer_for(match):
    return Scorer.of(match["game"], match["rules"], Table(len(match["sides"]), len(match["sides"][0])))


def meddle(club, random):
    """Correct and remove hands, bin matches, lower targets and force draws, all through the API."""
    for match in club.call("GET", "matches").json["matches"][:36]:
        path, hands = f"matches/{match['id']}", club.read(match)["hands"]
        hand = random.choice(hands)["id"] if hands else "none"
        choices = [
            ("PUT", f"{path}/hands/{hand}", random_facts(random, scorer_for(match)).dump()),
            ("DELETE", f"{path}/hands/{hand}", None),
            ("DELETE", path, None),
            ("PATCH", path, {"rules": {"target": match["rules"]["target"] // 2}}),
        ]
        assert club.call(*random.choice(choices)).status_code in (200, 204) or not hands
        if match["game"] == "burraco" and (len(match["sides"]) == 3 or random.random() < 0.2):
            level = {"written": [100, 100, 50][: len(match["sides"])]}
            club.start(sides=match["sides"], rules={"hands": 1}, hands=[level])


@pytest.fixture(scope="module", params=[1, 2, 3])
def history(app, request):
    """The group, and its matches outside the bin, oldest first."""
    club = Club(app)
    with app.app_context():
        fill(club.pk, 120, seed=request.param)
    meddle(club, Random(request.param))
    with app.app_context():
        matches = db.session.scalars(select(Match).where(Match.group_pk == club.pk).order_by(Match.pk))
        return club, [match_document(match) for match in matches if not match.binned_at]


def on(scale, matches):
    def scale_of(match):
        if match["game"] == "burraco" or match["rules"]["preset"] == "rulebook":
            return match["game"]
        return match["rules"]["preset"]

    return [match for match in matches if scale_of(match) == scale.name]


def side_of(id, match):
    return next((side for side, ids in enumerate(match["players"]) if id in ids), None)


def result(id, match):
    side = side_of(id, match)
    if side is None or match["state"] in ("running", "ended"):
        return None
    if match["state"] == "drawn" and match["totals"][side] == max(match["totals"]):
        return "drawn"
    return "won" if match["winner"] == side else "lost"


def record(results):
    return Record(**Counter(filter(None, results)))


def rate(answers):
    return Rate(sum(answers), len(answers))


def average(numbers):
    return Average(sum(numbers), len(numbers))


def hands_of(id, matches):
    """Each hand that the player was dealt, with its cards turned into numbers."""
    for match in matches:
        if (side := side_of(id, match)) is None:
            continue
        scorer = scorer_for(match)
        for hand in match["hands"]:
            if hand["counted"] and {"sides", "meld", "written"} & hand.keys():
                facts = {name: hand[name] for name in scorer.game.facts.model_fields if name in hand}
                counted = None if "written" in hand else scorer.counted(scorer.read(facts))
                yield match, hand, counted, side, match["players"][side].index(id)


@pytest.fixture
def careers(app, history):
    club, matches = history

    def of(*scales):
        with app.app_context():
            players = db.session.scalars(select(Player).where(Player.group_pk == club.pk)).all()
            return [
                (player.id, on(scale, matches), career_of(player, scale))
                for player in players
                for scale in map(SCALES.get, scales)
            ]

    return of


def test_the_histories_hold_what_statistics_get_wrong(history):
    _club, matches = history
    hands = [hand for match in matches for hand in match["hands"]]
    assert {match["state"] for match in matches} == {"running", "won", "drawn", "ended"}
    assert any(not hand["counted"] for hand in hands)
    assert any(None in side for match in matches for side in match["players"])
    assert {"solo", "written", "adjust", "by", "thrown_in"} <= {name for hand in hands for name in hand}
    assert any("melds" in side for hand in hands for side in hand.get("sides", ()))


def test_leaderboards_agree_with_a_recount(app, history):
    club, everything = history
    with app.app_context():
        assert set(scales_played(club.pk)) == {scale for scale in SCALES.values() if on(scale, everything)}
        boards = {scale: leaderboard(club.pk, scale) for scale in SCALES.values()}
    for scale, board in boards.items():
        matches = on(scale, everything)
        decided = [match for match in matches if match["state"] in ("won", "drawn")]
        ids = {id for match in matches for side in match["players"] for id in side if id}
        pairs = {frozenset(side) for m in decided for side in m["players"] if len(side) == 2 and all(side)}
        assert board.matches == len(decided)
        assert {id: row.record for row in board.players for id in row.players} == {
            id: record(result(id, match) for match in matches) for id in ids
        }
        assert {frozenset(row.players): row.record for row in board.pairs} == {
            pair: record(result(min(pair), m) for m in matches if pair in map(set, m["players"]))
            for pair in pairs
        }
        for rows in (board.players, board.pairs):
            merits = [(row.record.won, row.record.share) for row in rows]
            assert merits == sorted(merits, reverse=True)
            assert [row.place for row in rows] == [1 + sum(other > own for other in merits) for own in merits]


def test_wins_streaks_partners_and_averages_agree_with_a_recount(careers):
    for id, matches, career in careers(*SCALES):
        decided = [match for match in matches if result(id, match)]
        results = [result(id, match) for match in decided]
        runs = [len(list(run)) if outcome == "won" else 0 for outcome, run in groupby(results)] or [0]
        assert (career.record, career.streak, career.longest_streak) == (record(results), runs[-1], max(runs))

        partners, opponents = {}, {}
        for match in decided:
            for other in {each for side in match["players"] for each in side} - {id, None}:
                both = result(id, match), result(other, match)
                if side_of(other, match) == side_of(id, match):
                    partners.setdefault(other, []).append(both[0])
                elif both in [("won", "lost"), ("lost", "won"), ("drawn", "drawn")]:
                    opponents.setdefault(other, []).append(both[0])
        assert career.partners == {other: record(each) for other, each in partners.items()}
        assert career.opponents == {other: record(each) for other, each in opponents.items()}

        scores = [hand["scores"][side] for _, hand, _, side, _ in hands_of(id, matches)]
        assert (career.per_hand, career.best_hand) == (average(scores), max(scores, default=None))


def test_burraco_figures_agree_with_a_recount(careers):
    for id, matches, career in careers("burraco"):
        own, in_person = [], 0
        for match, _hand, facts, side, place in hands_of(id, matches):
            if facts is None:
                continue
            if facts.solo is None:
                own.append(facts.sides[side])
                known = len(match["sides"][side]) == 1 or facts.by == place
            else:
                own.append(facts.sides[0] if facts.solo == side else facts.sides[1])
                known = facts.solo == side
            in_person += own[-1].closed and known
        assert career.hands.side_closings == rate([side.closed for side in own])
        assert career.hands.own_closings == in_person
        assert career.hands.pozzetto == rate([side.pozzetto in ("played", "untouched") for side in own])
        assert career.hands.burracos == sum((Counter(side.burracos) for side in own), Counter())


@pytest.mark.parametrize(
    ("scale", "width"), [("pinochle", 50), ("cutthroat", 50), ("small", 5), ("double_deck", 10)]
)
def test_pinochle_figures_agree_with_a_recount(careers, scale, width):
    for id, matches, career in careers(scale):
        melds, sides, own = [], [], []
        for _match, hand, facts, side, place in hands_of(id, matches):
            if facts:
                melds.append(facts.meld[side])
            if hand.get("bidder") == side:
                codes = {reason["code"] for reason in hand["reasons"][side]}
                made = not codes & {"set", "thrown_in", "moon_missed"} if facts else hand["written"][side] > 0
                sides.append(made)
                if hand.get("by", place) == place:
                    own.append((hand.get("bid"), made))
        assert career.hands.side_meld == average(melds)
        assert career.hands.side_contracts == rate(sides)
        assert career.hands.contracts == rate([made for _, made in own])
        sized = [(bid, made) for bid, made in own if bid]
        assert sum(band.made.out_of for band in career.hands.bands) == len(sized)
        for lowest, highest, counted in career.hands.bands:
            assert highest in (lowest + width - 1, None)
            assert counted == rate([made for bid, made in sized if lowest <= bid <= (highest or bid)])


@pytest.fixture(scope="module")
def short_and_long(app):
    clubs = [Club(app), Club(app)]
    with app.app_context():
        fill(clubs[0].pk, 2)
        fill(clubs[1].pk, 700)
    return [(club, club.start()["players"][0][0]) for club in clubs]


@pytest.mark.parametrize("page", ["/history", "/history?q=ada", "/statistics", "/players", "/players/{ada}"])
def test_a_page_asks_as_many_queries_of_a_long_history_as_of_a_short_one(app, page, short_and_long):
    counts = []

    def count(*_):
        counts[-1] += 1

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", count)
    for club, ada in short_and_long:
        counts.append(0)
        assert club.client.get(page.format(ada=ada)).status_code == 200
    event.remove(engine, "before_cursor_execute", count)
    assert 0 < counts[0] == counts[1] <= 7
