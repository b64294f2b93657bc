"""Many tables at once. A time runs from when the request was due, so that waiting in a queue counts."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from time import perf_counter, process_time

from benchmarks.figures import Figure, from_proc, p95
from benchmarks.phones import Phone, Table, forms_while_typing, version_of
from benchmarks.servers import Site, on_postgres, on_sqlite
from benchmarks.wire import PATIENCE, Answer, WrongAnswer
from tests.processes import INITDB

TABLES, PHONES, SECONDS = 50, 4, 120
POLL_SECONDS, HAND_SECONDS = 1, 10
STEP_SECONDS, MOST_STEPS, MOST_TABLES, TOO_SLOW = 15, 6, 400, 250


@dataclass
class Evening:
    """One run, and what came of it."""

    seconds: float
    hand_seconds: float
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)
    saved: int = 0
    lost: int = 0
    own_cpu: float = 0
    ends: float = 0

    @property
    def p95(self) -> float:
        return p95(chain(*self.times.values()))

    def __str__(self) -> str:
        kinds = ", ".join(f"{kind} {p95(times):.0f} ms" for kind, times in sorted(self.times.items()))
        rate = sum(map(len, self.times.values())) / self.seconds
        return f"{kinds}; {rate:.0f} requests a second; the generator took {self.own_cpu:.0%} of a core"

    async def run(self, tables: list[Table]) -> None:
        random, started, used = Random(1), perf_counter(), process_time()
        self.ends = started + self.seconds
        async with asyncio.TaskGroup() as phones:
            for table in tables:
                phones.create_task(self._keep_score(table, started - random.random() * self.hand_seconds))
                for place in range(PHONES):
                    phones.create_task(self._watch(table, started + random.random(), is_scorer=place == 0))
        self.own_cpu = (process_time() - used) / (perf_counter() - started)

    async def _watch(self, table: Table, due: float, is_scorer: bool) -> None:
        phone, seen = Phone(table.site), table.version
        while await self._wait_until(due):
            # The scorer has had the new scorepad as the answer to Save.
            seen = max(seen, table.version) if is_scorer else seen
            if answer := await self._timed("poll", due, phone.poll(table, seen)):
                seen = version_of(answer)
            due = perf_counter() + POLL_SECONDS
        phone.connection.close()

    async def _keep_score(self, table: Table, due: float) -> None:
        """The run begins in mid-hand, at another touch for each table."""
        phone, started = Phone(table.site), perf_counter()
        touches = [*forms_while_typing(), None]
        for form in touches * (int(self.seconds / self.hand_seconds) + 2):
            due += self.hand_seconds / len(touches)
            if due > started and await self._wait_until(due):
                kind, request = (
                    ("preview", phone.preview(table, form)) if form else ("save", phone.save(table))
                )
                await self._timed(kind, due, request)
        phone.connection.close()

    async def _wait_until(self, due: float) -> bool:
        if due > self.ends or perf_counter() > self.ends + PATIENCE:
            return False
        await asyncio.sleep(due - perf_counter())
        return True

    async def _timed(self, kind: str, due: float, request: Awaitable[Answer]) -> Answer | None:
        try:
            return await request
        except (WrongAnswer, OSError, EOFError) as error:
            self.errors[f"{kind}: {type(error).__name__}"] += 1
            return None
        finally:
            self.times[kind].append(1000 * (perf_counter() - due))


def play(site: Site, tables: int, seconds: float, hand_seconds: float = HAND_SECONDS) -> Evening:
    evening, seated = Evening(seconds, hand_seconds), [Table(site) for _ in range(tables)]
    asyncio.run(evening.run(seated))
    evening.saved = sum(table.hands for table in seated)
    evening.lost = sum(table.lost() for table in seated)
    return evening


def steady(tables: int = TABLES, seconds: float = SECONDS) -> Iterator[Figure]:
    with on_sqlite() as site:
        _warm_up(site)
        evening = play(site, tables, seconds)
        peak = from_proc(f"{site.pid}/status", "VmHWM")
    what, errors = f"{tables} tables of {PHONES} phones for {seconds} s", evening.errors.total()
    causes = "".join(f"; {count} of {cause}" for cause, count in evening.errors.items())
    requests = sum(map(len, evening.times.values()))
    yield Figure(f"{what}, errors", str(errors), f"{requests:,} requests{causes}", "none", not errors)
    yield Figure(f"{what}, hands lost", str(evening.lost), f"{evening.saved} saved", "none", not evening.lost)
    yield Figure(f"{what}, p95", f"{evening.p95:.0f} ms", str(evening), "under 100 ms", evening.p95 < 100)
    if peak:
        megabytes = int(peak.split()[0]) * 1024 / 1e6
        yield Figure(
            f"{what}, memory", f"{megabytes:.0f} MB", "peak resident", "under 150 MB", megabytes < 150
        )
    else:
        yield Figure(f"{what}, memory", "not measured", "needs Linux", "under 150 MB")


def sqlite_capacity() -> Iterator[Figure]:
    with on_sqlite() as site:
        yield _capacity("SQLite and one process", site)


def postgres_capacity() -> Iterator[Figure]:
    name = "PostgreSQL and 2 workers"
    if not INITDB:
        yield Figure(f"Tables held by {name}", "not measured", "needs PostgreSQL's programs")
        return
    with on_postgres() as site:
        yield _capacity(name, site)


def _capacity(name: str, site: Site) -> Figure:
    """Doubles the tables until a step fails, then halves the gap."""
    _warm_up(site)
    held, tables, too_many = 0, TABLES, None
    best, limit = "", "no step failed"
    for _ in range(MOST_STEPS):
        evening = play(site, tables, STEP_SECONDS)
        if evening.p95 <= TOO_SLOW and not evening.errors and not evening.lost:
            held, best = tables, f"p95 {evening.p95:.0f} ms ({evening}); "
        else:
            too_many = tables
            limit = (
                f"at {tables}, p95 {evening.p95:.0f} ms, {evening.errors.total()} errors, {evening.lost} lost"
            )
        tables = (held + too_many) // 2 if too_many else min(2 * held, MOST_TABLES)
        if tables == held:
            break
    return Figure(f"Tables held by {name}", str(held), best + limit, f"the most with p95 under {TOO_SLOW} ms")


def _warm_up(site: Site) -> None:
    """Until the workers have started and compiled their templates."""
    play(site, 4, seconds=4, hand_seconds=1)
