"""A club evening in words."""

from collections.abc import Sequence

from companion.rules.reading import Json
from companion.rules.tournament.standings import Award, Standing
from companion.tournaments.overview import Overview
from companion.words.language import N_, _, ngettext
from companion.words.names import number, signed, together

SYSTEMS = {
    "mitchell": N_("Mitchell"),
    "danish": N_("Danish"),
    "danish_modified": N_("Modified Danish"),
    "swiss": N_("Swiss"),
    "round_robin": N_("Round robin"),
    "partners": N_("Changing partners"),
}
DIRECTIONS = (N_("North–South"), N_("East–West"))
HEADINGS = {"victory_points": N_("VP"), "match_points": N_("MP"), "total": N_("Points"), "wins": N_("Wins")}


def system(name: str) -> str:
    return _(SYSTEMS[name])


def direction(side: int) -> str:
    return _(DIRECTIONS[side])


def heading(column: str) -> str:
    return _(HEADINGS[column])


def headings(columns: Sequence[str]) -> list[str]:
    return [heading(column) for column in columns]


def figures(columns: Sequence[str], values: Sequence[int]) -> list[str]:
    cells = zip(columns, values, strict=True)
    return [signed(value) if column == "match_points" else number(value) for column, value in cells]


def rows(evening: Overview, standings: Sequence[Standing]) -> list[tuple[int, str, list[str], list[str]]]:
    """Each one's rank and name, the figures that the evening ranks by, and the players."""
    columns = evening.terms.ranked_by
    return [
        (rank, who(evening, entrant), figures(columns, score.merit(evening.terms)), evening.names[entrant])
        for rank, entrant, score in standings
    ]


def points(evening: Overview, score: Award) -> str:
    """What the evening ranks by first."""
    if evening.terms.victory_steps:
        return _("%(points)s VP", points=number(score.victory_points))
    total = _("%(points)s points", points=number(score.total))
    wins = ngettext("%(num)s win", "%(num)s wins", score.wins)
    return f"{wins}, {total}" if evening.terms.rank_by == "wins" else total


def penalty(evening: Overview, given: Json) -> str:
    if not evening.terms.victory_steps:
        return _("%(points)s points", points=signed(-given["match_points"]))
    columns = [column for column in evening.terms.ranked_by if given[column]]
    return ", ".join(f"{signed(-given[column])} {heading(column)}" for column in columns)


def who(evening: Overview, *entrants: int) -> str:
    return together([name for entrant in entrants for name in evening.names[entrant]])


def field(evening: Overview) -> str:
    count = len(evening.standings)
    if evening.is_for_pairs:
        return ngettext("%(num)s pair", "%(num)s pairs", count)
    return ngettext("%(num)s player", "%(num)s players", count)


def round_in_play(evening: Overview) -> str:
    return _("Round %(number)s of %(rounds)s", number=len(evening.rounds), rounds=len(evening.plan))


def progress(evening: Overview) -> str:
    if evening.state == "finished":
        winners = [who(evening, each.entrant) for each in evening.standings if each.rank == 1]
        return _("Won by %(name)s", name=", ".join(winners[:3]) + "…" * (len(winners) > 3))
    return round_in_play(evening) if evening.rounds else _("Not begun")


def stage_of_standings(evening: Overview) -> str:
    if evening.state == "finished":
        return _("Final standings")
    if evening.unfinished:
        return _("Standings so far, with round %(number)s in play", number=evening.unfinished.number)
    return after_round(evening, len(evening.rounds)) if evening.rounds else _("Not begun")


def after_round(evening: Overview, rounds: int) -> str:
    return _("After round %(number)s of %(rounds)s", number=rounds, rounds=len(evening.plan))


def for_a_chat(name: str, evening: Overview) -> str:
    lines = [name, stage_of_standings(evening)]
    for rank, entrant, score in evening.standings:
        margin = f" ({signed(score.match_points)})" if evening.terms.victory_steps else ""
        lines.append(f"{rank}. {who(evening, entrant)}: {points(evening, score)}{margin}")
    return "\n".join(lines)
