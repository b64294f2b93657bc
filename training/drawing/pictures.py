"""Pictures are arrays of bytes, in RGB. A mask has one channel, and is 255 where the ink is."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import cv2
import numpy as np

Picture = Any
Mask = Any
Colour = Sequence[float]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def trimmed(mask: Mask) -> Mask:
    left, top, width, height = cv2.boundingRect((mask > 60).astype(np.uint8))
    return mask[top : top + height, left : left + width].copy()


def resized(picture: Picture, width: float, height: float) -> Picture:
    size = max(1, round(width)), max(1, round(height))
    # Halving is several times quicker than averaging over any other area.
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        picture = halved(picture)
    return cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)


def halved(picture: Picture) -> Picture:
    height, width = picture.shape[0] // 2, picture.shape[1] // 2
    return cv2.resize(picture[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)


def of_height(mask: Mask, height: float) -> Mask:
    return resized(mask, height * mask.shape[1] / mask.shape[0], height)


def plain(width: int, height: int, colour: Colour) -> Picture:
    return cv2.rectangle(np.empty((height, width, 3), np.uint8), (0, 0), (width, height), colour, -1)


def inked(mask: Mask, colour: Colour) -> Picture:
    """The mask, printed on white."""
    absorbed = plain(mask.shape[1], mask.shape[0], [255 - part for part in colour])
    return 255 - cv2.multiply(cv2.cvtColor(mask, cv2.COLOR_GRAY2RGB), absorbed, scale=1 / 255)


def overprint(paper: Picture, stamp: Picture, x: float, y: float) -> Box:
    """Prints with its middle at x, y. What falls off the paper is lost."""
    height, width = stamp.shape[:2]
    left, top = round(x - width / 2), round(y - height / 2)
    under = paper[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
    if under.size:
        shown = stamp[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        np.minimum(under, shown, out=under)
    return Box(left, top, width, height)


def any_colour(random: Random, darkest: float = 0, lightest: float = 255) -> Colour:
    grey, vivid = random.uniform(darkest, lightest), random.random()
    return [grey + vivid * (random.uniform(darkest, lightest) - grey) for _ in range(3)]


def clouds(random: Random, width: int, height: int, across: int, down: int) -> Any:
    """Smooth noise from 0 to 1, with so many bumps each way."""
    bumps = np.random.default_rng(random.getrandbits(32)).random((down, across), np.float32)
    return cv2.resize(bumps, (width, height), interpolation=cv2.INTER_CUBIC).clip(0, 1)
