import html
import json
import re

import pytest


class Screen:
    """A picker's answer: its words, and the state that it hands on."""

    def __init__(self, response):
        self.response = response
        self.html = response.text.replace("\ufe0e", "")
        cards_as_words = re.sub('(<span class="card [^>]+>)<b>(.*?)</b>', r"\1\2", self.html)
        self.text = html.unescape(" ".join(re.sub("<[^>]+>", " ", cards_as_words).split()))
        fields = re.findall('<input type="hidden" name="([^"]+)" value="([^"]*)"', self.html)
        self.state = {html.unescape(name): html.unescape(value) for name, value in fields if value}
        self.is_done = " data-done" in self.html

    def keys(self, verb):
        return re.findall(f'name="tap" value="({verb}[^"]*)"', self.html)

    @property
    def total(self):
        return int(re.search('class="line total">.*?<b>(.*?)</b>', self.html)[1].replace("−", "-"))

    @property
    def filled(self):
        return json.loads(re.search("data-filled='([^']+)'", self.html)[1])


@pytest.fixture
def tap(club):
    def tap(taps="", path="/melds", page=False, fields=(), **state):
        query = {**dict(fields), **state, "taps": ",".join(taps.split() if isinstance(taps, str) else taps)}
        return Screen(
            club.client.get(path, query_string=query, headers={} if page else {"HX-Request": "true"})
        )

    return tap
