import pytest

from tests.driver import BURRACO_HAND, PINOCHLE_HAND, Club
from tests.transfer.files import exported, imported, matches, refusal, rows_of, sheet_of


@pytest.fixture
def rows(app):
    """Two hands of Burraco in rows 2 to 5, and one of Pinochle in rows 6 and 7."""
    club = Club(app)
    club.start(hands=[BURRACO_HAND, BURRACO_HAND])
    club.start("pinochle", hands=[PINOCHLE_HAND])
    return rows_of(exported(club, "csv"))


def test_the_sheet_has_a_row_for_each_side_of_each_hand_and_text_stays_text(club):
    sides = [["=SUM(A1)", "+Bo"], ["-Åse", "@Di"]]
    club.start(sides=sides, id="12e45", hands=[{"written": [-120, 85]}, BURRACO_HAND])
    content = exported(club, "csv")
    assert content.startswith(b"\xef\xbb\xbfmatch,game,")
    shown = ("match", "hand", "player_1", "player_2", "score", "total")
    assert [[row[name] for name in shown] for row in rows_of(content)] == [
        ["'12e45", "1", "'=SUM(A1)", "'+Bo", "-120", "-120"],
        ["'12e45", "1", "'-Åse", "'@Di", "85", "85"],
        ["'12e45", "2", "'=SUM(A1)", "'+Bo", "645", "525"],
        ["'12e45", "2", "'-Åse", "'@Di", "85", "170"],
    ]


def test_it_comes_back_sorted_and_saved_another_way(played, club):
    rows = sorted(rows_of(exported(played, "csv")), key=lambda row: row["score"])
    rows = [{name.upper().replace("_", " "): row[name] for name in reversed(row)} for row in rows]
    text = "Our club\n\n" + sheet_of(rows, delimiter=";") + "\nTotale;12\n"
    imported(club, text.encode("utf-16"))
    assert {m["id"]: m for m in matches(club)} == {m["id"]: m for m in matches(played)}


def test_it_comes_back_from_a_spreadsheet_that_kept_each_line_in_one_cell(rows, club):
    lines = sheet_of(rows).splitlines()
    assert imported(club, "\n".join(f'"{line}"' for line in lines)).added == 2


def test_an_edited_fact_is_scored_and_an_edited_score_is_not(rows, club):
    rows[0]["table"], rows[5]["score"] = "250", "999"
    assert imported(club, sheet_of(rows)).warnings == [
        "Row 2, column “score”: The file says 645 / 85, but the hand scores 650 / 85, which is used.",
        "Row 6, column “score”: The file says 310 / 999, but the hand scores 310 / 180, which is used.",
    ]
    assert [match["totals"] for match in matches(club)] == [[1295, 170], [310, 180]]


def test_a_hand_can_be_taken_out_or_added_as_scores(rows, club):
    kept = {name: rows[4][name] for name in ("match", "game")}
    added = [kept | {"hand": 2, "side": side, "score": score} for side, score in ((1, -300), (2, 40))]
    [warning] = imported(club, sheet_of(rows[2:] + added)).warnings
    assert "The file's totals are 1290 / 170, but the hands give 645 / 85" in warning
    assert [match["totals"] for match in matches(club)] == [[645, 85], [10, 220]]


def test_another_name_in_one_match_is_another_player(rows, club):
    rows[4]["player_1"] = "Eva"
    imported(club, sheet_of(rows))
    assert [match["sides"][0] for match in matches(club)] == [["Ada", "Bo"], ["Eva", "Bo"]]


@pytest.mark.parametrize(
    ("index", "edit", "message"),
    [
        (3, {"table": "lots"}, "Row 5, column “table”: “lots” is not a whole number."),
        (3, {"in_hand": "-5"}, "Row 5, column “in_hand”: This can't be below zero."),
        (3, {"pozzetto": ""}, "Row 5, column “pozzetto”:"),
        (2, {"player_1": "Eva"}, "Row 4, column “player_1”: This disagrees with row 2."),
        (3, {"side": "1"}, "Row 5: Row 4 already has this side of this hand."),
        (3, {"hand": "3"}, "Row 4: The row for side 2 is missing."),
        (3, {"hand": ""}, "Row 5, column “hand”: “hand” is missing."),
        (5, {"meld": "", "meld_1": "KH ZZ"}, "Row 7, column “meld_1”: “ZZ” is not a card."),
        (5, {"bidder": "yes"}, "Row 7, column “bidder”: This disagrees with row 6."),
        (4, {"played_at": "01/02/2024"}, "Row 6, column “played_at”: In “01/02/2024”"),
    ],
)
def test_a_bad_cell_is_named_and_nothing_is_imported(rows, club, index, edit, message):
    rows[index] |= edit
    assert message in refusal(club, sheet_of(rows))
