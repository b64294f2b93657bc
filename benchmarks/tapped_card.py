"""How long the answer to a tapped card takes, against the health check of the same server."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import cycle
from urllib.parse import urlencode

from benchmarks.figures import Figure, ratio
from benchmarks.phones import Phone
from benchmarks.servers import on_sqlite
from benchmarks.wire import Answer, medians

PINOCHLE_HAND = ["AC", "JD", "9D", "AH", "10H", "KH", "QH", "JH", "9H", "AS", "AS", "QS"]
BURRACO_TABLE = "3S 4S 5S 6S 7S 8S 9S|KC KD KS JK|10C JC QC"
BURRACO_RUN = ["3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H"]


def taps() -> dict[str, list[tuple[str, str]]]:
    """Every tap of a whole Pinochle hand, and of a Burraco run beside three melds, with what it leaves."""
    pinochle = [
        {"game": "pinochle", "cards": " ".join(PINOCHLE_HAND[:at]), "taps": f"card:{card}"}
        for at, card in enumerate(PINOCHLE_HAND)
    ]
    burraco = [
        {
            "melds": BURRACO_TABLE,
            "cards": " ".join(BURRACO_RUN[:at]),
            "suit": "H",
            "taps": f"rank:{card[:-1]}",
        }
        for at, card in enumerate(BURRACO_RUN)
    ]
    return {"pinochle": _in_turn(pinochle, PINOCHLE_HAND), "burraco": _in_turn(burraco, BURRACO_RUN)}


def _in_turn(taps: list[dict[str, str]], cards: list[str]) -> list[tuple[str, str]]:
    return [
        (f"/melds?{urlencode(tap)}", f'name="cards" value="{" ".join(cards[:count])}"')
        for count, tap in enumerate(taps, 1)
    ]


def figures(rounds: int = 600) -> Iterator[Figure]:
    with on_sqlite(matches=1) as site:
        phone = Phone(site)
        requests = {game: _tapping(phone, each) for game, each in taps().items()}
        times = asyncio.run(medians(requests | {"health": partial(phone.get, "/healthz", htmx=True)}, rounds))
    for game in requests:
        yield ratio(f"A tapped card in {game.title()}, against /healthz", times[game], times["health"], 3)


def _tapping(phone: Phone, taps: list[tuple[str, str]]) -> Callable[[], Awaitable[Answer]]:
    turns = cycle(taps)
    return lambda: phone.get(*next(turns), htmx=True)
