"""Paints cards on a table, and says where each index is."""

import cmath
import math
from random import Random
from typing import Any, NamedTuple

import cv2
import numpy as np

from companion.rules.cards import JOKER, RANKS, SUITS, Card
from training.drawing import layouts
from training.drawing.artwork import Artwork
from training.drawing.camera import any_view, photographed
from training.drawing.decks import Deck, any_deck
from training.drawing.faces import back, face
from training.drawing.layouts import Laid
from training.drawing.pictures import Picture
from training.drawing.surfaces import any_table

SIDE = 320
PACK = [Card(rank, suit) for rank in RANKS for suit in SUITS] + [JOKER] * 5
PAD = 6  # pixels around a card's picture, for its shadow


class Index(NamedTuple):
    """A printed corner, as the networks should describe it. All are numbers, to be stored as an array."""

    x: float
    y: float
    direction: float
    size: float
    rank: float
    """Its place in RANKS, and after them the joker."""
    suit: float
    right: float
    centre_x: float
    centre_y: float
    shown: float
    """The share of its letter that is neither covered nor outside the photo."""


def training_scene(random: Random, artwork: Artwork) -> tuple[Picture, list[Index]]:
    """A small part of a photo, crowded with indexes."""
    deck = any_deck(random, artwork)
    letter = math.exp(random.triangular(math.log(8), math.log(34), math.log(21)))
    laid: list[Laid] = []
    for _ in range(random.randint(1, 3) + (letter < 14)):
        spread = random.choice([layouts.column] * 3 + [layouts.fan] * 3 + [layouts.row, layouts.side_by_side])
        count = random.choice([1, 4, 6, 8, 10, 12])
        face_down = random.randint(1, count) if random.random() < 0.12 else 0
        pile = spread(random, deck, [None] * face_down + random.choices(PACK, k=count - face_down), 0.66)
        if count > 2 and random.random() < 0.12:
            pile = layouts.with_last_sideways(random, deck, pile)
        turn = cmath.rect(
            1, random.choice([random.uniform(0, math.tau)] * 2 + [random.randrange(4) * math.pi / 2])
        )
        to_index = -complex(deck.width, deck.height) / 3
        if deck.corners == 4 and random.random() < 0.5:
            pile, to_index = layouts.mirrored(pile), -to_index.conjugate()
        index = pile[count // 2].centre + pile[count // 2].turn * to_index
        place = complex(random.uniform(0.15, 0.85), random.uniform(0.15, 0.85)) * SIDE / letter
        laid += [each.moved(turn, place - index * turn) for each in pile]
    return paint(random, deck, laid, letter, any_view(random, SIDE, SIDE, 56), (SIDE, SIDE))


def paint(
    random: Random, deck: Deck, laid: list[Laid], letter: float, view: Any, size: tuple[int, int]
) -> tuple[Picture, list[Index]]:
    """`letter` is in pixels. Later cards lie on earlier ones."""
    scene = any_table(random, deck.artwork, *size, letter)
    printed = letter * random.uniform(1.15, 1.5)
    cover, shadow = _outline(random, deck, printed)
    cards = np.zeros(scene.shape[:2], np.uint8)
    placings = [view @ np.diag([letter, letter, 1]) @ _placing(deck, each) for each in laid]
    unprinted = np.array([[1, 0, 0.5 - PAD], [0, 1, 0.5 - PAD], [0, 0, printed]])
    for number, (each, placing) in enumerate(zip(laid, placings, strict=True), 1):
        outline = np.array([_seen(placing, complex(x, y)) for x, y in _corners_of(deck)])
        left, top = (max(0, int(along.min()) - PAD) for along in (outline.real, outline.imag))
        under = scene[
            top : max(0, int(outline.imag.max()) + PAD), left : max(0, int(outline.real.max()) + PAD)
        ]
        if under.size:
            picture = face(random, deck, each.card, printed) if each.card else back(deck, printed)
            picture = cv2.copyMakeBorder(picture, PAD, PAD, PAD, PAD, cv2.BORDER_CONSTANT)
            sprite = cv2.merge([cv2.multiply(picture, cover, scale=random.uniform(0.96, 1) / 255), shadow])
            _lay(under, sprite, np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ placing @ unprinted)
            cv2.fillConvexPoly(cards, np.int32(np.stack([outline.real, outline.imag], 1).round()), number)
    indexes = [
        index
        for number, (each, placing) in enumerate(zip(laid, placings, strict=True), 1)
        if each.card
        for index in _indexes(deck, each.card, placing, cards, number)
    ]
    return photographed(random, scene, letter), indexes


def _corners_of(deck: Deck) -> list[tuple[float, float]]:
    return [(0, 0), (deck.width, 0), (deck.width, deck.height), (0, deck.height)]


def _placing(deck: Deck, laid: Laid) -> Any:
    turn = laid.turn
    origin = laid.centre - turn * complex(deck.width, deck.height) / 2
    return np.array([[turn.real, -turn.imag, origin.real], [turn.imag, turn.real, origin.imag], [0, 0, 1]])


def _seen(placing: Any, place: Any) -> Any:
    """In the photo, for a place on the card or an array of them."""
    x, y, depth = (row[0] * place.real + row[1] * place.imag + row[2] for row in placing.tolist())
    return (x + y * 1j) / depth


def _outline(random: Random, deck: Deck, letter: float) -> tuple[Picture, Picture]:
    """How much of a card's picture shows, and how much of the table is hidden or shaded."""
    width, height = round(deck.width * letter), round(deck.height * letter)
    radius = round(width * random.uniform(0.035, 0.07))
    shape = np.zeros((height + 2 * PAD, width + 2 * PAD), np.uint8)
    near, far = PAD + radius, (PAD + width - radius - 1, PAD + height - radius - 1)
    cv2.rectangle(shape, (near, near), far, 255, -1)
    cv2.rectangle(shape, (near, near), far, 255, 2 * radius, cv2.LINE_AA)
    spread = cv2.GaussianBlur(shape, (11, 11), random.uniform(0.8, 2.6))
    shift = np.float32([[1, 0, random.uniform(-1, 1)], [0, 1, random.uniform(-1, 1)]])
    shadow = cv2.convertScaleAbs(
        cv2.warpAffine(spread, shift, shape.shape[::-1]), alpha=random.uniform(0.15, 1.2)
    )
    return cv2.cvtColor(shape, cv2.COLOR_GRAY2RGB), np.maximum(shape, shadow)


def _lay(under: Picture, sprite: Picture, warp: Any) -> None:
    warped = cv2.warpPerspective(sprite, warp, under.shape[1::-1])
    clear = cv2.cvtColor(255 - cv2.extractChannel(warped, 3), cv2.COLOR_GRAY2RGB)
    under[:] = cv2.add(cv2.multiply(under, clear, scale=1 / 255), cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB))


_LETTER_GRID = np.add.outer(np.linspace(-0.28, 0.28, 5), np.linspace(-0.42j, 0.42j, 5)).ravel()


def _indexes(deck: Deck, card: Card, placing: Any, cards: Picture, number: int) -> list[Index]:
    """`cards` has, at each pixel, the number of the card on top."""
    middle = complex(deck.width, deck.height) / 2
    centre = _seen(placing, middle)
    rank, suit = (len(RANKS), -1) if card == JOKER else (RANKS.index(card.rank), SUITS.index(card.suit))
    indexes = []
    for right, offset in enumerate(
        [deck.index - middle, (middle - deck.index).conjugate()][: deck.corners // 2]
    ):
        for end in (1, -1):
            place = middle + end * offset
            grid = _seen(placing, place + _LETTER_GRID)
            x, y = grid.real.round().astype(int), grid.imag.round().astype(int)
            inside = (x >= 0) & (y >= 0) & (x < cards.shape[1]) & (y < cards.shape[0])
            shown = np.count_nonzero(cards[y[inside], x[inside]] == number) / grid.size
            if shown:
                seen = _seen(placing, place)
                size, direction = cmath.polar(_seen(placing, place + end * 1j) - seen)
                where = seen.real, seen.imag, direction, size
                indexes.append(Index(*where, rank, suit, right, centre.real, centre.imag, shown))
    return indexes
