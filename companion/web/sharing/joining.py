"""Opening a link."""

from flask import after_this_request, make_response, redirect, render_template, url_for
from werkzeug import Response

from companion.matches.groups import latest_match
from companion.matches.refusals import Unknown
from companion.rules.faults import fault
from companion.web.access import keys_for, remember_key
from companion.web.guards.rates import count_wrong_key
from companion.web.keyring import SECRET

# What sticks to a link that is pasted into a sentence.
STRAY = " ./,;:!?)]>\"'"


def join(secret: str) -> Response:
    after_this_request(_send_no_referrer)
    secret = secret.strip(STRAY).lower()
    keys = keys_for([secret]) if SECRET.fullmatch(secret) else []
    if not keys:
        count_wrong_key(secret)
        return make_response(render_template("sharing/wrong_link.html"), 401, {"WWW-Authenticate": "Bearer"})
    if keys[0].series is None:
        destination = url_for("home.index")
    elif match := latest_match(keys[0]):
        destination = url_for("scorepad.show", match_id=match.id)
    else:
        raise Unknown(fault("no_such_match"))
    response = redirect(destination, 303)
    remember_key(response, secret)
    return response


def _send_no_referrer(response: Response) -> Response:
    """A refusal is shown at this address, key and all."""
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
