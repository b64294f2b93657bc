"""The command line."""

import click

from companion.cli.meld import meld


@click.group()
def main() -> None:
    """The scorepad for Burraco and Pinochle."""


main.add_command(meld)
