"""Runs the photo reader in Chromium, and measures it."""
