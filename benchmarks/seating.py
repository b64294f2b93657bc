"""Seating a large field in each system: the whole request, with its hundred new matches."""

from collections.abc import Iterator
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.figures import Figure
from benchmarks.servers import stocked
from companion.options import Options
from companion.rules.tournament.seating import SYSTEMS
from companion.store.database import writing
from companion.store.models import Tournament
from companion.tournaments.editing import at_table, change_place
from companion.tournaments.overview import Overview
from tests.evenings import Torneo

PAIRS, ROUNDS = 200, 8


def figures(pairs: int = PAIRS, rounds: int = ROUNDS) -> Iterator[Figure]:
    with TemporaryDirectory() as folder, stocked(Options(data=folder), 0) as club:
        for system in SYSTEMS:
            entrants, random, times = pairs * (2 if system == "partners" else 1), Random(1), []
            torneo = Torneo(club, entrants, [system] * rounds, seated=False)
            for number in range(1, rounds + 1):
                started = perf_counter()
                torneo.seat(number)
                times.append(perf_counter() - started)
                torneo.do(_give_results, random)
            behind = f"the slowest of {rounds} rounds; the first took {times[0]:.2f} s"
            what = f"Seating {entrants} entrants, {system}"
            yield Figure(what, f"{max(times):.2f} s", behind, "under 2 s", max(times) < 2)


def _give_results(tournament: Tournament, random: Random) -> None:
    """All in one write, since they are not what is measured."""
    with writing():
        for table in Overview(tournament).rounds[-1].tables:
            with at_table(tournament, table) as match:
                match.result = [random.randrange(5, 2500, 5) for _ in table.sides]
                change_place(match, confirmed=True)
