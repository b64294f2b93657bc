"""python -m benchmarks [GROUP ...]"""

import signal
import sys
from time import perf_counter

import click

from benchmarks import (
    export_memory,
    first_load,
    history_pages,
    load,
    photo_wait,
    pocket,
    scorepad,
    seating,
    slow_phone,
    tapped_card,
)
from benchmarks.figures import HEADING, hardware

GROUPS = {
    "requests": scorepad.against_baseline,
    "large-store": scorepad.in_a_larger_store,
    "long-match": scorepad.in_a_longer_match,
    "first-load": first_load.figures,
    "slow-phone": slow_phone.figures,
    "card": tapped_card.figures,
    "history": history_pages.figures,
    "export": export_memory.figures,
    "pocket": pocket.figures,
    "photo": photo_wait.figures,
    "load": load.steady,
    "seating": seating.figures,
    "club": load.club,
    "calm-club": load.calm_club,
    "sqlite-capacity": load.sqlite_capacity,
    "postgres-capacity": load.postgres_capacity,
}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(GROUPS)))
def main(groups: tuple[str, ...]) -> None:
    """Measure Companion, and print each figure beside its target as a Markdown table.

    With no group named, all are run. The machine should be otherwise idle.
    """
    # Leaving by an exception stops the servers too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    started = perf_counter()
    click.echo(f"{hardware()}\n\n{HEADING}")
    for group in groups or GROUPS:
        for figure in GROUPS[group]():
            click.echo(str(figure))
    click.echo(f"\nMeasured in {perf_counter() - started:.0f} s.")


if __name__ == "__main__":
    main()
