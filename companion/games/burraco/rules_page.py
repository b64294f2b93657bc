"""The examples and numbers on Burraco's rules page, worked out by the rules."""

from itertools import groupby
from typing import Any, NamedTuple

from companion.games.burraco.words import burraco_meld_name
from companion.rules import Table
from companion.rules.burraco import deck
from companion.rules.burraco.game import BURRACO
from companion.rules.burraco.melds import NoMeld, read_meld
from companion.rules.burraco.places import LONGEST_RUN, SHORTEST_MELD
from companion.rules.burraco.settings import THREE_PLAYERS, VICTORY_STEPS, BurracoRules
from companion.rules.cards import JOKER, RANKS, Card, Cards, read_cards
from companion.web.rulebook.game import RulesPage
from companion.words.faults import fault_text
from companion.words.language import N_, _

# A caption says only what lies there, so that it is true under any rules.
MELDS = {
    "5H 6H 7H": N_("One suit, in order."),
    "9C 9C 9D": N_("One rank. Suits may repeat."),
    "10S JK QS": N_("The joker stands for the jack."),
    "AD 2D 3D JK": N_("The 2 is in its own place, so there is room for a wild."),
}
DISPUTED = ("KS AS 2S 3S", "8D JK 2C JD", "2C 2H 2S")
BURRACOS = {
    "4H 5H 6H 7H 8H 9H 10H": N_("Seven naturals."),
    "4C 5C 6C 7C 8C 9C JK": N_("A run of six naturals, with a wild at an end."),
    "4D 5D 6D 7D 8D 9D 10D JK": N_("A run of seven naturals, with a wild at an end."),
    "4S 5S 6S 2H 8S 9S 10S": N_("A run with a wild in a gap."),
    "QC QC QD QH QH QS JK": N_("A set of six naturals and a wild."),
    "KC KC KD KD KH KH KS 2S": N_("A set of seven naturals and a wild."),
}
LONG_BURRACOS = {
    "royal": {" ".join(f"{rank}H" for rank in RANKS): N_("A whole suit.")},
    "super": {"JC JC JD JD JH JH JS JS": N_("A set of eight naturals.")},
}


class Example(NamedTuple):
    cards: Cards
    verdict: str
    caption: str
    wild_at: int | None = None
    points: int | None = None
    """None if the cards are no meld."""
    bonus: int = 0


class Deal(NamedTuple):
    table: Table
    rules: BurracoRules
    is_played: bool


class BurracoPage(RulesPage):
    def table_for(self, preset: str) -> Table | None:
        return Table(sides=2, side_size=2)

    def context(self, rules: BurracoRules, table: Table | None) -> dict[str, Any]:
        burracos = BURRACOS.copy()
        for kind, example in LONG_BURRACOS.items():
            if kind in rules.bonuses:
                burracos |= example
        # A club round shows its own row of victory points, and any other match all three.
        is_round = rules.victory_points([0] * (table.sides if table else 2)) is not None
        rounds = [hands for hands in VICTORY_STEPS if hands == rules.hands or not is_round]
        return {
            "deck": deck,
            "shortest_meld": SHORTEST_MELD,
            "longest_run": LONGEST_RUN,
            "deals": _deals(rules, table),
            "melds": [_example(cards, rules, _(caption)) for cards, caption in MELDS.items()],
            "disputed": [_example(cards, rules) for cards in DISPUTED],
            "burracos": [_example(cards, rules, _(caption)) for cards, caption in burracos.items()],
            "card_values": _card_values(),
            "is_round": is_round,
            "rounds": rounds,
            "victory_steps": _victory_steps(rounds),
        }


PART = BurracoPage()


def _example(text: str, rules: BurracoRules, caption: str = "") -> Example:
    cards = read_cards(text)
    try:
        meld = read_meld(cards, rules)
    except NoMeld as refusal:
        return Example(cards, _("No meld"), fault_text(refusal.faults[0]))
    verdict = burraco_meld_name(meld.paid_as or meld.kind)
    return Example(meld.cards, verdict, caption, meld.wild_at, meld.points, meld.bonus)


def _deals(rules: BurracoRules, played_at: Table | None) -> list[Deal]:
    """Every way to sit down: the match's own by its rules, and the others as usual."""
    deals = []
    for table in BURRACO.tables:
        for alliance in (True, False) if table == THREE_PLAYERS else (False,):
            is_played = (table, alliance) == (played_at, rules.alliance)
            usual = BurracoRules.of({"alliance": alliance}, table)
            deals.append(Deal(table, rules if is_played else usual, is_played))
    return deals


def _card_values() -> list[tuple[Cards, int]]:
    by_value = groupby(deck.CARD_POINTS, deck.CARD_POINTS.__getitem__)
    return [
        (tuple(JOKER if rank == JOKER.rank else Card(rank, "S") for rank in ranks), points)
        for points, ranks in by_value
    ]


def _victory_steps(rounds: list[int]) -> list[tuple[list[int] | None, tuple[int, ...]]]:
    """Each result, with the least lead that gives it in each of the rounds."""
    columns = [(0, *(greatest + 1 for greatest in VICTORY_STEPS[hands])) for hands in rounds]
    first_round = BurracoRules(hands=rounds[0])
    return [(first_round.victory_points([leads[0], 0]), leads) for leads in zip(*columns, strict=True)]
