"""Many tables at once. A time runs from when the request was due, so that waiting in a queue counts."""

import asyncio
import re
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from time import perf_counter, process_time

from benchmarks.figures import Figure, from_proc, p95
from benchmarks.phones import Phone, Table, forms_while_typing, version_of
from benchmarks.servers import Site, on_postgres, on_sqlite
from benchmarks.wire import PATIENCE, Answer, WrongAnswer
from tests.evenings import Torneo
from tests.processes import INITDB

TABLES, PHONES, SECONDS = 50, 4, 120
HAND_SECONDS, CLUB_TABLES, CLUB_HANDS, SCREEN_SECONDS = 10, 100, 4, 1.5
CALM_HAND_SECONDS = 30
STEP_SECONDS, MOST_STEPS, MOST_TABLES, TOO_SLOW = 15, 6, 400, 250

Screen = tuple[str, str, str]
"""Its path, its first view and its key."""


@dataclass
class Evening:
    """One run, and what came of it."""

    seconds: float
    hand_seconds: float
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    shown_after: list[float] = field(default_factory=list)
    """Milliseconds from when a Save was due until another phone had the hand."""
    saves_due: dict[tuple[str, int], float] = field(default_factory=dict)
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

    async def run(self, tables: list[Table], screens: Sequence[Screen] = ()) -> None:
        random, started, used = Random(1), perf_counter(), process_time()
        self.ends = started + self.seconds
        async with asyncio.TaskGroup() as phones:
            for path, view, key in screens:
                phones.create_task(self._show(Phone(tables[0].site, key), path, view))
            for table in tables:
                phones.create_task(self._keep_score(table, started - random.random() * self.hand_seconds))
                for place in range(PHONES):
                    phones.create_task(self._watch(table, started + random.random(), is_scorer=place == 0))
        self.own_cpu = (process_time() - used) / (perf_counter() - started)

    async def _watch(self, table: Table, due: float, is_scorer: bool) -> None:
        phone, seen = Phone(table.site, table.key), table.version
        while await self._wait_until(due):
            # The scorer has had the new scorepad as the answer to Save.
            seen = max(seen, table.version) if is_scorer else seen
            if answer := await self._timed("poll", due, phone.poll(table, seen)):
                for version in () if is_scorer else range(seen + 1, version_of(answer) + 1):
                    self.shown_after.append(1000 * (perf_counter() - self.saves_due[table.url, version]))
                seen = version_of(answer)
            due = perf_counter() + table.poll_seconds
        phone.connection.close()

    async def _show(self, phone: Phone, path: str, view: str) -> None:
        """A room screen, or the desk. Like their script, it asks with the last answer's view and mark."""
        mark, due = "", perf_counter()
        while await self._wait_until(due):
            answer = await self._timed("screen", due, phone.get(f"{path}?view={view}&mark={mark}", htmx=True))
            if answer and answer.text:
                view, mark = (re.search(f'data-{name}="(.+?)"', answer.text)[1] for name in ("view", "mark"))
            due = perf_counter() + SCREEN_SECONDS
        phone.connection.close()

    async def _keep_score(self, table: Table, due: float) -> None:
        """The run begins in mid-hand, at another touch for each table."""
        phone, started = Phone(table.site, table.key), perf_counter()
        touches = [*forms_while_typing(), None]
        for form in touches * (int(self.seconds / self.hand_seconds) + 2):
            due += self.hand_seconds / len(touches)
            if table.hands == table.match["rules"]["hands"]:
                break
            if due > started and await self._wait_until(due):
                self.saves_due[table.url, table.version + 1] = due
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
    return _played(Evening(seconds, hand_seconds), [Table(site) for _ in range(tables)])


def _played(evening: Evening, seated: list[Table], screens: Sequence[Screen] = ()) -> Evening:
    asyncio.run(evening.run(seated, screens))
    evening.saved = sum(table.hands for table in seated)
    evening.lost = sum(table.lost() for table in seated)
    return evening


def play_club(site: Site, tables: int, hand_seconds: float = HAND_SECONDS) -> Evening:
    """One round. Its phones hold their table's code, and the run ends as the last tables finish."""
    torneo = Torneo(site.club, 2 * tables, ["mitchell", "danish"])
    torneo.finish_round().seat(2)
    seated = [
        Table(site, match=site.club.read({"id": each["match"]}), key=torneo.code("table", each["number"]))
        for each in torneo.tables()
    ]
    screens = [(f"{torneo.url}/news", "room.0", torneo.code()), (f"{torneo.url}/news", "desk.0", "")]
    return _played(Evening(CLUB_HANDS * hand_seconds, hand_seconds), seated, screens)


def club(tables: int = CLUB_TABLES, hand_seconds: float = HAND_SECONDS) -> Iterator[Figure]:
    with on_sqlite() as site:
        _warm_up(site)
        play_club(site, 2, hand_seconds=0.5)
        evening = play_club(site, tables, hand_seconds)
    what, slowest = (
        f"A club's {tables} tables of {PHONES} phones, desk and room screen",
        max(evening.shown_after),
    )
    yield from _held(what, evening)
    behind = f"the slowest of {len(evening.shown_after)}; p95 {p95(evening.shown_after):.0f} ms"
    yield Figure(f"{what}, a hand shown", f"{slowest:.0f} ms", behind, "within 2000 ms", slowest < 2000)


def calm_club() -> Iterator[Figure]:
    """Nearer to a real evening, though still ten times as fast."""
    for figure in club(hand_seconds=CALM_HAND_SECONDS):
        yield figure._replace(what=f"{figure.what} (a hand every {CALM_HAND_SECONDS} s)")


def steady(tables: int = TABLES, seconds: float = SECONDS) -> Iterator[Figure]:
    with on_sqlite() as site:
        _warm_up(site)
        evening = play(site, tables, seconds)
        peak = from_proc(f"{site.pid}/status", "VmHWM")
    what = f"{tables} tables of {PHONES} phones for {seconds} s"
    yield from _held(what, evening)
    if peak:
        megabytes = int(peak.split()[0]) * 1024 / 1e6
        yield Figure(
            f"{what}, memory", f"{megabytes:.0f} MB", "peak resident", "under 150 MB", megabytes < 150
        )
    else:
        yield Figure(f"{what}, memory", "not measured", "needs Linux", "under 150 MB")


def _held(what: str, evening: Evening) -> Iterator[Figure]:
    errors = evening.errors.total()
    causes = "".join(f"; {count} of {cause}" for cause, count in evening.errors.items())
    requests = sum(map(len, evening.times.values()))
    yield Figure(f"{what}, errors", str(errors), f"{requests:,} requests{causes}", "none", not errors)
    yield Figure(f"{what}, hands lost", str(evening.lost), f"{evening.saved} saved", "none", not evening.lost)
    yield Figure(f"{what}, p95", f"{evening.p95:.0f} ms", str(evening), "under 100 ms", evening.p95 < 100)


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
