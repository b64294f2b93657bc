"""Each kind of sheet that people keep. In the tables here, / ends a row."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.transfer.files import imported, matches, refusal, told

ONE = ["Eva 2110*, Finn 740 in 2"]
TWO = [*ONE, "Eva 450, Finn 2060* in 2"]
FIRST, SECOND = "1210;440 / 900;300", "150;1060 / 300;1000"
RESULTS = ["2023-05-14 Eva 2110*, Finn 740", "2023-05-21 Eva 450, Finn 2060*"]
PAIRS = ["2023-05-14 Eva/Gil 2110*, Finn/Ida 740", "2023-05-21 Eva/Ida 450, Finn/Gil 2060*"]
WINNERS_FIRST = [PAIRS[0], "2023-05-21 Finn/Gil 2060*, Eva/Ida 450"]

BURRACO = {
    "a pad with totals so far": (
        ";Eva;Finn / Base;800;200 / Punti;410;240 / Totale;1210;440 / Base;500;0 / Punti;400;300"
        " / Totale;2110;740"
        " / Base;0;700 / Punti;150;360 / Totale;150;1060 / Base;100;600 / Punti;200;400 / Totale;450;2060",
        TWO,
    ),
    "a pad with each hand's total": (
        ";Eva;Finn / Base;800;200 / Punti;410;240 / Totale;1210;440 / Base;500; / Punti;400;300"
        " / Totale;900;300",
        ONE,
    ),
    "a pad with a slip in a label, under the day it was printed": (
        "Stampato il 01.06.2023 / ;Eva;Finn / Basse;800;200 / Punti;410;240 / Base;500;0 / Punti;400;300",
        ONE,
    ),
    "a pad with numbered hands": (
        "Mano;;Eva;Finn / 1;Base;800;200 / ;Punti;410;240 / 2;Base;500;0 / ;Punti;400;300",
        ONE,
    ),
    "a pad with a title for each hand": (
        ";Eva;Finn / Mano 1 / Base;800;200 / Punti;410;240 / Mano 2 / Base;500;0 / Punti;400;300",
        ONE,
    ),
    "a pad in columns": (
        "Eva base;Eva punti;Eva totale;Finn base;Finn punti;Finn totale"
        " / 800;410;1210;200;240;440 / 500;400;2110;0;300;740",
        ONE,
    ),
    "a pad under names that span columns": (
        ";Eva;;Finn / Mano;Base;Punti;Base;Punti / 1;800;410;200;240 / 2;500;400;0;300",
        ONE,
    ),
    "a count beside the scores": ("Eva;Burrachi Eva;Finn;Burrachi Finn / 1210;4;440;1 / 900;3;300;1", ONE),
    "parted by totals": (f"Eva;Finn / {FIRST} / 2110;740;Total / {SECOND} / 450;2060;Total", TWO),
    "parted by totals with no label": (f"Eva;Finn / {FIRST} / 2110;740 / {SECOND} / 450;2060", TWO),
    "parted by an empty row": (f"Eva;Finn / {FIRST} /  / {SECOND}", TWO),
    "parted by a rule": (f"Eva;Finn / {FIRST} / ---;--- / {SECOND}", TWO),
    "parted by titles": (f"Eva;Finn / Andata / {FIRST} / Ritorno / {SECOND}", TWO),
    "parted by the names again": (f"Eva;Finn / {FIRST} / Eva;Finn / {SECOND}", TWO),
    "numbered hands with sums between": (
        "#;Eva;Finn / 1;600;40 / 2;610;400 / ;1210;440 / 3;-20;-80 / ;1190;360 /  / 4;20;80 / 5;900;300",
        ["Eva 2110*, Finn 740 in 5"],
    ),
    "high hands, each with its winner": ("Eva;Finn;Winner / 1100;440;Eva / 1010;300;Eva", ONE),
    "a remark in mid-match": ("Eva;Finn / 1210;440 / Coffee / 900;300", ONE),
    "an unfinished match before another": (
        f"Eva;Finn / Kamp 1 / 100;200 / Kamp 2 / {FIRST}",
        ["Eva 100, Finn 200 in 1 ended", *ONE],
    ),
    "totals that start again": (
        ";Eva;Finn / ;100;200 / ;300;-50 / Sum;400;150 / ;1210;440 / ;900;300 / Sum;2110;740",
        ["Eva 400, Finn 150 in 2 ended", *ONE],
    ),
    "dates in titles": (
        f"Søndag 14. mai 2023 / Eva;Finn / {FIRST} / 21.05.2023 / {SECOND}",
        [f"2023-05-14 {TWO[0]}", f"2023-05-21 {TWO[1]}"],
    ),
    "a date in the corner": ("14.05.2023;Eva;Finn / 1;1210;440 / 2;900;300", [f"2023-05-14 {ONE[0]}"]),
    "the newest on top": (
        "Hand;Date;Eva;Finn / 2;2023-05-21;300;1000 / 1;;150;1060 / 2;2023-05-14;900;300 / 1;;1210;440",
        [f"2023-05-14 {TWO[0]}", f"2023-05-21 {TWO[1]}"],
    ),
    "a row for each side": (
        ";1;2;Sum / Eva;1210;900;2110 / Finn;440;300;740 /  / ;1;2;Sum / Eva;150;300;450"
        " / Finn;1060;1000;2060",
        TWO,
    ),
    "a row for each side, and no more": ("Eva;1210;900 / Finn;440;300", ONE),
    "partners on two rows": (
        ";Eva;Finn / ;Gil;Ida / 1;1210;440 / 2;900;300",
        ["Eva/Gil 2110*, Finn/Ida 740 in 2"],
    ),
    "names in every row": (
        "Hand;Team 1;Team 2;Score 1;Score 2 / 1;Eva;Finn;1210;440 / 2;Eva;Finn;900;300"
        " / 1;Eva;Finn;150;1060 / 2;;;300;1000",
        TWO,
    ),
    "a table and victory points": ("Tavolo;Eva;Finn;VP Eva;VP Finn / 3;1210;440;17;3 / 3;900;300;15;5", ONE),
    "a small number with an unknown heading": ("Sala;Eva;Finn / 7;1210;440 / 7;900;300", ONE),
    "a winner of each hand": (
        "Hand;Eva;Finn;Winner / 1;1210;440;Eva / 2;900;300;Eva / Winner;;;Eva",
        ONE,
    ),
    "Dag": ("Dag;Finn / 1210;440 / 900;300", ["Dag 2110*, Finn 740 in 2"]),
    "Dag beside the day": (
        "Dag;Dag;Eva;Finn / 14.05.2023;1210;440;5 / ;900;300;-20",
        ["2023-05-14 Dag 2110*, Eva 740, Finn -15 in 2"],
    ),
    "Dag and Bud in pairs": (
        "Dag & Bud;Ora e Mano / 1210;440 / 900;300",
        ["Dag/Bud 2110*, Ora/Mano 740 in 2"],
    ),
    "final scores": ("Data;Eva;Finn / 14.5.2023;2110;740 / 21.5.2023;450;2060", RESULTS),
    "final scores, numbered": ("#;Data;Eva;Finn / 1;14.5.2023;2110;740 / 2;21.5.2023;450;2060", RESULTS),
    "final scores with no year": (
        "Burraco 2023 / Data;Eva;Finn / 14 maggio;2110;740 / 21/5;450;2060",
        RESULTS,
    ),
    "final scores of two among three": (
        "Dato;Eva;Gil;Finn / 14.5.2023;2110;;740 / 21.5.2023;450;;2060 / 22.5.2023;10;2200;",
        [*RESULTS, "2023-05-22 Eva 10, Gil 2200*"],
    ),
    "names beside their points": (
        "Data;Coppia;Punti;Coppia;Punti / 14.5.23;Eva e Gil;2110;Finn e Ida;740"
        " / 21.5.23;Eva e Ida;450;Finn e Gil;2060",
        PAIRS,
    ),
    "a column for each seat": (
        "Date;Player 1;Player 2;Player 3;Player 4;Score A;Score B;Place"
        " / 2023-05-14;Eva;Gil;Finn;Ida;2110;740;Home / 2023-05-21;Eva;Ida;Finn;Gil;450;2060;Home",
        PAIRS,
    ),
    "home and away": (
        "Date;Home;Away;Home score;Away score / 2023-05-14;Eva;Finn;2110;740 / 2023-05-21;Eva;Finn;450;2060",
        RESULTS,
    ),
    "scores in one cell": (
        "Dato;Lag 1;Lag 2;Resultat / 14.5.23;Eva;Finn;2110-740 / 21.5.23;Eva;Finn;450 – 2060",
        RESULTS,
    ),
    "winners and losers": (
        "Dato;Vinnere;Poeng;Tapere;Poeng / 14.5.23;Eva+Gil;2110;Finn+Ida;740"
        " / 21.5.23;Finn+Gil;2060;Eva+Ida;450",
        WINNERS_FIRST,
    ),
    "losers and winners": (
        "Date;Lost;Score;Won;Score / 14.5.23;Finn+Ida;740;Eva+Gil;2110 / 21.5.23;Eva+Ida;450;Finn+Gil;2060",
        WINNERS_FIRST,
    ),
    "who beat whom": (
        "Winner;Loser / Eva;Finn / Finn;Eva / Eva;Finn",
        ["Eva 0*, Finn 0", "Finn 0*, Eva 0", "Eva 0*, Finn 0"],
    ),
    "only who won": (
        "Date;Winner / 2023-05-14;Eva / 2023-05-21;Finn",
        ["2023-05-14 Eva 0*, Finn 0", "2023-05-21 Eva 0, Finn 0*"],
    ),
    "a result with its scores forgotten": (
        "Date;Eva;Finn;Winner / 2023-05-14;2110;740;Eva / 2023-05-21;;;Finn",
        [RESULTS[0], "2023-05-21 Eva 0, Finn 0*"],
    ),
}
PINOCHLE = {
    "a pad on which the bidders go set": (
        ";Vi;De / Bud;300; / Melding;60;40 / Stikk;140;110 / Bud;;250 / Melding;20;150 / Stikk;100;150",
        ["?/? -180, ?/? 450 in 2 running"],
    ),
    "a pad in columns": (
        "Bidder;Bid;Us meld;Us tricks;Them meld;Them tricks / Us;300;60;140;40;110 / Them;250;20;100;150;150",
        ["?/? -180, ?/? 450 in 2 running"],
    ),
    "the bid beside the scores": (
        "Bid;Us;Them / 300;-300;150 / 250;120;300",
        ["?/? -180, ?/? 450 in 2 running"],
    ),
    "Bud": ("Bud;Eva;Finn / 300;100;-250", ["Bud 300, Eva 100, Finn -250 in 1 running"]),
}


def sheet(rows, separator=";"):
    return rows.replace(" / ", "\n").replace(";", separator) + "\n"


@pytest.mark.parametrize(
    ("game", "rows", "expected"),
    [
        pytest.param(game, *case, id=f"{game}: {name}")
        for game, cases in (("burraco", BURRACO), ("pinochle", PINOCHLE))
        for name, case in cases.items()
    ],
)
def test_a_layout_is_read_and_known_again_however_it_is_saved(club, game, rows, expected):
    imported(club, sheet(rows), game=game)
    assert told(club) == expected
    for again in (sheet(rows, ",").encode("cp1252"), sheet(rows, "\t").encode("utf-16")):
        report = imported(club, again, game=game)
        assert (report.added, report.grown, report.already_there) == (0, 0, len(expected))


@pytest.mark.parametrize(
    "text",
    [
        "Eva Finn\n1210 440\n900 300",
        "Our scores\n\nHand     Eva    Finn\n1       1210     440\n2        900     300"
        "\n        2110     740",
        "| Eva | Finn |\n|---|---|\n| 1210 | 440 |\n| 900 | 300 |",
    ],
)
def test_pasted_text(club, text):
    imported(club, text, game="burraco")
    assert told(club) == ONE


def test_a_pad_keeps_each_hands_base(club):
    imported(club, sheet(BURRACO["a pad with each hand's total"][0]), game="burraco")
    assert [hand["base"] for hand in matches(club)[0]["hands"]] == [[800, 200], [500, 0]]


def test_a_long_list_of_final_scores_with_several_on_a_day(club):
    days = [f"{1 + count // 3 % 28}/{1 + count // 84}/2022" for count in range(150)]
    scores = [(2010 + 5 * count, 900 + 35 * (count % 30))[:: (-1) ** (count % 3)] for count in range(150)]
    scores[7] = (1300, 1250)
    rows = (f"{day};{one};{other}" for day, (one, other) in zip(days, scores, strict=True))
    assert imported(club, "\n".join(["Data;Eva;Finn", *rows]), game="burraco").warnings == []
    assert [re.findall(r" (\d+)", line) for line in told(club)] == [[*map(str, each)] for each in scores]


@pytest.mark.parametrize(
    ("rows", "warning", "before", "answers", "after"),
    [
        (
            "Eva;Finn / 200;100 / 150;400 / 600;450 / 700;900",
            "may be the totals so far",
            ["Eva 1650, Finn 1850 in 4 running"],
            {"rows": "totals"},
            ["Eva 700, Finn 900 in 4 running"],
        ),
        (
            "Eva;Finn / 1100;700 / 600;1250",
            "may be whole matches",
            ["Eva 1700, Finn 1950 in 2 running"],
            {"rows": "results"},
            ["Eva 1100*, Finn 700", "Eva 600, Finn 1250*"],
        ),
        (
            "Eva;Finn / 700;40 / 400;300 /  / -100;700 / 100;400",
            "the match above goes on",
            ["Eva 1100, Finn 1440 in 4 running"],
            {"rules": {"target": 1005}},
            ["Eva 1100*, Finn 340 in 2", "Eva 0, Finn 1100* in 2"],
        ),
        (
            "Hand;Eva;Finn / 1;900;40 / 2;700;30 / 1;5;10",
            "another target",
            ["Eva 1600, Finn 70 in 2 ended", "Eva 5, Finn 10 in 1 running"],
            {"rules": {"target": 1505}},
            ["Eva 1600*, Finn 70 in 2", "Eva 5, Finn 10 in 1 running"],
        ),
        (
            "Eva;Finn / 2100;2100",
            "who won",
            ["Eva 2100, Finn 2100 drawn"],
            {"winners": {2: 1}},
            ["Eva 2100, Finn 2100*"],
        ),
        (
            "Gil;Ida / Eva;Finn / 1210;440 / 900;300",
            "may be the partners",
            ONE,
            {"lines": {1: "names"}},
            ["Gil/Eva 2110*, Ida/Finn 740 in 2"],
        ),
        (
            "Side 1;Side 2;Score 1;Score 2 / Monti;Eva;2100;5 / Eva;Monti;2200;5 / Monty;Eva;2300;5",
            "“Monty” is a new name. Is it Monti?",
            ["Monti 2100*, Eva 5", "Eva 2200*, Monti 5", "Monty 2300*, Eva 5"],
            {"names": {"Monty": "Monti"}},
            ["Monti 2100*, Eva 5", "Eva 2200*, Monti 5", "Monti 2300*, Eva 5"],
        ),
    ],
)
def test_what_is_in_doubt_is_said_and_an_answer_settles_it(app, club, rows, warning, before, answers, after):
    [said] = imported(club, sheet(rows), game="burraco").warnings
    assert (warning in said, told(club)) == (True, before)
    other = type(club)(app)
    assert imported(other, sheet(rows), game="burraco", **answers).warnings == []
    assert told(other) == after


def test_pinochle_asks_who_won_when_both_sides_are_out(app, club):
    rows = sheet("Hand;Us;Them / 1;900;800 / 2;-300;600 / 3;1000;150")
    assert imported(club, rows, game="pinochle").warnings == ["Row 2: The totals don't tell who won."]
    other = type(club)(app)
    imported(other, rows, game="pinochle", winners={2: 1})
    assert (told(club), told(other)) == (["?/? 1600*, ?/? 1550 in 3"], ["?/? 1600, ?/? 1550* in 3"])


def test_any_column_row_or_name_can_be_said_to_be_something_else(club):
    rows = sheet("Noi;Loro;Cassa / 1210;440;500 / 5;5;500 / 900;300;250 / 150;1060;0 / 300;1000;0")
    answers = {
        "columns": {2: "skip"},
        "lines": {3: "skip", 5: "first"},
        "names": {"Noi": "Eva", "Loro": "Finn"},
    }
    assert imported(club, rows, game="burraco", **answers).warnings == []
    assert told(club) == TWO


def test_running_totals_of_several_matches(club):
    imported(
        club, sheet("Eva;Finn / 1210;440 / 2110;740 / 150;960 / 450;2060"), game="burraco", rows="totals"
    )
    assert told(club) == TWO


@pytest.mark.parametrize(("days_ago", "state"), [(0, "running"), (1, "running"), (2, "ended")])
def test_an_unfinished_match_from_before_yesterday_is_ended(club, days_ago, state):
    day = datetime.now(UTC).date() - timedelta(days=days_ago)
    imported(club, f"Date;Eva;Finn\n{day};100;200", game="burraco")
    assert matches(club)[0]["state"] == state


@pytest.mark.parametrize(
    "rows", ["Data;Eva;Finn / 14.5.2023 21:30;2110;740", "Data;Ora;Eva;Finn / 14.5.2023;21.30;2110;740"]
)
def test_times_are_the_users_own(club, rows):
    imported(club, sheet(rows), game="burraco", zone=ZoneInfo("Europe/Rome"))
    assert matches(club)[0]["started_at"] == "2023-05-14T19:30:00Z"


def test_dates_with_no_year_go_on_into_the_next(club):
    rows = sheet("Date;Eva;Finn / 28/12;2110;740 / 4/1;450;2060")
    assert "Say which year" in refusal(club, rows, game="burraco")
    imported(club, rows, game="burraco", year=2022)
    assert [line[:10] for line in told(club)] == ["2022-12-28", "2023-01-04"]
