"""Burraco, also called Pinella."""
