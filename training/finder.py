"""Trains the network that finds letters, and collects what it finds wrongly."""

import math
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.rules.cards import RANKS
from training.batches import HIDDEN, LEGIBLE, Scene, batch_names, load_batch
from training.drawing.scenes import SIDE, Index
from training.fitting import fit, run, trained
from training.networks import STRIDE, USUAL_LETTER, Finder

CUT = 128
CUTS = 16
JOKER_CUTS = 5
"""Of those, around a joker's index. Jokers are few and have many looks, so they are learnt last."""
CELLS = np.arange(CUT // STRIDE, dtype=np.float32) + 0.5
FAINTEST = 0.08
"""A little lower than the score at which the phone takes a find."""


def train_finder(work: Path, steps: int) -> None:
    scenes = [scene for name in batch_names(work) for scene in load_batch(work, name)]
    jokers = [
        (scene, index)
        for scene in scenes
        for index in scene.indexes
        if index.rank == len(RANKS) and index.shown >= LEGIBLE
    ]
    fit(Finder(), partial(_losses, scenes, jokers), steps, 4e-3, work / "finder.pt")


def _losses(
    scenes: list[Scene], jokers: list[tuple[Scene, Index]], finder: nn.Module, random: Random
) -> dict[str, Tensor]:
    cuts = [_cut(random, scene) for scene in random.choices(scenes, k=CUTS - JOKER_CUTS)]
    cuts += [_cut(random, *joker) for joker in random.choices(jokers, k=JOKER_CUTS)]
    maps = torch.from_numpy(np.stack([_wanted(cut.indexes) for cut in cuts]))
    heat, counts, pose = maps[:, 0], maps[:, 1], maps[:, 2:]
    found = run(finder, [cut.picture for cut in cuts])
    score = found[:, 0]
    letters = heat.sum().clamp(min=1)
    # Cells that are nearly right weigh little, or the empty ones would drown the rest.
    focus = (score.sigmoid() - heat).square() * counts
    misplaced = (found[:, 1:] - pose).abs() * heat[:, None] / letters
    return {
        "heat": 4
        * (functional.binary_cross_entropy_with_logits(score, heat, reduction="none") * focus).sum()
        / letters,
        "place": misplaced[:, :2].sum() / 2,
        "direction": misplaced[:, 2:4].sum(),
        "size": 2 * misplaced[:, 4].sum(),
    }


def _cut(random: Random, scene: Scene, around: Index | None = None) -> Scene:
    """A square of the scene, most often around an index."""
    x, y = random.uniform(0, SIDE), random.uniform(0, SIDE)
    if around is None and scene.indexes and random.random() < 0.8:
        around = random.choice(scene.indexes)
    if around:
        x, y = (along + random.uniform(-50, 50) for along in around[:2])
    left, top = (min(max(round(along) - CUT // 2, 0), SIDE - CUT) for along in (x, y))
    indexes = [index._replace(x=index.x - left, y=index.y - top) for index in scene.indexes]
    return Scene(scene.picture[top : top + CUT, left : left + CUT], indexes)


def _wanted(indexes: list[Index]) -> Any:
    """Maps of the heat, of the cells that count, and of the finder's five other outputs."""
    maps = np.zeros((7, len(CELLS), len(CELLS)), np.float32)
    maps[1] = 1
    for index in indexes:
        inside = min(index.x, index.y, CUT - index.x, CUT - index.y) / index.size
        if index.shown < HIDDEN or inside < -0.5:
            continue
        dx, dy = (index.x + 0.5) / STRIDE - CELLS[None], (index.y + 0.5) / STRIDE - CELLS[:, None]
        spread = max(0.7, 0.2 * index.size / STRIDE)
        heat = np.exp(-(dx**2 + dy**2) / (2 * spread**2))
        near = heat > np.maximum(maps[0], 0.05)
        if index.shown < LEGIBLE or inside < 0.2:
            maps[1][near] = 0
            continue
        turn, size = index.direction, math.log(index.size / USUAL_LETTER)
        for channel, value in zip(
            (0, *range(2, 7)), (heat / heat.max(), dx, dy, math.cos(turn), math.sin(turn), size), strict=True
        ):
            np.copyto(maps[channel], value, where=near)
    return maps


def collect_false_finds(work: Path) -> None:
    """For each batch, rows of the scene's number and the find's x, y, direction and size."""
    finder = trained(Finder(), work / "finder.pt").to(memory_format=torch.channels_last)
    for name in batch_names(work):
        file = work / f"false-{name}.npy"
        if not file.exists():
            scenes = load_batch(work, name)
            np.save(
                file, [(n, *find) for n, scene in enumerate(scenes) for find in _false_finds(finder, scene)]
            )


def _false_finds(finder: nn.Module, scene: Scene) -> list[tuple[float, ...]]:
    with torch.no_grad():
        maps = run(finder, [scene.picture])[0]
    heat = maps[:1].sigmoid()
    peaks = (heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > FAINTEST)
    shown = [index for index in scene.indexes if index.shown >= HIDDEN]
    finds: list[tuple[float, ...]] = []
    for row, column in peaks[0].nonzero().tolist():
        _, dx, dy, cos, sin, size = maps[:, row, column].tolist()
        x, y = (column + 0.5 + dx) * STRIDE - 0.5, (row + 0.5 + dy) * STRIDE - 0.5
        if all(math.hypot(index.x - x, index.y - y) > 0.6 * index.size for index in shown):
            finds.append((x, y, math.atan2(sin, cos), USUAL_LETTER * math.exp(size)))
    return finds
