"""Form fields that read numbers as people write them. They only turn text into values; the rules judge."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from wtforms import Field
from wtforms.form import BaseForm
from wtforms.widgets import TextInput

from companion.rules.faults import Fault, fault

_SUM = re.compile(r"[+-]?[0-9]{1,9}([+-][0-9]{1,9}){0,50}")
_TERM = re.compile(r"[+-]?[0-9]+")
_PLAIN = str.maketrans("−–", "--", " \u00a0")


class SumField(Field):
    """A whole number, or a sum such as "120+45". Blank is None."""

    widget = TextInput()
    data: int | None
    unreadable = False

    def process_formdata(self, valuelist: list[Any]) -> None:
        typed = str(valuelist[0]) if valuelist else ""
        # A sign at the end is a sum that the next key would have continued.
        text = unicodedata.normalize("NFKC", typed).translate(_PLAIN).rstrip("+-")
        self.unreadable = bool(text) and not _SUM.fullmatch(text)
        self.data = None if self.unreadable or not text else sum(map(int, _TERM.findall(text)))

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else str(self.data)


def unreadable_numbers(form: BaseForm) -> Iterator[Fault]:
    for field in form:
        if isinstance(field, SumField) and field.unreadable:
            yield fault("not_whole", field.name)
