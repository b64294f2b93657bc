"""The examples and numbers on Pinochle's rules page, worked out by the rules."""

from typing import Any, NamedTuple

from companion.games.pinochle.words import trick_ruling
from companion.rules import Table
from companion.rules.cards import SUITS, Card, Cards, read_cards
from companion.rules.pinochle.called import called_points
from companion.rules.pinochle.contract import tricks_needed
from companion.rules.pinochle.deck import DECKS
from companion.rules.pinochle.melds import best_melds, meld_points
from companion.rules.pinochle.rows import ROWS, MeldClass
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.pinochle.tricks import Trick, judge_trick
from companion.rules.reading import LARGEST
from companion.web.rulebook.game import RulesPage

TRUMP, PLAIN_SUIT = "H", "C"
TRICKS = ("KS 10S QS JS", "AS KS JH QS", "KC AC AC JC")
ROUNDHOUSE = tuple(card for suit in SUITS for card in ROWS["marriage"].cards(suit))


class Example(NamedTuple):
    name: str
    cards: Cards
    points: int
    multiples: dict[int, int]
    """The points for holding the cards so many times."""


class Contract(NamedTuple):
    bid: int
    meld: int
    needed: int


class PinochlePage(RulesPage):
    def table_for(self, preset: str) -> Table | None:
        return DECKS[preset].table if preset in DECKS else None

    def context(self, rules: PinochleRules, table: Table | None) -> dict[str, Any]:
        high_bids_from, high_step = rules.bid_ladder(LARGEST)
        return {
            "deck": rules.deck,
            "trump": TRUMP,
            "ranking": [Card(rank, "S") for rank in rules.deck.ranks],
            "high_bids_from": high_bids_from,
            "high_step": high_step,
            "classes": _classes(rules),
            "roundhouse": ROUNDHOUSE,
            "roundhouse_points": meld_points(best_melds(ROUNDHOUSE, TRUMP, rules)),
            "tricks": [_trick(text, rules) for text in TRICKS],
            "counters": _counters(rules),
            "contract": _contract(rules),
        }


PART = PinochlePage()


def _classes(rules: PinochleRules) -> dict[MeldClass, list[Example]]:
    classes: dict[MeldClass, list[Example]] = {}
    for single in (name for name in rules.meld_names if ROWS[name].times == 1):
        names = [name for name in rules.meld_names if ROWS[name].single == single]
        worth = {ROWS[name].times: called_points([name], rules) for name in names}
        cards = ROWS[single].cards(PLAIN_SUIT if single == "marriage" else TRUMP)
        classes.setdefault(ROWS[single].meld_class, []).append(Example(single, cards, worth.pop(1), worth))
    return classes


def _trick(text: str, rules: PinochleRules) -> tuple[Cards, Trick, str]:
    played = read_cards(text)[: rules.deck.table.seats]
    trick = judge_trick(played, TRUMP, rules)
    return played, trick, trick_ruling(trick.why)


def _counters(rules: PinochleRules) -> dict[int, list[Card]]:
    by_points: dict[int, list[Card]] = {}
    for rank in rules.deck.ranks:
        by_points.setdefault(rules.counter_points.get(rank, 0), []).append(Card(rank, "S"))
    return by_points


def _contract(rules: PinochleRules) -> Contract | None:
    """The lowest bid with a run, unless these rules make it a contract that can't go both ways."""
    meld = max(called_points(["run"], rules), rules.min_meld)
    needed = tricks_needed(rules.min_bid, meld, rules)
    return Contract(rules.min_bid, meld, needed) if needed else None
