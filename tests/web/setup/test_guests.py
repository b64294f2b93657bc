from tests.phones import phone_with, rematch, series_secret
from tests.web.form import Form


def test_a_tables_guest_is_told_of_the_separate_group_and_offered_the_tables_own_match(app, club):
    first = club.start(hands=[{"written": [2005, 0]}])
    scorer, viewer = (phone_with(app, series_secret(club, first, role)) for role in ("scorer", "viewer"))
    assert "founds a separate group" in Form.at(scorer, "/new").text
    assert f'href="/matches/{first["id"]}/new-partners"' in Form.at(scorer, "/new").text
    assert f'href="/matches/{first["id"]}"' in Form.at(viewer, "/new").text
    second = rematch(club, first)
    assert f'href="/matches/{second["id"]}"' in Form.at(scorer, "/new").text


def test_a_guest_who_goes_ahead_gets_a_group_and_is_not_told_again(app, club):
    guest = phone_with(app, series_secret(club, club.start()))
    assert Form.at(guest, "/new").send().match_id
    assert len(club.call("GET", "matches").json["matches"]) == 1
    for phone in (guest, phone_with(app), club.client):
        assert "separate group" not in Form.at(phone, "/new").text
