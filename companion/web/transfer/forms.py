"""A sheet's answers, which its page keeps in its address. An empty field leaves the matter to Companion."""

import re
from collections.abc import Collection, Mapping
from typing import Any, get_args

from companion.matches.results import YEARS
from companion.rules.scorer import GAMES
from companion.transfer.own_sheet.answers import Answers, Changed
from companion.transfer.own_sheet.layout import COLUMNS, Line, RowsHold
from companion.transfer.spreadsheets.dates import Order
from companion.web.history.dates import readers_zone

_ANSWER = re.compile(
    r"game|preset|target|rows|dates|year|sheet|turned|changed|(column|row|winner|changed)\.\d+|name\..+"
)
_NUMBER = re.compile("[0-9]{1,9}")


def given_in(fields: Mapping[str, str]) -> dict[str, str]:
    return {
        name: value.strip() for name, value in fields.items() if value.strip() and _ANSWER.fullmatch(name)
    }


def number_in(text: str | None) -> int | None:
    return int(text) if text and _NUMBER.fullmatch(text) else None


def answers_from(given: Mapping[str, str], game: str | None = None) -> Answers:
    """What no control of the page can send is passed over."""

    def one(name: str, choices: Collection[str]) -> Any:
        return given[name] if given.get(name) in choices else None

    def each(kind: str, choices: Collection[str]) -> dict[int, Any]:
        numbers = {name: number_in(name.removeprefix(f"{kind}.")) for name in given}
        return {
            number: given[name]
            for name, number in numbers.items()
            if number is not None and one(name, choices)
        }

    game = one("game", GAMES) or game
    target, year = given.get("target"), number_in(given.get("year"))
    return Answers(
        game=game,
        preset=one("preset", GAMES[game].settings.PRESETS) if game else None,
        rules={"target": number_in(target) or target} if target else {},
        rows=one("rows", get_args(RowsHold)),
        dates=one("dates", get_args(Order)),
        year=year if year in YEARS else None,
        zone=readers_zone(),
        sheet=given.get("sheet"),
        turned={"yes": True, "no": False}.get(given.get("turned", "")),
        columns=each("column", COLUMNS),
        lines=each("row", get_args(Line)),
        names={
            name.removeprefix("name."): meant for name, meant in given.items() if name.startswith("name.")
        },
        winners={row: int(side) for row, side in each("winner", ("0", "1", "2")).items()},
        changed=one("changed", get_args(Changed)),
        changed_rows=each("changed", get_args(Changed)),
    )
