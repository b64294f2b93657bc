"""Reading a request's JSON."""

import json
from typing import NoReturn

from flask import request

from companion.rules.faults import Malformed, fault
from companion.web.errors import NotJson

DEEPEST = 10


def json_body() -> object:
    if not request.is_json:
        raise NotJson(fault("not_json"))
    too_deep = Malformed(fault("json_too_deep", most=DEEPEST))
    try:
        body: object = json.loads(request.get_data(), parse_int=_whole, parse_constant=_not_a_number)
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise NotJson(fault("not_json")) from None
    if _is_deeper(body, DEEPEST):
        raise too_deep
    return body


def _whole(digits: str) -> int:
    """Python won't read thousands of digits, and the first twenty are enough to refuse the number by."""
    return int(digits[:20])


def _not_a_number(name: str) -> NoReturn:
    raise ValueError(name)


def _is_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(each, levels - 1) for each in inside)
