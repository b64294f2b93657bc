"""Odd values in every field that a page's links and forms send. FUZZ_TIMES=4 tries the first 4 in each."""

import os
import re
from html.parser import HTMLParser
from itertools import cycle
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest
from werkzeug.exceptions import HTTPException

from tests.web.evening import Evening
from tests.web.routes import calls, paths

ODD = [
    b"a\0b",
    b"9" * 30,
    b"\xed\xa0\x80",  # a lone surrogate
    "²".encode(),
    b"-1",
    b"",
    b"9" * 5000,
    "٣".encode(),
    b"2147483648",
    b"a\r\nb",
    b"0001-01-01T00:00:00+23:00",
    b"9999-12-31",
    b"../%s{0}",
    b"7",
    b"0",
    b"NaN",
]
EACH = min(int(os.environ.get("FUZZ_TIMES", 1)), len(ODD))
# One side's field stands for the other's, and one row of the meld table for all.
ALIKE = re.compile(r"\d|(?<=meld_values\.).*")
# Read by some page, but written only by scripts or on pages that the walk doesn't reach.
UNLINKED = {
    "calculator.index": ["taps", "tap", "melds", "hand"],
    "history.index": ["zone", "after", "player", "deleted"],
    "history.play_again": ["pairing"],
    "scorepad.clear_open_hand": ["number"],
    "scorepad.news": ["version"],
    "scorepad.set_alliance": ["solo", "number"],
}


class Requests(HTMLParser):
    """What a page's links and forms can send: a method, an address and fields."""

    def __init__(self, address, html):
        super().__init__()
        self.address, self.found, self.form, self.select = address, [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = {name: value or "" for name, value in attributes}
        if tag == "form":
            self.form = self.add(given.get("method", "get"), given.get("action", ""))
        elif tag == "a":
            self.add("get", given.get("href", ""))
        elif tag == "select":
            self.select = given.get("name")
        elif self.form and (name := self.select if tag == "option" else given.get("name")):
            fields = self.form[3 if tag == "button" or given.get("type") == "checkbox" else 2]
            if name not in fields or given.keys() & {"checked", "selected"}:
                fields[name] = given.get("value", "")
        for attribute, method in (("hx-get", "get"), ("hx-post", "post"), ("formaction", "post")):
            if attribute in given:
                self.add(given.get("formmethod", method), given[attribute], *(self.form or ())[2:])

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag == "select":
            self.select = None

    def add(self, method, address, fields=None, optional=None):
        sent = ({}, {}) if fields is None else (fields, optional)
        self.found.append((method.upper(), urljoin(self.address, address), *sent))
        return self.found[-1]


def walk(evening):
    """Each route's requests, as far as they bring a field that no earlier one did."""
    routes, seen, found = evening.app.url_map.bind("localhost"), set(), []
    waiting = [("GET", page, {}, ()) for page in evening.pages()]
    waiting += [
        (method, paths(rule, evening.values)[0], {}, UNLINKED.get(rule.endpoint, ()))
        for rule, method in calls(evening.app)
    ]
    for method, address, fields, optional in waiting:
        url = urlsplit(address)
        try:
            endpoint, arguments = routes.match(url.path, method)
        except HTTPException:
            continue
        if url.netloc or endpoint in ("static", "sharing.join") or endpoint.startswith("api."):
            continue
        query = dict(parse_qsl(url.query, keep_blank_values=True))
        query, fields = (query | fields, {}) if method == "GET" else (query, fields)
        choices = [value for name, value in arguments.items() if not name.endswith("_id")]
        kind = (method, endpoint, *choices, (query | fields).get("way"))
        sent = {(kind, ALIKE.sub("", name)): name for name in ("", *query, *fields, *optional)}
        new = [name for field, name in sent.items() if field not in seen]
        seen.update(sent)
        if new:
            found.append((method, url.path, query, fields, [name for name in new if name]))
        if new and method == "GET":
            with evening.client.get(url.path, query_string=query, follow_redirects=True) as page:
                if page.mimetype == "text/html":
                    waiting += Requests(page.request.full_path, page.text).found
    return found


def moved(text, old, new):
    """The same request, about another evening."""
    ids = {old.values[name]: new.values[name] for name in old.values if isinstance(old.values[name], str)}
    return re.sub("|".join(map(re.escape, ids)), lambda id: ids[id[0]], text)


@pytest.mark.parametrize("game", ["burraco", "pinochle"])
def test_no_odd_value_in_any_field_gives_a_500(app, game):
    first, odds, broken, tried = Evening(app, game), cycle(ODD), [], set()
    evening = Evening(app, game)
    for method, path, query, fields, names in walk(first):
        for name in names:
            tried.add(name)
            for odd in ODD[:EACH] if EACH > 1 else [next(odds)]:
                in_query = method == "GET" or name in query
                parts = (query | {name: odd}, fields) if in_query else (query, fields | {name: odd})
                address, asked, body = (
                    moved(part, first, evening) for part in (path, *map(urlencode, parts))
                )
                form = {"data": body, "content_type": "application/x-www-form-urlencoded"}
                try:
                    answer = evening.client.open(
                        address, method=method, query_string=asked, follow_redirects=True, **form
                    )
                    assert answer.status_code < 500
                    answer.get_data()
                except Exception as error:
                    broken.append(f"{method} {path} {name}={odd[:30]}: {error!r:.200}")
                    continue
                if method == "POST" and answer.history:
                    evening = Evening(app, game)
    assert "\n".join(broken) == ""
    assert tried >= {"note", "dealer", "name", "rules.target", "until", "into"}


def test_a_nul_in_a_matchs_id_never_reaches_the_database(club):
    assert club.client.get("/melds").status_code == 200
    assert club.client.get("/melds?match=a%00b").status_code == 404
