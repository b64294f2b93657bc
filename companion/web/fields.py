"""Numbers as people write them. This only turns text into values; the rules judge."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from wtforms import Form, IntegerField
from wtforms.widgets import TextInput

from companion.rules.faults import Fault, Malformed, fault

_SUM = re.compile(r"[+-]?[0-9]{1,9}([+-][0-9]{1,9}){0,50}")
_TERM = re.compile(r"[+-]?[0-9]+")
_PLAIN = str.maketrans("−–", "--", " \u00a0")


def read_sum(typed: str) -> int | None:
    """A whole number, or a sum such as "120+45". Blank is None, and anything else a ValueError."""
    # A sign at the end is a sum that the next key would have continued.
    text = unicodedata.normalize("NFKC", typed).translate(_PLAIN).rstrip("+-")
    if text and not _SUM.fullmatch(text):
        raise ValueError(typed)
    return sum(map(int, _TERM.findall(text))) if text else None


def read_numbers(texts: Mapping[str, str]) -> dict[str, int | None]:
    """For fields whose names depend on the match. All that can't be read are refused together."""
    numbers, faults = {}, []
    for name, text in texts.items():
        try:
            numbers[name] = read_sum(text)
        except ValueError:
            faults.append(fault("not_whole", name))
    Malformed.if_any(faults)
    return numbers


class SumField(IntegerField):
    widget = TextInput()

    def process_formdata(self, valuelist: list[Any]) -> None:
        self.data = read_sum(valuelist[0]) if valuelist else None


def unreadable_numbers(form: Form) -> Iterator[Fault]:
    return (fault("not_whole", field.name) for field in form if field.process_errors)
