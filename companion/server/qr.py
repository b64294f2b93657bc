"""A QR code for a console."""

from itertools import zip_longest

import click
import segno

BORDER = 2
# By whether the upper and the lower square are dark. The ink is the light part, as on most consoles.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def qr_lines(text: str, encoding: str | None) -> list[str]:
    """In white on black whatever the console's own colours, and in ASCII if it has no block signs."""
    rows = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=BORDER)]
    if _can_write("".join(_HALVES.values()), encoding):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = ("".join(_HALVES[halves] for halves in zip(*pair, strict=True)) for pair in pairs)
        return [click.style(line, fg="bright_white", bg="black") for line in lines]
    light, dark = click.style("##", fg="bright_white", bg="bright_white"), click.style("  ", bg="black")
    return ["".join(dark if square else light for square in row) for row in rows]


def _can_write(signs: str, encoding: str | None) -> bool:
    try:
        signs.encode(encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
