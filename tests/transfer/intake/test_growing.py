from tests.transfer.files import imported, matches

HANDS = [[645, 85], [-120, 510], [300, -45], [1300, 20]]


def sheet(*played):
    rows = (f"{n},{ours},{theirs}" for hands in played for n, (ours, theirs) in enumerate(hands, 1))
    return "\n".join(["Hand,Ada & Bo,Cy & Di", *rows])


def bring(club, *played):
    report = imported(club, sheet(*played), game="burraco", rows="hands", rules={"target": 2005})
    return report.added, report.grown, report.already_there, len(report.warnings)


def scores(club):
    return [[hand["scores"] for hand in match["hands"]] for match in matches(club)]


def test_a_match_gets_the_hands_that_its_sheet_has_gained(club):
    assert bring(club, HANDS[:1]) == (1, 0, 0, 0)
    assert bring(club, HANDS[:3]) == (0, 1, 0, 0)
    assert bring(club, HANDS[:3]) == (0, 0, 1, 0)
    assert bring(club, HANDS[:2]) == (0, 0, 1, 1)
    assert bring(club, HANDS, [[5, 10]]) == (1, 1, 0, 0)
    assert scores(club) == [HANDS, [[5, 10]]]
    match = matches(club)[0]
    assert (match["state"], match["totals"]) == ("won", [2125, 570])
    assert [hand["dealer"] for hand in match["hands"]] == [0, 1, 2, 3]


def test_a_match_that_only_opens_like_another_is_its_own(club):
    bring(club, HANDS[:1])
    assert bring(club, HANDS[:2], HANDS[:1]) == (1, 0, 1, 0)
    assert sorted(scores(club)) == [HANDS[:1], HANDS[:2]]


def test_a_match_that_was_played_on_here_is_left_as_it_is(club):
    bring(club, HANDS[:2])
    club.client.post(f"/api/v1/matches/{matches(club)[0]['id']}/hands", json={"written": [50, 60]})
    assert bring(club, HANDS) == (0, 0, 1, 1)
    assert scores(club) == [[*HANDS[:2], [50, 60]]]


def test_a_new_date_starts_a_match_only_after_one_that_is_decided(club):
    rows = ["2024-12-23,645,85", "2024-12-24,1400,-85", "Total,2045,0", "2024-12-25,100,850", ",200,-85"]
    report = imported(
        club, "\n".join(["Date,Ada & Bo,Cy & Di", *rows]), game="burraco", rules={"target": 2005}
    )
    assert (scores(club), report.warnings) == ([[[645, 85], [1400, -85]], [[100, 850], [200, -85]]], [])
