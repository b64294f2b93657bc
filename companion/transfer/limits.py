"""How much one import may hold."""

import sys

MEGABYTE = 1024 * 1024

LARGEST_FILE = (100 if sys.platform == "emscripten" else 500) * MEGABYTE
"""In the pocket edition, a file is held in the phone's memory."""
LARGEST_MATCH = 16 * MEGABYTE
"""Characters of JSON, since a match is read whole."""
MOST_MATCHES = 200_000
MOST_PLAYERS = 100_000
MOST_LISTED_PRESETS = 200
MOST_EVENINGS = 2_000

LONGEST_ROW = 20_000
MOST_COLUMNS = 200
MOST_OWN_ROWS = 50_000
"""In a sheet of one's own, which is read whole."""
LARGEST_SHEET = 5 * MEGABYTE
"""A workbook, or a sheet that waits on the page to be confirmed."""
LARGEST_UNPACKED = 30 * MEGABYTE
MOST_CELLS = 1_000_000
"""In a workbook's sheets together, from A1 to the last that is filled in."""
MOST_WORKBOOK_TEXT = 200 * MEGABYTE
"""Its filled cells times its longest text, since any number of cells can share one text."""

DAYS_KEPT = 7
MOST_KEPT = 10
"""A group's imports that wait to be confirmed, or can be taken back."""
