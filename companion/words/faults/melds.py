"""Why cards or calls are no meld."""

from companion.words.language import N_

SENTENCES = {
    "meld_too_short": N_("A meld needs at least %(least)s cards."),
    "meld_too_long": N_("A run has at most %(most)s cards: the whole suit and one wild."),
    "only_wilds": N_("Wilds alone are no meld."),
    "set_of_twos": N_("2s can't form a set at this table."),
    "too_few_twos": N_("A set of 2s needs %(least)s of them before it takes a joker."),
    "too_many_wilds": N_("A meld takes one wild, and this has more: %(cards)s."),
    "two_wilds_in_set": N_("A set takes one wild, and a 2 is always wild in it: %(cards)s."),
    "two_wilds_off_suit": N_("Two wilds: the %(card)s can't be natural in %(suit)s."),
    "two_wilds_out_of_place": N_(
        "Two wilds: the %(card)s is natural only between the ace and the 3, and this run doesn't reach there."
    ),
    "mixed_suits": N_("A run is all of one suit: the %(card)s doesn't belong in %(suit)s."),
    "mixed_ranks": N_("A set is all of one rank: the %(card)s is no %(rank)s."),
    "neither_run_nor_set": N_("These cards share neither a suit nor a rank."),
    "repeated_card": N_("A run can't hold the %(card)s twice."),
    "ace_at_both_ends": N_("The ace is low or high, never both."),
    "run_wraps": N_("A run can't go round the corner from the king past the ace."),
    "run_has_gap": N_("The run is missing %(cards)s."),
    "gaps_beyond_wild": N_("The run is missing %(cards)s, and a wild fills only one place."),
    "too_few_left": N_("The decks have only %(most)s more of the rank %(rank)s."),
    "no_such_rank": N_("“%(token)s” is no rank."),
    "melds_clash": N_("The deck hasn't the cards for “%(meld)s” on top of this player's other melds."),
    "melds_beyond_hand": N_("These melds take %(given)s cards, and a hand has %(most)s."),
    "melds_short_of_card": N_(
        "The melds at the table need the %(card)s %(given)s times, and the deck has %(most)s."
    ),
    "melds_beyond_pack": N_("The deck hasn't the cards for all the melds at the table."),
    "trick_too_long": N_("A trick has %(most)s cards."),
    "hand_too_long": N_("A hand has at most %(most)s cards."),
}
