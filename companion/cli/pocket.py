"""`companion pocket`"""

from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def pocket(folder: Path) -> None:
    """Write the pocket edition, which runs on a phone alone, into DIR. Put that on any static https host."""
    from companion.pocket.building.fetching import BuildFailed
    from companion.pocket.building.folder import build

    try:
        size = build(folder, lambda news: click.echo(news, err=True))
    except BuildFailed as failure:
        raise click.ClickException(str(failure)) from None
    except OSError as error:
        raise click.ClickException(f"Can't write {error.filename or folder}: {error.strerror}.") from None
    click.echo(f"Wrote {click.format_filename(folder)}. A phone fetches {size / 1e6:.1f} MB of it, once.")
