"""Photos for tests: a very plain one that a browser draws, and the cards of one that was never taken."""

import struct
from base64 import b64decode
from itertools import count

from companion.rules.cards import read_cards
from companion.web.calculator.photo.rows import Row, Shown, write_rows

# Large cards in columns on a cloth, 1200 by 900. `turned` draws it on its side, as a phone's sensor may.
DRAW = """({columns, turned, filter}) => {
  const canvas = document.createElement("canvas"), pen = canvas.getContext("2d");
  [canvas.width, canvas.height] = turned ? [900, 1200] : [1200, 900];
  if (turned) pen.setTransform(0, -1, 1, 0, 0, 1200);
  Object.assign(pen, {filter, fillStyle: "#2c6b47", strokeStyle: "#888", lineWidth: 2, textAlign: "center"});
  pen.fillRect(0, 0, 1200, 900);
  columns.forEach((cards, column) => cards.forEach(([rank, sign], row) => {
    pen.save();
    pen.translate(350 + 500 * column, 300 + 115 * row);
    pen.fillStyle = "#fafaf5";
    pen.beginPath();
    pen.roundRect(-150, -210, 300, 420, 16);
    pen.fill();
    pen.stroke();
    pen.fillStyle = "♥♦".includes(sign) ? "#c4161c" : "#111";
    for (const _corner of [0, 1]) {
      pen.font = "bold 52px 'DejaVu Serif', serif";
      pen.fillText(rank, -115, -155);
      pen.font = "48px 'DejaVu Sans', sans-serif";
      pen.fillText(sign + "\\ufe0e", -115, -110);
      pen.rotate(Math.PI);
    }
    pen.restore();
  }));
  return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}"""
RUN_AND_SET = (("5♥", "6♥", "7♥", "8♥"), ("K♠", "K♦", "K♣"))  # 25 and 30


def drawn_photo(evaluate, columns=RUN_AND_SET, turned=False, effect="none"):
    """A JPEG. `evaluate` calls a script's function with one argument, in a browser."""
    cards = [[list(card) for card in column] for column in columns]
    jpeg = b64decode(evaluate(DRAW, {"columns": cards, "turned": turned, "filter": effect}))
    if not turned:
        return jpeg
    exif = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x0112, 3, 1, 6, 0, 0)
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def choose_photo(page, content, key="Photo"):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=key, exact=True).tap()
    in_memory = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
    chooser.value.set_files(in_memory if isinstance(content, bytes) else content)


def found(*piles):
    """A review's field, from piles such as "3H 4H:unsure 5H" and "hand AS". Cards are numbered from 1."""
    numbers = count(1)

    def shown(word):
        name, _, mark = word.partition(":")
        (card,) = read_cards(name)
        return Shown(next(numbers), card, None if mark == "hidden" else card, mark or None, "a")

    rows = [Row([*map(shown, pile.removeprefix("hand").split())], "hand" in pile) for pile in piles]
    return write_rows(rows)
