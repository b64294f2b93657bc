"""Companion: the scorepad for Burraco and Pinochle."""

__version__ = "1.0.0"
