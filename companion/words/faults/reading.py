"""Input that can't be read."""

from companion.words.language import N_

SENTENCES = {
    "missing": N_("“%(name)s” is missing."),
    "unknown_field": N_("There is no “%(name)s” here."),
    "wrong_type": N_("“%(name)s” has the wrong form."),
    "not_whole": N_("Write a whole number, with no decimals."),
    "not_boolean": N_("This must be true or false."),
    "not_text": N_("This must be text."),
    "not_list": N_("This must be a list."),
    "not_object": N_("This must be an object."),
    "not_cards": N_("Cards are written as text, such as “5H 6H JK”."),
    "not_a_choice": N_("This must be one of: %(choices)s."),
    "negative": N_("This can't be below zero."),
    "too_small": N_("This must be at least %(least)s."),
    "too_large": N_("This can be at most %(most)s."),
    "too_long": N_("This is too long: the limit is %(most)s characters."),
    "too_many_items": N_("This list is too long: the limit is %(most)s."),
    "unprintable": N_("This holds a character that can't be shown."),
    "one_per_side": N_("This needs one entry for each of the %(sides)s sides."),
    "no_such_card": N_("“%(token)s” is no card."),
    "no_such_suit": N_("“%(token)s” is no suit."),
    "card_not_in_game": N_("This game's deck has no %(card)s."),
    "too_many_copies": N_("%(card)s is there %(given)s times, but the game has only %(most)s."),
    "too_many_cards": N_("That is %(given)s cards, and a player holds at most %(most)s."),
    "no_such_meld": N_("“%(token)s” is no meld in this game."),
}
