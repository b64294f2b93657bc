import re

from companion.matches.groups import series_key
from companion.store.database import db
from companion.store.models import Match
from tests.driver import BURRACO_HAND, Club


def listed(client, path="/"):
    return re.findall(r'class="panel match" href="/matches/([\w-]+)"', client.get(path).text)


def test_running_matches_come_last_played_first_and_then_the_last_finished(club):
    first, second, binned = (club.start() for _ in range(3))
    club.call("PATCH", f"matches/{club.start()['id']}", {"state": "ended"})
    won = club.start(hands=[{"written": [2005, 0]}])
    club.play(first, BURRACO_HAND)
    club.call("DELETE", f"matches/{binned['id']}")
    assert listed(club.client) == [first["id"], second["id"], won["id"]]
    assert re.search(r"Ada &amp; Bo</span>\s*<b>645</b>", club.client.get("/").text)


def test_every_key_on_the_phone_counts_and_a_tables_key_only_for_its_table(app, club):
    other = Club(app)
    ours, shared, _private = club.start(), other.start(), other.start()
    with app.app_context():
        row = db.session.query(Match).filter_by(group_pk=other.pk, id=shared["id"]).one()
        secret = series_key(row, "viewer").secret
    phone = app.test_client()
    for key in (club.keys["scorer"], secret):
        phone.get(f"/join/{key}")
    assert listed(phone) == [shared["id"], ours["id"]]


def test_many_running_matches_are_one_touch_away(club):
    ids = [club.start()["id"] for _ in range(6)][::-1]
    assert listed(club.client) == ids[:4]
    assert 'href="/?all=1"' in club.client.get("/").text
    assert listed(club.client, "/?all=1") == ids


def test_a_viewer_is_not_offered_a_new_match(club):
    assert "/new" in club.client.get("/").text
    assert "/new" not in club.client_with(club.keys["viewer"]).get("/").text


def test_a_visitor_is_told_to_scan_the_code_only_at_home(app, club, new_app):
    at_home = app.test_client().get("/").text
    assert at_home.index("Scan the QR code") < at_home.index("/new")
    assert "Scan the QR code" not in club.client.get("/").text
    hosted = new_app(hosted=True).test_client().get("/").text
    assert "Scan the QR code" not in hosted
    assert "/new" in hosted


def test_the_history_tab_takes_a_tables_guest_to_its_report(app, club):
    match = club.start()
    with app.app_context():
        row = db.session.query(Match).filter_by(group_pk=club.pk, id=match["id"]).one()
        secret = series_key(row, "viewer").secret
    guest = app.test_client()
    guest.get(f"/join/{secret}")
    tab = re.compile(r'href="([^"]+)">.*</svg>History')
    assert tab.findall(guest.get("/").text) == [f"/matches/{match['id']}/report"]
    assert tab.findall(club.client.get("/").text) == ["/history"]


def test_settings_lead_to_all_that_the_phone_may_open_and_no_more(app, club):
    for phone, expected in (
        (club.client, ["/group", "/data", "/history/bin"]),
        (club.client_with(club.keys["viewer"]), ["/group", "/data"]),
        (app.test_client(), ["/data"]),
    ):
        assert 'href="/settings"' in phone.get("/").text
        page = phone.get("/settings").text
        assert re.findall(r'class="item" href="([^"]+)"', page) == expected
        assert [phone.get(path).status_code for path in expected] == [200] * len(expected)
        assert all('href="/settings"' in phone.get(path).text for path in expected)
        assert "Italiano" in page
