"""Proposing what each column holds. A heading counts only if the cells under it bear it out."""

import re
from contextlib import suppress
from itertools import pairwise

from companion.matches.players import folded
from companion.rules import Table
from companion.rules.faults import Refused
from companion.rules.scorer import GAMES
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.own_sheet.hands import figure, part_of
from companion.transfer.own_sheet.headers import is_labelled_total
from companion.transfer.own_sheet.layout import SCORES, SIDES, Block
from companion.transfer.own_sheet.names import owner_of, partners, seats
from companion.transfer.spreadsheets.dates import is_date, with_year
from companion.transfer.spreadsheets.headings import has_word, kind_of, without
from companion.transfer.spreadsheets.numbers import is_numeral, several
from companion.transfer.spreadsheets.rows import Row

SMALL = 20
"""Table numbers, victory points and counts are no larger."""

Cells = list[list[str]]


def propose_columns(block: Block, game: str) -> list[str]:
    """It may give fewer sides than two, or leave a fourth as `score4`, which the reading then refuses."""
    part = GameColumns.of(game)
    rows = [row for row in block.body if not is_labelled_total(row) and sum(map(bool, row.cells)) > 1]
    rows = [row for row in rows if any(map(is_numeral, row.cells)) and not _is_aside(row)] or rows
    cells = [[row.cell(column) for row in rows] for column in range(len(block.titles))]
    roles = [_role(title, column, part) for title, column in zip(block.titles, cells, strict=True)]
    _drop_what_is_no_score(roles, block.titles, cells, part)
    _take_players_with_odd_names(roles, block.titles, cells, game)
    _number_the_scores(roles, block.titles, part)
    _number_the_names(roles, block.titles)
    return roles


def _is_aside(row: Row) -> bool:
    return kind_of(row.cells[0]) == "unused"


def _role(title: str, column: list[str], game: GameColumns) -> str:
    """So far `score` stands for any side's, and `text` for words that may be names."""
    cells, kind = [cell for cell in column if cell], kind_of(title)
    # Even "645 or so" marks its column as a side's, and is then refused by name.
    has_numbers = any(is_numeral(cell) or (title and re.match(r"[-−+]?\d", cell)) for cell in cells)
    if not cells:
        # A pair that scored nothing at all is still a side.
        return "score" if title and not kind and len(partners(title)) != 1 else "skip"
    if kind == "date" and not all(re.fullmatch(r"[-−+]?\d{1,4}", cell) for cell in cells):
        return "date"
    if all(map(is_date, cells)) or (not kind and all(is_date(with_year(cell, 2000)) for cell in cells)):
        return "date" if not title or not all(map(is_numeral, cells)) or is_date(cells[0]) else "score"
    if kind in ("hand", "count", "match", "note", "time"):
        return "hand" if kind == "count" else kind
    if all(re.fullmatch(r"\d\d?:\d\d(:\d\d)?", cell) for cell in cells):
        return "time"
    if all(kind_of(cell) == "match" for cell in cells):
        return "match"
    labels = sum(kind_of(cell) in ("hand", "count") or bool(part_of(cell, game)) for cell in cells)
    may_count = not title or not (part_of(title, game) or has_word(title, "unused") or cells[1:2] == ["1"])
    if 2 * labels > len(cells) or (may_count and kind != "winner" and _counts(cells)):
        return "hand"
    if kind not in ("unused", "total", "date") and all(map(several, cells)):
        return "scores"
    if kind in ("total", "unused", "date") or (has_word(title, "unused") and len(partners(title)) < 2):
        return "skip"
    if not owner_of(title, game) and part_of(title, game) in ("bid", "bidder"):
        return "detail"
    if has_numbers and (kind != "winner" or has_word(title, "score") or max(map(figure, cells)) > len(SIDES)):
        return "score"
    return "winner" if kind == "winner" else "text"


def _counts(cells: list[str]) -> bool:
    """1, 2, 3 and from 1 again, or the same backwards."""
    if not all(re.fullmatch(r"\d{1,5}[.ªº°]?", cell, re.A) for cell in cells):
        return False
    numbers = [int(cell.rstrip(".ªº°")) for cell in cells]
    return any(numbers) and any(
        each[0] in (0, 1) and all(b in (1, a + 1) for a, b in pairwise(each))
        for each in (numbers, numbers[::-1])
    )


def _having(roles: list[str], *wanted: str) -> list[int]:
    return [column for column, role in enumerate(roles) if role in wanted]


def _drop_what_is_no_score(roles: list[str], titles: list[str], cells: Cells, game: GameColumns) -> None:
    """Running totals beside a side's scores, and small counts such as a table's number."""
    numbers = {column: [*map(figure, cells[column])] for column in _having(roles, "score")}
    is_full_scale = any(max(map(abs, each), default=0) > 5 * SMALL for each in numbers.values())
    for column, own in numbers.items():
        sides = [each for each in _having(roles, "score") if each < column][:9]
        is_running = any(
            titles[column] in ("", titles[side]) and _adds_up(numbers[side], own) for side in sides
        )
        is_part = part_of(titles[column], game) not in ("", "score")
        is_odd = any(each % 5 for each in own) and len(_having(roles, "score")) > 2
        is_small = is_full_scale and 0 < max(map(abs, own), default=0) <= SMALL
        is_stray = not owner_of(titles[column], game) and is_part and titles.count(titles[column]) == 1
        if is_running or is_stray or (is_small and (is_odd or (is_part and min(filter(None, own)) < 5))):
            roles[column] = "skip"


def _adds_up(scores: list[int], totals: list[int]) -> bool:
    """The totals may start again with each match."""
    steps = zip(scores, totals, [0, *totals], strict=False)
    return any(totals) and all(total in (score, before + score) for score, total, before in steps)


def _take_players_with_odd_names(roles: list[str], titles: list[str], cells: Cells, game: str) -> None:
    """Dag may be a day and Bud a bid, unless the numbers say otherwise or a player would be missing."""
    part = GameColumns.of(game)
    spare = [
        column
        for column in _having(roles, "skip", "detail", "time", "note", "match", "hand")
        if titles[column]
        and all(is_numeral(cell) for cell in cells[column] if cell)
        and any(abs(figure(cell)) > SMALL for cell in cells[column])
        and not _counts([cell for cell in cells[column] if cell])
    ]
    totals = [column for column in spare if kind_of(titles[column]) == "total"]
    if not _having(roles, "score", "scores") and len(totals) > 1:
        spare = totals
    for column in sorted(spare, key=totals.__contains__):
        owners = [*dict.fromkeys(owner_of(titles[each], part) for each in _having(roles, "score"))]
        is_day = kind_of(titles[column]) == "date" and all(len(partners(each)) == 1 for each in owners)
        if (
            is_day
            or (len(_having(roles, "score")) < 2 and not _having(roles, "scores"))
            or (all(owners) and not _can_play(owners, game) and _can_play([*owners, titles[column]], game))
        ):
            roles[column] = "score"


def _can_play(sides: list[str], game: str) -> bool:
    with suppress(Refused):
        return bool(sides) and Table.of(seats(sides, {}, 0)) in GAMES[game].tables
    return False


def _number_the_scores(roles: list[str], titles: list[str], game: GameColumns) -> None:
    """Columns of one owner are one side's, unless they hold the same part."""
    sides: list[tuple[str, set[str]]] = []
    columns = _having(roles, "score")
    for column in sorted(columns, key=lambda each: has_word(titles[each], "loser")):
        owner, part = folded(owner_of(titles[column], game)), part_of(titles[column], game) or "score"
        if not owner and part != "score" and titles.count(titles[column]) == 1:
            owner = titles[column]
        own = [index for index, (name, parts) in enumerate(sides) if name == owner and part not in parts]
        if not own:
            sides.append((owner, set()))
        index = own[0] if own else len(sides) - 1
        sides[index][1].add(part)
        roles[column] = f"score{index + 1}"


def _number_the_names(roles: list[str], titles: list[str]) -> None:
    """Words are names only where the scores' headings give none."""
    texts, scores, winners = _having(roles, "text"), _having(roles, *SCORES), _having(roles, "winner")
    for column in texts:
        roles[column] = "skip"
    losers = [column for column in texts if kind_of(titles[column]) == "loser"]
    headed = [column for column in texts if kind_of(titles[column]) == "side" or not partners(titles[column])]
    count = len({roles[column] for column in scores}) or (3 if len(headed) == 3 else 2)
    names = headed if len(headed) in (count, 2 * count) else texts
    if count == 1 or any(
        _names_players(titles[column], [titles[each] for each in texts]) for column in scores
    ):
        return
    if losers and winners:
        for column in losers:
            roles[column] = SIDES[1]
        if losers[0] < winners[0] and not any(has_word(titles[column], "loser") for column in scores):
            for column in scores:
                roles[column] = SCORES[roles[column] == SCORES[0]]
    elif len(names) in (count, 2 * count):
        for index, column in enumerate(names):
            roles[column] = SIDES[index * count // len(names)]


def _names_players(title: str, texts: list[str]) -> bool:
    """As "Punti Ada" and "Us" do, but not "Score 1", nor "Home score" beside "Home"."""
    owner = without(title, "score", "total", "winner", "loser", "side")
    return len(owner) > 1 and not any(folded(owner) in folded(text).split() for text in texts)
