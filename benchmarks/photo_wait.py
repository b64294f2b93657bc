"""From choosing a 12-megapixel photo of a table to its review, and what the first photo fetches."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page, Response

from benchmarks.chromium import HOME, chromium, new_phone
from benchmarks.figures import Figure
from benchmarks.servers import on_sqlite
from tests.photos import choose_photo, drawn_photo

PHOTOS, MELDS = 5, 12
RANKS = "3456789JQKA"
TILED = """async (tiles) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#2c6b47";
  pen.fillRect(0, 0, 4000, 3000);
  for (const [at, tile] of tiles.entries()) {
    const file = new Blob([Uint8Array.from(atob(tile), (each) => each.charCodeAt(0))]);
    pen.drawImage(await createImageBitmap(file), 200 + 1200 * (at % 3), 400 + 1300 * Math.floor(at / 3));
  }
  // A camera's grain, which is most of what its file holds.
  const picture = pen.getImageData(0, 0, 4000, 3000);
  picture.data.forEach((value, at) => at % 4 < 3 && (picture.data[at] = value + 16 * Math.random() - 8));
  pen.putImageData(picture, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
}"""


def figures() -> Iterator[Figure]:
    with on_sqlite() as site, chromium() as browser:
        page, answers = new_phone(browser, HOME, site.port), list[Response]()
        photo = _table(page)
        page.goto("/melds", wait_until="networkidle")
        page.context.on("response", lambda answer: answers.append(answer))
        _wait_for_review(page, photo)
        # The photo itself is opened by a blob: address.
        fetched = [answer for answer in answers if answer.url.startswith("http")]
        size = sum(int(answer.headers.get("content-length", 0)) for answer in fetched) / 1e6
        waits = []
        for _ in range(PHOTOS):
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
            page.goto("/melds")
            waits.append(_wait_for_review(page, photo))
    yield Figure("The first photo fetches", f"{size:.1f} MB", f"{len(fetched)} requests", "7 MB", size <= 7)
    behind = f"median of {PHOTOS}; slowest {max(waits):.1f} s; 42 cards, {len(photo) / 1e6:.1f} MB"
    wait = median(waits)
    yield Figure("A 12-megapixel photo, to its review", f"{wait:.1f} s", behind, "2.5 s", wait <= 2.5)


def _table(page: Page) -> bytes:
    tiles = []
    for at in range(MELDS // 2):
        run = [rank + "♥♠"[at % 2] for rank in RANKS[at // 2 : at // 2 + 4]]
        tiles.append(drawn_photo(page.evaluate, [run, [RANKS[-1 - at] + sign for sign in "♦♣♦"]]))
    return b64decode(page.evaluate(TILED, [b64encode(tile).decode() for tile in tiles]))


def _wait_for_review(page: Page, photo: bytes) -> float:
    """The reader starts afresh on each page, and has no time to while a camera is up."""
    page.evaluate("addEventListener('change', () => window.chosen ??= performance.now(), true)")
    choose_photo(page, photo)
    shown = f"() => document.querySelectorAll('.pile .worth').length >= {MELDS} && performance.now() - chosen"
    return page.wait_for_function(shown, timeout=60_000).json_value() / 1000
