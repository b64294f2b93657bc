"""A file's bytes as text, however it was saved."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TextIO

from companion.rules.faults import fault
from companion.transfer.limits import LARGEST_FILE, MEGABYTE
from companion.transfer.report import Unimportable

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "file_is_workbook",
    b"SQLite format 3": "file_is_backup",
    b"PGDMP": "file_is_backup",
}


def is_workbook(file: IO[bytes]) -> bool:
    file.seek(0)
    return file.read(4) == b"PK\x03\x04"


@contextmanager
def opened(file: IO[bytes]) -> Iterator[tuple[TextIO, int]]:
    """The text, which can be read again from its start, and its length."""
    if file.seek(0, io.SEEK_END) > LARGEST_FILE:
        raise Unimportable(fault("file_too_large", most=LARGEST_FILE // MEGABYTE))
    file.seek(0)
    for encoding in _likely_encodings(file.read(200)):
        file.seek(0)
        text = io.TextIOWrapper(file, encoding)
        try:
            if (length := _length(text)) is not None:
                yield text, length
                return
        finally:
            text.detach()
    raise Unimportable(fault("file_not_text"))


def _likely_encodings(head: bytes) -> list[str]:
    for magic, code in _NOT_TEXT.items():
        if head.startswith(magic):
            raise Unimportable(fault(code))
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return [encoding]
    if head.count(0) > len(head) / 4:
        return ["utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp1252"]


def _length(text: TextIO) -> int | None:
    """None if it is no text in this encoding."""
    length = 0
    try:
        while piece := text.read(MEGABYTE):
            if "\0" in piece:
                return None
            length += len(piece)
    except UnicodeError:
        return None
    text.seek(0)
    return length
