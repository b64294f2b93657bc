"""What the house rules and presets are called, and how a match's rules differ from the rulebook."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.rules import Table
from companion.rules.burraco.settings import BurracoRules
from companion.rules.pinochle.rows import row_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.settings import Settings
from companion.words.language import N_, _, ngettext
from companion.words.names import meld_name


class Wording(NamedTuple):
    label: str
    about: str
    values: Mapping[object, str] = {}
    """Words for each choice, or for None where a number may be left out."""


_YES_OR_NO: Mapping[object, str] = {False: N_("No"), True: N_("Yes")}
_NOT_PLAYED: Mapping[object, str] = {None: N_("Not played")}

PRESETS = {
    "rulebook": Wording(N_("Rulebook"), N_("The usual rules, with nothing added.")),
    "club": Wording(
        N_("Club"), N_("Semi-clean takes seven naturals, and an untouched pozzetto costs its cards.")
    ),
    "short": Wording(N_("Short"), N_("The usual rules, in a match half as long.")),
    "tournament": Wording(N_("Tournament"), N_("Club rules for a round of four hands.")),
    "small": Wording(N_("Small scores"), N_("The usual rules, with every number divided by ten.")),
    "cutthroat": Wording(N_("Cutthroat"), N_("Three play for themselves, and the bidder takes the widow.")),
    "double_deck": Wording(N_("Double deck"), N_("80 cards with no nines, and a meld table of its own.")),
}

SETTINGS = {
    "preset": Wording(N_("Rules"), N_("A set of rules to start from.")),
    "target": Wording(N_("Target"), N_("The total that wins the match.")),
    "hands": Wording(
        N_("Number of hands"),
        N_("The highest total wins after this many hands, whatever the target."),
        {None: N_("No limit")},
    ),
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
        N_("Sets of twos"), N_("Three or more twos make a set, which may take one joker."), _YES_OR_NO
    ),
    "clean": Wording(N_("Clean burraco"), N_("The bonus for seven or more cards with no wild.")),
    "semi": Wording(N_("Semi-clean burraco"), N_("Its bonus, where semi-clean burracos are played.")),
    "dirty": Wording(N_("Dirty burraco"), N_("The bonus for any other burraco with a wild.")),
    "closing": Wording(N_("Closing"), N_("The bonus for the side that closes.")),
    "pozzetto": Wording(N_("Pozzetto not taken"), N_("The penalty that the side pays.")),
    "royal": Wording(
        N_("Royal burraco"), N_("A clean run of 13 gets this in place of clean. Often 300."), _NOT_PLAYED
    ),
    "super": Wording(
        N_("Super burraco"),
        N_("A clean set of 8 or more gets this in place of clean. Often 250."),
        _NOT_PLAYED,
    ),
    "min_bid": Wording(N_("Lowest bid"), N_("Bidding opens here, and the dealer gets it if all pass.")),
    "bid_step": Wording(N_("Bid step"), N_("Bids rise by this much, counted from the lowest bid.")),
    "meld_values": Wording(
        N_("Meld table"), N_("What each meld scores. A run with spare cards has its whole value here.")
    ),
    "counters": Wording(
        N_("Cards in tricks"),
        N_("How the trick points are spread over the cards. The total stays the same."),
        {
            "tens": N_("A, 10, K alike"),
            "fives": N_("A 10 K Q: 10 10 5 5"),
            "classic": N_("A 10 K Q J: 11 10 4 3 2"),
        },
    ),
    "save_meld": Wording(
        N_("Meld is kept"),
        N_("What a side must take in the play to score its meld."),
        {"points": N_("With trick points"), "trick": N_("With any trick"), "always": N_("Always")},
    ),
    "min_meld": Wording(
        N_("Least meld"), N_("Less than this counts for nothing, and bidders with less are set.")
    ),
    "min_tricks": Wording(
        N_("Least in tricks"), N_("A side with less scores nothing, and bidders with less are set.")
    ),
    "throw_in": Wording(
        N_("After a throw-in"),
        N_("What the others score when the bidders give up without playing."),
        {"meld": N_("Their meld"), "meld_and_tricks": N_("Meld and all tricks"), "nothing": N_("Nothing")},
    ),
    "bid_to_win": Wording(N_("Bid to win"), N_("Only a made contract wins the match."), _YES_OR_NO),
    "moon": Wording(
        N_("Shooting the moon"), N_("What bidders win or lose when they declare every trick."), _NOT_PLAYED
    ),
}


def preset_name(preset: str) -> str:
    return _(PRESETS[preset].label)


def preset_about(preset: str) -> str:
    return _(PRESETS[preset].about)


def setting_label(key: str) -> str:
    """Also for a row of the meld table, as "meld_values.run"."""
    _table, _dot, row = key.partition(".")
    return meld_name(row) if row else _(SETTINGS[key].label)


def setting_about(key: str) -> str:
    return _(SETTINGS[key].about)


def setting_value(key: str, value: object) -> str:
    if key == "preset":
        return preset_name(str(value))
    words = SETTINGS[key.partition(".")[0]].values
    return _(words[value]) if value in words else str(value)


def match_length(rules: Settings) -> str:
    if rules.hands:
        return ngettext("%(num)s hand", "%(num)s hands", rules.hands)
    return _("to %(target)s", target=rules.target)


def differences(rules: Settings, table: Table) -> list[str]:
    """Short phrases. A preset with its own deck or scale is named, and the rest is compared with it."""
    preset = rules.preset if "preset" in rules.FIXED else "rulebook"
    usual = rules.of({"preset": preset}, table)
    phrases = [] if preset == "rulebook" else [preset_name(preset)]
    for key, value in _in_force(rules).items():
        if value != getattr(usual, key):
            phrases.append(setting_phrase(key, value))
    if isinstance(rules, PinochleRules) and isinstance(usual, PinochleRules):
        for row, points in rules.meld_values.items():
            if points != row_points(row, usual):
                phrases.append(setting_phrase(f"meld_values.{row}", points))
    return phrases


def setting_phrase(key: str, value: object) -> str:
    return _("%(setting)s: %(value)s", setting=setting_label(key), value=setting_value(key, value))


def _in_force(rules: Settings) -> dict[str, object]:
    """The single settings that bear on the match. The rulebook knows both ways for three to play."""
    idle = {"preset", "meld_values", "alliance"}
    if rules.hands:
        idle.add("target")
    if isinstance(rules, BurracoRules):
        if not rules.alliance:
            idle |= {"allies_score", "alliance_until"}
        if rules.semi_clean == "off":
            idle.add("semi")
    return rules.model_dump(exclude=idle)
