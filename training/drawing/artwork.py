"""The parts that decks are put together from: letters, suit signs and pictures, out of Debian's packages."""

import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_uppercase, digits

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.rules.cards import RANKS, SUIT_SIGNS, SUITS
from training.drawing.pictures import Mask, Picture, of_height, resized, trimmed

PACKAGES = Path(__file__).parents[1] / "packages.txt"
SHEETS = Path("/usr/share/aisleriot/cards")
LETTER = 64  # pixels, of a stored letter's or sign's height
FONTS_OF_A_PACKAGE = 6

ENGLISH_SHEETS = (
    "anglo",
    "anglo_modern",
    "anglo_poker",
    "atlasnye",
    "bellot",
    "gnomangelo",
    "paris",
    "neoclassical",
    "orell",
    "plastic",
    "dondorf",
    "tigullio",
)
OTHER_SHEETS = ("ancient_french", "berlin", "lattmann", "rheinland", "slavic_costumes", "guyenne-classic")
# Never trained on, so that tables drawn from them measure an unknown deck.
HELD_OUT = {"tigullio", "dondorf", "fonts-crosextra-caladea", "fonts-paratype", "fonts-cabin", "fonts-go"}

Alphabet = dict[str, Mask]


@dataclass
class Artwork:
    held_out: bool
    fonts: list[Alphabet] = field(default_factory=list)
    """Capitals and digits."""
    indexes: list[Alphabet] = field(default_factory=list)
    """The ranks, as a deck prints them. Some lack a few."""
    signs: list[Alphabet] = field(default_factory=list)
    courts: list[Picture] = field(default_factory=list)
    jesters: list[Picture] = field(default_factory=list)


def gather_artwork(cache: Path, held_out: bool) -> Artwork:
    artwork = Artwork(held_out)
    for name in (*ENGLISH_SHEETS, *OTHER_SHEETS):
        if (name in HELD_OUT) == held_out:
            _take_sheet(artwork, _cards_of(name, cache), name in ENGLISH_SHEETS)
    for package in PACKAGES.read_text().splitlines():
        if package.startswith("fonts-") and (package in HELD_OUT) == held_out:
            for path in _font_files(package):
                _take_font(artwork, path)
    return artwork


def _cards_of(name: str, cache: Path) -> list[list[Picture]]:
    """A sheet has a row for each suit, from ace to king, and then one with the jokers."""
    file = cache / f"{name}.png"
    if not file.exists():
        cache.mkdir(parents=True, exist_ok=True)
        drawing = SHEETS / f"{name}.svgz"
        subprocess.run(["rsvg-convert", "-w", "4680", "-b", "white", drawing, "-o", file], check=True)
    sheet = cv2.imread(str(file), cv2.IMREAD_COLOR_RGB)
    return [np.array_split(row, 13, axis=1) for row in np.array_split(sheet, 5)]


def _take_sheet(artwork: Artwork, cards: list[list[Picture]], english: bool) -> None:
    for row in cards[:4]:
        artwork.courts += [_middle(card, 0.18, 0.07) for card in row[10:]]
    artwork.jesters += [_middle(card, 0.2, 0.17) for card in cards[4][:2]]

    threes = [_marks(row[2]) for row in cards[:4]]
    pips = [min(marks, key=lambda mark: abs(mark[0] - (0.5 + 0.5j)))[1] for marks in threes]
    small = [[mask for place, mask in marks if place.real < 0.2 and place.imag < 0.35] for marks in threes]
    for signs in (pips, [masks[-1] for masks in small if len(masks) == 2]):
        if len(signs) == len(SUITS):
            artwork.signs.append({s: of_height(mask, LETTER) for s, mask in zip(SUITS, signs, strict=True)})

    eight = next(mark for mark in _marks(cards[0][7]) if mark[0].real < 0.17)
    index = {}
    for column, rank in enumerate(RANKS if english else RANKS[:10]):
        if letters := [letter for row in cards[:4] if (letter := _letter(row[column], *eight)) is not None]:
            letters.sort(key=lambda letter: letter.size)
            index[rank] = of_height(letters[len(letters) // 2], LETTER)
    if not english:
        index.pop("A", None)
    artwork.indexes.append(index)


def _middle(card: Picture, across: float, down: float) -> Picture:
    """Without the indexes, and on pure white."""
    height, width = card.shape[:2]
    x, y = round(width * across), round(height * down)
    middle = resized(card[y:-y, x:-x], 160, 300)
    return (middle * (255 / np.percentile(middle, 97, axis=(0, 1)))).clip(0, 255).astype(np.uint8)


def _marks(card: Picture) -> list[tuple[complex, Mask]]:
    """Each blot of ink from the top down, with its place as a share of the card."""
    height, width = card.shape[:2]
    ink = (card[..., 1] < 150).astype(np.uint8)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(ink)
    return [
        (
            complex((x + w / 2) / width, (y + h / 2) / height),
            (labels[y : y + h, x : x + w] == n) * np.uint8(255),
        )
        for n, (x, y, w, h, _) in enumerate(boxes)
        if n and 0.03 * height < h < 0.3 * height and w < 0.5 * width
    ]


def _letter(card: Picture, place: complex, eight: Mask) -> Mask | None:
    """What lies where the 8 has its index, and is about as tall: one blot, or the two of a 10."""
    found = [
        mark
        for mark in _marks(card)
        if mark[0].real < place.real + 0.085
        and abs(mark[0].imag - place.imag) < 0.025
        and 0.85 < mark[1].shape[0] / eight.shape[0] < 1.35
    ]
    return (
        side_by_side([mask for _, mask in sorted(found, key=lambda mark: mark[0].real)], 5) if found else None
    )


def side_by_side(masks: list[Mask], gap: int) -> Mask:
    spaced = [np.pad(of_height(mask, LETTER), ((0, 0), (0, gap))) for mask in masks]
    return trimmed(np.hstack(spaced))


def _font_files(package: str) -> list[str]:
    listed = subprocess.check_output(["dpkg", "--listfiles", package], text=True).splitlines()
    unlike_cards = ("ital", "obli", "thin", "hair", "math", "symbols", "d050", "z003", "chorus", "initial")
    files = sorted(
        path
        for path in listed
        if path.endswith((".ttf", ".otf"))
        and not any(word in Path(path).name.lower() for word in unlike_cards)
    )
    return files[:: -(-len(files) // FONTS_OF_A_PACKAGE) or 1]


def _take_font(artwork: Artwork, path: str) -> None:
    font = ImageFont.truetype(path, 100)

    def drawn(text: str) -> Mask:
        page = Image.new("L", (220, 220))
        ImageDraw.Draw(page).text((40, 30), text, 255, font)
        return trimmed(np.asarray(page))

    missing = drawn("\U0010fffd")

    def alphabet(texts: dict[str, str]) -> Alphabet:
        masks = {name: drawn(text) for name, text in texts.items()}
        whole = all(mask.size and not np.array_equal(mask, missing) for mask in masks.values())
        return masks if whole else {}

    if letters := alphabet({letter: letter for letter in ascii_uppercase + digits}):
        heights = [letters[letter].shape[0] for letter in digits + "K"]
        boxed = letters["L"][:8, -8:].any()
        # Leaves out old-style figures, which no card has.
        if min(heights) > 0.85 * max(heights) and not boxed:
            artwork.fonts.append({name: of_height(mask, LETTER) for name, mask in letters.items()})
    if signs := alphabet(SUIT_SIGNS):
        signs = {suit: of_height(mask, LETTER) for suit, mask in signs.items()}
        # Some fonts have hollow signs, or swap two of them.
        true = all(
            _likest(mask, artwork.signs[0]) == suit and mask.mean() > 100 for suit, mask in signs.items()
        )
        if true and not any(abs(signs["C"].mean() - known["C"].mean()) < 1 for known in artwork.signs):
            artwork.signs.append(signs)


def _likest(mask: Mask, signs: Alphabet) -> str:
    return min(signs, key=lambda suit: cv2.norm(resized(mask, 32, 32), resized(signs[suit], 32, 32)))
