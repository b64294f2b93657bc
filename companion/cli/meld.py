"""`companion meld`. It opens no store, and imports Flask only when it has something to put into words."""

import json
from collections.abc import Iterable, Iterator

import click

from companion.games import GamePart
from companion.rules.counting import Counting
from companion.rules.faults import Fault, Refused
from companion.rules.reading import Json
from companion.rules.scorer import GAMES
from companion.rules.settings import nested


class MeldCommand(GamePart):
    """For a game whose rules count melds. By default it prints JSON."""

    module = "meld_command"

    help = ""
    options: Iterable[click.Option] = ()
    """One for each field that its question has beyond cards and rules."""

    def lines(self, answer: Json) -> Iterator[str]:
        yield json.dumps(answer)


class GameCommands(click.Group):
    """Loads the games' subcommands only when it is run, so that other commands start without them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for name, game in GAMES.items():
            if game.counting:
                self.add_command(_command(game.counting, MeldCommand.of(name)), name)
        return super().parse_args(ctx, args)


@click.group(cls=GameCommands)
def meld() -> None:
    """Count melds from their cards, such as 5H 6H JK."""


def _command(counting: Counting, part: MeldCommand) -> click.Command:
    @click.command(help=part.help or counting.summary, params=[*part.options])
    @click.argument("cards", nargs=-1, required=True)
    @click.option(
        "--rule",
        "rules",
        multiple=True,
        metavar="KEY=VALUE",
        callback=lambda _context, _option, pairs: nested(map(read_rule, pairs)),
        help="A house rule, such as preset=club or meld_values.double_run=300. Repeat it for more.",
    )
    @click.option("--json", "as_json", is_flag=True, help="Print what the API answers.")
    def count(cards: tuple[str, ...], as_json: bool, **question: object) -> None:
        try:
            answer = counting.count({"cards": " ".join(cards), **question}, _say)
        except Refused as refusal:
            raise click.ClickException(" ".join(dict.fromkeys(map(_complaint, refusal.faults[:5])))) from None
        click.echo(json.dumps(answer) if as_json else "\n".join(part.lines(answer)))

    return count


def read_rule(pair: str) -> tuple[str, object]:
    name, equals, text = pair.partition("=")
    if not name or not equals:
        raise click.BadParameter(f"{pair!r} is not KEY=VALUE.")
    try:
        return name, json.loads(text)
    except (ValueError, RecursionError):
        return name, text


def _say(fault: Fault) -> str:
    from companion.words.faults import fault_text

    return fault_text(fault)


def _complaint(fault: Fault) -> str:
    rule = fault.field.removeprefix("rules.")
    return _say(fault) if rule == fault.field else f"--rule {rule!r}: {_say(fault)}"
