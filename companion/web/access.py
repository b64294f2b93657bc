"""Who may do what. Pages and the API both ask here, before they read a body.

A view names the role that it needs. A template may ask what is allowed, but only to leave out a button.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, NoReturn

from flask import after_this_request, g, request
from sqlalchemy import Text, and_, bindparam, func, or_, select
from werkzeug import Response

from companion.matches.groups import key_opens_match
from companion.matches.refusals import Conflict, Unknown
from companion.matches.starting import ID_PATTERN
from companion.matches.tv_codes import key_behind
from companion.rules.faults import Refused, fault
from companion.store.database import db
from companion.store.models import ROLES, AccessKey, Match, Role, Tournament, is_at_least
from companion.store.places import Place
from companion.tournaments.codes import Holder
from companion.web import cookies
from companion.web.hosting import hosting, options

GROUP_HEADER = "Companion-Group"
_ENTERED = "companion.group"

_HELD = and_(
    AccessKey.secret.in_(bindparam("secrets", expanding=True)),
    AccessKey.group_id == func.coalesce(bindparam("group", type_=Text), AccessKey.group_id),
)
ASKED_FOR = and_(Match.id == bindparam("id"), _HELD)
"""For matches joined with the keys that reach them. `asking_for` gives its parameters."""

_KEY = (AccessKey.secret, AccessKey.role, AccessKey.series, AccessKey.tournament_pk, AccessKey.group_id)
_MATCH_AND_KEYS = select(Match, *_KEY).join(AccessKey, key_opens_match()).where(ASKED_FOR)
TOURNAMENT_ASKED_FOR = and_(
    Tournament.id == bindparam("id"),
    _HELD,
    AccessKey.group_pk == Tournament.group_pk,
    or_(AccessKey.series.is_(None), AccessKey.tournament_pk == Tournament.pk),
)
_TOURNAMENT_AND_KEYS = select(Tournament, *_KEY).join(AccessKey, TOURNAMENT_ASKED_FOR)


class NoKey(Refused):
    """No key came, or none that is known."""


class TooWeak(Refused):
    """The key reaches the thing, but may not do this to it."""


class Grant(NamedTuple):
    """What the asker's keys allow on the match or evening that was opened; templates have it as `g.grant`."""

    role: Role
    group_role: Role | None
    """None for someone who holds only a table's key."""
    codes: Sequence[Holder] = ()
    """Those held to the club evening, the one scanned last first."""

    def may(self, role: Role) -> bool:
        return is_at_least(self.role, role)

    def may_in_group(self, role: Role) -> bool:
        return self.group_role is not None and is_at_least(self.group_role, role)

    @property
    def organises(self) -> bool:
        return self.may_in_group("scorer")

    def sees_standings(self, are_hidden: bool) -> bool:
        return self.organises or not are_hidden

    def sides_at(self, place: Place) -> list[int]:
        """Those that the asker holds an entrant's code for."""
        own = {number for kind, number in self.codes if kind == "entrant"}
        return [side for side, entrants in enumerate(place.sides) if own.intersection(entrants)]

    def scores_at(self, place: Place) -> bool:
        return self.organises or Holder("table", place.table) in self.codes or bool(self.sides_at(place))

    def may_confirm(self, place: Place) -> bool:
        """A table's code doesn't say which side holds it, and so can't countersign."""
        sides = self.sides_at(place)
        return self.organises or (len(sides) == 1 and sides[0] not in place.written_by)


def presented_secrets() -> list[str]:
    """The Bearer key, or else the cookie's, the one joined last first."""
    token = cookies.bearer_token()
    if token is None:
        return cookies.cookie_secrets()
    return [token] if cookies.SECRET.fullmatch(token) else []


def keys_for(secrets: list[str]) -> list[AccessKey]:
    """Those that are known, in the same order."""
    keys = db.session.scalars(select(AccessKey).where(AccessKey.secret.in_(secrets))) if secrets else ()
    return sorted(keys, key=lambda key: secrets.index(key.secret))


def held_keys() -> list[AccessKey]:
    return keys_for(presented_secrets())


def held_group_keys() -> list[AccessKey]:
    """The strongest key held to each group, the one joined last first. A table's key is none of them."""
    strongest: dict[int, AccessKey] = {}
    for key in held_keys():
        if key.series is None and key.may(strongest.get(key.group_pk, key).role):
            strongest[key.group_pk] = key
    return list(strongest.values())


def current_group_key() -> AccessKey | None:
    """The strongest key held to the group that was joined last. A table's key is no key to its group."""
    return next(iter(held_group_keys()), None)


def key_of_link(secret: str) -> AccessKey | None:
    """A wrong one counts against whoever tried it."""
    if cookies.SECRET.fullmatch(secret) and (keys := keys_for([secret])):
        return keys[0]
    hosting().count_wrong_key(secret)
    return None


def key_of_tv_code(digits: str) -> AccessKey:
    hosting().check_tv_code_limit()
    key = key_behind(digits)
    if key is None:
        hosting().count_wrong_tv_code()
        raise Unknown(fault("wrong_code", "code"))
    return key


def may_in_some_group(role: Role) -> bool:
    return any(key.may(role) for key in held_group_keys())


def may_score_series(key: AccessKey) -> bool:
    """With this key, or with another that is held to the same matches."""
    return any(
        (own.group_pk, own.series) == (key.group_pk, key.series) and own.may("scorer") for own in held_keys()
    )


def may_start_match(group_key: AccessKey | None) -> bool:
    """With no key to a group, the first match makes one."""
    return group_key.may("scorer") if group_key else not options().invite_only


def roles_to_share(held: Role) -> list[Role]:
    """Nobody is shown a link that is stronger than their own. The strongest comes first."""
    return [role for role in reversed(ROLES) if is_at_least(held, role)]


def require_new_group() -> None:
    _refuse_the_uninvited()
    hosting().count_new_group()


def group_for_new_match() -> int | None:
    """Its pk, or None for a visitor, whose first match or preset makes a group."""
    if named_group() is not None or current_group_key():
        return require_group("scorer").group_pk
    _refuse_the_uninvited()
    return None


def _refuse_the_uninvited() -> None:
    if not may_start_match(None):
        raise TooWeak(fault("invite_only"))


def named_group() -> str | None:
    """The id of the group that the request's page belongs to. Another tab may have changed the current one.

    Once a request has opened something, it stays with that group.
    """
    named = request.environ.get(_ENTERED) or request.headers.get(GROUP_HEADER) or request.args.get("group")
    # An upload and a program's body are not read until the key is judged.
    if request.mimetype == "application/x-www-form-urlencoded" and not request.path.startswith("/api/"):
        named = named or request.form.get("group")
    return _as_id(named) if named else None


def require_group(role: Role) -> AccessKey:
    """The key to the group that the request names, or else to the current one."""
    named = named_group()
    key = next((key for key in held_group_keys() if named in (None, key.group_id)), None)
    if key is None and named is not None and all(key.group_id != named for key in held_keys()):
        turn_away(Unknown(fault("group_not_held")))
    if key is None or not key.may(role):
        turn_away(TooWeak(fault("key_too_weak")))
    _enter(key.group_id, key.secret)
    return key


def open_group(group_id: str, role: Role) -> AccessKey:
    """For an address that holds its group's id."""
    key = next((key for key in held_group_keys() if key.group_id == group_id), None)
    if key is None:
        turn_away(Unknown(fault("group_not_held")))
    if not key.may(role):
        raise TooWeak(fault("key_too_weak"))
    return key


def asking_for(match_id: str) -> dict[str, object]:
    """The parameters of `ASKED_FOR`: this id, the asker's keys, and the group if one is named."""
    return {"id": _as_id(match_id), "secrets": presented_secrets(), "group": named_group()}


def open_match(match_id: str, role: Role, *, in_group: bool = False, binned: bool = False) -> Match:
    """The one loader of matches. With `in_group` a table's key is too weak; `binned` looks in the bin too."""
    rows = _reached(db.session.execute(_MATCH_AND_KEYS, asking_for(match_id)).all())
    if not rows:
        turn_away(Unknown(fault("no_such_match")))
    match: Match = rows[0].Match
    if match.binned_at and not binned:
        raise Unknown(fault("no_such_match"))
    grant = _grant(rows)
    is_guest = match.place is not None and not grant.organises
    if match.place and is_guest:
        grant = grant._replace(role="scorer" if grant.scores_at(match.place) else "viewer")
    if not (grant.may_in_group(role) if in_group else grant.may(role)):
        raise TooWeak(fault("key_too_weak"))
    # A guest still reaches the commands, which know a retry and refuse the rest, but is shown no button.
    match.guest_sides = grant.sides_at(match.place) if match.place and is_guest else None
    g.grant = grant._replace(role="viewer") if is_guest and match.place and match.place.confirmed else grant
    _enter(rows[0].group_id, rows[0].secret)
    return match


def open_match_to_set_up(match_id: str) -> Match:
    """For its names, rules and starting scores, which at a club evening are the organiser's."""
    match = open_match(match_id, "scorer")
    if match.guest_sides is not None:
        raise TooWeak(fault("organisers_only"))
    return match


def open_tournament(
    tournament_id: str, role: Role, *, in_group: bool = False, binned: bool = False
) -> Tournament:
    """Any of its codes may watch, unless `in_group`. The group's scorers are its organisers."""
    rows = _reached(db.session.execute(_TOURNAMENT_AND_KEYS, asking_for(tournament_id)).all())
    if not rows:
        turn_away(Unknown(fault("no_such_evening")))
    tournament: Tournament = rows[0].Tournament
    if tournament.binned_at and not binned:
        raise Unknown(fault("no_such_evening"))
    g.grant = grant = _grant(rows)
    if (in_group or role != "viewer") and not grant.may_in_group(role):
        raise TooWeak(fault("key_too_weak"))
    _enter(rows[0].group_id, rows[0].secret)
    return tournament


def require_to_confirm(place: Place) -> None:
    if not (g.grant.may_confirm(place) or (place.confirmed and g.grant.scores_at(place))):
        raise TooWeak(fault("not_yours_to_confirm"))


def require_standings(are_hidden: bool) -> None:
    if not g.grant.sees_standings(are_hidden):
        raise TooWeak(fault("standings_hidden"))


def _reached(rows: Sequence[Any]) -> list[Any]:
    """Ids are unique only within a group, and a phone may hold keys to several: the last joined decides."""
    secrets = presented_secrets()
    in_order = sorted(rows, key=lambda row: secrets.index(row.secret))
    return [row for row in in_order if row[0] is in_order[0][0]]


def _grant(keys: list[Any]) -> Grant:
    return Grant(
        max((key.role for key in keys), key=ROLES.index),
        max((key.role for key in keys if key.series is None), key=ROLES.index, default=None),
        [Holder.of(key.series) for key in keys if key.tournament_pk],
    )


def _enter(group_id: str, secret: str) -> None:
    """The page names this group in its head and in its forms."""
    if request.method == "POST" and secret in cookies.cookie_secrets()[1:]:
        after_this_request(partial(_stay_in_group, secret))
    g.group_id = request.environ[_ENTERED] = group_id


def _stay_in_group(secret: str, response: Response) -> Response:
    """The page that a form leads on to must be of the form's group, which so becomes the current one."""
    if (response.status_code == 303 or "HX-Redirect" in response.headers) and "keys_stored" not in g:
        remember_key(response, secret)
    return response


def _as_id(text: str) -> str:
    """What can't be an id finds nothing, and never reaches the database: PostgreSQL fails on a NUL."""
    return text if ID_PATTERN.fullmatch(text) else ""


def turn_away(refusal: Refused) -> NoReturn:
    """Someone with no known key is told only that."""
    if held_keys():
        raise refusal
    if tried := cookies.bearer_token() or request.cookies.get(cookies.COOKIE):
        hosting().count_wrong_key(tried)
    raise NoKey(fault("key_replaced" if tried else "no_key"))


def remember_key(response: Response, secret: str) -> None:
    """Add a key to the phone's, and make its group the current one. Nothing that it could do is lost."""
    secrets = list(dict.fromkeys([secret, *cookies.cookie_secrets()]))
    known = {key.secret: key for key in keys_for(secrets)}
    if new := known.get(secret):
        secrets.sort(key=lambda each: each not in known or known[each].group_pk != new.group_pk)
    needless = {key.secret for key in known.values() if any(_outdoes(other, key) for other in known.values())}
    # Unknown keys stay while there is room: a server on another port of this computer shares the cookie.
    secrets = [each for each in secrets if each not in needless]
    if len(secrets) > cookies.MOST_KEYS:
        spare = min(reversed(secrets[1:]), key=lambda each: _worth(known.get(each)))
        if spare in known and known[spare].may("owner"):
            raise Conflict(fault("too_many_keys", most=cookies.MOST_KEYS))
        secrets.remove(spare)
    cookies.store(response, secrets)


def _outdoes(key: AccessKey, other: AccessKey) -> bool:
    as_wide = key.series is None or (key.series == other.series and key.first_leg <= other.first_leg)
    return key is not other and key.group_pk == other.group_pk and as_wide and key.may(other.role)


def _worth(key: AccessKey | None) -> int:
    if key is None:
        return 0
    return 1 if key.series else 2 + ROLES.index(key.role)
