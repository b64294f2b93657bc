"""Whether an export's memory grows with the history: python -m benchmarks.export_memory"""

import tempfile
import tracemalloc

from benchmarks.histories import fill
from companion.app import create_app
from companion.matches.groups import create_group
from companion.options import Options
from companion.store.database import db
from companion.transfer.exporting import WRITERS, export

SIZES = (1_000, 10_000)


def export_peaks(sizes: tuple[int, ...] = SIZES) -> dict[str, dict[int, int]]:
    """For each format and number of matches, the most bytes that Python held at once during the export."""
    peaks: dict[str, dict[int, int]] = {form: {} for form in WRITERS}
    with tempfile.TemporaryDirectory() as folder, create_app(Options(data=folder)).app_context():
        for size in sizes:
            group_pk = create_group().pk
            fill(group_pk, size)
            for form in WRITERS:
                peaks[form][size] = _peak(form, group_pk)
        db.session.remove()
        db.engine.dispose()
    return peaks


def _peak(form: str, group_pk: int) -> int:
    tracemalloc.start()
    try:
        for _ in export(form, group_pk):
            pass
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


if __name__ == "__main__":
    for form, peaks in export_peaks().items():
        figures = ", ".join(f"{peak / 2**20:.1f} MB at {size:,} matches" for size, peak in peaks.items())
        print(f"{form}: {figures}; {peaks[SIZES[-1]] / peaks[SIZES[0]]:.2f}x")
