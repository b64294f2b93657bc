"""What can go wrong in setting up a match."""

from companion.words.language import N_

SENTENCES = {
    "preset_needs_name": N_("Give these rules a name to save them by."),
    "too_many_presets": N_("A group keeps at most %(most)s presets for a game. Delete one first."),
    "preset_is_gone": N_("That preset has been deleted. Check the rules shown here."),
    "no_rule_changed": N_("These are the rules that the match has now. Change one first."),
}
