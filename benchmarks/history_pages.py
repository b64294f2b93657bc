"""What a long history costs its pages, and the saving of a hand."""

import asyncio
from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, ratio
from benchmarks.phones import WHOLE_HAND, Phone, Table
from benchmarks.queries import queries
from benchmarks.scorepad import saving
from benchmarks.servers import STORED, Site, on_sqlite
from benchmarks.wire import medians

SAVE = "Saving a hand"
# The path, what the page must hold, and the most that ten times the matches may slow it.
PAGES = {
    "History page": ("/history", "/matches/", 1.5),
    "History, search for a regular": ("/history?q=oyvind", "Øyvind", 1.5),
    "History, search for a guest": ("/history?q=guest", "Guest", 1.5),
    "History, matches in play": ("/history?state=running", "/matches/", 1.5),
    "Home": ("/", "Your usual table", 2),
    "New match": (f"/new?id={'0' * 16}", "Øyvind", 1.5),
    "The win screen": ("/matches/{won}", "All time", 2),
    "The record book": ("/records?game=burraco", "Best hand", 10),
    "Leaderboards": ("/statistics?game=burraco", "Øyvind", 10),
    "A player's statistics": ("/players/{player}?game=burraco", "Ada", 10),
}


def figures(matches: int = STORED, rounds: int = 60) -> Iterator[Figure]:
    with on_sqlite(matches) as small, on_sqlite(10 * matches) as large:
        sites = (large, small)
        paths = {site: paths_on(site) for site in sites}
        for name, (_, text, most) in PAGES.items():
            requests = {site: partial(Phone(site).get, paths[site][name], text) for site in sites}
            times = asyncio.run(medians(requests, rounds, seconds=5))
            counts = [queries(site, paths[site][name], Phone(site).headers).statements for site in sites]
            yield _growth(name, matches, times[large], times[small], most, counts)
        times = asyncio.run(medians({site: saving(site, rounds) for site in sites}, rounds))
        yield _growth(SAVE, matches, times[large], times[small], 1.5, list(map(_queries_of_a_save, sites)))


def paths_on(site: Site) -> dict[str, str]:
    player = site.club.start(sides=[["Ada", "Bo"], ["Cy", "Guest"]])["players"][0][0]
    won = site.club.start(hands=[{"written": [420, 380]}] * 5)["id"]
    return {name: path.format(player=player, won=won) for name, (path, _, _) in PAGES.items()}


def _queries_of_a_save(site: Site) -> int:
    table = Table(site)
    return queries(site, f"{table.url}/entry", Phone(site).on_scorepad(table), WHOLE_HAND).statements


def _growth(name: str, matches: int, large: float, small: float, most: float, counts: list[int]) -> Figure:
    figure = ratio(f"{name}, {10 * matches:,} matches against {matches:,}", large, small, most)
    return figure._replace(
        behind=f"{figure.behind}; {counts[0]} queries against {counts[1]}",
        target=f"{figure.target}, no more queries",
        met=figure.met and counts[0] <= counts[1],
    )
