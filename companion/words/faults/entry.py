"""What the entry form asks for."""

from companion.words.language import N_

SENTENCES = {
    "nothing_written": N_("Write the scores first."),
    "side_left_blank": N_("No cards are entered for this side yet."),
    "just_saved": N_("Another phone has just saved this very hand, as number %(number)s. Is this a new one?"),
    "hand_in_play_changed": N_("Another phone has entered the hand in play differently."),
    "who_bid": N_("This hand can decide the match. Who took the bid?"),
}
