"""The three requests of a match in play: against the baseline, in a larger store, and in a longer match."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from benchmarks.figures import Figure, ratio
from benchmarks.phones import Phone, Table
from benchmarks.queries import queries
from benchmarks.servers import STORED, Site, baseline, on_sqlite
from benchmarks.wire import Answer, Connection, medians

ROUNDS = 400
ORDINARY_MATCH = 10
SAVE, PREVIEW, POLL = "Save a hand and return the scorepad", "Live preview while typing", '"Anything new?"'

Requests = dict[str, Callable[[], Awaitable[Answer]]]


def against_baseline(rounds: int = ROUNDS, matches: int = STORED) -> Iterator[Figure]:
    with baseline() as port, on_sqlite(matches) as site:
        phone, table = Phone(site), Table(site, 1)
        requests = _in_play(site, rounds) | _bare(port, phone.on_scorepad(table))
        times = asyncio.run(medians(requests, rounds))
        sent = queries(site, f"{table.url}/news?version={table.version}&view=", phone.on_scorepad(table))
    yield ratio(f"{SAVE}, against a one-row insert", times[SAVE], times["insert"], 3)
    yield ratio(f"{PREVIEW}, against a one-row read", times[PREVIEW], times["read"], 2.5)
    yield ratio(f"{POLL}, against a one-row read", times[POLL], times["read"], 1)
    behind = f"{sent.through_orm} through the ORM"
    yield Figure(f"{POLL}, queries", str(sent.statements), behind, "1, outside the ORM", sent == (1, 0))


def in_a_larger_store() -> Iterator[Figure]:
    with on_sqlite(STORED) as small, on_sqlite(10 * STORED) as large:
        requests = {
            (name, size): request
            for size, site in (("small", small), ("large", large))
            for name, request in _in_play(site, ROUNDS).items()
        }
        times = asyncio.run(medians(requests, ROUNDS))
    for name in (SAVE, PREVIEW, POLL):
        what = f"{name}, {10 * STORED:,} stored matches against {STORED:,}"
        yield ratio(what, times[name, "large"], times[name, "small"], 1.2)


def in_a_longer_match() -> Iterator[Figure]:
    async def save_and_take_back(table: Table) -> Answer:
        answer = await phone.save(table)
        table.take_back()
        return answer

    with on_sqlite() as site:
        phone = Phone(site)
        requests = {number: partial(save_and_take_back, Table(site, number - 1)) for number in (20, 200)}
        times = asyncio.run(medians(requests, 60))
    yield ratio("Saving hand 200 against hand 20", times[200], times[20], 10)


def saving(site: Site, rounds: int) -> Callable[[], Awaitable[Answer]]:
    """Plays one match of ordinary length after another."""
    phone, tables = Phone(site), [Table(site) for _ in range(rounds // ORDINARY_MATCH + 2)]

    def save() -> Awaitable[Answer]:
        if tables[-1].hands == ORDINARY_MATCH:
            tables.pop()
        return phone.save(tables[-1])

    return save


def _in_play(site: Site, rounds: int) -> Requests:
    phone, table = Phone(site), Table(site, ORDINARY_MATCH // 2)
    return {
        SAVE: saving(site, rounds),
        PREVIEW: partial(phone.preview, table),
        POLL: partial(phone.poll, table, table.version),
    }


def _bare(port: int, headers: dict[str, str]) -> Requests:
    connection = Connection(port)

    async def insert() -> Answer:
        return (await connection.ask("/notes", headers, "text=Another+note")).holding("Another note")

    async def read() -> Answer:
        return (await connection.ask("/notes/1", headers)).holding("The first note")

    return {"insert": insert, "read": read}
