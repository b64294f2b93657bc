"""A page's form, filled in and sent as a browser with no JavaScript would."""

from html import unescape
from html.parser import HTMLParser


class Form(HTMLParser):
    def __init__(self, client, answer):
        super().__init__()
        self.client, self.answer, self.status = client, answer, answer.status_code
        self.text = unescape(answer.text)
        self.values, self.choices, self.buttons, self.suggested = {}, {}, {}, []
        self.focused = self._select = None
        self.feed(answer.text)

    @classmethod
    def at(cls, client, path):
        return cls(client, client.get(path, follow_redirects=True))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if "autofocus" in given:
            self.focused = name
        if tag == "form":
            self.action = given["action"]
        elif tag in ("select", "datalist"):
            self._select = name
        elif tag == "option" and not self._select:
            self.suggested.append(value)
        elif tag == "option" or given.get("type") in ("radio", "checkbox"):
            self.choices.setdefault(name or self._select, []).append(value)
            if given.keys() & {"selected", "checked"}:
                self.values[name or self._select] = value
        elif tag == "input":
            self.values[name] = value
        elif tag == "button" and name:
            self.buttons.setdefault(name, []).append(value)

    def send(self, changes=None, **more):
        """The next page; `match_id` is set if the answer leads on to a scorepad."""
        answer = self.client.post(self.action, data=self.values | (changes or {}) | more)
        following = Form(self.client, answer)
        following.match_id = answer.location.rpartition("/")[2] if answer.status_code == 303 else None
        return following
