"""The one reader of outside data: plain JSON values in, typed values or faults out."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    PlainSerializer,
    PlainValidator,
    Tag,
    ValidationError,
)

from companion.rules.cards import Cards, read_cards, read_suit, write_cards
from companion.rules.faults import Fault, Malformed, Refused, fault

LARGEST = 1_000_000
LONGEST_NOTE = 200

Json = dict[str, Any]


class Shape(BaseModel):
    """Takes no unknown field and converts no type: "300" is not a bid."""

    # Built at first use, since a phone that runs the pocket edition waits for every import.
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


def one_line(longest: int) -> Callable[[str], str]:
    """A reader of users' text, which tidies its spaces and refuses what can't be shown or stored."""

    def tidy(text: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        if len(text) > longest:
            raise Malformed(fault("too_long", most=longest))
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise Malformed(fault("unprintable"))
        return text

    return tidy


def _cards(value: object) -> Cards:
    if not isinstance(value, str):
        raise Malformed(fault("not_cards"))
    return read_cards(value)


Number = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Points = Annotated[int, Field(ge=0, le=LARGEST)]
Positive = Annotated[int, Field(ge=1, le=LARGEST)]
Note = Annotated[str, AfterValidator(one_line(LONGEST_NOTE))]
Suit = Annotated[str, AfterValidator(read_suit)]
CardList = Annotated[
    Cards, PlainValidator(_cards, json_schema_input_type=str), PlainSerializer(write_cards, return_type=str)
]

# A field that takes several forms is told apart by its JSON type, so that only that form's faults are named.
_TAGS = ("~number", "~text", "~list", "~object")
AS_NUMBER, AS_TEXT, AS_LIST, AS_OBJECT = map(Tag, _TAGS)
_FORMS = {int: "~number", float: "~number", str: "~text", tuple: "~text", list: "~list"}
BY_FORM = Discriminator(lambda value: _FORMS.get(type(value), "~object"))

_CODES = {
    "missing": "missing",
    "extra_forbidden": "unknown_field",
    "int_type": "not_whole",
    "bool_type": "not_boolean",
    "string_type": "not_text",
    "string_unicode": "unprintable",
    "list_type": "not_list",
    "dict_type": "not_object",
    "model_type": "not_object",
}

S = TypeVar("S", bound=Shape)


def read(shape: type[S], data: object) -> S:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise Malformed(*_faults(error)) from None


def _faults(error: ValidationError) -> Iterator[Fault]:
    for item in error.errors(include_url=False, include_input=False):
        path = ".".join(str(part)[:40] for part in item["loc"] if part not in _TAGS)
        match item["type"], item.get("ctx", {}):
            case _, {"error": Refused() as refusal}:
                yield from refusal.under(path).faults
            case _, {"ge": 0}:
                yield fault("negative", path)
            case _, {"ge": least}:
                yield fault("too_small", path, least=least)
            case _, {"le": most}:
                yield fault("too_large", path, most=most)
            case "too_long", {"max_length": most}:
                yield fault("too_many_items", path, most=most)
            case "literal_error", {"expected": choices}:
                yield fault("not_a_choice", path, choices=choices.replace(" or ", ", ").replace("'", ""))
            case kind, _:
                yield fault(_CODES.get(kind, "wrong_type"), path, name=path)
