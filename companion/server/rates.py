"""How often groups may be made, photos counted, and wrong keys tried. A right key is never held up."""

import time
from functools import cached_property
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil

from flask import request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from companion.web.errors import TooOften
from companion.web.hosting import Hosting

NEW_GROUPS = RateLimitItemPerMinute(60, namespace="new groups")
PHOTOS = RateLimitItemPerMinute(30, namespace="photos")
WRONG_KEYS = RateLimitItemPerMinute(60, namespace="wrong keys")
SAME_WRONG_KEY = RateLimitItemPerMinute(120, namespace="same wrong key")
WRONG_CODES = RateLimitItemPerMinute(5, namespace="wrong codes")
ALL_WRONG_CODES = RateLimitItemPerMinute(30, namespace="all wrong codes")


class RateLimited(Hosting):
    @cached_property
    def _limiter(self) -> FixedWindowRateLimiter:
        """Made at first use: its storage starts a thread, which must not come before a worker is forked."""
        return FixedWindowRateLimiter(MemoryStorage())

    def count_new_group(self) -> None:
        self._count(NEW_GROUPS, "too_many_groups", _address())

    def count_photo(self) -> None:
        """The calculator needs no key, and a heap of cards takes long to part into melds."""
        self._count(PHOTOS, "too_many_photos", _address())

    def count_wrong_key(self, key: str) -> None:
        """A replaced key that goes on polling counts once, so it doesn't use up its neighbours' tries."""
        address, mark = _address(), str(hash(key))
        if self._limiter.get_window_stats(SAME_WRONG_KEY, address, mark).remaining == SAME_WRONG_KEY.amount:
            self._count(WRONG_KEYS, "too_many_wrong_keys", address)
        self._count(SAME_WRONG_KEY, "too_many_wrong_keys", address, mark)

    def check_tv_code_limit(self) -> None:
        """A TV's code is short enough to guess, so past a limit a right one must wait too."""
        for limit, who in _code_limits():
            if not self._limiter.test(limit, who):
                raise self._too_often(limit, "too_many_wrong_codes", who)

    def count_wrong_tv_code(self) -> None:
        for limit, who in _code_limits():
            self._limiter.hit(limit, who)

    def _count(self, limit: RateLimitItem, code: str, *who: str) -> None:
        if not self._limiter.hit(limit, *who):
            raise self._too_often(limit, code, *who)

    def _too_often(self, limit: RateLimitItem, code: str, *who: str) -> TooOften:
        wait = self._limiter.get_window_stats(limit, *who).reset_time - time.time()
        return TooOften(code, max(1, ceil(wait)))


def _code_limits() -> list[tuple[RateLimitItem, str]]:
    return [(WRONG_CODES, _address()), (ALL_WRONG_CODES, "everyone")]


def _address() -> str:
    """One subscriber holds a whole IPv6 /64."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
