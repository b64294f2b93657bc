"""What every page's HTML must keep to."""

from html.parser import HTMLParser

import pytest

from tests.web.evening import Evening

NAMES = [["<b zz>Ada", '"; -- " zz="'], ["x{{7*7}}y", "' zz='</title><i zz>%(x)s"]]
NOTE = "</textarea><script zz>x{{7*7}}y</script>\"' zz=1"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module", params=["burraco", "pinochle"])
def pages(app, request):
    """Every page, while the match runs and once it is over."""
    evening, found = Evening(app, request.param, NAMES, NOTE), {}
    for state in ("running", "ended"):
        assert evening.call("PATCH", f"matches/{evening.match['id']}", {"state": state}).status_code == 200
        for path in evening.pages():
            answer = evening.client.get(path)
            assert answer.status_code < 500, path
            if answer.mimetype == "text/html":
                found[state, path] = Page(answer.text)
    return found


def test_names_and_notes_stay_text(pages):
    for where, page in pages.items():
        assert [tag for tag, attributes in page.tags if "zz" in attributes] == [], where
        assert "x49y" not in page.text, where
    everything = "".join(page.text for page in pages.values())
    assert [typed for typed in (*NAMES[0], *NAMES[1], NOTE) if typed not in everything] == []


def test_no_page_holds_what_the_policy_would_block(pages):
    def is_blocked(tag, attributes):
        is_data = "json" in attributes.get("type", "")
        loaded = attributes.get("href" if tag == "link" else "src") or ""
        return (
            tag == "style"
            or (tag == "script" and not loaded and not is_data)
            or loaded.startswith(("http", "//"))
            or any(name == "style" or name.startswith(("on", "hx-on")) for name in attributes)
        )

    assert [(where, *tag) for where, page in pages.items() for tag in page.tags if is_blocked(*tag)] == []
