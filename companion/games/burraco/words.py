"""Burraco in words."""

from companion.games.burraco.fault_words import FAULTS
from companion.games.burraco.setting_words import PRESETS, SETTINGS
from companion.rules import Scorer, Table
from companion.rules.burraco.deck import HAND_CARDS
from companion.rules.burraco.melds import Kind
from companion.rules.burraco.settings import Bonus, BurracoRules
from companion.rules.reading import Json
from companion.rules.score import Reason, total
from companion.store.hands import Hand
from companion.words.game import GameWords, Sides
from companion.words.language import N_, NP_, _
from companion.words.names import number, side_name

BURRACOS = {
    "royal": N_("Royal"),
    "super": N_("Super"),
    "clean": N_("Clean"),
    "semi": N_("Semi-clean"),
    "dirty": N_("Dirty"),
}
REASONS = {
    "royal": N_("Royal burraco"),
    "super": N_("Super burraco"),
    "clean": N_("Clean burraco"),
    "semi": N_("Semi-clean burraco"),
    "dirty": N_("Dirty burraco"),
    "closing": N_("Closing"),
    "pozzetto_not_taken": N_("Pozzetto not taken"),
    "pozzetto_untouched": N_("Pozzetto untouched"),
    "table": N_("Cards on the table"),
    "hand": N_("Cards left in hand"),
    "allies_half": N_("Half goes to the other ally"),
}
TAGS = {
    "royal": N_("royal"),
    "super": N_("super"),
    "clean": N_("clean"),
    "semi": N_("semi-clean"),
    "dirty": N_("dirty"),
    "closing": N_("closed"),
    "pozzetto_not_taken": N_("no pozzetto"),
    "pozzetto_untouched": N_("untouched"),
    "allies_half": N_("half"),
}
_MELDS = REASONS | {"run": NP_("burraco", "Run"), "set": N_("Set")}


def burraco_name(kind: str) -> str:
    return _(BURRACOS[kind])


def burraco_meld_name(kind: Kind | Bonus) -> str:
    return _(_MELDS[kind])


class BurracoWords(GameWords):
    name = N_("Burraco")
    faults, reasons, tags, presets, settings = FAULTS, REASONS, TAGS, PRESETS, SETTINGS
    filters = (burraco_name, burraco_meld_name)

    def deal(self, rules: BurracoRules, table: Table) -> str:
        pozzetti = rules.pozzetti(table)
        figures = {"decks": rules.decks, "cards": HAND_CARDS, "first": pozzetti[0], "last": pozzetti[-1]}
        if pozzetti[0] != pozzetti[-1]:
            return _(
                "From %(decks)s decks, deal %(cards)s cards each, and pozzetti of %(first)s and %(last)s.",
                **figures,
            )
        return _(
            "From %(decks)s decks, deal %(cards)s cards each, and %(count)s pozzetti of %(last)s.",
            count=len(pozzetti),
            **figures,
        )

    def idle_settings(self, rules: BurracoRules) -> set[str]:
        """The rulebook knows both ways for three to play."""
        idle = {"alliance"} if rules.alliance else {"alliance", "allies_score", "alliance_until"}
        return idle | {"semi"} if rules.semi_clean == "off" else idle

    def role(self, hand: Hand, side: int, sides: Sides) -> str:
        return _("alone") if side == hand.facts.get("solo") else ""

    def in_play(self, scorer: Scorer, facts: Json, sides: Sides) -> list[str]:
        if facts.get("solo") is None:
            return [_("A hand is in play."), _("No alliance")]
        return [_("%(name)s plays alone", name=side_name(sides, facts["solo"]))]

    def arithmetic(self, reasons: list[Reason]) -> str:
        whole = [reason for reason in reasons if reason.code != "allies_half"]
        if total(whole) == total(reasons):
            return super().arithmetic(whole)
        # A penalty comes after the halving.
        return (
            "" if reasons[-1].code == "adjust" else f"({super().arithmetic(whole) or number(total(whole))})÷2"
        )


PART = BurracoWords()
