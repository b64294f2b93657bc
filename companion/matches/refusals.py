"""Ways in which sound input is still turned down."""

from companion.rules.faults import Refused


class Unknown(Refused):
    """There is no such thing, as far as the asker may know."""


class Conflict(Refused):
    """It disagrees with what is stored."""


class Stale(Refused):
    """The match has moved on from the version that the asker saw."""


class Locked(Refused):
    """At a club evening, only the organiser may do this."""
