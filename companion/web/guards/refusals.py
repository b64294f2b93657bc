"""Why a guard turns a request away."""

from companion.rules.faults import Refused, fault


class WrongHost(Refused):
    """The server was called by a name that is not its own."""


class CrossSite(Refused):
    """A write that did not come from one of our own pages."""


class TooOften(Refused):
    def __init__(self, code: str, seconds: int) -> None:
        super().__init__(fault(code))
        self.seconds = seconds
