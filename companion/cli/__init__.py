"""The command line."""

import click


@click.group()
def main() -> None:
    """The scorepad for Burraco and Pinochle."""
