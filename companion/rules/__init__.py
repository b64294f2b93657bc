"""The rules of both games, in pure Python: no web and no storage."""
