"""What a match and its rules can't be, and what can't be done to them."""

from companion.words.language import N_

SENTENCES = {
    "rule_is_fixed": N_("The deck and the scale can't change during a match."),
    "table_is_fixed": N_("The number of players can't change."),
    "change_breaks_hand": N_("Hand %(number)s can't be scored with this change. Correct that hand first."),
    "no_such_seat": N_("Seats count from 0 to %(most)s."),
    "no_such_group": N_("There is no such group."),
    "no_such_match": N_("There is no such match here. It may have been deleted."),
    "no_such_hand": N_("That hand is no longer in the match."),
    "bad_id": N_("An id is 1 to 64 letters, digits or dashes."),
    "id_is_fixed": N_("A hand keeps its id."),
    "id_taken": N_("This was already saved, with other details."),
    "number_taken": N_("Hand %(number)s is already saved, with other details."),
    "number_too_far": N_("The next hand is number %(number)s."),
    "hand_in_play_moved": N_("The match has moved on: the hand in play is now number %(number)s."),
    "corrected_meanwhile": N_("Someone has just corrected hand %(number)s."),
    "penalty_corrected_meanwhile": N_("Someone has just corrected this penalty or bonus."),
    "rules_bar_restoring": N_(
        "This hand can't be scored by today's rules. To restore it, change them back first."
    ),
    "match_is_over": N_("The match is over, so it takes no more hands."),
    "not_a_result": N_("This match is scored hand by hand. Correct its hands instead."),
    "tally_has_no_result": N_("A starting tally has only wins, and no totals or winner."),
    "already_seated": N_("%(name)s is playing in this match already."),
    "too_many_replaced": N_("At most %(most)s players can be replaced in one match."),
    "table_went_back": N_("The table has gone back to the match before this one, which is in play again."),
    "rematch_under_way": N_(
        "Another phone has started the rematch with other partners, and it has a hand already."
    ),
    "moved_on": N_("The match has changed since, and is now at version %(version)s."),
    "nothing_to_undo": N_("The match has changed since, so nothing was undone."),
    "too_many_hands": N_("A match holds at most %(most)s hands."),
    "too_many_changes": N_("A match can be changed at most %(most)s times."),
    "preset_needs_name": N_("Give these rules a name to save them by."),
    "too_many_presets": N_("A group keeps at most %(most)s presets for a game. Delete one first."),
    "preset_is_gone": N_("That preset has been deleted. Check the rules shown here."),
    "no_rule_changed": N_("These are the rules that the match has now. Change one first."),
}
