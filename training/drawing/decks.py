"""A deck's style, chosen at random. Lengths are in letters: the height of a rank in the index is 1."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from companion.rules.cards import RANKS, SUITS
from training.drawing.artwork import LETTER, Alphabet, Artwork, side_by_side
from training.drawing.pictures import Colour, Mask, of_height, resized, trimmed
from training.drawing.strokes import penned_rank, penned_sign, star

FRENCH = {"J": "V", "Q": "D", "K": "R"}
JOKERS = ["star"] * 5 + ["word"] * 4 + ["star and word"] * 2 + ["jester"] + ["monogram"] * 2


@dataclass(frozen=True)
class Deck:
    artwork: Artwork
    width: float
    height: float
    corners: int
    index: complex
    """The middle of the rank's letter, from the card's top left."""
    letters: Alphabet
    font: Alphabet
    """For words."""
    signs: Alphabet
    sign_size: float
    sign_drop: float
    """From the middle of the letter to the middle of the suit sign."""
    pips: Alphabet
    pip_size: float
    margin: complex
    """Around a court's picture, and the pips."""
    framed: bool
    panel: Colour | None
    """A tint behind the pips."""
    joker: str
    star: Mask
    starred_twos: bool
    barcode: bool
    red: Colour
    black: Colour
    paper: Colour
    back: int
    """The seed of its pattern."""


def any_deck(random: Random, artwork: Artwork) -> Deck:
    jumbo = random.random() < 0.2
    width = random.uniform(4.2, 6) if jumbo else random.triangular(5.8, 12.5, 7.5)
    font = random.choice(artwork.fonts)
    letters = _letters(random, artwork, font)
    sign_size = random.uniform(0.5, 0.95) if jumbo else random.uniform(0.5, 1.05)
    half = max(letters["8"].shape[1] / LETTER, sign_size * 0.9) / 2
    index = complex(max(half, 0.38) + random.uniform(0.12, 0.5), random.uniform(0.72, 1.3))
    sign_drop = 0.5 + sign_size / 2 + random.uniform(0.06, 0.5)
    side = min(index.real + half + random.uniform(-0.05, 0.35), 0.3 * width)
    signs = _signs(random, artwork)
    red = random.uniform(150, 245)
    return Deck(
        artwork=artwork,
        width=width,
        height=width * random.uniform(1.36, 1.58),
        corners=4 if random.random() < 0.5 else 2,
        index=index,
        letters=letters,
        font=font,
        signs=signs,
        sign_size=sign_size,
        sign_drop=sign_drop,
        pips=signs if random.random() < 0.7 else _signs(random, artwork),
        pip_size=(width - 2 * side) * random.uniform(0.25, 0.47),
        margin=complex(side, random.uniform(0.7, 2.3) if jumbo else width * random.uniform(0.08, 0.2)),
        framed=random.random() < 0.7,
        panel=(255, random.uniform(235, 250), random.uniform(170, 225)) if random.random() < 0.08 else None,
        joker=random.choice(JOKERS),
        star=star(random),
        starred_twos=random.random() < 0.25,
        barcode=random.random() < 0.12,
        red=(red, red * random.uniform(0.03, 0.48), red * random.uniform(0.05, 0.3)),
        black=[random.uniform(5, 40) + random.uniform(0, 12) * part for part in range(3)],
        paper=(random.uniform(240, 255), random.uniform(236, 252), random.uniform(215, 255)),
        back=random.getrandbits(32),
    )


def _letters(random: Random, artwork: Artwork, font: Alphabet) -> Alphabet:
    letters = {rank: font[rank] for rank in RANKS if rank != "10"}
    one = random.choice([font["1"], font["I"], np.full((LETTER, random.randint(5, 12)), 255, np.uint8)])
    letters["10"] = side_by_side([one, font["0"]], random.randint(2, 10))
    source = random.choice(["font", "sheet"] if artwork.held_out else ["font", "font", "sheet", "pen", "pen"])
    pen = random.uniform(0.06, 0.21), random.choice([0, random.uniform(0.1, 0.24)]), random.uniform(0.55, 1)
    if source == "sheet":
        letters |= random.choice(artwork.indexes)
    elif source == "pen":
        letters = {rank: penned_rank(random, rank, *pen) for rank in RANKS}
    elif not artwork.held_out and random.random() < 0.4:
        letters |= {rank: penned_rank(random, rank, *pen) for rank in ("3", "Q")}
    elif not artwork.held_out and random.random() < 0.12:
        letters |= {rank: font[letter] for rank, letter in FRENCH.items()}

    stretch = random.uniform(0.4, 0.8) * LETTER / letters["8"].shape[1]
    widest = LETTER * random.uniform(0.75, 1.1)
    bolder = random.choice([1, 1, 1, 2, 3, 5] if source == "font" else [1, 1, 2])
    nib = np.ones((bolder, bolder), np.uint8)
    styled = {}
    for rank, mask in letters.items():
        fitted = resized(mask, min(mask.shape[1] * stretch, widest), LETTER)
        styled[rank] = of_height(trimmed(cv2.dilate(np.pad(fitted, 4), nib)), LETTER)
    return styled


def _signs(random: Random, artwork: Artwork) -> Alphabet:
    signs = random.choice(artwork.signs)
    if not artwork.held_out and random.random() < 0.3:
        signs = {suit: penned_sign(random, suit) for suit in SUITS}
    stretch = random.uniform(0.72, 1.1)
    return {suit: resized(mask, mask.shape[1] * stretch, LETTER) for suit, mask in signs.items()}
