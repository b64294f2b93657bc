"""What the entry form asks for."""

from companion.words.language import N_

SENTENCES = {
    "nothing_written": N_("Write the scores first."),
    "who_bid": N_("This hand can decide the match. Who took the bid?"),
}
