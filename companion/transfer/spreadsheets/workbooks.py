"""The rows of an .xlsx or .ods workbook.

The reader sets aside room for whatever a file claims to hold, so it is given only parts that were measured.
"""

import io
import re
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import IO
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from companion.rules.faults import fault
from companion.transfer import limits
from companion.transfer.report import Unimportable
from companion.transfer.spreadsheets.rows import Row, row_of

_DAMAGE = (BadZipFile, zlib.error, expat.ExpatError, CalamineError, EOFError, LookupError, RuntimeError)
_ROWS, _CELLS = ("row", "table-row"), ("c", "table-cell", "covered-table-cell")


def read_workbook(file: IO[bytes]) -> dict[str, list[Row]]:
    """Its visible sheets that aren't empty, by name. A formula gives the value that was saved with it."""
    try:
        with CalamineWorkbook.from_filelike(_measured(file)) as book:
            names = [
                sheet.name
                for sheet in book.sheets_metadata
                if (sheet.typ, sheet.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
            ]
            sheets, cells = {}, 0
            for name in names:
                table = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
                # Many names may stand for one sheet.
                cells += sum(map(len, table))
                _require(cells <= limits.MOST_CELLS)
                rows = (row_of(number, [*map(_text, row)]) for number, row in enumerate(table, 1))
                sheets[name.strip()] = [row for row in rows if row.cells]
            return {name: rows for name, rows in sheets.items() if rows}
    except Unimportable:
        raise
    except BaseException as error:
        # A panic of the reader's is no Exception, and its class can't be imported.
        if isinstance(error, (*_DAMAGE, ValueError, OverflowError)) or "Panic" in type(error).__name__:
            raise Unimportable(fault("file_is_workbook")) from None
        raise


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, timedelta):
        return f"{value.seconds // 3600}:{value.seconds // 60 % 60:02}"
    if isinstance(value, datetime):
        return str(value).removesuffix(":00")
    return str(value)


def _measured(file: IO[bytes]) -> IO[bytes]:
    copy, size = io.BytesIO(), _Size()
    with ZipFile(file) as archive, ZipFile(copy, "w") as kept:
        for name, content in _parts(archive):
            if name != "mimetype" or b"<" in content:
                size.add(content)
            kept.writestr(name, content)
    copy.seek(0)
    return copy


def _parts(archive: ZipFile) -> Iterator[tuple[str, bytes]]:
    room = limits.LARGEST_UNPACKED
    for name, part in {part.filename: part for part in archive.infolist()}.items():
        is_needed = name.endswith((".xml", ".rels")) or name == "mimetype"
        if is_needed and part.file_size and part.compress_type in (ZIP_STORED, ZIP_DEFLATED):
            with archive.open(part) as packed:
                content = packed.read(room + 1)
            room -= len(content)
            _require(room >= 0)
            yield name, content


class _Size:
    """Follows the XML of either format, to see how far its filled cells reach."""

    def __init__(self) -> None:
        self._area = self._filled = self._longest = 0
        self._new_sheet()

    def add(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = lambda *_: _require(False)
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._more_text(len(text))
        self._new_sheet()
        parser.Parse(content, True)

    def _new_sheet(self) -> None:
        self._row = self._column = self._height = self._width = self._length = self._unfilled = 0
        self._rows, self._in_text = 1, False

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        given = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        _require(len(given) == len(attributes) or tag not in (*_ROWS, "c", "s", "sst"))
        _require(all(_count(given, name) <= limits.MOST_CELLS for name in ("count", "uniqueCount")))
        if tag == "table" and "name" in given:
            self._new_sheet()
        elif tag in _ROWS:
            self._rows = _count(given, "number-rows-repeated")
            self._row, self._column = _count(given, "r") if "r" in given else self._row + self._rows, 0
        elif tag in _CELLS:
            self._cell(given, _count(attributes, "table:number-columns-repeated"))
        elif tag == "si":
            self._length, self._in_text = 0, True
        elif tag in ("v", "is", "f", "p"):
            self._fill()
        elif tag == "s":
            self._more_text(_count(given, "c"))

    def _cell(self, given: dict[str, str], columns: int) -> None:
        self._column += columns
        if place := re.fullmatch(r"([A-Z]{1,3})(\d{1,7})", given.get("r", ""), re.A):
            letters = reversed(place[1].encode())
            self._column = sum((letter - 64) * 26**power for power, letter in enumerate(letters))
            self._row = int(place[2])
        _require(bool(place) or "r" not in given)
        self._length, self._in_text, self._unfilled = 0, True, columns * self._rows
        if values := [value for name, value in given.items() if "value" in name or name == "formula"]:
            self._fill()
            self._more_text(sum(map(len, values)))

    def _fill(self) -> None:
        if self._unfilled:
            height, width = max(self._height, self._row), max(self._width, self._column)
            self._area += height * width - self._height * self._width
            self._height, self._width = height, width
            self._filled, self._unfilled = self._filled + self._unfilled, 0
            self._more_text(0)

    def _more_text(self, length: int) -> None:
        if self._in_text:
            self._length += length
            self._longest = max(self._longest, self._length)
            is_small = max(self._filled, 1) * self._longest <= limits.MOST_WORKBOOK_TEXT
            _require(is_small and self._area <= limits.MOST_CELLS)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)


def _require(holds: bool) -> None:
    if not holds:
        megabytes = limits.LARGEST_UNPACKED // limits.MEGABYTE
        raise Unimportable(fault("workbook_too_large", megabytes=megabytes, most=limits.MOST_CELLS))
