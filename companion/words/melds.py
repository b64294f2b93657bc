"""What a Burraco meld is called, and what the referee says."""

from companion.rules.burraco.melds import Kind
from companion.rules.burraco.settings import Bonus
from companion.rules.pinochle.tricks import Breach, Duty, Win
from companion.words.language import N_, NP_, _

_MELDS: dict[Kind | Bonus, str] = {
    "run": NP_("burraco", "Run"),
    "set": N_("Set"),
    "royal": N_("Royal burraco"),
    "super": N_("Super burraco"),
    "clean": N_("Clean burraco"),
    "semi": N_("Semi-clean burraco"),
    "dirty": N_("Dirty burraco"),
}

_RULINGS: dict[Win | Duty | Breach, str] = {
    "only_trump": N_("It is the only trump."),
    "highest_trump": N_("It is the highest trump."),
    "highest_of_suit": N_("It is the highest card of the suit led, and nobody trumped."),
    "lead_any": N_("You lead: play any card."),
    "follow_and_beat": N_("Follow suit and beat the best card so far, even your partner's."),
    "follow_cannot_beat": N_("Follow suit. You can't beat the best card, so any card of the suit will do."),
    "follow_trumped": N_("Follow suit. The trick has been trumped, so any card of the suit will do."),
    "trump": N_("You can't follow suit, so you must trump."),
    "overtrump": N_("You can't follow suit, so you must play a higher trump, even over your partner's."),
    "trump_cannot_beat": N_("You can't follow suit, so you must play a trump, though it can't win."),
    "play_any": N_("You have neither the suit led nor a trump: play any card."),
    "must_follow": N_("Not these: you must follow suit."),
    "must_trump": N_("Not these: you must trump."),
    "must_beat": N_("Not these: you must beat the best card when you can."),
}


def burraco_meld_name(kind: Kind | Bonus) -> str:
    return _(_MELDS[kind])


def ruling(code: Win | Duty | Breach) -> str:
    return _(_RULINGS[code])
