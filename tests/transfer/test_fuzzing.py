"""Whatever a file holds, it is refused with a message, or it is imported and works like any other."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.matches.undo import undo
from companion.rules.faults import Refused
from companion.transfer.csv_file.columns import all_columns
from companion.transfer.report import Unimportable
from companion.words.imports import placed_text
from tests.driver import Club
from tests.transfer.files import exported, imported, on_match, rows_of, sheet_of

WORDS = st.sampled_from(
    [
        *("", "0", "1", "2", "3", "-1", "645", "1.235", "9" * 30, "²", "yes", "no", "none", "open", "-"),
        *("Ada", "Ada & Bo", "Noi", "Total", "Hand", "Date", "Match", "Note", "&", "Punti", '"', "\0"),
        *("KH QH", "3H 4H 5H (clean)", "dix + x", "no cards", "preset=x", "target.a=1 hands=2", "pinochle"),
        *("2024-03-25", "01/02/2024", "31.02.24 25:61", "2999-12-31T23:59-23:59", "saved", "removed"),
    ]
) | st.text(max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | st.integers() | st.floats() | WORDS | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


def assert_refused_or_sound(app, content, **answers):
    club = Club(app)
    try:
        imported(club, content, **answers)
    except Unimportable as refusal:
        with app.app_context():
            placed_text(refusal.faults)
        return
    for form in ("json", "csv"):
        other, again = Club(app), exported(club, form)
        imported(other, again)
        assert exported(other, form) == again
    for match in json.loads(exported(club))["matches"]:
        for page in ("", "/export.csv"):
            assert club.client.get(f"/matches/{match['id']}{page}").status_code in (200, 404)
        if match["can_undo"]:
            with suppress(Refused):
                on_match(club, match, lambda match: undo(match, match.last_change["version"]))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        if key not in ("reasons", "rules"):
            yield from places(value[key])


@settings(max_examples=25)
@given(st.data())
def test_a_damaged_json_export(played, data):
    export = json.loads(exported(played))
    export["matches"] = [export["matches"][data.draw(st.integers(0, 6))]]
    found = list(places(export))
    holder, key = found[data.draw(st.integers(0, len(found) - 1))]
    if data.draw(st.booleans()):
        holder[key] = data.draw(VALUES)
    else:
        del holder[key]
    assert_refused_or_sound(played.app, export)


@settings(max_examples=25)
@given(st.data())
def test_a_damaged_csv_export(played, data):
    rows = [dict.fromkeys(all_columns(), "") | row for row in rows_of(exported(played, "csv"))]
    chosen = data.draw(st.sampled_from(["corrected", "alliance", "pinochle", "'12e45"]))
    rows = [row for row in rows if row["match"] == chosen]
    for _ in range(data.draw(st.integers(1, 2))):
        start, count = data.draw(st.sampled_from([(0, 99), *((row, 1) for row in range(len(rows)))]))
        column, cell = data.draw(st.sampled_from(all_columns(1))), data.draw(WORDS)
        for row in rows[start : start + count]:
            row[column] = cell
    assert_refused_or_sound(played.app, sheet_of(rows))


@settings(max_examples=25)
@given(
    st.sampled_from(["", "Ada;Bo\n", "Hand;Ada & Bo;Noi;Note\n1;10;20\n", "Date;Ada;Bo;Cy\n"]),
    st.lists(st.lists(WORDS | st.integers(-500, 900).map(str), max_size=4).map(";".join), max_size=5),
    st.sampled_from(["burraco", "pinochle"]),
    st.sampled_from([None, "totals"]),
)
def test_any_sheet(app, header, lines, game, rows):
    assert_refused_or_sound(app, header + "\n".join(lines), game=game, rows=rows)


@settings(max_examples=25)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b'{"format":1,"matches":[']), st.binary())
def test_any_bytes(app, start, rest):
    assert_refused_or_sound(app, start + rest, game="burraco")
