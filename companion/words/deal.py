"""What to deal."""

from companion.rules import Table
from companion.rules.burraco.deck import HAND_CARDS
from companion.rules.burraco.settings import BurracoRules
from companion.rules.pinochle.settings import PinochleRules
from companion.words.language import _


def deal_text(rules: BurracoRules | PinochleRules, table: Table) -> str:
    if isinstance(rules, PinochleRules):
        deck = rules.deck
        figures = {"pack": deck.pack_cards, "cards": deck.hand_cards, "widow": deck.widow}
        if deck.widow:
            return _("From %(pack)s cards, deal %(cards)s each and a widow of %(widow)s.", **figures)
        return _("From %(pack)s cards, deal %(cards)s each.", **figures)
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
