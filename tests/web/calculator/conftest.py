import html
import re

import pytest


class Screen:
    """A picker's answer: its words, and the state that it hands on."""

    def __init__(self, response):
        self.response = response
        self.html = response.text.replace("\ufe0e", "")
        self.text = html.unescape(" ".join(re.sub("<[^>]+>", " ", self.html).split()))
        fields = re.findall('<input type="hidden" name="([^"]+)" value="([^"]*)"', self.html)
        self.state = {html.unescape(name): html.unescape(value) for name, value in fields if value}


@pytest.fixture
def tap(club):
    def tap(taps="", path="/melds", page=False, fields=(), **state):
        query = {**dict(fields), **state, "taps": ",".join(taps.split() if isinstance(taps, str) else taps)}
        return Screen(
            club.client.get(path, query_string=query, headers={} if page else {"HX-Request": "true"})
        )

    return tap
