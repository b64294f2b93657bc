"""A club's history of any length."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random
from typing import NamedTuple

from sqlalchemy import insert

from benchmarks.random_hands import random_facts
from companion.matches.players import new_player
from companion.matches.scoring import scored_hand
from companion.rules import Scorer, Table
from companion.rules.race import run_race
from companion.rules.reading import Json
from companion.store.database import db, iso, writing
from companion.store.hands import Hand
from companion.store.models import Match, Player, Revision, Seat

NAMES = ["Ada", "Bo", "Cy", "Di", "Åse", "Øyvind", "Niccolò", "Maria", "Kari", "Gino", "Liv", "Pina"]
LAST_START = datetime(2025, 6, 1, 20, tzinfo=UTC)
BETWEEN_MATCHES = timedelta(hours=7)
HANDS_A_STYLE = 150
LONGEST_MATCH = 30
BATCH = 500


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
