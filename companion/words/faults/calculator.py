"""Touches that the calculator can't act on."""

from companion.words.language import N_

SENTENCES = {
    "rank_first": N_("Touch a rank first, and then how many."),
    "count_needs_set": N_("Those keys count a set. Touch Set and a rank first."),
    "no_such_key": N_("The calculator has no key “%(token)s”."),
    "meld_unfinished": N_("Finish this meld first, or take its cards out."),
    "melded_by_cards": N_("This meld is given by cards. Go on by cards, or Clear it first."),
    "melded_by_name": N_("This meld is given by name. Go on by name, or Clear it first."),
    "melded_by_points": N_("This meld is given by points. Go on by points, or Clear it first."),
    "meld_not_in_game": N_("“%(meld)s” is no meld by these rules. Take it out."),
}
