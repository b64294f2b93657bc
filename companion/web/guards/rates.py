"""How often groups may be founded, and wrong keys and codes tried. A right key is never held up."""

import time
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from flask import current_app, request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from companion.web.guards.refusals import TooOften

NEW_GROUPS = RateLimitItemPerMinute(60, namespace="new groups")
WRONG_KEYS = RateLimitItemPerMinute(60, namespace="wrong keys")
SAME_WRONG_KEY = RateLimitItemPerMinute(120, namespace="same wrong key")
WRONG_CODES = RateLimitItemPerMinute(5, namespace="wrong codes")
ALL_WRONG_CODES = RateLimitItemPerMinute(30, namespace="all wrong codes")


def count_new_group() -> None:
    _count(NEW_GROUPS, "too_many_groups", _address())


def count_wrong_key(key: str) -> None:
    """A replaced key that goes on polling counts once, so it doesn't use up its neighbours' tries."""
    address, mark = _address(), str(hash(key))
    if _limiter().get_window_stats(SAME_WRONG_KEY, address, mark).remaining == SAME_WRONG_KEY.amount:
        _count(WRONG_KEYS, "too_many_wrong_keys", address)
    _count(SAME_WRONG_KEY, "too_many_wrong_keys", address, mark)


def require_a_try_at_a_code() -> None:
    """A TV's code is short enough to guess, so past a limit a right one must wait too."""
    for limit, who in _code_limits():
        if not _limiter().test(limit, who):
            raise _too_often(limit, "too_many_wrong_codes", who)


def count_wrong_code() -> None:
    for limit, who in _code_limits():
        _limiter().hit(limit, who)


def _code_limits() -> list[tuple[RateLimitItem, str]]:
    return [(WRONG_CODES, _address()), (ALL_WRONG_CODES, "everyone")]


def _count(limit: RateLimitItem, code: str, *who: str) -> None:
    if not _limiter().hit(limit, *who):
        raise _too_often(limit, code, *who)


def _too_often(limit: RateLimitItem, code: str, *who: str) -> TooOften:
    wait = _limiter().get_window_stats(limit, *who).reset_time - time.time()
    return TooOften(code, max(1, ceil(wait)))


def _limiter() -> FixedWindowRateLimiter:
    if "rates" not in current_app.extensions:
        current_app.extensions.setdefault("rates", FixedWindowRateLimiter(MemoryStorage()))
    limiter: FixedWindowRateLimiter = current_app.extensions["rates"]
    return limiter


def _address() -> str:
    """One subscriber holds a whole IPv6 /64."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
