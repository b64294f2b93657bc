import html
import io
import json
import re

from companion.app import create_app
from tests.driver import BURRACO_HAND, Club
from tests.phones import phone_with
from tests.transfer.files import exported, matches, told
from tests.web.sendings import form_at, form_in, words_of

SHEET = b"Ada & Bo,Cy & Di\n645,85\n"


def upload(client, content, **answers):
    return client.post("/data", data={"file": (io.BytesIO(content), "scores.csv"), **answers})


def shown(client, content):
    return client.get(upload(client, content).location)


def confirm(client, page, changes=None):
    return form_in(client, page, page.request.path, changes, press="seen").send()


def test_one_match_is_exported_with_its_own_players_alone(club):
    club.start(sides=[["Eva"], ["Finn"]])
    match = club.start(hands=[BURRACO_HAND])
    viewer = club.client_with(club.keys["viewer"])
    answer = viewer.get(f"/matches/{match['id']}/export.json")
    assert answer.headers["Content-Disposition"].startswith("attachment; filename=burraco-")
    export = json.loads(answer.data)
    assert [each["id"] for each in export["matches"]] == [match["id"]]
    assert [player["name"] for player in export["players"]] == ["Ada", "Bo", "Cy", "Di"]
    assert len(viewer.get(f"/matches/{match['id']}/export.csv").text.splitlines()) == 3


def test_only_the_group_exports_and_only_its_scorers_import(app, club):
    match, viewer = club.start(), club.client_with(club.keys["viewer"])
    assert app.test_client().get("/data/export.json").status_code == 401
    assert Club(app).client.get(f"/matches/{match['id']}/export.csv").status_code == 404
    assert 'type="file"' not in viewer.get("/data").text
    assert upload(viewer, SHEET).status_code == 403


def test_an_import_may_be_larger_than_other_requests_up_to_its_own_limit(club, monkeypatch):
    large = SHEET + b"\n" * 100_000
    assert "This gives 1 match" in shown(club.client, large).text
    assert (
        "the limit is 5 MB" in upload(club.client, SHEET + b" \n" * 10 + (b" " * 10_000 + b"\n") * 530).text
    )
    monkeypatch.setattr("companion.web.transfer.routes.LARGEST_UPLOAD", 1024 * 1024)
    answer = upload(club.client, large * 11)
    assert answer.status_code == 413
    assert "The file is too large" in answer.text


def test_a_sheet_is_shown_then_stored_and_can_be_taken_back(club):
    before, page = exported(club), shown(club.client, SHEET)
    assert ("Ada & Bo" in words_of(page), exported(club)) == (True, before)
    done = confirm(club.client, page)
    assert "1 match was imported." in done.text
    assert told(club) == ["Ada/Bo 645, Cy/Di 85 in 1 running"]
    assert page.request.path in club.client.get("/data").text
    again = form_in(club.client, done, "/take-back").send()
    assert ("Import 1 match" in again.text, exported(club)) == (True, before)


def test_another_worker_goes_on_with_a_waiting_sheet(new_app):
    club = Club(new_app())
    page = shown(club.client, SHEET)
    other = phone_with(create_app(club.app.config["OPTIONS"]), club.keys["scorer"])
    assert "1 match was imported." in confirm(other, page).text


def test_the_answers_in_the_address_change_the_reading_and_the_zone_is_the_phones(club):
    sheet = b"Date;Noi;Loro;Cassa\n01/02/2024 21:00;900;40;500\n;5;5;500\n;700;30;250\n"
    club.client.set_cookie("companion_zone", "Europe/Oslo")
    page = shown(club.client, sheet)
    assert ("the day or the month" in page.text, 'name="seen"' in page.text) == (True, False)
    answers = "&dates=dmy&column.3=skip&row.3=skip&name.Noi=Eva&name.Loro=Finn"
    page = club.client.get(page.request.full_path + answers)
    assert "We played to 1505" in page.text
    confirm(club.client, club.client.get(page.request.full_path + "&target=1505"))
    assert told(club) == ["2024-02-01 Eva 1600*, Finn 70 in 2"]
    assert matches(club)[0]["started_at"] == "2024-02-01T20:00:00Z"


def test_a_reading_that_was_not_seen_is_shown_and_not_stored(club):
    page = confirm(club.client, shown(club.client, SHEET), {"rows": "results"})
    assert ("The reading has changed" in page.text, told(club)) == (True, [])
    confirm(club.client, page)
    assert told(club) == ["Ada/Bo 645*, Cy/Di 85"]


def test_a_changed_match_is_asked_about(club):
    confirm(club.client, shown(club.client, SHEET))
    page = shown(club.client, SHEET.replace(b"85", b"58"))
    assert all(words in words_of(page) for words in ("replace this one?", "nothing new to import"))
    done = confirm(club.client, club.client.get(page.request.full_path + "&changed.2=replace"))
    assert "1 earlier one went to the bin." in done.text


def test_a_newcomer_imports_without_starting_a_match(app):
    phone = phone_with(app)
    assert "export.json" not in phone.get("/data").text
    page = form_at(phone, "/data", "/data", {"pasted": SHEET.decode()}).send()
    assert "1 match was imported." in confirm(phone, page).text
    assert "You are its owner" in phone.get("/group").text


def test_a_newcomers_large_file_is_sent_again_with_the_new_key(app):
    sending = form_at(phone_with(app), "/data", "/data")._replace(file=SHEET + b"\n" * 100_000)
    assert sending.lose().status_code == 307
    assert "This gives 1 match" in sending.send().text


def test_a_refusal_shows_the_sheet_as_text_with_the_row_at_fault(club):
    page = shown(club.client, b"Ada,<i>\n" + b"645,85\n-600,5\n" * 9 + b"10,<b>\n")
    assert "“&lt;b&gt;” is not a whole number" in page.text
    assert ('name="row.20"' in page.text, "<i>" in page.text) == (True, False)
    (without_it,) = re.findall(r'href="([^"]+)"[^>]*>Leave out row 20<', page.text)
    assert "This gives 1 match" in club.client.get(html.unescape(without_it)).text


def test_no_file_is_refused_and_a_pasted_text_is_kept(club):
    assert "Choose a file first." in club.client.post("/data").text
    answer = club.client.post("/data", data={"pasted": "{Ada"})
    assert (answer.status_code, "{Ada</textarea>" in answer.text) == (422, True)
