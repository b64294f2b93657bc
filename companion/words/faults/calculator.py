"""Touches that the calculator can't act on."""

from companion.words.language import N_

SENTENCES = {
    "rank_first": N_("Touch a rank first, and then how many."),
    "no_such_key": N_("The calculator has no key “%(token)s”."),
    "meld_unfinished": N_("Finish this meld first, or take its cards out."),
}
