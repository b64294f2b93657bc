"""`companion meld pinochle`."""

from collections.abc import Iterator

import click

from companion.cli.meld import MeldCommand
from companion.rules.pinochle.melds import NO_TRUMP
from companion.rules.reading import Json


class PinochleCommand(MeldCommand):
    help = "Find the best meld in one player's cards."
    options = (
        click.Option(
            ["--trump"], metavar="SUIT", help="C, D, H, S or none. By default, the suit that melds most."
        ),
    )

    def lines(self, answer: Json) -> Iterator[str]:
        from companion.games.pinochle.words import meld_name
        from companion.words.names import suit_name

        for each in answer["melds"]:
            yield f"{each['points']:>5}  {meld_name(each['name'])}: {each['cards']}"
        trump = "no" if answer["trump"] == NO_TRUMP else suit_name(answer["trump"])
        yield f"{answer['points']:>5}  with {trump} trump"
        yield "By trump: " + ", ".join(f"{suit_name(suit)} {n}" for suit, n in answer["by_trump"].items())


PART = PinochleCommand()
