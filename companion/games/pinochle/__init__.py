"""Pinochle's screens, files and words. Its rules are in `companion.rules.pinochle`."""
