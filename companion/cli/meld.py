"""`companion meld`. It opens no store, and imports Flask only when it has something to put into words."""

import json
from collections.abc import Callable, Iterator

import click

from companion.rules.burraco.counting import count_burraco
from companion.rules.faults import Fault, Refused
from companion.rules.pinochle.counting import count_pinochle
from companion.rules.pinochle.melds import NO_TRUMP
from companion.rules.reading import Json
from companion.rules.settings import nested


def _read_rules(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> Json:
    return nested(map(_read_rule, pairs))


def _read_rule(pair: str) -> tuple[str, object]:
    key, equals, text = pair.partition("=")
    if not key or not equals:
        raise click.BadParameter(f"{pair!r} is not KEY=VALUE.")
    try:
        return key, json.loads(text)
    except (ValueError, RecursionError):
        return key, text


_cards = click.argument("cards", nargs=-1, required=True)
_rules = click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_read_rules,
    help="A house rule, such as preset=club or meld_values.double_run=300. Repeat it for more.",
)
_as_json = click.option("--json", "as_json", is_flag=True, help="Print what the API answers.")


@click.group()
def meld() -> None:
    """Count melds from their cards, such as 5H 6H JK."""


@meld.command()
@_cards
@_rules
@_as_json
def burraco(cards: tuple[str, ...], rules: Json, as_json: bool) -> None:
    """Read one run or set, and say what it is worth."""
    question = {"cards": " ".join(cards), "rules": rules}
    _print(lambda: count_burraco(question, _say), None if as_json else _burraco_lines)


@meld.command()
@_cards
@click.option("--trump", metavar="SUIT", help="C, D, H, S or none. By default, the suit that melds most.")
@_rules
@_as_json
def pinochle(cards: tuple[str, ...], trump: str | None, rules: Json, as_json: bool) -> None:
    """Find the best meld in one player's cards."""
    question = {"cards": " ".join(cards), "trump": trump, "rules": rules}
    _print(lambda: count_pinochle(question), None if as_json else _pinochle_lines)


def _print(count: Callable[[], Json], lines: Callable[[Json], Iterator[str]] | None) -> None:
    try:
        answer = count()
    except Refused as refusal:
        raise click.ClickException(" ".join(dict.fromkeys(map(_complaint, refusal.faults[:5])))) from None
    click.echo("\n".join(lines(answer)) if lines else json.dumps(answer))


def _say(fault: Fault) -> str:
    from companion.words.faults import fault_text

    return fault_text(fault)


def _complaint(fault: Fault) -> str:
    rule = fault.field.removeprefix("rules.")
    return _say(fault) if rule == fault.field else f"--rule {rule!r}: {_say(fault)}"


def _burraco_lines(answer: Json) -> Iterator[str]:
    if not answer["valid"]:
        yield f"No meld. {answer['reason']}"
        return
    yield f"{answer['kind'].capitalize()}: {answer['cards']}"
    yield f"Cards: {answer['points']}"
    if grade := answer["burraco"]:
        yield f"Burraco, {'semi-clean' if grade == 'semi' else grade}: {answer['bonus']}"
        yield f"Total: {answer['points'] + answer['bonus']}"


def _pinochle_lines(answer: Json) -> Iterator[str]:
    from companion.games.pinochle.words import meld_name
    from companion.words.names import suit_name

    for each in answer["melds"]:
        yield f"{each['points']:>5}  {meld_name(each['name'])}: {each['cards']}"
    trump = "no" if answer["trump"] == NO_TRUMP else suit_name(answer["trump"])
    yield f"{answer['points']:>5}  with {trump} trump"
    yield "By trump: " + ", ".join(f"{suit_name(suit)} {n}" for suit, n in answer["by_trump"].items())
