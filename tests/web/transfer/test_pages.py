import io
import json

from tests.driver import BURRACO_HAND, Club

SHEET = b"Ada & Bo,Cy & Di\n645,85\n"


def upload(client, content, **answers):
    return client.post("/data", data={"file": (io.BytesIO(content), "scores.csv"), **answers})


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
    assert upload(viewer, SHEET, game="burraco").status_code == 403


def test_an_import_may_be_larger_than_other_requests_up_to_its_own_limit(club, monkeypatch):
    large = SHEET + b"\n" * 100_000
    assert "1 match was imported." in upload(club.client, large, game="burraco").text
    monkeypatch.setattr("companion.web.transfer.routes.LARGEST_UPLOAD", 1024 * 1024)
    answer = upload(club.client, large * 11)
    assert answer.status_code == 413
    assert "The file is too large" in answer.text


def test_a_refusal_keeps_the_answers_and_shows_the_file_as_text(club):
    answer = upload(club.client, b"Ada,Bo\n645,85\n10,<b>\n", game="burraco")
    assert answer.status_code == 422
    assert "“&lt;b&gt;” is no whole number" in answer.text
    assert 'value="burraco" checked' in answer.text


def test_no_file_or_an_unknown_answer_is_refused(club):
    assert "Choose a file first." in club.client.post("/data").text
    assert upload(club.client, SHEET, game="scopa").status_code == 422
