"""Prints one side of one card."""

from random import Random
from string import ascii_uppercase, digits

import cv2
import numpy as np

from companion.rules.cards import JOKER, Card
from training.drawing.artwork import Alphabet, side_by_side
from training.drawing.decks import Deck
from training.drawing.pictures import (
    Colour,
    Mask,
    Picture,
    any_colour,
    inked,
    of_height,
    overprint,
    plain,
    resized,
)
from training.drawing.strokes import flower, star

WHITE = (255, 255, 255)
# The pips' heights in each side column and in the middle one, from 0 to 1.
PIPS: dict[str, tuple[list[float], list[float]]] = {
    "2": ([], [0, 1]),
    "3": ([], [0, 0.5, 1]),
    "4": ([0, 1], []),
    "5": ([0, 1], [0.5]),
    "6": ([0, 0.5, 1], []),
    "7": ([0, 0.5, 1], [0.25]),
    "8": ([0, 0.5, 1], [0.25, 0.75]),
    "9": ([0, 1 / 3, 2 / 3, 1], [0.5]),
    "10": ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
}


def any_word(random: Random, font: Alphabet) -> Mask:
    letters = random.choice([ascii_uppercase, ascii_uppercase, digits])
    return side_by_side([font[letter] for letter in random.choices(letters, k=random.randint(3, 8))], 8)


def face(random: Random, deck: Deck, card: Card, letter: float) -> Picture:
    """`letter` is in pixels."""
    printer = _Printer(random, deck, card, letter)
    printer.index()
    if card == JOKER:
        printer.jester()
    elif card.rank in "JQK":
        printer.court()
    elif card.rank == "A":
        printer.ace()
    else:
        printer.pips()
    height, width = printer.paper.shape[:2]
    return cv2.multiply(printer.paper, plain(width, height, deck.paper), scale=1 / 255)


class _Printer:
    def __init__(self, random: Random, deck: Deck, card: Card, letter: float) -> None:
        self.random, self.deck, self.card, self.letter = random, deck, card, letter
        self.paper = plain(round(deck.width * letter), round(deck.height * letter), WHITE)
        self.middle = complex(deck.width, deck.height) / 2
        self.inside = 2 * (self.middle - deck.margin)
        is_red = random.random() < 0.5 if card == JOKER else card.suit in "DH"
        self.ink: Colour = deck.red if is_red else deck.black

    def stamp(self, mask: Mask, height: float) -> Picture:
        return inked(of_height(mask, height * self.letter), self.ink)

    def put(self, stamp: Picture, place: complex) -> None:
        overprint(self.paper, stamp, place.real * self.letter, place.imag * self.letter)

    def at_both_ends(self, stamp: Picture, place: complex) -> None:
        self.put(stamp, place)
        self.put(cv2.flip(stamp, -1), 2 * self.middle - place)

    def in_corners(self, mask: Mask, height: float, offset: complex = 0) -> None:
        stamp, place = self.stamp(mask, height), self.deck.index + offset
        self.at_both_ends(stamp, place)
        if self.deck.corners == 4:
            self.at_both_ends(stamp, self.deck.width - place.conjugate())

    def index(self) -> None:
        deck = self.deck
        if self.card == JOKER:
            self.joker_index()
            return
        self.in_corners(deck.letters[self.card.rank], 1)
        self.in_corners(deck.signs[self.card.suit], deck.sign_size, deck.sign_drop * 1j)
        if deck.starred_twos and self.card.rank == "2":
            below = (deck.sign_drop + deck.sign_size / 2 + 0.45) * 1j
            self.in_corners(
                deck.star, self.random.uniform(0.35, 0.6), [0.8, 0.8 - 0.2j, below][deck.back % 3]
            )
        if deck.barcode:
            bars = np.array([self.random.choices([0, 255], k=16)] * 6, np.uint8)
            stamp = inked(
                resized(bars, self.random.uniform(0.9, 1.6) * self.letter, 0.7 * self.letter), deck.black
            )
            self.at_both_ends(
                stamp, complex(self.random.choice([1, -1]) * (deck.index.real + 1.5) % deck.width, 0.5)
            )

    def joker_index(self) -> None:
        deck, random = self.deck, self.random
        if deck.joker == "jester":
            side = 1.2 * self.letter
            grey = cv2.cvtColor(resized(random.choice(deck.artwork.jesters), side, side), cv2.COLOR_RGB2GRAY)
            self.in_corners(cv2.normalize(255 - grey, None, 0, 400, cv2.NORM_MINMAX), 1.2)
        elif deck.joker == "monogram":
            # A maker's initials, one over the other.
            for initial in (random.choice("SSSCG"), random.choice("UUIHT")):
                narrow = resized(deck.font[initial], random.uniform(14, 42), 64)
                self.in_corners(narrow, random.uniform(1, 1.8), 0.25j)
        elif deck.joker != "word":
            self.in_corners(deck.star, random.uniform(0.85, 1.15))
        if "word" in deck.joker:
            size = random.uniform(0.45, 0.85)
            start = -0.1 if deck.joker == "word" else 0.7 + size / 2
            stretch = random.uniform(0.7, 1.1)
            for n, letter in enumerate("JOKER"):
                mask = resized(deck.font[letter], deck.font[letter].shape[1] * stretch, 64)
                self.in_corners(mask, size, (start + n * size * 1.14) * 1j)

    def picture(self, picture: Picture, share: float) -> Picture:
        size = self.inside * self.letter * share
        sized = resized(picture, size.real, size.imag)
        return cv2.flip(sized, 1) if self.random.random() < 0.5 else sized

    def jester(self) -> None:
        artwork = self.deck.artwork
        self.put(self.picture(self.random.choice(artwork.jesters + artwork.courts[:9]), 0.9), self.middle)

    def court(self) -> None:
        deck = self.deck
        picture = self.picture(self.random.choice(deck.artwork.courts), 1)
        # Clears the picture's own pips, which are of any suit.
        across, down = round(picture.shape[1] * 0.3), round(picture.shape[0] * 0.2)
        for rows in (picture[:down], picture[-down:]):
            rows[:, :across] = rows[:, -across:] = 255
        self.put(picture, self.middle)
        size = deck.pip_size * 0.85
        place = deck.margin + size * (0.55 + 0.65j)
        on_the_left = self.random.random() < 0.75
        self.at_both_ends(
            self.stamp(deck.pips[self.card.suit], size),
            place if on_the_left else deck.width - place.conjugate(),
        )
        for _ in range(self.random.choice([0, 1, 2])):
            self.ornament()
        if deck.framed:
            self.frame(WHITE)

    def ornament(self) -> None:
        """A queen's flower, or a star on a robe, which is no joker's."""
        random, size = self.random, self.random.uniform(0.5, 1.1)
        shape = of_height(random.choice([flower, flower, star])(random), size * self.letter)
        fill = random.choice([(235, 190, 40), (235, 190, 40), any_colour(random)])
        outline = inked(cv2.Canny(shape, 100, 200), self.deck.black)
        share = complex(random.choice([0.12, 0.88, random.uniform(0.2, 0.8)]), random.uniform(0.22, 0.45))
        place = self.deck.margin + complex(share.real * self.inside.real, share.imag * self.inside.imag)
        middle = round(place.real * self.letter), round(place.imag * self.letter)
        cv2.circle(self.paper, middle, round(size * self.letter * random.uniform(0.3, 0.8)), WHITE, -1)
        self.at_both_ends(np.minimum(inked(shape, fill), outline), place)

    def frame(self, tint: Colour) -> None:
        size = self.inside * self.letter
        panel = plain(round(size.real), round(size.imag), tint)
        line = any_colour(Random(self.deck.back), 0, 150)
        cv2.rectangle(panel, (0, 0), (panel.shape[1] - 1, panel.shape[0] - 1), line, 1 + self.deck.back % 3)
        self.put(panel, self.middle)

    def ace(self) -> None:
        deck, random = self.deck, self.random
        ornate = random.random() < 0.6
        size = self.inside.real * random.uniform(0.6, 0.95) if ornate else deck.pip_size
        stamp = self.stamp(deck.pips[self.card.suit], size)
        if ornate:
            pattern = resized(random.choice(deck.artwork.courts), *stamp.shape[1::-1])[..., :1]
            engraved = cv2.Canny(pattern, 100, 300)[..., None]
            stamp = np.maximum(stamp, random.choice([pattern, pattern // 255, engraved, 255 - engraved]))
            for line in range(random.randint(0, 3)):
                word = self.stamp(any_word(random, deck.font), deck.width * random.uniform(0.03, 0.07))
                self.put(word, self.middle + (size / 2 + (line + 1) * deck.width * 0.09) * 1j)
        self.put(stamp, self.middle)

    def pips(self) -> None:
        deck = self.deck
        if deck.panel:
            self.frame(deck.panel)
        upright = self.stamp(deck.pips[self.card.suit], deck.pip_size)
        inverted = cv2.flip(upright, -1)
        first = deck.margin + complex(upright.shape[1], upright.shape[0]) / self.letter * 0.52
        sides, middle = PIPS[self.card.rank]
        for x, heights in ((first.real, sides), (deck.width - first.real, sides), (deck.width / 2, middle)):
            for height in heights:
                y = first.imag + height * (deck.height - 2 * first.imag)
                self.put(inverted if height > 0.5 else upright, complex(x, y))


def back(deck: Deck, letter: float) -> Picture:
    random = Random(deck.back)
    width, height = round(deck.width * letter), round(deck.height * letter)
    colour = any_colour(random, 10, 220)
    cell = max(3, round(width * random.uniform(0.04, 0.45)))
    motif = resized(random.choice(deck.artwork.courts)[80:220, 20:140, 1], cell, cell)
    motif = np.hstack([motif, motif[:, ::-1]])
    pattern = np.tile(np.vstack([motif, motif[::-1]]), (height // cell, width // cell))[:height, :width]
    pattern = 255 - pattern // random.choice([1, 1, 3, 255])
    if random.random() < 0.35:
        word = np.rot90(
            of_height(any_word(random, deck.font), width * random.uniform(0.1, 0.35)), random.randrange(2)
        )
        overprint(pattern, 255 - word, width / 2, height / 2)
    picture = inked(pattern, colour)
    if random.random() < 0.7:
        cv2.rectangle(picture, (0, 0), (width, height), deck.paper, round(width * random.uniform(0.06, 0.16)))
    return picture
