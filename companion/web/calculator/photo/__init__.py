"""Counting from a photo. Nothing imports this before the first photo, since a phone waits for every import.

The review is a card picker, which takes the keys' place for as long as their fields include `photo`.
"""
