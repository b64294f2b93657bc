"""What the cards lie on, and what else lies there."""

from random import Random

import cv2
import numpy as np

from training.drawing.artwork import Artwork
from training.drawing.faces import any_word
from training.drawing.pictures import Picture, any_colour, clouds, inked, of_height, overprint, plain, resized


def any_table(random: Random, artwork: Artwork, width: int, height: int, letter: float) -> Picture:
    surface = random.choice([_felt, _felt, _wood, _wood, _cloth, _print])
    side = max(width, height)
    table = surface(random, artwork, side)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), random.uniform(0, 360), 1)
    table = cv2.warpAffine(table, turn, (width, height), borderMode=cv2.BORDER_REFLECT)
    for _ in range(random.choice([0, 0, 1, 3, 8])):
        _clutter(random, table)
    if random.random() < 0.2:
        _notes(random, artwork, table, letter)
    return table


def _blend(random: Random, shares: Picture, one: Picture, spread: float) -> Picture:
    other = np.array(one) + spread * (np.array(any_colour(random)) - one)
    palette = np.linspace(one, other, 256).astype(np.uint8)[:, None]
    return cv2.applyColorMap(cv2.convertScaleAbs(shares, alpha=255), palette)


def _felt(random: Random, artwork: Artwork, side: int) -> Picture:
    green = (random.uniform(0, 60), random.uniform(50, 140), random.uniform(20, 100))
    colour = random.choice(
        [green, any_colour(random), any_colour(random, 0, 50), any_colour(random, 205, 255)]
    )
    grain = side // random.choice([2, 3, 5, 9, 20])
    shares = 0.6 * clouds(random, side, side, grain, grain) + 0.4 * clouds(random, side, side, 12, 12)
    return _blend(random, shares, colour, random.random() ** 2)


def _wood(random: Random, artwork: Artwork, side: int) -> Picture:
    light = random.uniform(50, 230)
    colour = (light, light * random.uniform(0.55, 0.85), light * random.uniform(0.25, 0.55))
    shares = 0.5 * clouds(random, side, side, 4, side // 3) + 0.5 * clouds(random, side, side, 3, side // 20)
    return _blend(random, shares, colour, random.uniform(0.1, 0.7))


def _cloth(random: Random, artwork: Artwork, side: int) -> Picture:
    colours = [any_colour(random) for _ in range(random.randint(2, 5))]
    band = random.randint(3, side // 8)
    stripes = np.array([colours[n // band % len(colours)] for n in range(side)], np.uint8)
    cloth = np.repeat(stripes[None], side, axis=0)
    return cv2.addWeighted(cloth, 0.5, cv2.transpose(cloth), 0.5, 0) if random.random() < 0.6 else cloth


def _print(random: Random, artwork: Artwork, side: int) -> Picture:
    cell = random.randint(side // 8, side)
    motif = resized(random.choice(artwork.courts)[70:230], cell, cell)[..., random.sample(range(3), 3)]
    repeats = side // cell + 1
    tiled = np.tile(motif, (repeats, repeats, 1))[:side, :side]
    strength = random.uniform(0.2, 0.9)
    return cv2.addWeighted(tiled, strength, plain(side, side, any_colour(random)), 1 - strength, 0)


def _clutter(random: Random, table: Picture) -> None:
    height, width = table.shape[:2]
    start, end = ((random.randrange(width), random.randrange(height)) for _ in range(2))
    if random.random() < 0.5:
        cv2.line(table, start, end, any_colour(random), random.randint(1, 24), cv2.LINE_AA)
    else:
        axes = random.randint(3, width // 6), random.randint(3, width // 6)
        thickness = random.choice([-1, -1, 2, 5])
        cv2.ellipse(
            table, start, axes, random.uniform(0, 180), 0, 360, any_colour(random), thickness, cv2.LINE_AA
        )


def _notes(random: Random, artwork: Artwork, table: Picture, letter: float) -> None:
    """A scorepad, a newspaper or a box: letters and figures that are no cards."""
    height, width = table.shape[:2]
    left, top = random.randrange(width * 3 // 4), random.randrange(height * 3 // 4)
    paper = table[top : top + round(letter * 14), left : left + round(letter * 14)]
    paper[:] = any_colour(random, 190, 255)
    font, ink = random.choice(artwork.fonts), any_colour(random, 0, 140)
    size, turns = letter * random.uniform(0.5, 1.4), random.randrange(4)
    for _ in range(random.randint(3, 14)):
        word = any_word(random, font) if random.random() < 0.8 else random.choice(list(font.values()))
        stamp = np.rot90(inked(of_height(word, size), ink), turns)
        overprint(paper, stamp, random.uniform(0, paper.shape[1]), random.uniform(0, paper.shape[0]))
