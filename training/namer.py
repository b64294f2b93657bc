"""Trains the network that names a find, or says that it is no index."""

import cmath
import math
import shutil
from functools import partial
from itertools import compress
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from companion.rules.cards import RANKS
from training.batches import LEGIBLE, batch_names, load_batch
from training.drawing.pictures import Picture, halved
from training.drawing.scenes import Index
from training.fitting import average, fit, run
from training.networks import Namer

TRUE, FALSE, ASKEW = 45, 17, 2  # crops of each kind in a step
REPLAY_AFTER = 500  # misread finds, so that none comes straight back
RATE = 2.5e-3
SECOND_ROUND = 4 / 11  # of the first one's steps


class Window(NamedTuple):
    """A crop, as static/js/photo/naming.js cuts it. All but `letter` is in the crop's pixels."""

    width: int
    height: int
    letter: float
    """The letter's height in the crop."""
    top: float
    """From the crop's top to the middle of the letter."""


CLOSE = Window(40, 56, 17, 15)
AROUND = Window(48, 48, 4, 15)


class Find(NamedTuple):
    levels: list[Picture]
    """Its scene, and the same halved again and again."""
    place: complex
    down: complex
    """As long as the letter is high."""
    truth: Index | None = None


def train_namer(work: Path, steps: int) -> None:
    true: list[Find] = []
    false: list[Find] = []
    for name in batch_names(work):
        scenes = load_batch(work, name)
        pyramids = [[picture, half := halved(picture), halved(half)] for picture, _ in scenes]
        for levels, scene in zip(pyramids, scenes, strict=True):
            true += [
                Find(levels, complex(index.x, index.y), cmath.rect(index.size, index.direction), index)
                for index in scene.indexes
                if index.shown >= LEGIBLE
            ]
        for number, x, y, direction, size in np.load(work / f"false-{name}.npy").tolist():
            false.append(Find(pyramids[int(number)], complex(x, y), cmath.rect(size, direction)))
    print(f"{len(true)} indexes and {len(false)} false finds", flush=True)
    first, second = work / "namer-first.pt", work / "namer-second.pt"
    fit(Namer(), partial(_losses, _Pool(true), _Pool(false)), steps, RATE, first)
    # Jokers have the most looks, so in a second round each comes up twice as often.
    true += [find for find in true if find.truth and find.truth.rank == len(RANKS)]
    losses = partial(_losses, _Pool(true), _Pool(false))
    if not second.exists():
        shutil.copy(first, second)
    fit(Namer(), losses, steps + round(steps * SECOND_ROUND), RATE, second)
    # The two go wrong on different cards, so their mean is kept.
    average(Namer(), [first, second], losses, work / "namer.pt")


class _Pool:
    """Finds to learn from. Most are soon easy, so those that were misread come up again."""

    def __init__(self, finds: list[Find]) -> None:
        self.finds = finds
        self.misread: list[Find] = []

    def take(self, random: Random, count: int) -> list[Find]:
        again = min(count // 3, max(len(self.misread) - REPLAY_AFTER, 0))
        finds = [self.misread.pop(random.randrange(len(self.misread))) for _ in range(again)]
        return finds + random.choices(self.finds, k=count - again)

    def note(self, random: Random, finds: list[Find], wrong: Tensor) -> None:
        # Not every time, since some can't be read at all.
        self.misread += [find for find in compress(finds, wrong.tolist()) if random.random() < 0.75]


def _losses(true: _Pool, false: _Pool, namer: nn.Module, random: Random) -> dict[str, Tensor]:
    indexes, others = true.take(random, TRUE), false.take(random, FALSE)
    finds = indexes + [_turned(find, random.choice([0] * 7 + [1, 2, 3]) * math.pi / 2) for find in others]
    # Upside down, a 6 is no 9.
    for find in random.choices(true.finds, k=ASKEW):
        finds.append(_turned(find, random.choice([math.pi, random.uniform(1.1, 5.2)])))
    views = [(_jolted(random, find), complex(random.gauss(1, 0.06), random.gauss(0, 0.05))) for find in finds]
    crops = [[_crop(*view, window) for view in views] for window in (CLOSE, AROUND)]
    real, *answers = run(namer, *crops).split(Namer.OUTPUTS, 1)
    ranks, suits, right, centre, correction = (each[:TRUE] for each in answers)
    wanted = torch.tensor([_wanted(find, find.truth, squeeze) for find, squeeze in views if find.truth])
    is_real = (torch.arange(len(finds)) < TRUE).float()

    naming = partial(functional.cross_entropy, ignore_index=-1, label_smoothing=0.003, reduction="none")
    of_rank, of_suit = naming(ranks, wanted[:, 0].long()), naming(suits, wanted[:, 1].long())
    true.note(random, indexes, (of_rank > 0.3) | (of_suit > 0.9) | (real[:TRUE, 0] < 1))
    false.note(random, others, real[TRUE : TRUE + FALSE, 0] > -1.5)
    return {
        "real": 1.5 * functional.binary_cross_entropy_with_logits(real[:, 0], is_real),
        "rank": of_rank.mean(),
        "suit": of_suit.mean(),
        "right": 0.5 * functional.binary_cross_entropy_with_logits(right[:, 0], wanted[:, 2]),
        "centre": 0.8 * functional.smooth_l1_loss(centre, wanted[:, 3:5], beta=0.05),
        "pose": 0.6 * functional.smooth_l1_loss(correction, wanted[:, 5:], beta=0.1),
    }


def _turned(find: Find, angle: float) -> Find:
    return Find(find.levels, find.place, find.down * cmath.rect(1, angle))


def _jolted(random: Random, find: Find) -> Find:
    """About as far out as the finder is, and now and then much further."""
    far = random.choice([0.4, 1, 1, 2])
    shift = complex(random.gauss(0, 0.06), random.gauss(0, 0.06)) * far
    twist = cmath.exp(complex(random.gauss(0, 0.09), random.gauss(0, 0.13)) * far)
    return find._replace(place=find.place + shift * find.down, down=find.down * twist)


def _wanted(find: Find, truth: Index, squeeze: complex) -> list[float]:
    def upright(offset: complex) -> complex:
        step = offset / (find.down * -1j)
        across = step.real / squeeze.real
        return complex(across, step.imag - across * squeeze.imag)

    place = complex(truth.x, truth.y)
    shift = upright(place - find.place)
    twist = cmath.log(cmath.rect(truth.size, truth.direction) / find.down)
    # From the letter, and as if the index were a left one: `right` gives the side.
    centre = upright(complex(truth.centre_x, truth.centre_y) - place) / cmath.exp(twist)
    correction = [5 * each for each in (shift.real, shift.imag, twist.imag, twist.real)]
    return [
        truth.rank,
        truth.suit,
        truth.right,
        abs(centre.real) / 2 - 1.5,
        centre.imag / 2 - 2.5,
        *correction,
    ]


def _crop(find: Find, squeeze: complex, window: Window) -> Picture:
    down, place, level = find.down / window.letter, find.place, 0
    while abs(down) > 1.5 and level < len(find.levels) - 1:
        down, place, level = down / 2, (place - (0.5 + 0.5j)) / 2, level + 1
    across = down * -1j * squeeze
    origin = place - across * (window.width - 1) / 2 - down * window.top
    warp = np.array([[across.real, down.real, origin.real], [across.imag, down.imag, origin.imag]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(find.levels[level], warp, (window.width, window.height), flags=flags)
