"""What light, a lens and a JPEG do to a scene."""

import math
from random import Random
from typing import Any

import cv2
import numpy as np

from training.drawing.pictures import Picture, clouds


def any_view(random: Random, width: int, height: int, steepest: float) -> Any:
    """From places on the table to pixels, for a phone tilted by up to so many degrees."""
    tilt, towards = math.radians(steepest * random.random() ** 1.5), random.uniform(0, math.tau)
    distance = max(width, height, 600) * random.uniform(0.9, 1.8)
    cos, sin = math.cos(towards), math.sin(towards)
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    slant = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, math.sin(tilt) / distance, 1]])
    centre = np.array([[1, 0, width / 2], [0, 1, height / 2], [0, 0, 1]])
    return centre @ turn.T @ slant @ turn @ np.linalg.inv(centre)


def photographed(random: Random, scene: Picture, letter: float) -> Picture:
    height, width = scene.shape[:2]
    exposure = random.choice(
        [random.uniform(0.7, 1.1)] * 4 + [random.uniform(0.35, 0.7), random.uniform(1, 1.6)]
    )
    warmth, green = random.gauss(0.04, 0.13), random.gauss(0, 0.035)
    tint = np.array([1 + warmth, 1 + green, 1 - warmth], np.float32) * exposure / (1 + abs(warmth))
    light = cv2.resize(_light(random, width // 4, height // 4)[..., None] * tint, (width, height))
    photo = cv2.multiply(scene, light, dtype=cv2.CV_32F)
    if random.random() < 0.35:
        glare = clouds(random, width, height, 4, 4) ** 3 * random.uniform(20, 170) * exposure
        photo += cv2.cvtColor(glare, cv2.COLOR_GRAY2RGB)
    photo = cv2.convertScaleAbs(_blurred(random, photo, letter))

    vivid, contrast = random.uniform(0.6, 1.25), random.uniform(0.75, 1.35)
    photo = cv2.transform(photo, vivid * np.eye(3) + (1 - vivid) / 3)
    photo = cv2.LUT(photo, (255 * np.linspace(0, 1, 256) ** contrast).astype(np.uint8))
    grain = np.random.default_rng(random.getrandbits(32)).integers(0, 256, photo.shape, np.uint8)
    noise = random.uniform(0, 0.32) ** 2 * min(exposure + 0.2, 1)
    photo = cv2.addWeighted(photo, 1, grain, noise, -128 * noise)
    if random.random() < 0.3:
        amount = random.uniform(0.3, 1.2)
        photo = cv2.addWeighted(photo, 1 + amount, cv2.GaussianBlur(photo, (7, 7), 1.4), -amount, 0)
    _, jpeg = cv2.imencode(".jpg", photo[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 97)])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)


def _light(random: Random, width: int, height: int) -> Any:
    """Uneven, and with the shadows of hands and the phone."""
    light = 1 - clouds(random, width, height, 3, 3) * random.uniform(0, 0.4)
    for _ in range(random.choice([0, 0, 1, 2])):
        shape = clouds(random, width, height, random.randint(3, 6), random.randint(3, 6))
        shadow = ((shape - 0.58) * random.uniform(4, 50)).clip(0, 1)
        light *= 1 - shadow * random.uniform(0.15, 0.6)
    return light


def _blurred(random: Random, photo: Picture, letter: float) -> Picture:
    if random.random() < 0.15:
        shake = np.zeros((9, 9), np.float32)
        reach = min(4, letter * random.uniform(0.04, 0.13))
        dx, dy = (
            round(reach * along(angle)) for angle in [random.uniform(0, 7)] for along in (math.cos, math.sin)
        )
        cv2.line(shake, (4 - dx, 4 - dy), (4 + dx, 4 + dy), 1)
        return cv2.filter2D(photo, -1, shake / shake.sum())
    return cv2.GaussianBlur(photo, (0, 0), 0.3 + letter * 0.075 * random.random() ** 2)
