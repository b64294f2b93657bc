"""Burraco's part of the setup forms."""

from types import MappingProxyType

from companion.rules import Table
from companion.rules.burraco.settings import THREE_PLAYERS, VICTORY_STEPS
from companion.web.setup.game import GameSetup
from companion.words.language import N_, _, ngettext


class BurracoSetup(GameSetup):
    upfront = MappingProxyType({"semi_clean": N_("Semi-clean")})
    with_players = (THREE_PLAYERS, "alliance")
    follows_table = "decks"

    def idle_at(self, table: Table) -> set[str]:
        return set() if table == THREE_PLAYERS else {"alliance", "allies_score", "alliance_until"}

    def choices(self, name: str) -> dict[str, str]:
        if name == "hands":
            return {
                str(hands): ngettext("Club round of %(num)s hand", "Club round of %(num)s hands", hands)
                for hands in VICTORY_STEPS
            }
        return {"": _("As needed"), "2": "2", "3": "3"} if name == "decks" else {}


PART = BurracoSetup()
