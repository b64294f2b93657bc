"""The command line."""

import click

from companion import __version__
from companion.cli.backup import backup
from companion.cli.export import export
from companion.cli.importing import import_
from companion.cli.links import links
from companion.cli.meld import meld
from companion.cli.pocket import pocket
from companion.cli.serve import serve


class ServingByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_options = {name for option in self.get_params(ctx) for name in option.opts}
        if not args or (args[0].startswith("-") and args[0] not in own_options):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=ServingByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="Companion %(version)s")
def main() -> None:
    """The scorepad for Burraco and Pinochle.

    With no command it serves: `companion serve --help` lists the options.
    """


main.add_command(serve)
main.add_command(links)
main.add_command(meld)
main.add_command(export)
main.add_command(import_)
main.add_command(backup)
main.add_command(pocket)
