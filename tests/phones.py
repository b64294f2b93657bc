"""Test clients that behave as browsers do, and the keys that only pages hand out."""

import re

from sqlalchemy import select

from companion.matches.groups import series_key
from companion.matches.rematches import start_rematch
from companion.store.database import db
from companion.store.models import Match
from companion.web.cookies import COOKIE


def phone_with(app, *keys):
    """A client that has opened these links, in this order."""
    client = app.test_client()
    client.environ_base |= {"HTTP_SEC_FETCH_SITE": "same-origin", "HTTP_ACCEPT": "text/html"}
    for key in keys:
        assert client.get(f"/join/{key}").status_code == 303
    return client


def keys_on(phone):
    cookie = phone.get_cookie(COOKIE)
    return cookie.value.split(".") if cookie else []


def keys_shown(answer):
    return list(dict.fromkeys(re.findall(r"/join/([0-9a-f]{32})", answer.text)))


def status_of_match(client, match):
    return client.get(f"/api/v1/matches/{match['id']}").status_code


def series_secret(club, match, role="scorer"):
    with club.app.app_context():
        return series_key(_row(club, match), role).secret


def rematch(club, match):
    club.call("PATCH", f"matches/{match['id']}", {"state": "ended"})
    with club.app.app_context():
        return {"id": start_rematch(_row(club, match)).id}


def _row(club, match):
    return db.session.scalar(select(Match).filter_by(group_pk=club.pk, id=match["id"]))
