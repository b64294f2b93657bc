"""Reading a JSON file one entry at a time with ijson, so that a large export is never in memory whole."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TextIO

from companion.rules.faults import fault
from companion.rules.reading import Json
from companion.transfer.limits import LARGEST_MATCH, MEGABYTE
from companion.transfer.report import Unimportable

LONGEST_PIECE = MEGABYTE // 4


class JsonStream:
    """It stands at the start of a value, which must be taken before the next is asked for."""

    def __init__(self, text: TextIO) -> None:
        self.line = 1
        self.passed = 0
        """How many characters have been read."""
        self._entry_line, self._entry_start = 1, 0
        self._events = self._parse(text)
        self._advance()

    @property
    def is_list(self) -> bool:
        return self._event == "start_array"

    def names(self) -> Iterator[str]:
        """Of the file's one object."""
        for event, name in self._events:
            if event == "map_key":
                self._advance()
                yield name

    def items(self) -> Iterator[tuple[int, object]]:
        """Of a list, each with the line it starts on."""
        while self._advance() != "end_array":
            yield self.line, self.value()

    def value(self) -> object:
        try:
            return self._build(self._event, self._value)
        except RecursionError:
            raise Unimportable(fault("broken_json", line=self.line)) from None

    def _advance(self) -> str:
        self._event, self._value = next(self._events)
        self._entry_line, self._entry_start = self.line, self.passed
        return self._event

    def _build(self, event: str, value: object) -> object:
        """Unlike ijson's own builder, this refuses a name that is given twice."""
        if event == "start_map":
            found: Json = {}
            for event, name in self._events:
                if event == "end_map":
                    return found
                if name in found:
                    raise Unimportable(fault("at_line", line=self.line), fault("given_twice", name=name[:40]))
                found[name] = self._build(*next(self._events))
        if event == "start_array":
            items: list[object] = []
            for event, item in self._events:
                if event == "end_array":
                    return items
                items.append(self._build(event, item))
        return value

    def _parse(self, text: TextIO) -> Iterator[tuple[str, Any]]:
        """ijson tells no positions, so it is given a line at a time."""
        import ijson  # type: ignore[import-untyped]

        events = ijson.sendable_list()
        # Without `use_float`, the compiled parser mishandles a number of thousands of digits.
        parser = ijson.basic_parse_coro(events, use_float=True)
        try:
            while piece := text.readline(LONGEST_PIECE):
                self._require_small_entry()
                self.passed += len(piece)
                if piece.isspace():
                    # Padding takes no memory, so it counts toward no entry's size.
                    self._entry_start += len(piece)
                    piece = piece[-1]
                parser.send(piece.encode())
                yield from events
                events.clear()
                self.line += piece.endswith("\n")
            parser.close()
        except (ijson.JSONError, UnicodeError, json.JSONDecodeError):
            raise Unimportable(fault("broken_json", line=self.line)) from None
        finally:
            # Closing raises if the file was left before its end.
            with suppress(ijson.JSONError):
                parser.close()

    def _require_small_entry(self) -> None:
        if self.passed - self._entry_start > LARGEST_MATCH:
            raise Unimportable(
                fault("entry_too_large", line=self._entry_line, most=LARGEST_MATCH // MEGABYTE)
            )
