"""Companion: the scorepad for Burraco and Pinochle."""
