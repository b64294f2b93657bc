"""How keys travel: a program's in a header, a phone's in one cookie."""

import hmac
import re
from collections.abc import Iterable

from flask import Response, current_app, g, request
from werkzeug import Response as BaseResponse

from companion.matches.groups import KEY_BYTES
from companion.store.models import AccessKey
from companion.web.hosting import options

SECRET = re.compile(f"[0-9a-f]{{{2 * KEY_BYTES}}}")

COOKIE = "companion_keys"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
MOST_KEYS = 100  # 3,300 bytes, of the 4,096 that a cookie may have
RENEWED = "companion_renewed"
RENEWED_SECONDS = 24 * 3600


def secret_from(seed: str) -> str:
    """A new key that is the same each time its form is sent. The seed must be known to that form alone."""
    return hmac.digest(current_app.config["SECRET_KEY"].encode(), seed.encode(), "sha256")[:KEY_BYTES].hex()


def bearer_token() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def cookie_secrets() -> list[str]:
    """The one joined last comes first."""
    given = request.cookies.get(COOKIE, "").split(".")[:MOST_KEYS]
    return [secret for secret in given if SECRET.fullmatch(secret)]


def store(response: BaseResponse, secrets: Iterable[str]) -> None:
    value = ".".join(secrets)
    for name, content, seconds in ((COOKIE, value, COOKIE_SECONDS), (RENEWED, "1", RENEWED_SECONDS)):
        set_cookie(response, name, content, seconds if value else 0)
    g.keys_stored = True


def set_cookie(response: BaseResponse, name: str, value: str, seconds: int = COOKIE_SECONDS) -> None:
    response.set_cookie(name, value, max_age=seconds, httponly=True, samesite="Lax", secure=_is_https())


def drop(response: BaseResponse, keys: Iterable[AccessKey]) -> None:
    gone = {key.secret for key in keys}
    store(response, (secret for secret in cookie_secrets() if secret not in gone))


def renew(response: Response) -> Response:
    """Once a day, with a whole page: a poll that came back late could undo a join."""
    if (
        RENEWED not in request.cookies
        and "text/html" in request.headers.get("Accept", "")
        and request.endpoint != "static"
        and response.status_code < 400
        and "keys_stored" not in g
        and (secrets := cookie_secrets())
    ):
        store(response, secrets)
    return response


def _is_https() -> bool:
    """A Secure cookie on a home network's plain http would never come back."""
    # Some proxies call us by our loopback address, over plain http.
    return request.is_secure or (options().hosted and (options().public_url or "").startswith("https:"))
