"""A club evening's standings, for a spreadsheet."""

import csv
import io

from companion.rules.tournament.standings import Award
from companion.tournaments.overview import Overview
from companion.transfer.csv_file.cells import guarded


def standings_csv(evening: Overview) -> str:
    """After the totals comes what each round gave, of the figure that ranks first."""
    figures = [name for name in Award._fields if evening.terms.victory_steps or name != "victory_points"]
    rounds = [f"round_{round.number}" for round in evening.rounds]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "entrant", "player_1", "player_2", *figures, *rounds])
    for rank, entrant, score in evening.standings:
        names = [*map(guarded, evening.names[entrant]), ""][:2]
        by_round = [
            each[entrant].merit(evening.terms)[0] if entrant in each else "" for each in evening.awards
        ]
        writer.writerow([rank, entrant, *names, *(getattr(score, name) for name in figures), *by_round])
    # Without the byte-order mark, Excel misreads accents.
    return "\ufeff" + text.getvalue()
