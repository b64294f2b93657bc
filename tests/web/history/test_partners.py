import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from companion.store.database import now
from tests.driver import PAIRS, THREE

WIN, LOSS = {"written": [2100, 0]}, {"written": [0, 2100]}


def again(club, match, *hands, client=None, **form):
    answer = (client or club.client).post(f"/matches/{match['id']}/new-partners", data=form or {"pairing": 0})
    assert answer.status_code == 303
    return club.play(club.read({"id": answer.location.rpartition("/")[2]}), *hands)


def tally(client, match):
    found = re.search(r'class="tonight">(.*?)</p>', client.get(f"/matches/{match['id']}/report").text, re.S)
    return found and found[1].strip().replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("pairing", "sides"), [(0, PAIRS), (1, [["Ada", "Cy"], ["Bo", "Di"]]), (2, [["Ada", "Di"], ["Cy", "Bo"]])]
)
def test_a_rematch_keeps_the_rules_and_seats_the_chosen_pairs(club, pairing, sides):
    match = club.start(rules={"target": 1005}, hands=[WIN])
    rematch = again(club, match, pairing=pairing)
    assert (rematch["sides"], rematch["rules"], rematch["hands"]) == (sides, match["rules"], [])


def test_three_pairs_all_get_new_partners(club):
    match = club.start(sides=[*PAIRS, ["Liv", "Gino"]], hands=[{"written": [2100, 0, 0]}])
    assert again(club, match, pairing=1)["sides"] == [["Ada", "Di"], ["Cy", "Gino"], ["Liv", "Bo"]]


def test_two_marias_keep_their_identities_through_a_swap(club):
    match = club.start(sides=[["Ada", "Maria"], ["Maria", "Di"]], hands=[WIN])
    (ada, first), (second, di) = match["players"]
    assert again(club, match, pairing=1)["players"] == [[ada, second], [first, di]]


@pytest.mark.parametrize("sides", [THREE, [["", ""], ["", ""]]])
def test_no_swap_is_offered_where_it_changes_nothing(club, sides):
    match = club.start(sides=sides, hands=[{"written": [2100, 0, 0][: len(sides)]}])
    assert club.client.get(f"/matches/{match['id']}/new-partners").text.count('name="pairing"') == 1


def test_a_new_player_can_sit_in_and_a_bad_name_is_kept_for_correction(club):
    match = club.start(hands=[WIN])
    form = {"sides.0.0": "ada", "sides.0.1": "Liv", "sides.1.0": "", "sides.1.1": "x" * 41}
    refused = club.client.post(f"/matches/{match['id']}/new-partners", data=form)
    assert refused.status_code == 422
    assert all(text in refused.text for text in ('value="Liv"', 'aria-invalid="true"', 'class="fault"'))
    assert again(club, match, **form | {"sides.1.1": "Di"})["sides"] == [["Ada", "Liv"], ["", "Di"]]


def test_taps_at_the_same_moment_start_one_rematch(club):
    match = club.start(hands=[WIN])

    def tap(pairing):
        return again(club, match, client=club.client_with(club.keys["scorer"]), pairing=pairing)["id"]

    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(tap, range(3)))) == 1
    assert "already started" in club.client.get(f"/matches/{match['id']}/new-partners").text


def test_a_running_match_has_no_rematch_and_a_broken_form_starts_none(club):
    running, won = club.start(), club.start(hands=[WIN])
    assert club.client.post(f"/matches/{running['id']}/new-partners", data={"pairing": 0}).status_code == 409
    for form in ({}, {"pairing": 9}):
        assert club.client.post(f"/matches/{won['id']}/new-partners", data=form).status_code == 400


@pytest.mark.parametrize("sides", [PAIRS, [["", ""], ["", ""]]])
def test_tonight_counts_the_evenings_wins_so_far(club, sides):
    first = club.start(sides=sides, hands=[WIN])
    third = again(club, again(club, first, LOSS), WIN)
    assert (tally(club.client, first), tally(club.client, third)) == ("Tonight 1–0", "Tonight 2–1")


def test_tonight_follows_pairs_who_start_afresh_on_the_other_side(club):
    club.start(hands=[WIN])
    club.start("pinochle", hands=[WIN])
    club.start(sides=[["Ada", "Liv"], ["Cy", "Di"]], hands=[WIN])
    assert tally(club.client, club.start(sides=PAIRS[::-1], hands=[LOSS])) == "Tonight 0–2"


def test_after_a_swap_tonight_counts_for_each_player(club):
    swapped = again(club, club.start(hands=[WIN]), WIN, pairing=1)
    assert tally(club.client, swapped) == "Tonight Ada 2 · Bo 1 · Cy 1 · Di 0"


def test_last_week_and_the_bin_are_not_tonight(club, backdate):
    old = backdate(club.start(hands=[WIN]), now() - timedelta(days=7))
    binned = again(club, old, WIN)
    last = again(club, binned, LOSS)
    club.call("DELETE", f"matches/{binned['id']}")
    assert (tally(club.client, old), tally(club.client, last)) == (None, "Tonight 0–1")


def test_tonight_counts_only_what_the_key_reaches(club, table_client):
    club.start(hands=[WIN])
    joined = again(club, club.start(hands=[WIN]), LOSS)
    guest = table_client(joined)
    last = again(club, joined, WIN, client=guest)
    assert (tally(club.client, last), tally(guest, last)) == ("Tonight 3–1", "Tonight 1–1")
