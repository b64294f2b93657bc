"""What can't be done to players, and what the history can't be asked."""

from companion.words.language import N_

SENTENCES = {
    "no_such_member": N_("There is no such player here. They may have been merged with another."),
    "name_missing": N_("Type a name."),
    "name_taken": N_(
        "There is already a player called %(name)s. Merge the two if they are one person, or add an initial."
    ),
    "name_must_differ": N_("Give the other player a name that tells them apart, such as with an initial."),
    "no_matches_chosen": N_("Tick the matches that the other player sat in."),
    "matches_moved_meanwhile": N_("Those matches are no longer this player's."),
    "merge_with_self": N_("Choose another player to merge with."),
    "sat_together": N_(
        "%(one)s and %(other)s sat in the same match, so they are two people. The match may be in the bin."
    ),
    "not_a_day": N_("That is not a date. Write it as year, month and day: 2025-12-31."),
    "day_to_come": N_("That day has not come yet."),
    "result_missing": N_("Type the final totals, or touch the winner."),
    "total_missing": N_("Type every side's total, or none."),
    "wins_missing": N_("Type how many matches each side has won."),
    "nobody_leaves": N_("Touch the player who leaves."),
    "days_reversed": N_("The last day comes before the first."),
    "rematch_too_soon": N_("This match is still being played. Finish it or end it first."),
}
