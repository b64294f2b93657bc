"""`companion meld`. It opens no store, and imports Flask only when it has something to put into words."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import click

from companion.games import GamePart
from companion.rules.faults import Fault, Refused
from companion.rules.reading import Json
from companion.rules.settings import nested


@dataclass
class MeldCommand(GamePart):
    module = "meld_command"

    command: click.Command | None = None


class GameCommands(click.Group):
    """Loads the games' subcommands only when it is run, so that other commands start without them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for part in MeldCommand.of_all():
            if part.command:
                self.add_command(part.command)
        return super().parse_args(ctx, args)


def _read_rules(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> Json:
    return nested(map(_read_rule, pairs))


def _read_rule(pair: str) -> tuple[str, object]:
    name, equals, text = pair.partition("=")
    if not name or not equals:
        raise click.BadParameter(f"{pair!r} is not KEY=VALUE.")
    try:
        return name, json.loads(text)
    except (ValueError, RecursionError):
        return name, text


cards_argument = click.argument("cards", nargs=-1, required=True)
rules_option = click.option(
    "--rule",
    "rules",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_read_rules,
    help="A house rule, such as preset=club or meld_values.double_run=300. Repeat it for more.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print what the API answers.")


@click.group(cls=GameCommands)
def meld() -> None:
    """Count melds from their cards, such as 5H 6H JK."""


def print_answer(count: Callable[[], Json], lines: Callable[[Json], Iterator[str]] | None) -> None:
    try:
        answer = count()
    except Refused as refusal:
        raise click.ClickException(" ".join(dict.fromkeys(map(_complaint, refusal.faults[:5])))) from None
    click.echo("\n".join(lines(answer)) if lines else json.dumps(answer))


def say_fault(fault: Fault) -> str:
    from companion.words.faults import fault_text

    return fault_text(fault)


def _complaint(fault: Fault) -> str:
    rule = fault.field.removeprefix("rules.")
    return say_fault(fault) if rule == fault.field else f"--rule {rule!r}: {say_fault(fault)}"
