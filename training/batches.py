"""Drawn scenes on disk, 500 to a batch. Each batch has its own seed, so a run can stop and go on."""

from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from training.drawing.artwork import gather_artwork
from training.drawing.pictures import Picture
from training.drawing.scenes import Index, training_scene

SCENES = 500
LEGIBLE = 0.55
"""An index with this share of its letter showing must be read."""
HIDDEN = 0.3
"""One with less than this must not be. Between the two, either will do."""


class Scene(NamedTuple):
    picture: Picture
    indexes: list[Index]


def draw_batches(work: Path, count: int) -> None:
    missing = [n for n in range(count) if not (work / f"indexes-{n:03}.npy").exists()]
    if not missing:
        return
    artwork = gather_artwork(work / "sheets", held_out=False)
    for number in missing:
        random = Random(number)
        scenes = [training_scene(random, artwork) for _ in range(SCENES)]
        np.save(work / f"pictures-{number:03}.npy", np.stack([picture for picture, _ in scenes]))
        rows = [(n, *index) for n, (_, indexes) in enumerate(scenes) for index in indexes]
        np.save(work / f"indexes-{number:03}.npy", np.array(rows, np.float32))
        print(f"Drew batch {number + 1} of {count}", flush=True)


def batch_names(work: Path) -> list[str]:
    return sorted(file.stem.removeprefix("indexes-") for file in work.glob("indexes-*.npy"))


def load_batch(work: Path, name: str) -> list[Scene]:
    pictures: Any = np.asarray(np.load(work / f"pictures-{name}.npy", mmap_mode="r"))
    scenes = [Scene(picture, []) for picture in pictures]
    for number, *index in np.load(work / f"indexes-{name}.npy").tolist():
        scenes[int(number)].indexes.append(Index(*index))
    return scenes
