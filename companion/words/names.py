"""What players, cards and numbers are called."""

from companion.rules import Table
from companion.rules.cards import JOKER, SUIT_SIGNS, Card, read_cards
from companion.words.language import N_, _

SUITS = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
RANKS = {"A": N_("ace"), "K": N_("king"), "Q": N_("queen"), "J": N_("jack")}
_NOT_EMOJI = "\ufe0e"


def seat_name(sides: list[list[str]], seat: int) -> str:
    side, player = Table.of(sides).place(seat)
    return sides[side][player] or _("Player %(number)s", number=seat + 1)


def seat_names(sides: list[list[str]]) -> list[str]:
    return [seat_name(sides, seat) for seat in range(Table.of(sides).seats)]


def side_name(sides: list[list[str]], side: int) -> str:
    if len(sides[side]) > 1 and not any(sides[side]):
        return _("Team %(number)s", number=side + 1)
    table = Table.of(sides)
    return together([seat_name(sides, table.seat(side, player)) for player in range(table.side_size)])


def side_names(sides: list[list[str]]) -> list[str]:
    return [side_name(sides, side) for side in range(len(sides))]


def longest_word(names: list[str]) -> int:
    """In letters."""
    return max(map(len, " ".join(names).split()), default=0)


def long_word(name: str) -> str:
    """A class for a name that would break in mid-word at the usual size."""
    return " long-word" if longest_word([name]) > 10 else ""


def together(names: list[str]) -> str:
    return " & ".join(names)


def suit_name(suit: str) -> str:
    return _(SUITS[suit])


def suit_sign(suit: str) -> str:
    return SUIT_SIGNS[suit] + _NOT_EMOJI


def rank_name(rank: str) -> str:
    return _(RANKS[rank]) if rank in RANKS else rank


def card_name(card: Card) -> str:
    """In full, as a screen reader should say it."""
    if card == JOKER:
        return _("joker")
    return _("%(rank)s of %(suit)s", rank=rank_name(card.rank), suit=suit_name(card.suit))


def card_signs(cards: str) -> str:
    """Cards within a sentence: "2♠ joker"."""
    return " ".join(
        _("joker") if card == JOKER else card.rank + suit_sign(card.suit) for card in read_cards(cards)
    )


def number(points: int) -> str:
    """With a real minus sign, which a hyphen is too short to be from across the table."""
    return str(points) if points >= 0 else f"−{-points}"


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else number(points)
