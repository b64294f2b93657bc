"""Melds that players call by name, with no cards shown.

Each call stands for cards of its own within its class. Calls that share a family score as those cards
would: two pinochles are a double pinochle, and a run with a trump marriage is the run with a spare marriage.
Nothing is scored that wasn't called, so kings and queens around don't bring their marriages along:
a roundhouse is called as all its parts.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import add

from companion.rules.cards import SUITS, Cards
from companion.rules.faults import Fault, Malformed, fault
from companion.rules.pinochle.deck import Deck
from companion.rules.pinochle.melds import Counts, Meld, best_melds, meld_points
from companion.rules.pinochle.rows import ROWS, cards_needed, row_points
from companion.rules.pinochle.settings import PinochleRules

ROUNDHOUSE = ("kings", "queens", "trump_marriage", "marriage", "marriage", "marriage")


def with_call(names: Sequence[str], name: str) -> list[str]:
    """A roundhouse's trump marriage is in the run that is called after it."""
    calls = [*names, name]
    if _has_run([name]) and not _has_run(names) and _roundhouses(names) and "trump_marriage" in calls:
        calls.remove("trump_marriage")
    return calls


def with_roundhouse(names: Sequence[str]) -> list[str]:
    """With the parts that the calls still lack for one more roundhouse."""
    lacking = Counter(ROUNDHOUSE * (_roundhouses(names) + 1)) - _parts(names)
    return [*names, *lacking.elements()]


def _roundhouses(names: Sequence[str]) -> int:
    return min(_parts(names)[part] // times for part, times in Counter(ROUNDHOUSE).items())


def _parts(names: Sequence[str]) -> Counter[str]:
    """The calls one by one, with a run as the marriage that it holds."""
    singles = (ROWS[name].single for name in names for _ in range(ROWS[name].times))
    return Counter("trump_marriage" if _has_run([single]) else single for single in singles)


def _has_run(names: Sequence[str]) -> bool:
    return any(ROWS[name].single.startswith("run") for name in names)


def least_worth(names: Sequence[str], rules: PinochleRules) -> int:
    """What these calls' cards meld whatever is trump: more than the calls, if one was missed."""

    def worth(trump: str) -> int:
        known = (name for name in names if ROWS[name].family != "marriage")
        cards = cards_needed((name, ROWS[name].cards(trump)) for name in known)
        return meld_points(best_melds(tuple(cards.elements()), trump, rules))

    return min(map(worth, SUITS))


def called_points(names: Sequence[str], rules: PinochleRules) -> int:
    return meld_points(called_melds(names, rules))


def called_melds(names: Sequence[str], rules: PinochleRules, trump: str = "S") -> tuple[Meld, ...]:
    """One player's calls as they score. The suit of a plain marriage's cards is only an example."""
    Malformed.if_any(_unknown(names, rules))
    plain_suit = next(suit for suit in SUITS if suit != trump)
    calls = [name for name in ROWS for _ in range(names.count(name))]
    # Plain marriages may lie in different suits, so each stands alone.
    groups: dict[tuple[str, int], list[Meld]] = {}
    for index, name in enumerate(calls):
        row = ROWS[name]
        plain = row.family == "marriage"
        meld = Meld(name, row_points(name, rules), row.cards(plain_suit if plain else trump))
        groups.setdefault((row.family, index if plain else 0), []).append(meld)
    melds: list[Meld] = []
    for (family, _), called in groups.items():
        cards = tuple(card for meld in called for card in meld.cards)
        read = [meld for meld in best_melds(cards, trump, rules) if ROWS[meld.name].family == family]
        melds += max(called, read, key=meld_points)
    return tuple(melds)


def call_faults(
    players: Sequence[Sequence[str]], trump: str | None, rules: PinochleRules, shown: Cards = ()
) -> list[Fault]:
    """What makes the table's calls impossible. `shown` holds the cards of players who don't call."""
    deck = rules.deck
    trumps = (trump,) if trump else SUITS
    faults = [
        each.under(str(index)) for index, names in enumerate(players) for each in _unknown(names, rules)
    ]
    if faults:
        return faults
    holdings = [{suit: _holdings(names, suit, deck) for suit in trumps} for names in players]
    for index, (names, by_trump) in enumerate(zip(players, holdings, strict=True)):
        fewest = min((sum(held) for ways in by_trump.values() for held in ways), default=None)
        if fewest is None:
            faults.append(fault("melds_clash", str(index), meld=_first_clash(names, trumps, deck)))
        elif fewest > deck.hand_cards:
            faults.append(fault("melds_beyond_hand", str(index), given=fewest, most=deck.hand_cards))
    if faults:
        return faults
    # Too many copies among the shown cards themselves are no fault of the calls.
    taken = tuple(min(shown.count(card), deck.copies) for card in deck.pack)
    if any(_pack_supplies([by_trump[suit] for by_trump in holdings], taken, deck) for suit in trumps):
        return []
    return [_shortage([set().union(*by_trump.values()) for by_trump in holdings], taken, deck)]


def _unknown(names: Sequence[str], rules: PinochleRules) -> Iterator[Fault]:
    known = rules.meld_names
    return (fault("no_such_meld", token=name[:40]) for name in dict.fromkeys(names) if name not in known)


def _holdings(names: Sequence[str], trump: str, deck: Deck) -> set[Counts]:
    """The fewest copies of each card that give these calls, for each way to suit the plain marriages."""
    marriages = [name for name in names if ROWS[name].family == "marriage"]
    fixed = cards_needed((name, ROWS[name].cards(trump)) for name in names if name not in marriages)
    if max(fixed.values(), default=0) > deck.copies:
        return set()
    plain_suits = [suit for suit in SUITS if suit != trump]
    spreads: set[Counts] = {(0,) * len(plain_suits)}
    for times in (ROWS[name].times for name in marriages):
        spreads = {
            (*spread[:at], count + times, *spread[at + 1 :])
            for spread in spreads
            for at, count in enumerate(spread)
            if count + times <= deck.copies
        }
    holdings = set()
    for spread in spreads:
        married = {
            card: count
            for suit, count in zip(plain_suits, spread, strict=True)
            for card in ROWS["marriage"].cards(suit)
        }
        holdings.add(tuple(max(fixed[card], married.get(card, 0)) for card in deck.pack))
    return holdings


def _first_clash(names: Sequence[str], trumps: Sequence[str], deck: Deck) -> str:
    """The first call that the pack can't add to those before it."""
    return next(
        name
        for count, name in enumerate(names, 1)
        if not any(_holdings(names[:count], suit, deck) for suit in trumps)
    )


def _pack_supplies(players: list[set[Counts]], taken: Counts, deck: Deck) -> bool:
    tables = {taken}
    for holdings in players:
        hands = [held for held in holdings if sum(held) <= deck.hand_cards]
        dealt = (tuple(map(add, table, hand)) for table in tables for hand in hands)
        tables = {table for table in dealt if max(table) <= deck.copies}
    return bool(tables)


def _shortage(players: list[set[Counts]], taken: Counts, deck: Deck) -> Fault:
    """Names a card, if one is short however the calls are read."""
    for at, card in enumerate(deck.pack):
        needed = taken[at] + sum(min(held[at] for held in holdings) for holdings in players)
        if needed > deck.copies:
            return fault("melds_short_of_card", card=str(card), given=needed, most=deck.copies)
    return fault("melds_beyond_pack")
