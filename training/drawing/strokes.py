"""Ranks and suit signs in the shapes that cards have and fonts lack, such as a flat-topped 3."""

import math
from random import Random

import cv2
import numpy as np

from training.drawing.artwork import LETTER
from training.drawing.pictures import Mask, of_height, trimmed

Stroke = list[tuple[float, float]]
"""In a square from 0 to 1, with y growing downwards."""


def penned_rank(random: Random, rank: str, weight: float, serif: float, boxy: float) -> Mask:
    """`weight` is a share of the height and `serif` of the width. `boxy` under 1 squares the curves."""
    pen = _Pen(random, serif, boxy)
    width = {"10": 0.8, "A": 0.66, "K": 0.62, "J": 0.5}.get(rank, 0.56) * random.uniform(0.9, 1.1)
    page = np.zeros((220, 220), np.uint8)
    strokes = [np.int32(np.array(stroke) * (128 * width, 128) + 40) for stroke in pen.strokes(rank)]
    thick = max(3, round(128 * weight))
    round_part = round(thick * random.uniform(0.3, 1))
    cv2.polylines(page, strokes, False, 255, round_part)
    square_part = thick - round_part + 1
    nib = np.ones((max(1, round(square_part * random.uniform(0.6, 1))), square_part), np.uint8)
    return of_height(trimmed(cv2.dilate(page, nib)), LETTER)


class _Pen:
    def __init__(self, random: Random, serif: float, boxy: float) -> None:
        self.random, self.serif, self.boxy = random, serif, boxy

    def strokes(self, rank: str) -> list[Stroke]:
        if rank == "9":
            return [[(1 - x, 1 - y) for x, y in stroke] for stroke in self.six()]
        shapes = (self.ace, self.two, self.three, self.four, self.five, self.six, self.seven, self.eight)
        named = dict(zip("A2345678", shapes, strict=True))
        return {**named, "10": self.ten, "J": self.jack, "Q": self.queen, "K": self.king}[rank]()

    def arc(self, left: float, top: float, right: float, bottom: float, start: float, end: float) -> Stroke:
        """Degrees run clockwise from the right."""

        def along(low: float, high: float, share: float) -> float:
            return (low + high + (high - low) * math.copysign(abs(share) ** self.boxy, share)) / 2

        angles = np.radians(np.linspace(start, end, 28))
        return [(along(left, right, math.cos(a)), along(top, bottom, math.sin(a))) for a in angles]

    def foot(self, x: float, y: float) -> Stroke:
        return [(x - self.serif, y), (x + self.serif, y)]

    def any(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def ace(self) -> list[Stroke]:
        bar, apex = self.any(0.6, 0.76), self.any(0, 0.06)
        legs: Stroke = [(0.05, 1), (0.5 - apex, 0), (0.5 + apex, 0), (0.95, 1)]
        return [
            legs,
            [(0.5 - 0.45 * bar, bar), (0.5 + 0.45 * bar, bar)],
            self.foot(0.05, 1),
            self.foot(0.95, 1),
        ]

    def two(self) -> list[Stroke]:
        head = self.arc(0, 0, 1, self.any(0.42, 0.56), self.any(155, 190), self.any(385, 410))
        neck = self.random.choice([[], self.arc(0, 0.58, 1, 1.3, 240, 180)])
        return [[*head, *neck, (0, 1), (1, 1), (1, 1 - self.serif)]]

    def three(self) -> list[Stroke]:
        waist, end = self.any(0.34, 0.45), self.any(495, 530)
        if self.random.random() < 0.8:
            top = [(0.03, self.serif), (0.03, 0), (0.95, 0), (self.any(0.28, 0.45), waist + 0.02)]
            return [[*top, *self.arc(0, waist, 1, 1, 265, end)]]
        return [self.arc(0.05, 0, 0.93, 0.46, 195, 455), self.arc(0, 0.46, 1, 1, 265, end)]

    def four(self) -> list[Stroke]:
        stem, bar = self.any(0.7, 0.85), self.any(0.64, 0.77)
        return [
            [(stem, 1), (stem, 0), (stem - self.any(0, 0.1), 0), (-0.05, bar), (1.05, bar)],
            self.foot(stem, 1),
        ]

    def five(self) -> list[Stroke]:
        bowl = self.arc(-0.03, self.any(0.3, 0.42), 1, 1, self.any(210, 230), self.any(495, 525))
        return [[(0.92, self.serif / 2), (0.92, 0), (bowl[0][0] + self.any(0, 0.1), 0), *bowl]]

    def six(self) -> list[Stroke]:
        waist = self.any(0.34, 0.46)
        hooked = self.arc(0, 0, 1, self.any(0.5, 0.8), self.any(295, 335), 180)
        open_top = self.arc(0, 0, self.any(1.3, 1.7), 1.3, 270, 180)
        back = self.random.choice([hooked, open_top])
        return [[*back, (0, (1 + waist) / 2)], self.arc(0, waist, 1, 1, 0, 360)]

    def seven(self) -> list[Stroke]:
        foot = self.any(0.25, 0.45)
        bend = ((1 + foot) / 2 - self.any(0, 0.14), 0.5)
        return [
            [(0, self.serif), (0, 0), (1, 0), bend, (foot, 1)],
            self.foot(foot, 1)[: self.random.randint(1, 2)],
        ]

    def eight(self) -> list[Stroke]:
        waist, inset = self.any(0.41, 0.49), self.any(0.02, 0.1)
        return [self.arc(inset, 0, 1 - inset, waist, 0, 360), self.arc(0, waist, 1, 1, 0, 360)]

    def ten(self) -> list[Stroke]:
        flag = self.random.choice([[], [], [(-0.12, 0.14)]])
        return [[*flag, (0.03, 0), (0.03, 1)], self.oval(self.any(0.3, 0.45), 1)]

    def oval(self, left: float, bottom: float) -> Stroke:
        curve = self.any(0.35, 1) * bottom
        upper = self.arc(left, 0, 1, curve, 180, 360)
        return [*upper, *self.arc(left, bottom - curve, 1, bottom, 0, 180), upper[0]]

    def jack(self) -> list[Stroke]:
        hook = self.arc(0, self.any(0.5, 0.66), 0.85, 1, 0, self.any(160, 200))
        reach = self.serif * self.any(1, 2)
        return [[(0.85, 0), *hook], [(0.85 - reach, 0), (0.85 + reach * self.random.choice([0, 1, 1]), 0)]]

    def queen(self) -> list[Stroke]:
        high = self.any(0.58, 0.76)
        tails: list[Stroke] = [
            [(self.any(0.35, 0.6), high), (self.any(1, 1.2), self.any(0.95, 1.08))],
            [(-0.12, high), (0.25, high - 0.04), (0.55, high + 0.06), (0.85, 1), (1.15, 0.98)],
            [(0.05, high), (0.4, high - 0.03), (0.65, high + 0.12), (0.8, 1.04), (1.1, 1.06)],
            [(0.5, 0.95), (0.7, 1.1), (1.1, 1.1)],
            [(0.55, high + 0.05), (0.75, 1.1), (1.05, 1.1)],
        ]
        return [self.oval(0, 0.95), self.random.choice(tails)]

    def king(self) -> list[Stroke]:
        joint, fork = self.any(0.5, 0.68), self.any(0.1, 0.42)
        arms: list[Stroke] = [[(0.9, 0), (0.1, joint)], [(0.1 + 0.8 * fork, joint * (1 - fork)), (0.95, 1)]]
        feet = [self.foot(x, y) for x, y in ((0.1, 0), (0.1, 1), (0.9, 0), (0.95, 1))]
        return [[(0.1, 0), (0.1, 1)], *arms, *feet]


def penned_sign(random: Random, suit: str) -> Mask:
    page = np.zeros((200, 200), np.uint8)

    def fill(outline: Stroke) -> None:
        cv2.fillPoly(page, [np.int32(np.array(outline) * 128 + (100, 36))], 255)

    def both_sides(half: Stroke) -> None:
        fill(half + [(-x, y) for x, y in reversed(half)])

    def disc(x: float, y: float, radius: float) -> None:
        cv2.circle(page, (round(100 + 128 * x), round(36 + 128 * y)), round(128 * radius), 255, -1)

    def tapering(width: float, broad: float, tip: float, hollow: float) -> Stroke:
        return [
            (width * (1 - t - hollow * math.sin(math.pi * t)), broad + (tip - broad) * t)
            for t in np.linspace(0, 1, 12)
        ]

    if suit == "D":
        hollow = random.uniform(-0.02, 0.14)
        both_sides(tapering(0.4, 0.5, 0, hollow)[::-1] + tapering(0.4, 0.5, 1, hollow))
    elif suit == "C":
        radius, low = random.uniform(0.19, 0.25), random.uniform(0.55, 0.62)
        for x, y in ((0, radius), (0.48 - radius, low), (radius - 0.48, low)):
            disc(x, y, radius)
        disc(0, 0.5, random.uniform(0.07, 0.15))
    else:
        lobes, tip = (0.24, 1) if suit == "H" else (random.uniform(0.55, 0.64), 0)
        radius = random.uniform(0.21, 0.24)
        disc(0.22, lobes, radius)
        disc(-0.22, lobes, radius)
        broad = lobes + math.copysign(0.12, tip - lobes)
        both_sides([(0, lobes), *tapering(0.22 + 0.86 * radius, broad, tip, random.uniform(-0.07, 0.08))])
    if suit in "CS":
        both_sides(
            [(0.025, 0.3), *tapering(random.uniform(0.1, 0.24), 1, 0.5, random.uniform(0, 0.25))[::-1]]
        )
    return of_height(trimmed(page), LETTER)


def star(random: Random) -> Mask:
    """A joker's sign: solid, or in a ring, or cut out of a disc."""
    page = np.zeros((128, 128), np.uint8)
    points, inner = random.choice([5] * 8 + [6, 8]), random.uniform(0.36, 0.52)
    turns = np.arange(2 * points) * math.pi / points
    reach = np.where(np.arange(2 * points) % 2, inner, 1) * random.uniform(46, 58)
    outline = np.int32(np.stack([64 + reach * np.sin(turns), 64 - reach * np.cos(turns)], axis=1))
    kind = random.choice(["solid"] * 4 + ["ring", "ring", "disc", "disc", "hollow"])
    if kind in ("ring", "disc"):
        cv2.circle(page, (64, 64), 58, 255, -1 if kind == "disc" else random.randint(4, 10))
    if kind == "hollow":
        cv2.polylines(page, [outline], True, 255, random.randint(5, 10))
    else:
        cv2.fillPoly(page, [outline], 0 if kind == "disc" else 255)
    return of_height(trimmed(page), LETTER)


def flower(random: Random) -> Mask:
    page = np.zeros((128, 128), np.uint8)
    petals, radius = random.randint(4, 8), random.randint(12, 24)
    for turn in np.arange(petals) * math.tau / petals:
        cv2.circle(page, (round(64 + 36 * math.sin(turn)), round(64 + 36 * math.cos(turn))), radius, 255, -1)
    cv2.circle(page, (64, 64), random.randint(8, 20), random.choice([0, 255]), -1)
    return of_height(trimmed(page), LETTER)
