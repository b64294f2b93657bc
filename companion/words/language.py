"""Translation. Everything that a player reads goes through these."""

from flask_babel import gettext as _
from flask_babel import ngettext

__all__ = ["N_", "_", "ngettext"]


def N_(text: str) -> str:
    """Mark a text for the catalogues; `_` translates it when it is shown."""
    return text
