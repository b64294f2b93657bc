from flask import request_started

from companion.app import create_app
from companion.matches.groups import replace_keys
from tests.phones import phone_with


def test_a_repeated_poll_skips_flask_and_still_sees_what_another_worker_saved(app, club):
    match, worker, reached = club.start(), create_app(app.config["OPTIONS"]), []
    phone, poll = phone_with(worker, club.keys["viewer"]), f"/matches/{match['id']}/news?version=1"
    with request_started.connected_to(lambda _app: reached.append(1), worker):
        first, second = phone.get(poll), phone.get(poll)
        assert (len(reached), second.text, dict(second.headers)) == (1, "", dict(first.headers))
    assert phone.get(poll, headers={"Host": "elsewhere.example"}).status_code == 400
    assert phone_with(worker).get(poll).status_code == 401
    club.play(match, {"written": [777, 0]})
    assert "777" in phone.get(poll).text


def test_a_preview_follows_another_workers_change_and_a_replaced_key(app, club):
    match, phone = club.start(), phone_with(create_app(app.config["OPTIONS"]), club.keys["scorer"])
    preview = f"/matches/{match['id']}/preview?closed=nobody&sides.0.clean=1&sides.0.table=100"
    assert ["<b>300</b>" in phone.get(preview).text for _ in range(2)] == [True, True]
    club.call("PATCH", f"matches/{match['id']}", {"rules": {"clean": 500}})
    assert "<b>600</b>" in phone.get(preview).text
    with app.app_context():
        replace_keys(club.pk)
    assert phone.get(preview).status_code == 401
