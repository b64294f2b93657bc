"""Draws photos of cards and trains the photo reader on them. See docs/photo-model.md."""
