"""`companion meld pinochle`."""

from collections.abc import Iterator

import click

from companion.cli.meld import MeldCommand, cards_argument, json_option, print_answer, rules_option
from companion.rules.pinochle.counting import count_pinochle
from companion.rules.pinochle.melds import NO_TRUMP
from companion.rules.reading import Json


@click.command()
@cards_argument
@click.option("--trump", metavar="SUIT", help="C, D, H, S or none. By default, the suit that melds most.")
@rules_option
@json_option
def pinochle(cards: tuple[str, ...], trump: str | None, rules: Json, as_json: bool) -> None:
    """Find the best meld in one player's cards."""
    question = {"cards": " ".join(cards), "trump": trump, "rules": rules}
    print_answer(lambda: count_pinochle(question), None if as_json else _lines)


def _lines(answer: Json) -> Iterator[str]:
    from companion.games.pinochle.words import meld_name
    from companion.words.names import suit_name

    for each in answer["melds"]:
        yield f"{each['points']:>5}  {meld_name(each['name'])}: {each['cards']}"
    trump = "no" if answer["trump"] == NO_TRUMP else suit_name(answer["trump"])
    yield f"{answer['points']:>5}  with {trump} trump"
    yield "By trump: " + ", ".join(f"{suit_name(suit)} {n}" for suit, n in answer["by_trump"].items())


PART = MeldCommand(pinochle)
