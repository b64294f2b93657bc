"""The rules of both games, in pure Python: no web and no storage."""

from companion.rules.faults import Fault, Refused
from companion.rules.scorer import Scorer
from companion.rules.table import Table

__all__ = ["Fault", "Refused", "Scorer", "Table"]
