"""python -m benchmarks.photos read-photos FILE... | score-photos FOLDER"""

import json
import sys
from pathlib import Path
from statistics import median

import click

from benchmarks.photos.reading import Unreadable, photo_reader
from benchmarks.photos.scoring import Marks


@click.group()
def main() -> None:
    pass


@main.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
def read_photos(files: tuple[str, ...]) -> None:
    """Print a line of JSON for each photo, with the cards that were seen, pile by pile."""
    failed = False
    with photo_reader() as read:
        for file in files:
            try:
                click.echo(
                    json.dumps({"file": file, "groups": [str(pile) for pile in read(Path(file)).piles]})
                )
            except Unreadable as error:
                click.echo(json.dumps({"file": file, "groups": [], "error": str(error)}))
                failed = True
    sys.exit(failed)


@main.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def score_photos(folder: Path) -> None:
    """Read the photos that FOLDER/labels.jsonl lists, and print the misses and the figures."""
    labels = folder / "labels.jsonl"
    if not labels.is_file():
        raise click.ClickException(f"{labels} is missing.")
    marks, seconds = Marks(), []
    with photo_reader() as read:
        for label in map(json.loads, filter(str.strip, labels.read_text(encoding="utf-8-sig").splitlines())):
            reading = read(folder / label["file"])
            seconds.append(reading.seconds)
            if faults := marks.add(label, reading.piles):
                click.echo(f"{label['file']}: {'; '.join(faults)}")
    for line in marks.lines():
        click.echo(line)
    if seconds:
        click.echo(f"Seconds for a photo: {median(seconds):.1f} as a rule, {max(seconds):.1f} at most")


if __name__ == "__main__":
    main()
