"""Walking a JSON file one value at a time, so that a large export is never in memory whole."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.transfer.limits import LARGEST_MATCH, MEGABYTE
from companion.transfer.report import Unimportable

_NOT_SPACE = re.compile(r"\S")


class JsonStream:
    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._decoder = json.JSONDecoder(object_pairs_hook=self._object)
        self._buffer = ""
        self._at = 0
        self.line = 1
        self.passed = 0
        """How many characters have been read."""

    def names(self) -> Iterator[str]:
        """Of the file's one object. Take each name's value before asking for the next."""
        for _ in self._members("{", "}"):
            name = self.value()
            if not isinstance(name, str):
                raise self._broken()
            self._expect(":")
            yield name
        if self.peek():
            raise self._broken()

    def items(self) -> Iterator[tuple[int, object]]:
        """Of a list, each with the line it starts on."""
        for _ in self._members("[", "]"):
            self.peek()
            yield self.line, self.value()

    def value(self) -> object:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                # It may be sound, and only cut off where the buffer ends.
                is_cut = error.msg.startswith("Unterminated") or len(self._buffer) - error.pos < 16
                if is_cut and self._read_more():
                    continue
                self._move_to(error.pos)
                raise self._broken() from None
            except Unimportable:
                raise
            except (RecursionError, ValueError):
                raise self._broken() from None
            if end < len(self._buffer) or not self._read_more():
                self._move_to(end)
                return value

    def peek(self) -> str:
        """The next character that is no space; empty at the end."""
        while not (found := _NOT_SPACE.search(self._buffer, self._at)):
            self._move_to(len(self._buffer))
            if not self._read_more():
                return ""
        self._move_to(found.start())
        return found[0]

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._expect(",")
                yield
        self._expect(closing)

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise self._broken()
        self._move_to(self._at + 1)

    def _move_to(self, position: int) -> None:
        self.line += self._buffer.count("\n", self._at, position)
        self.passed += position - self._at
        self._at = position

    def _read_more(self) -> bool:
        if len(self._buffer) - self._at > LARGEST_MATCH:
            raise Unimportable(fault("entry_too_large", line=self.line, most=LARGEST_MATCH // MEGABYTE))
        if more := self._text.read(MEGABYTE):
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)

    def _object(self, pairs: list[tuple[str, object]]) -> Json:
        found = dict(pairs)
        if len(found) < len(pairs):
            last = {name: index for index, (name, _) in enumerate(pairs)}
            twice = next(name for index, (name, _) in enumerate(pairs) if last[name] != index)
            raise Unimportable(fault("at_line", line=self.line), fault("given_twice", name=twice[:40]))
        return found

    def _broken(self) -> Unimportable:
        return Unimportable(fault("broken_json", line=self.line))
