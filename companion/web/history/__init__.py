"""Past matches and their statistics."""

from companion.web.history import bin, matches, partners, players, reports, statistics
from companion.web.history.pages import blueprint

__all__ = ["bin", "blueprint", "matches", "partners", "players", "reports", "statistics"]
