"""A table's result: from a slip, confirmed from its scorepad, or given because someone is absent."""

from pydantic import Field

from companion.matches.refusals import Conflict
from companion.matches.results import Result
from companion.matches.scoring import scorer_of
from companion.rules.facts import PerSide
from companion.rules.faults import Impossible, fault
from companion.rules.reading import Number, Shape, read
from companion.store.models import Tournament
from companion.tournaments.editing import at_table, change_place, organising


class Slip(Shape, defer_build=True):
    totals: PerSide[Number] = Field(description="North–South first.")


def set_result(tournament: Tournament, round: int, table: int, data: object) -> None:
    """The organiser's word, which is confirmed at once. Totals other than the hands' stand over those."""
    with organising(tournament) as evening, at_table(tournament, evening.table(round, table)) as match:
        totals = read(Slip, data).totals
        if len(totals) != match.table.sides:
            raise Impossible(fault("one_per_side", "totals", sides=match.table.sides))
        assert match.place
        if match.state == "running" or match.totals != totals or match.place.absent:
            given = read(Result, {"result": totals}).result_fields(scorer_of(match))
            match.result, match.winner = given["result"], given["winner"]
        elif match.place.confirmed:
            return
        change_place(match, absent=[], confirmed=True)


def confirm_results(tournament: Tournament, round: int, seen: dict[int, int]) -> None:
    """`seen` has, by table, the version of its match that was on the screen."""
    with organising(tournament) as evening:
        for table, version in seen.items():
            with at_table(tournament, evening.table(round, table)) as match:
                if match.place and match.place.confirmed:
                    continue
                if match.version != version or match.state == "running":
                    raise Conflict(fault("result_changed", number=table))
                # Whoever may confirm has been judged on this very version.
                match.guest_sides = None
                change_place(match, confirmed=True)


def mark_absent(tournament: Tournament, round: int, table: int, entrant: int) -> None:
    """They didn't turn up, or left before the end. A slip goes, and any hands stay."""
    with organising(tournament) as evening:
        seated = evening.table(round, table)
        if entrant not in seated.entrants:
            raise Conflict(fault("no_such_entrant"))
        with at_table(tournament, seated) as match:
            match.result = None
            change_place(match, absent=sorted({*seated.absent, entrant}), confirmed=True)


def reopen_table(tournament: Tournament, round: int, table: int) -> None:
    """Take back a slip, an absence or a confirmation. The table's hands count again."""
    with organising(tournament) as evening, at_table(tournament, evening.table(round, table)) as match:
        match.result = None
        change_place(match, absent=[], confirmed=False)
