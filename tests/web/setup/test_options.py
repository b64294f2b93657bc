import pytest

from tests.driver import BURRACO_HAND, CLOSERS, OTHERS, THREE
from tests.web.form import Form


@pytest.fixture
def match(club):
    return club.start(hands=[BURRACO_HAND] * 2)


def page(client, match, part=""):
    return Form.at(client, f"/matches/{match['id']}/options{part}")


def patch(club, match, **changes):
    assert club.call("PATCH", f"matches/{match['id']}", changes).status_code == 200


def confirm(preview, changes=None):
    return preview.send(changes, confirm=preview.buttons["confirm"][0])


def test_the_menu_says_how_the_rules_differ(club, match):
    assert "Played by the rulebook" in page(club.client, match).text
    assert "Royal burraco: 300" in page(club.client, club.start(rules={"royal": 300})).text


def test_a_viewer_is_offered_and_allowed_no_change(club, match):
    viewer = club.client_with(club.keys["viewer"])
    menu = page(viewer, match)
    assert "Match report" in menu.text
    assert "/options/" not in menu.text
    assert "Penalty" not in menu.text
    for part in ("names", "start", "rules", "state"):
        assert viewer.post(f"/matches/{match['id']}/options/{part}").status_code == 403


def test_renaming_keeps_what_another_phone_renamed_meanwhile(club, match):
    form = page(club.client, match, "/names")
    patch(club, match, sides=[["Ada", "Bob"], ["Cy", "Di"]])
    assert form.send({"sides.1.0": "x" * 41}).focused == "sides.1.0"
    assert form.send({"sides.1.0": "Cyril", "sides.1.1": ""}).match_id
    assert club.read(match)["sides"] == [["Ada", "Bob"], ["Cyril", ""]]


def test_a_tables_key_renames_with_no_suggestions(club, match, in_series):
    club.start(sides=[["Ed"], ["Flo"]])
    assert "Flo" in page(club.client, match, "/names").suggested
    form = page(in_series(match), match, "/names")
    assert (form.status, form.suggested) == (200, [])


def test_starting_scores_can_be_negative_and_come_back_so(club, match):
    form = page(club.client, match, "/start")
    assert form.send({"start.0": "1.5"}).focused == "start.0"
    form.send({"start.0": "90", "minus.start.0": "on", "start.1": "30"})
    assert page(club.client, match, "/start").send().match_id
    assert club.read(match)["totals"] == [1200, 200]


def test_a_match_is_ended_early_and_resumed(club, match):
    page(club.client, match, "/end").send(state="ended")
    assert club.read(match)["state"] == "ended"
    menu = page(club.client, match)
    assert menu.buttons["state"] == ["running"]
    menu.send(state="running")
    assert club.read(match)["state"] == "running"


def test_calling_time_ends_a_club_round_with_victory_points(club):
    match = club.start(rules={"hands": 4}, hands=[BURRACO_HAND])
    assert "Time is called" in club.client.get(f"/matches/{match['id']}/options").text
    page(club.client, match, "/end").send(state="ended")
    assert club.read(match)["victory_points"] == [13, 7]


def test_a_rule_changes_only_after_its_totals_and_winner_were_shown(club, match):
    preview = page(club.client, match, "/rules").send({"rules.clean": "300", "rules.target": "700"})
    assert "<b>745</b>" in preview.text
    assert "won by Ada & Bo" in preview.text
    assert "1 later hand" in preview.text
    assert club.read(match) == match
    assert confirm(preview).match_id == confirm(preview).match_id == match["id"]
    after = club.read(match)
    assert (after["totals"], after["winner"], after["version"]) == ([745, 85], 0, match["version"] + 1)


def test_totals_that_have_gone_stale_are_shown_again(club, match):
    preview = page(club.client, match, "/rules").send({"rules.clean": "210"})
    assert "<b>1330</b>" in confirm(preview, {"rules.clean": "220"}).text
    club.play(match, BURRACO_HAND)
    assert "<b>1965</b>" in confirm(preview).text
    assert club.read(match)["rules"]["clean"] == 200


def test_only_the_rules_that_this_user_changed_are_sent(club, match):
    form = page(club.client, match, "/rules")
    patch(club, match, rules={"target": 3000})
    confirm(form.send({"rules.royal": "300"}))
    assert club.read(match)["rules"] == match["rules"] | {"target": 3000, "royal": 300}


def test_a_change_that_leaves_a_hand_unreadable_is_refused_with_its_number(club):
    semi = {"sides": [CLOSERS | {"semi": 1}, OTHERS]}
    match = club.start(rules={"semi_clean": "end"}, hands=[BURRACO_HAND, semi])
    refused = page(club.client, match, "/rules").send({"rules.semi_clean": "off"})
    assert (refused.status, refused.focused) == (422, "rules.semi_clean")
    assert "Hand 2 can't be scored" in refused.text


def test_no_change_and_what_is_fixed_are_not_offered(club, match):
    form = page(club.client, match, "/rules")
    assert "Change one first" in form.send().text
    assert not form.values.keys() & {"rules.decks", "rules.preset", "rules.alliance"}
    assert "rules.alliance" in page(club.client, club.start(sides=THREE), "/rules").values


def test_a_cleared_multiple_is_again_so_many_times_one(club):
    match = club.start("pinochle", rules={"meld_values": {"double_dix": 50}})
    typed = {"rules.meld_values.double_dix": "", "rules.meld_values.dix": "20"}
    confirm(page(club.client, match, "/rules").send(typed))
    assert club.read(match)["rules"]["meld_values"]["double_dix"] == 40
