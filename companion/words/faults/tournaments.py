"""What a club evening can't be, and what can't be done in one."""

from companion.words.language import N_

SENTENCES = {
    "no_such_evening": N_("There is no such club evening here. It may have been deleted."),
    "no_such_round": N_("That round isn't seated."),
    "no_such_table": N_("That round has no such table."),
    "no_such_entrant": N_("No such entrant is here."),
    "evening_needs_name": N_("Give the evening a name."),
    "evening_needs_rounds": N_("An evening needs at least one round."),
    "round_length": N_("A round of this game has %(least)s to %(most)s hands."),
    "too_few_entrants": N_("A table takes %(least)s entrants, and there are fewer."),
    "pair_needs_two": N_("“%(names)s” is not a pair. A pair is two names, as in Ada & Bo."),
    "single_needs_one": N_("“%(names)s” is not one name. Single players are entered one by one."),
    "too_many_on_a_line": N_("“%(line)s” has more than two names. Give each entrant a line."),
    "entered_twice": N_("%(name)s is entered twice. If they are two people, add an initial to one."),
    "entered_elsewhere": N_(
        "%(name)s is in entry number %(number)s. Replace them there first, or mark that entry as gone home. "
        "If they are two people, add an initial to one."
    ),
    "system_misfit": N_("Changing partners is for single players, and the other systems are for pairs."),
    "no_victory_points": N_("This game has no victory points."),
    "victory_steps": N_("The table of victory points is %(count)s numbers, each higher than the last."),
    "past_the_last_round": N_("The last round is number %(most)s."),
    "round_too_far": N_("The next round is number %(number)s."),
    "results_missing": N_("Round %(number)s still has a table with no confirmed result."),
    "set_by_the_evening": N_(
        "A club evening sets its tables' names and rules. Change a player under Entrants."
    ),
    "evening_table_differs": N_(
        "A table of this evening is here already as a plain match, with another score. "
        "Take that import back, or delete the match for good, and import again."
    ),
    "round_is_seated": N_("Round %(number)s is already seated."),
    "table_has_begun": N_("Table %(number)s already has a hand or a result."),
    "swap_needs_two": N_("Choose the two who change places."),
    "total_missing": N_("Type both totals."),
    "penalty_needs_points": N_("Type the points to take off."),
    "result_changed": N_("The score at table %(number)s has just changed. Look at it again."),
    "result_is_confirmed": N_("This result is confirmed. Only the organiser can change it."),
    "not_yours_to_confirm": N_(
        "A result is confirmed by the other side, with their own code, or by the organiser."
    ),
    "organisers_only": N_("At a club evening, only the organiser can change this."),
    "standings_hidden": N_("The standings are hidden until the end."),
    "belongs_to_evening": N_("This match is a table of a club evening. Change it from the evening's desk."),
    "evening_differs": N_(
        "“%(name)s” is here already with other results, and is left as it is. "
        "To take the file's, delete it and empty the bin first."
    ),
    "evening_misfit": N_("This doesn't fit the evening's entrants, rounds or matches."),
}
