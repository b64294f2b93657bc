import pytest

from companion.rules.cards import SUITS


@pytest.fixture
def deal():
    """Shuffles a whole pack, often with a suit and some ranks near the top so that rare melds turn up."""

    def shuffled(chance, rules):
        cards = [card for card, copies in rules.deck.pack.items() for _ in range(copies)]
        favoured = chance.sample([*SUITS, "A", "K", "Q", "J"], chance.randint(0, 3))
        pull = chance.random()
        return tuple(
            sorted(cards, key=lambda card: chance.random() - pull * any(p in favoured for p in card))
        )

    return shuffled
