"""`companion meld burraco`."""

from collections.abc import Iterator

import click

from companion.cli.meld import MeldCommand, cards_argument, json_option, print_answer, rules_option, say_fault
from companion.rules.burraco.counting import count_burraco
from companion.rules.reading import Json


@click.command()
@cards_argument
@rules_option
@json_option
def burraco(cards: tuple[str, ...], rules: Json, as_json: bool) -> None:
    """Read one run or set, and say what it is worth."""
    question = {"cards": " ".join(cards), "rules": rules}
    print_answer(lambda: count_burraco(question, say_fault), None if as_json else _lines)


def _lines(answer: Json) -> Iterator[str]:
    if not answer["valid"]:
        yield f"No meld. {answer['reason']}"
        return
    yield f"{answer['kind'].capitalize()}: {answer['cards']}"
    yield f"Cards: {answer['points']}"
    if grade := answer["burraco"]:
        yield f"Burraco, {'semi-clean' if grade == 'semi' else grade}: {answer['bonus']}"
        yield f"Total: {answer['points'] + answer['bonus']}"


PART = MeldCommand(burraco)
