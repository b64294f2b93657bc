"""A club's history of any length, and what its length costs."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from sqlalchemy import Engine, event, insert
from werkzeug.test import TestResponse

from benchmarks.random_hands import random_facts
from companion.app import create_app
from companion.matches.groups import create_group, group_keys
from companion.matches.players import new_player
from companion.matches.scoring import iso, scored_hand
from companion.options import Options
from companion.rules import Scorer, Table
from companion.rules.race import run_race
from companion.rules.reading import Json
from companion.store.database import db, writing
from companion.store.hands import Hand
from companion.store.models import Match, Player, Revision, Seat

NAMES = ["Ada", "Bo", "Cy", "Di", "Åse", "Øyvind", "Niccolò", "Maria", "Kari", "Gino", "Liv", "Pina"]
LAST_START = datetime(2025, 6, 1, 20, tzinfo=UTC)
BETWEEN_MATCHES = timedelta(hours=7)
HANDS_A_STYLE = 150
LONGEST_MATCH = 30
BATCH = 500
SIZES = (1_000, 10_000)


class Style(NamedTuple):
    weight: int
    game: str
    rules: Json
    table: Table = Table(2, 2)


STYLES = [
    Style(30, "burraco", {}),
    Style(8, "burraco", {"preset": "club", "royal": 300, "super": 250}),
    Style(6, "burraco", {"preset": "tournament"}),
    Style(5, "burraco", {"preset": "short", "penalty_needs_closing": True}, Table(2, 1)),
    Style(5, "burraco", {"alliance": True}, Table(3, 1)),
    Style(2, "burraco", {"semi_clean": "end", "closing": 0}, Table(3, 2)),
    Style(24, "pinochle", {}),
    Style(4, "pinochle", {"moon": 500, "min_meld": 40, "throw_in": "meld_and_tricks"}),
    Style(5, "pinochle", {"preset": "small"}),
    Style(5, "pinochle", {"preset": "cutthroat"}, Table(3, 1)),
    Style(5, "pinochle", {"preset": "double_deck"}),
]


def fill(group_pk: int, matches: int, seed: int = 1) -> None:
    """Add matches of both games and many house rules to an empty group, inside an app context.

    Most are played to the end; a few are running or were ended early, and a few seats are unnamed.
    """
    random = Random(seed)
    with writing():
        players = [new_player(group_pk, name, f"{random.getrandbits(64):016x}") for name in NAMES]
        db.session.flush()
        pks = {player.id: player.pk for player in players}
        rows = _rows(random, players, matches)
        while batch := [row | {"group_pk": group_pk} for row in islice(rows, BATCH)]:
            _store(batch, pks)


def _rows(random: Random, players: list[Player], matches: int) -> Iterator[Json]:
    scorers = [Scorer.of(style.game, style.rules, style.table) for style in STYLES]
    # Scoring is the slow part, so matches draw their hands from a stock that is scored once.
    stocks = [
        [
            scored_hand(scorer, random_facts(random, scorer), id="", dealer=0, played_at="", version=0)
            for _ in range(min(HANDS_A_STYLE, 20 + matches // 2))
        ]
        for scorer in scorers
    ]
    for left in reversed(range(matches)):
        [style] = random.choices(range(len(STYLES)), [style.weight for style in STYLES])
        started_at = LAST_START - left * BETWEEN_MATCHES
        yield _match(random, scorers[style], stocks[style], started_at) | _seating(
            random, players, scorers[style].table
        )


def _seating(random: Random, players: list[Player], table: Table) -> Json:
    seats = [player if random.random() < 0.98 else None for player in random.sample(players, table.seats)]
    sides = [seats[side :: table.sides] for side in range(table.sides)]
    return {
        "sides": [[player.name if player else "" for player in side] for side in sides],
        "players": [[player.id if player else None for player in side] for side in sides],
    }


def _match(random: Random, scorer: Scorer, stock: list[Hand], started_at: datetime) -> Json:
    start = [0] * scorer.table.sides
    drawn = random.choices(stock, k=random.randint(0, 3) if random.random() < 0.04 else LONGEST_MATCH)
    ended_early = run_race(scorer.rules, start, drawn).state == "running" and random.random() < 0.7
    race = run_race(scorer.rules, start, drawn, ended_early)
    hands, dealer = [], 0
    for number, hand in enumerate(drawn[: len(race.running)], 1):
        played_at = iso(started_at + timedelta(minutes=12 * number))
        id = f"{random.getrandbits(64):016x}"
        hands.append(replace(hand, id=id, dealer=dealer, played_at=played_at, version=number + 1))
        dealer = dealer if hand.is_penalty else scorer.table.next_seat(dealer)
    return {
        "id": f"{random.getrandbits(64):016x}",
        "series": f"{random.getrandbits(64):016x}",
        "version": len(hands) + 1,
        "game": scorer.game.name,
        "rules": scorer.rules.model_dump(),
        "start": start,
        "dealer": dealer,
        "hands": hands,
        "ended_early": ended_early,
        "started_at": started_at,
        "changed_at": started_at + timedelta(minutes=12 * len(hands)),
        "state": race.state,
        "winner": race.winner,
        "totals": race.totals,
    }


def _store(rows: list[Json], player_pks: dict[str, int]) -> None:
    connection = db.session.connection()
    match_pks = dict(connection.execute(insert(Match).returning(Match.id, Match.pk), rows).all())
    seats = [
        {
            "match_pk": match_pks[row["id"]],
            "seat": place * len(row["players"]) + side,
            "player_pk": player_pks[id],
        }
        for row in rows
        for side, ids in enumerate(row["players"])
        for place, id in enumerate(ids)
        if id
    ]
    revisions = [
        {
            "match_pk": match_pks[row["id"]],
            "version": hand.version,
            "at": row["changed_at"],
            "action": "saved",
            "hand_id": hand.id,
            "number": number,
            "after": hand.dump(),
        }
        for row in rows
        for number, hand in enumerate(row["hands"], 1)
    ]
    for table, values in ((Seat, seats), (Revision, revisions)):
        if values:
            connection.execute(insert(table), values)


class Cost(NamedTuple):
    milliseconds: float
    """The median, inside the process: no network and no browser."""
    queries: int


def measure(sizes: tuple[int, ...] = SIZES, rounds: int = 15) -> dict[str, dict[int, Cost]]:
    """What each request costs in a SQLite store of each size.

    The stores take turns, so that a busy moment on the machine slows them alike.
    """
    with ExitStack() as stack:
        stores = {size: stack.enter_context(_requests(size)) for size in sizes}
        costs: dict[str, dict[int, Cost]] = {}
        for name in stores[sizes[0]]:
            # The first round warms the caches.
            turns = [{size: store[name]() for size, store in stores.items()} for _ in range(rounds + 1)][1:]
            costs[name] = {
                size: Cost(median(turn[size].milliseconds for turn in turns), turns[-1][size].queries)
                for size in sizes
            }
        return costs


@contextmanager
def _requests(matches: int) -> Iterator[dict[str, Callable[[], Cost]]]:
    with TemporaryDirectory() as folder:
        app = create_app(Options(data=folder))
        with app.app_context():
            engine, group = db.engine, create_group()
            fill(group.pk, matches)
            secret = group_keys(group.pk)["scorer"].secret
        client = app.test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {secret}"
        new = {"game": "burraco", "sides": [["Ada", "Bo"], ["Cy", "Guest"]], "rules": {"target": 1_000_000}}
        match = client.post("/api/v1/matches", json=new).get_json()
        hand = {
            "sides": [
                {"clean": 1, "closed": True, "pozzetto": "played", "table": 245},
                {"pozzetto": "played"},
            ]
        }
        requests = {
            "History page": partial(client.get, "/history"),
            "Search for a regular": partial(client.get, "/history?q=oyvind"),
            "Search for a guest": partial(client.get, "/history?q=guest"),
            "Matches in play": partial(client.get, "/history?state=running"),
            "Saving a hand": partial(client.post, f"/api/v1/matches/{match['id']}/hands", json=hand),
            "Leaderboards": partial(client.get, "/statistics?game=burraco"),
            "A player's statistics": partial(client.get, f"/players/{match['players'][0][0]}?game=burraco"),
        }
        yield {name: partial(_cost, engine, request) for name, request in requests.items()}
        engine.dispose()


def _cost(engine: Engine, request: Callable[[], TestResponse]) -> Cost:
    queries: list[object] = []

    def note(*query: object) -> None:
        queries.append(query)

    event.listen(engine, "before_cursor_execute", note)
    started = perf_counter()
    response = request()
    seconds = perf_counter() - started
    event.remove(engine, "before_cursor_execute", note)
    if response.status_code not in (200, 201):
        raise RuntimeError(f"{response.request.path} answered {response.status}")
    return Cost(1000 * seconds, len(queries))


if __name__ == "__main__":
    for name, by_size in measure().items():
        cells = (
            f"{size}: {cost.milliseconds:6.1f} ms, {cost.queries} queries" for size, cost in by_size.items()
        )
        print(f"{name:24}", *cells, sep="   ")
