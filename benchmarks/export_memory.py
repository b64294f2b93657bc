"""Whether an export's memory grows with the history."""

import tracemalloc
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, ratio
from benchmarks.servers import STORED, stocked
from benchmarks.wire import WrongAnswer
from companion.options import Options
from companion.transfer.exporting import WRITERS, export

FLAT = 1.5
SMALLEST_MATCH = 100  # bytes of an export, on average


def figures(matches: int = STORED) -> Iterator[Figure]:
    small, large = _peaks(matches), _peaks(10 * matches)
    for form in WRITERS:
        what = f"Memory of an export as {form.upper()}, {10 * matches:,} matches against {matches:,}"
        yield ratio(what, large[form], small[form], FLAT, "MB")


def _peaks(matches: int) -> dict[str, float]:
    """For each format, the most megabytes that Python held at once."""
    peaks = {}
    with TemporaryDirectory() as folder, stocked(Options(data=folder), matches) as club:
        for form in WRITERS:
            with club.app.app_context():
                tracemalloc.start()
                written = sum(map(len, export(form, club.pk)))
                peaks[form] = tracemalloc.get_traced_memory()[1] / 1e6
                tracemalloc.stop()
            if written < matches * SMALLEST_MATCH:
                raise WrongAnswer(f"{matches} matches came to {written} bytes of {form}")
    return peaks
