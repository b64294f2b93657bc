"""Whole Burraco tables to measure the reader on, in styles that it was never trained on."""

import cmath
import json
import math
from collections import Counter
from pathlib import Path
from random import Random

import cv2
import numpy as np

from companion.rules.burraco.deck import BURRACO_CARDS, pack
from companion.rules.burraco.melds import find_meld
from companion.rules.burraco.settings import BurracoRules
from companion.rules.cards import JOKER, RANKS, SUITS, Card, Cards, write_cards
from training.batches import LEGIBLE
from training.drawing import layouts
from training.drawing.artwork import Artwork, gather_artwork
from training.drawing.camera import any_view
from training.drawing.decks import Deck, any_deck
from training.drawing.layouts import Laid
from training.drawing.pictures import Picture
from training.drawing.scenes import paint

WIDTH, HEIGHT = 2000, 1500


def draw_tables(work: Path, folder: Path, seeds: range) -> None:
    artwork = gather_artwork(work / "sheets", held_out=True)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "labels.jsonl").open("w") as labels:
        for seed in seeds:
            picture, melds = _table(Random(f"table {seed}"), artwork)
            cv2.imwrite(str(folder / f"{seed:04}.jpg"), picture[..., ::-1])
            groups = [write_cards(meld) for meld in melds]
            label = {"file": f"{seed:04}.jpg", "game": "burraco", "cards": " ".join(groups), "groups": groups}
            print(json.dumps(label), file=labels, flush=True)


def _table(random: Random, artwork: Artwork) -> tuple[Picture, list[Cards]]:
    """Every card shows an index, as it would for a player counting."""
    while True:
        deck, melds = any_deck(random, artwork), _melds(random)
        laid = _arranged(random, deck, melds)
        turn = cmath.rect(1, random.choice([random.gauss(0, 0.08), random.uniform(0, math.tau)]))
        laid = [each.moved(turn, 0) for each in laid]
        outline = np.concatenate([_outline(deck, each) for each in laid])
        extent = complex(np.ptp(outline.real), np.ptp(outline.imag))
        letter = min(WIDTH / extent.real, HEIGHT / extent.imag) * random.uniform(0.7, 0.92)
        shift = (complex(WIDTH, HEIGHT) / letter - extent) / 2 - complex(
            outline.real.min(), outline.imag.min()
        )
        laid = [each.moved(1, shift) for each in laid]
        picture, indexes = paint(
            random, deck, laid, letter, any_view(random, WIDTH, HEIGHT, 35), (WIDTH, HEIGHT)
        )
        if len({(index.centre_x, index.centre_y) for index in indexes if index.shown > LEGIBLE}) == len(laid):
            return picture, melds


def _melds(random: Random) -> list[Cards]:
    melds: list[Cards] = []
    left, wanted = Counter(pack(2)), random.randint(4, 8)
    while len(melds) < wanted:
        count = random.choice([3, 3, 4, 4, 5, 6, 7, 7, 8, 9])
        if random.random() < 0.65:
            suit, low = random.choice(SUITS), random.randint(0, 14 - count)
            cards = [Card(RANKS[place % 13], suit) for place in range(low, low + count)][
                :: random.choice([1, -1])
            ]
        else:
            rank = random.choice(RANKS)
            cards = [Card(rank, suit) for suit in random.sample(SUITS * 2, min(count, 7))]
        if random.random() < 0.5:
            cards[random.randrange(len(cards))] = random.choice(
                [JOKER, JOKER, *(Card("2", suit) for suit in SUITS)]
            )
        if Counter(cards) <= left and find_meld(tuple(cards), BurracoRules()):
            left -= Counter(cards)
            melds.append(tuple(cards))
    return melds


def _arranged(random: Random, deck: Deck, melds: list[Cards]) -> list[Laid]:
    """In rows, with from nothing to half a card between neighbours."""
    habit = random.choice(
        [[layouts.column]] * 2 + [[layouts.fan], [layouts.column, layouts.fan, layouts.row]]
    )
    askew = random.choice([0.03, 0.1, 0.6])
    in_a_row = len(melds) if len(melds) < 6 and habit == [layouts.column] else -(-len(melds) // 2)
    laid: list[Laid] = []
    left = top = bottom = 0.0
    for number, meld in enumerate(melds):
        if number and number % in_a_row == 0:
            left, top = 0, bottom + random.uniform(0, deck.width / 2)
        spread = random.choice(habit)
        pile = spread(random, deck, meld, 0.9)
        if len(meld) >= BURRACO_CARDS and random.random() < 0.6:
            pile = layouts.with_last_sideways(random, deck, pile)
        if deck.corners == 4 and random.random() < 0.25:
            pile = layouts.mirrored(pile)
        turn = cmath.rect(1, random.gauss(0, askew)) / pile[len(pile) // 2].turn
        outline = np.concatenate([_outline(deck, each) for each in pile]) * turn
        laid += [
            each.moved(turn, complex(left - outline.real.min(), top - outline.imag.min())) for each in pile
        ]
        left += np.ptp(outline.real) + random.uniform(0, deck.width / 2)
        bottom = max(bottom, top + np.ptp(outline.imag))
    return laid


def _outline(deck: Deck, laid: Laid) -> list[complex]:
    return [
        laid.centre + laid.turn * complex(x * deck.width, y * deck.height) / 2
        for x in (-1, 1)
        for y in (-1, 1)
    ]
