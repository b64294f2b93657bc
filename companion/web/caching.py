"""What a process keeps between requests, within a limit."""

from typing import Any, TypeVar

from flask import current_app

Key = TypeVar("Key")
Value = TypeVar("Value")


class Cache(dict[Key, Value]):
    """Starts afresh when it is full, which needs no lock between threads."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def __setitem__(self, key: Key, value: Value) -> None:
        if len(self) >= self._most:
            self.clear()
        super().__setitem__(key, value)


def app_cache(name: str, most: int) -> Cache[Any, Any]:
    cache: Cache[Any, Any] = current_app.extensions.setdefault(name, Cache(most))
    return cache
