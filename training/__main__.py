"""python -m training train WORK | tables WORK FOLDER"""

from pathlib import Path

import click
import cv2

from training.batches import draw_batches
from training.tables import draw_tables

MODELS = Path(__file__).parents[1] / "static" / "models"
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.group()
def main() -> None:
    cv2.setNumThreads(1)


@main.command()
@click.argument("work", type=FOLDER)
@click.option("--batches", default=44, show_default=True, help="Of 500 scenes, and 150 MB each.")
@click.option("--finder-steps", default=30000, show_default=True)
@click.option("--namer-steps", default=33000, show_default=True)
def train(work: Path, batches: int, finder_steps: int, namer_steps: int) -> None:
    """Draw scenes into WORK, train both networks, and write them to static/models. Run it again to go on."""
    from training.export import export_networks
    from training.finder import collect_false_finds, train_finder
    from training.namer import train_namer

    work.mkdir(parents=True, exist_ok=True)
    draw_batches(work, batches)
    train_finder(work, finder_steps)
    collect_false_finds(work)
    train_namer(work, namer_steps)
    export_networks(work, MODELS)


@main.command()
@click.argument("work", type=FOLDER)
@click.argument("folder", type=FOLDER)
@click.option("--count", default=200, show_default=True)
@click.option("--first", default=0, show_default=True, help="The first table's seed.")
def tables(work: Path, folder: Path, count: int, first: int) -> None:
    """Draw labelled Burraco tables into FOLDER, in styles that are kept out of training."""
    draw_tables(work, folder, range(first, first + count))


if __name__ == "__main__":
    main()
