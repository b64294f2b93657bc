"""Whole numbers as people and spreadsheets write them."""

import re

from companion.rules.faults import Malformed, fault

_TIDY = str.maketrans(dict.fromkeys("−–—‒‐‑﹣－", "-") | dict.fromkeys("\u00a0\u202f\u2009'’", " "))
_SIGNED = re.compile(r"\((?P<owed>.*)\)|(?P<after>.*)-|(?P<sign>[-+]?) ?(?P<digits>.*)", re.S)
_WHOLE = re.compile(r"(\d{1,15}|[1-9]\d{0,2}( \d{3}){1,4})([.,]0{1,2}|[.,]0{4,})?", re.A)
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3}){0,3})((?!\2)[.,]0+)?", re.A)
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d{1,20}))?e\+?0?(\d)", re.A | re.I)
_NUMERAL = re.compile(r"[-+( ]*\d[\d., ]*([eE][-+]?\d+)?[-)]?", re.A)


def is_numeral(cell: str) -> bool:
    """Whether it is meant as a number, whole or not."""
    return bool(_NUMERAL.fullmatch(cell.translate(_TIDY)))


def several(cell: str) -> list[str]:
    """The scores in a cell such as "2105-1450", or none."""
    parts = re.split(r"(?<=\d) ?[-:/] ?(?=-?\d)", cell.translate(_TIDY))
    return parts if len(parts) in (2, 3) and all(map(is_numeral, parts)) else []


def is_dash(cell: str) -> bool:
    return cell.translate(_TIDY) in ("-", "--", "/")


def has_thousands_mark(cell: str) -> bool:
    return bool(_GROUPED.fullmatch(_split(cell)[1]))


def whole(cell: str) -> int:
    """Scores have no decimals, so 1.235 is over a thousand. 645.000 could be either, and is refused."""
    sign, digits = _split(cell)
    if plain := _WHOLE.fullmatch(digits):
        return sign * int(plain[1].replace(" ", ""))
    if grouped := _GROUPED.fullmatch(digits):
        if re.fullmatch(r"\d{2,3}[.,]000", digits):
            raise Malformed(fault("number_ambiguous", cell=cell[:40]))
        return sign * int(grouped[1].replace(grouped[2], ""))
    if scientific := _SCIENTIFIC.fullmatch(digits):
        decimals, places = scientific[2] or "", int(scientific[3])
        # 1.24E+03 may have been 1235 before it was rounded.
        if len(decimals) < places:
            raise Malformed(fault("number_rounded", cell=cell[:40]))
        if not decimals[places:].strip("0"):
            return sign * int(scientific[1] + decimals[:places])
    raise Malformed(fault("not_a_whole_number", cell=cell[:40]))


def _split(cell: str) -> tuple[int, str]:
    parts = _SIGNED.fullmatch(cell.translate(_TIDY).strip())
    assert parts
    if parts["digits"] is None:
        return -1, (parts["owed"] or parts["after"] or "").strip()
    return (-1 if parts["sign"] == "-" else 1), parts["digits"]
