"""Codes and numbers turned into words, in the reader's language."""
