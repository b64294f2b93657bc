import pytest

from tests.driver import PAIRS
from tests.transfer.files import imported, matches, refusal

CLEAN = "Ada & Bo,Cy & Di\n645,85\n-120,1210\n300,-45\n"
SCORES = [[645, 85], [-120, 1210], [300, -45]]

SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs and CR": CLEAN.replace(",", "\t").replace("\n", "\r"),
    "a declared separator": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "a title and blank rows": "Burraco, Thursday 2024\n\n,\n" + CLEAN.replace("\n", "\n\n"),
    "facts above": "Place,Home\nTarget,2005\nDate,2024-03-05\n\n" + CLEAN,
    "hand numbers": "MANO;Ada/Bo;Cy e Di\n1;645;85\n2;-120;1210\n3;300;-45\n4;;\n5;;\nTotale;825;1250\n",
    "unlabelled numbers": ",Ada + Bo,Cy og Di\n1.,645,85\n2.,-120,1210\n3.,300,-45\n,825,1250\n",
    "a Norwegian total": "Giv;Ada & Bo;Cy & Di\n1;645;85\n2;-120;1210\n3;300;-45\nI alt;825;1250\n",
    "an unlabelled total": CLEAN + "---,---\n825,1250\n",
    "sums as on paper": "Ada & Bo,Cy & Di\n645,85\n-120,1210\n525,1295\n300,-45\n825,1250\n",
    "columns of totals": "Ada & Bo,Total,Cy & Di,\n645,645,85,85\n-120,525,1210,1295\n300,825,-45,1250\n",
    "units": "Ada & Bo (points),Punti Cy & Di\npts,pts\n645,85\n-120,1210\n300,-45\n",
    "dashes under the names": CLEAN.replace("Di\n", "Di\n-,-\n"),
    "other minus signs": "Ada & Bo;Cy & Di\n+645;85\n−120;1 210\n300;(45)\n",
    "decimals and thousands": "Ada & Bo;Cy & Di\n645,00;85,0\n120-;1.210\n3,00E+02;–45\n",
    "a footer": CLEAN + "\nKept by Ada\n",
}


def scores(match):
    return [hand["scores"] for hand in match["hands"]]


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(club, way):
    imported(club, SAVED[way], game="burraco")
    [match] = matches(club)
    assert (match["sides"], scores(match)) == (PAIRS, SCORES)
    assert imported(club, CLEAN, game="burraco").added == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_accents_survive_every_encoding(club, encoding):
    imported(club, "Åse;Niccolò\n645;85\n".encode(encoding), game="burraco")
    assert matches(club)[0]["sides"] == [["Åse"], ["Niccolò"]]


@pytest.mark.parametrize(
    "date",
    [
        *("2024-03-25", "25/03/2024", "3/25/24", "25.3.24", "45376", "20240325", "2024/3/25 8:15 PM"),
        *("25 marzo 2024", "mandag 25. mars 2024", "March 25th, 2024", "25-Mar-24", "25.03.2024 kl. 20.15"),
    ],
)
def test_a_date_is_read_in_any_spelling(club, date):
    imported(club, f"Dato;Ada;Bo\n{date};645;85\n", game="burraco")
    assert matches(club)[0]["started_at"].startswith("2024-03-25T")


def test_one_clear_date_settles_the_others(club):
    imported(club, "Date,Ada,Bo\n01/02/2024,645,85\n13/02/2024,10,20\n", game="burraco")
    assert matches(club)[0]["started_at"] == "2024-02-01T12:00:00Z"


@pytest.mark.parametrize(
    ("sheet", "answers", "message"),
    [
        (CLEAN, {"game": None}, "Say which game"),
        ("Date,Ada,Bo\n01/02/2024,645,85\n", {}, "Row 2, column “Date”: In “01/02/2024”, the day or the"),
        ("Date,Ada,Bo\n25/03,645,85\n", {}, "“25/03” is not a full date"),
        ("Ada,Bo\n645,85\n900,400\n1500,410\n", {}, "each hand's scores or the totals so far"),
        ("Ada,Bo\n1645,85\n2100,-20\n", {}, "each hand's scores or the totals so far"),
        ("Vi,De\n31,18\n-25,40\n", {"game": "pinochle"}, "Say which rules"),
        (CLEAN + "825,1240\n", {}, "Row 5: This may be a hand or totals"),
        ("Ada,Bo\n645,85\n12.5,10\n", {}, "Row 3, column “Ada”: “12.5” is not a whole number."),
        ("Ada,Bo\n645.000,85\n", {}, "may mean thousands or decimals"),
        ("Ada,Bo\n1.24E+03,85\n", {}, "may have been rounded"),
        ("Ada,Bo,Cy\n645,85,10 or so\n", {}, "Row 2, column “Cy”"),
        ("Ada,Bo\n645,85\n1,210,-45\n", {}, "Row 3, column “C”: There is a cell with no heading"),
        ("Ada,Bo\n645,85\n2000000,0\n", {"rows": "hands"}, "Row 3: This can be at most 1000000."),
        ("Ada,Bo,Cy,Di\n10,20,30,40\n", {}, "These were found: Ada, Bo, Cy, Di."),
        ("Ada & Bo,Cy\n645,85\n", {}, "Each side must be one player, or each a pair"),
        (CLEAN, {"rules": {"target": "high"}}, "The rule “target”:"),
        (CLEAN, {"preset": "small"}, "one of these rules"),
        ("645,85\n10,20\n", {}, "needs a row of names"),
        ('Ada,Bo\n"645,85\n10,20\n', {}, "Row 2: A quotation mark"),
        (b"PK\x03\x04", {}, "save the sheet as CSV"),
        (" \n", {}, "The file is empty."),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(club, sheet, answers, message):
    assert message in refusal(club, sheet, **{"game": "burraco"} | answers)


def test_answers_settle_what_was_unclear(club):
    sheet = "Date,Us,Them\n01/02/2024,31,18\n,60,40\n,85,42\n"
    imported(club, sheet, game="pinochle", preset="small", rows="totals", dates="mdy")
    [match] = matches(club)
    assert scores(match) == [[31, 18], [29, 22], [25, 2]]
    assert (match["rules"]["target"], match["started_at"][:10]) == (150, "2024-01-02")
    assert match["players"] == [[None, None], [None, None]]


def test_whatever_was_taken_for_granted_is_said(club):
    sheet = "Hand;Ada;Bo;Drinks\n1;1.645;;tea\n2;400;85;\n3;10;20;\nSum;2000;105\n"
    assert imported(club, sheet, game="burraco").warnings == [
        "Row 4: The match was decided by hand 2, so the hands from here on are kept but don't count. "
        "If you played on, change the match's rules.",
        "The column “Drinks” was left out.",
        "Row 2, column “Ada”: “1.645” was read as 1645.",
        "Row 2, column “Bo”: The empty cell was read as 0.",
        "Row 5: The file's totals are 2000 / 105, but the hands give 2055 / 105, which is used.",
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "#,Ada,Bo\n1,645,85\n2,10,20\n1,645,85\n2,10,20\n",
        "Partita,Ada,Bo\n1,645,85\n,10,20\n2,645,85\n2,10,20\n",
        "Ada,Bo\n645,85\n10,20\n655,105\n\nAda,Cy\n645,85\n10,20\n",
    ],
)
def test_a_sheet_may_hold_several_matches(club, sheet):
    imported(club, sheet, game="burraco")
    assert [scores(match) for match in matches(club)] == [[[645, 85], [10, 20]]] * 2
    assert imported(club, sheet, game="burraco").already_there == 2


def test_names_are_the_groups_own_players(club):
    known = club.start()
    imported(club, CLEAN.upper(), game="burraco")
    assert [match["players"] for match in matches(club)] == [known["players"]] * 2


def test_three_columns_of_pinochle_are_cutthroat(club):
    imported(club, "Ada,Bo,Cy\n310,100,-250\n", game="pinochle")
    assert matches(club)[0]["rules"]["preset"] == "cutthroat"


def test_rows_that_may_be_totals_which_often_dip_are_read_as_hands_with_a_warning(club):
    sheet = "Eva;Finn\n200;100\n150;320\n410;250\n330;500\n"
    assert "may be the totals so far" in imported(club, sheet, game="burraco").warnings[0]
    assert matches(club)[0]["totals"] == [1090, 1170]


@pytest.mark.parametrize(
    "rows",
    [
        "700;300\n1450;250\n1410;900\n1800;850\n2100;1200\n",
        "200;100\n150;320\n410;250\n330;500\nGame 2\n300;100\n250;420\n510;350\n430;600\n"
        "Game 3\n900;300\n1500;250\n2100;700\n",
    ],
    ids=["as high as results", "one match of three is finished"],
)
def test_totals_that_dip_on_their_way_to_the_target_are_asked_about(club, rows):
    assert "or the totals so far" in refusal(club, "Eva;Finn\n" + rows, game="burraco")
    imported(club, "Eva;Finn\n" + rows, game="burraco", rows="totals")
    assert [match["totals"][0] for match in matches(club) if match["winner"] == 0] == [2100]


def test_thousands_marks_get_one_warning_for_the_sheet(club):
    report = imported(club, "Eva;Finn\n2.105;1.450\n1.300;2.015\n", game="burraco")
    assert report.warnings == ["Row 2, column “Eva”: “2.105” was read as 2105."]
    assert sorted(match["totals"] for match in matches(club)) == [[1300, 2015], [2105, 1450]]
