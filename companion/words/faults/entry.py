"""What is wrong with a hand in any game, and what the sheet asks about."""

from companion.words.language import N_

SENTENCES = {
    "no_such_player": N_("That side has no such player."),
    "no_such_side": N_("This match has no such side."),
    "empty_penalty": N_("Give the points of the penalty."),
    "no_such_rank": N_("“%(token)s” is not a rank."),
    "no_such_key": N_("The calculator has no key “%(token)s”."),
    "nothing_written": N_("Write the scores first."),
    "side_left_blank": N_("Nothing is entered for %(side)s yet."),
    "beyond_the_cards": N_("%(points)s is more than any hand can give. The most is %(most)s."),
    "below_the_cards": N_("No hand can lose %(points)s. The most is %(most)s."),
    "cards_not_done": N_("The cards are not all counted yet. Touch By cards to finish."),
    "just_saved": N_("This very hand was just saved, as number %(number)s. Is this a new one?"),
    "hand_in_play_changed": N_("Another phone has entered the hand in play differently."),
    "seats_changed": N_("The players have changed since this hand was begun. Check whose column is whose."),
    "who_bid": N_("This hand can decide the match. Who took the bid?"),
}
