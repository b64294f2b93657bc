"""What Pinochle's presets and house rules are called."""

from companion.words.game import NOT_PLAYED, YES_OR_NO, Wording
from companion.words.language import N_

PRESETS = {
    "small": Wording(N_("Small scores"), N_("The usual rules, with every number divided by ten.")),
    "cutthroat": Wording(N_("Cutthroat"), N_("Three play for themselves, and the bidder takes the widow.")),
    "double_deck": Wording(N_("Double deck"), N_("80 cards with no nines, and a meld table of its own.")),
}

SETTINGS = {
    "min_bid": Wording(N_("Lowest bid"), N_("Bidding opens here, and the dealer gets it if all pass.")),
    "bid_step": Wording(N_("Bid step"), N_("Bids rise by this much, counted from the lowest bid.")),
    "meld_values": Wording(
        N_("Meld table"), N_("What each meld scores. A run with spare cards has its whole value here.")
    ),
    "counters": Wording(
        N_("Cards in tricks"),
        N_("How the trick points are spread over the cards. The total stays the same."),
        {
            "tens": N_("A, 10, K alike"),
            "fives": N_("A 10 K Q: 10 10 5 5"),
            "classic": N_("A 10 K Q J: 11 10 4 3 2"),
        },
    ),
    "save_meld": Wording(
        N_("Meld is kept"),
        N_("What a side must take in the play to score its meld."),
        {"points": N_("With trick points"), "trick": N_("With any trick"), "always": N_("Always")},
    ),
    "min_meld": Wording(
        N_("Least meld"), N_("Less than this counts for nothing, and bidders with less are set.")
    ),
    "min_tricks": Wording(
        N_("Least in tricks"), N_("A side with less scores nothing, and bidders with less are set.")
    ),
    "throw_in": Wording(
        N_("After a throw-in"),
        N_("What the others score when the bidders give up without playing."),
        {"meld": N_("Their meld"), "meld_and_tricks": N_("Meld and all tricks"), "nothing": N_("Nothing")},
    ),
    "bid_to_win": Wording(N_("Bid to win"), N_("Only a made contract wins the match."), YES_OR_NO),
    "moon": Wording(
        N_("Shooting the moon"), N_("What bidders win or lose when they declare every trick."), NOT_PLAYED
    ),
}
