"""Ids are unique only within a group, so a page names its own."""

import io
import re

import pytest

from companion.web.assets import TEMPLATES
from tests.driver import BURRACO_HAND, Club
from tests.phones import keys_on, phone_with, series_secret, status_of_match
from tests.web.evening import Evening

FRIDAY = {"id": "friday"}
WAYS = {
    "header": lambda id: {"headers": {"Companion-Group": id}},
    "field": lambda id: {"data": {"group": id}},
    "argument": lambda id: {"query_string": {"group": id}},
}
WRITING_FORM = re.compile(r'<form[^>]*(?:method="post"|hx-post).*?</form>', re.S)
NAMES_ITS_GROUP = re.compile(r"group_field\(|group=g\.group_id|group_id=")
OF_NO_GROUP = {"language/_switch.html", "sharing/_paste.html", "sharing/tv.html"}


@pytest.fixture
def current(app, club):
    """Another group, which has a match of the same id."""
    current = Club(app)
    club.start(**FRIDAY)
    current.start(sides=[["Xanthe"], ["Yorick"]], hands=[BURRACO_HAND], **FRIDAY)
    return current


@pytest.fixture
def phone(app, club, current):
    return phone_with(app, club.keys["owner"], current.keys["owner"])


@pytest.mark.parametrize("way", WAYS)
def test_a_page_left_open_deletes_its_own_match_and_leads_on_in_its_own_group(club, current, phone, way):
    page = phone.post("/matches/friday/bin", follow_redirects=True, **WAYS[way](club.id))
    assert [status_of_match(each.client, FRIDAY) for each in (club, current)] == [404, 200]
    assert "The match is in the bin" in page.text
    assert keys_on(phone) == [club.keys["owner"], current.keys["owner"]]


def test_a_page_left_open_empties_its_own_bin_and_imports_into_its_own_group(club, current, phone):
    export = b'{"format": 1, "matches": [{"game": "burraco", "sides": [["Eve"], ["Flo"]]}]}'
    sheet = {"file": (io.BytesIO(export), "export.json")}
    assert phone.post(f"/data?group={club.id}", data=sheet).status_code == 200
    assert [len(each.call("GET", "matches").json["matches"]) for each in (club, current)] == [2, 1]
    for each in (club, current):
        each.call("DELETE", "matches/friday")
    phone.post("/history/bin/empty", data={"group": club.id, "until": "2999-01-01"})
    assert [each.client.post("/matches/friday/restore").status_code for each in (club, current)] == [404, 303]


def test_a_poll_hears_of_its_own_groups_match(club, phone):
    def news(version):
        return phone.get(f"/matches/friday/news?version={version}", **WAYS["header"](club.id)).text

    assert news(1) == ""
    assert "Ada" in news(2)


@pytest.mark.parametrize("odd", ["", "a\0b"])
def test_a_page_of_a_group_that_the_phone_has_left_acts_on_nothing(app, club, current, odd):
    phone, named = phone_with(app, current.keys["owner"]), {"group": odd or club.id}
    assert phone.post("/matches/friday/bin", data=named).status_code == 404
    assert "no longer has a link" in phone.post("/history/bin/empty", data=named).text
    assert status_of_match(current.client, FRIDAY) == 200


def test_naming_a_group_lends_it_no_other_groups_key(app, club, current):
    phone = phone_with(app, series_secret(club, FRIDAY), current.keys["owner"])
    for path in ("/matches/friday/bin", "/history/bin/empty"):
        assert phone.post(path, data={"group": club.id}).status_code == 403


def test_every_page_with_a_writing_form_names_its_group_in_its_head_and_in_the_form(app):
    evening, seen = Evening(app), 0
    for path in evening.pages():
        page = evening.client.get(path, follow_redirects=True).text
        for form in WRITING_FORM.findall(page):
            if not re.search(r'action="(/language|/join|/tv)"', form):
                assert evening.id in form, path
                assert "/news" in path or f'<meta name="companion-group" content="{evening.id}">' in page
                seen += 1
    assert seen > 15
    assert "companion-group" not in evening.client.get("/").text


def templates_that_write():
    for path in sorted(TEMPLATES.rglob("*.html")):
        name = path.relative_to(TEMPLATES).as_posix()
        if name not in OF_NO_GROUP and (forms := WRITING_FORM.findall(path.read_text("utf-8"))):
            yield pytest.param(forms, id=name)


@pytest.mark.parametrize("forms", list(templates_that_write()))
def test_no_template_has_a_writing_form_that_leaves_its_group_out(forms):
    assert [form for form in forms if not NAMES_ITS_GROUP.search(form)] == []
