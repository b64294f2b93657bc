"""What Burraco's presets and house rules are called."""

from companion.words.game import NOT_PLAYED, YES_OR_NO, Wording
from companion.words.language import N_

PRESETS = {
    "club": Wording(
        N_("Club"), N_("Semi-clean takes seven naturals, and an untouched pozzetto costs its cards.")
    ),
    "short": Wording(N_("Short"), N_("The usual rules, in a match half as long.")),
    "tournament": Wording(N_("Tournament"), N_("Club rules for a round of four hands.")),
}

SETTINGS = {
    "semi_clean": Wording(
        N_("Semi-clean burracos"),
        N_("A middle bonus for a run with its wild at an end, or a set of seven naturals and a wild."),
        {"off": N_("Off"), "end": N_("Wild at an end"), "seven": N_("Seven naturals")},
    ),
    "alliance": Wording(
        N_("Three players"),
        N_("In two against one, whoever takes the first pozzetto plays alone against the others."),
        {True: N_("Two against one"), False: N_("All against all")},
    ),
    "allies_score": Wording(
        N_("Each ally scores"),
        N_("What each of the two allies gets of the score they made together."),
        {"half": N_("Half"), "whole": N_("All of it")},
    ),
    "alliance_until": Wording(
        N_("Alliances stop at"),
        N_("Once someone has this total, all play for themselves. Often 1000."),
        {None: N_("Never")},
    ),
    "decks": Wording(N_("Decks"), N_("Each has 52 cards and two jokers. Six players need three.")),
    "untouched_pozzetto": Wording(
        N_("An untouched pozzetto costs"),
        N_("For a pozzetto that was taken, but not played from before the hand ended."),
        {"penalty": N_("The penalty"), "cards": N_("Its cards")},
    ),
    "penalty_needs_closing": Wording(
        N_("Pozzetto penalty"),
        N_("Whether it is also due when the stock or the time runs out."),
        {False: N_("However the hand ends"), True: N_("Only if someone closed")},
    ),
    "close_with": Wording(
        N_("Closing takes"),
        N_("What a side must have on the table before it may close."),
        {"any": N_("Any burraco"), "clean": N_("A clean burraco")},
    ),
    "sets_of_twos": Wording(
        N_("Sets of twos"), N_("Three or more twos make a set, which may take one joker."), YES_OR_NO
    ),
    "clean": Wording(N_("Clean burraco"), N_("The bonus for seven or more cards with no wild.")),
    "semi": Wording(N_("Semi-clean burraco"), N_("Its bonus, where semi-clean burracos are played.")),
    "dirty": Wording(N_("Dirty burraco"), N_("The bonus for any other burraco with a wild.")),
    "closing": Wording(N_("Closing"), N_("The bonus for the side that closes.")),
    "pozzetto": Wording(N_("Pozzetto not taken"), N_("The penalty that the side pays.")),
    "royal": Wording(
        N_("Royal burraco"), N_("A clean run of 13 gets this in place of clean. Often 300."), NOT_PLAYED
    ),
    "super": Wording(
        N_("Super burraco"),
        N_("A clean set of 8 or more gets this in place of clean. Often 250."),
        NOT_PLAYED,
    ),
}
