"""Forms as a page holds them, sent so that the answer arrives or is lost."""

from copy import deepcopy
from html import unescape
from io import BytesIO
from typing import NamedTuple
from urllib.parse import urlsplit

from flask.testing import FlaskClient

from tests.web.test_odd_input import Requests


class Sending(NamedTuple):
    phone: FlaskClient
    method: str
    address: str
    body: dict
    file: bytes = b""

    def send(self, follow=True):
        if self.address.startswith("/api/"):
            return self.phone.open(self.address, method=self.method, json=self.body)
        files = {"file": (BytesIO(self.file), "sheet.csv")} if self.file else {}
        answer = self.phone.post(self.address, data=self.body | files)
        if follow and answer.status_code == 307:
            # Werkzeug's client would follow it with an empty body.
            return self._replace(address=answer.location).send()
        return self.phone.get(answer.location) if follow and answer.location else answer

    def lose(self):
        """The server acts, and the phone gets neither the answer nor its cookies."""
        twin = self.phone.application.test_client()
        twin.environ_base, twin._cookies = self.phone.environ_base, deepcopy(self.phone._cookies)
        return self._replace(phone=twin).send(follow=False)


def form_at(phone, path, action, changes=None, press=None):
    """The page's form whose address ends in `action`. `press` names the key that sends it."""
    page = phone.get(path, follow_redirects=True)
    return form_in(phone, page, action, changes, press)


def form_in(phone, page, action, changes=None, press=None):
    for method, address, fields, keys in Requests(page.request.full_path, page.text).found:
        if method == "POST" and urlsplit(address).path.endswith(action):
            pressed = {press: keys[press]} if press else {}
            return Sending(phone, method, address, fields | pressed | (changes or {}))
    raise AssertionError(f"{page.request.path} has no form for {action}")


def words_of(answer):
    return unescape(answer.text)
