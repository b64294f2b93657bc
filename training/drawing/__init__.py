"""Invented decks, laid on invented tables, as a phone would photograph them."""
