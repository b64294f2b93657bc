"""What the forms here share: reading what was typed, and showing it again with its faults."""

from collections.abc import Mapping
from urllib.parse import parse_qsl

from flask import Response, make_response, render_template

from companion.rules.faults import Refused
from companion.web.errors import status_of
from companion.web.fields import read_numbers

Texts = dict[str, str]
"""Fields as they stand on the page, by name."""


def as_shown(typed: Mapping[str, str], name: str = "shown") -> Texts:
    """A form carries the values it was shown with, so that the user's own edits can be told from them."""
    return dict(parse_qsl(typed.get(name, ""), keep_blank_values=True))


def start_scores(typed: Mapping[str, str], sides: int, name: str = "start") -> list[int]:
    """A phone's number pad may have no minus, so each score has a key for it."""
    numbers = read_numbers({f"{name}.{side}": typed.get(f"{name}.{side}", "") for side in range(sides)})
    return [-abs(points or 0) if typed.get(f"minus.{at}") else points or 0 for at, points in numbers.items()]


def score_texts(scores: list[int], name: str = "start") -> Texts:
    """The reverse of `start_scores`. Zeros alone are left blank."""
    texts: Texts = {}
    for side, points in enumerate(scores):
        digits = str(abs(points)) if any(scores) else ""
        texts |= {f"{name}.{side}": digits, f"minus.{name}.{side}": "on" if points < 0 else ""}
    return texts


def form_page(template: str, refusal: Refused | None = None, **values: object) -> Response:
    """The whole page, of which htmx takes the form. Faults are named by their fields, as on the page."""
    faults = list(refusal.faults) if refusal else []
    page = render_template(template, faults=faults, **values)
    return make_response(page, status_of(refusal) if refusal else 200, {"HX-Reselect": "#form"})
