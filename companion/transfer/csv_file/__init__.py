"""The CSV export, written and read."""
