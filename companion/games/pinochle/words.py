"""Pinochle in words."""

from types import MappingProxyType

from companion.games.pinochle.contract import bid_text, bidder_name, contract_note, open_bid_text
from companion.games.pinochle.fault_words import FAULTS
from companion.games.pinochle.setting_words import PRESETS, SETTINGS
from companion.rules import Scorer, Table
from companion.rules.pinochle.facts import PinochleHand, meld_points
from companion.rules.pinochle.rows import row_points
from companion.rules.pinochle.settings import PinochleRules
from companion.rules.pinochle.tricks import Breach, Duty, Win
from companion.rules.reading import Json
from companion.store.hands import Hand
from companion.words.game import GameWords, Sides
from companion.words.language import N_, _
from companion.words.names import side_name

MELDS = {
    "run": N_("Run"),
    "run_king": N_("Run with a spare king"),
    "run_queen": N_("Run with a spare queen"),
    "run_marriage": N_("Run with a spare marriage"),
    "trump_marriage": N_("Trump marriage"),
    "marriage": N_("Marriage"),
    "dix": N_("Dix"),
    "pinochle": N_("Pinochle"),
    "aces": N_("Aces around"),
    "kings": N_("Kings around"),
    "queens": N_("Queens around"),
    "jacks": N_("Jacks around"),
    "double_run": N_("Double run"),
    "double_pinochle": N_("Double pinochle"),
    "double_aces": N_("Double aces"),
    "double_kings": N_("Double kings"),
    "double_queens": N_("Double queens"),
    "double_jacks": N_("Double jacks"),
}
_TIMES = {"double": 2, "triple": 3, "quadruple": 4}
REASONS = {
    "meld": N_("Meld"),
    "tricks": N_("Tricks"),
    "meld_lost": N_("Meld not saved in the tricks"),
    "meld_short": N_("Meld under the minimum"),
    "tricks_short": N_("Tricks under the minimum"),
    "set": N_("Set: the bid is lost"),
    "thrown_in": N_("Thrown in: the bid is lost"),
    "moon_made": N_("Shot the moon"),
    "moon_missed": N_("Missed the moon"),
}
TAGS = {
    "meld_lost": N_("meld lost"),
    "meld_short": N_("meld short"),
    "tricks_short": N_("tricks short"),
    "set": N_("set"),
    "thrown_in": N_("thrown in"),
    "moon_made": N_("moon"),
    "moon_missed": N_("moon missed"),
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


def meld_name(row: str) -> str:
    if row in MELDS:
        return _(MELDS[row])
    times, single = row.split("_", 1)
    return f"{_(MELDS[single])} ×{_TIMES[times]}"


def trick_ruling(code: Win | Duty | Breach) -> str:
    return _(_RULINGS[code])


class PinochleWords(GameWords):
    name = N_("Pinochle")
    faults, reasons, tags, presets, settings = FAULTS, REASONS, TAGS, PRESETS, SETTINGS
    fault_values = MappingProxyType({"meld": meld_name})
    rows = MappingProxyType({"meld_values": meld_name})
    filters = (meld_name, trick_ruling)

    def deal(self, rules: PinochleRules, table: Table) -> str:
        deck = rules.deck
        figures = {"pack": deck.pack_cards, "cards": deck.hand_cards, "widow": deck.widow}
        if deck.widow:
            return _("From %(pack)s cards, deal %(cards)s each and a widow of %(widow)s.", **figures)
        return _("From %(pack)s cards, deal %(cards)s each.", **figures)

    def changed_rows(self, rules: PinochleRules, usual: PinochleRules) -> Json:
        rows = rules.meld_values.items()
        return {f"meld_values.{row}": points for row, points in rows if points != row_points(row, usual)}

    def role(self, hand: Hand, side: int, sides: Sides) -> str:
        return self.headline(hand.facts, sides) if side == hand.bidder else ""

    def headline(self, facts: Json, sides: Sides) -> str:
        return f"{bidder_name(facts, sides)} {bid_text(facts)}" if "bid" in facts else ""

    def outcome(self, scorer: Scorer, hand: Hand, sides: Sides) -> str:
        facts = scorer.read(hand.facts)
        if isinstance(facts, PinochleHand) and isinstance(scorer.rules, PinochleRules):
            return contract_note(facts, scorer.rules, sides, scorer.score(facts))
        return ""

    def in_play(self, scorer: Scorer, facts: Json, sides: Sides) -> list[str]:
        hand, rules, label = scorer.read_open(facts), scorer.rules, _("Meld")
        assert isinstance(hand, PinochleHand)
        assert isinstance(rules, PinochleRules)
        melds = enumerate(meld_points(hand, rules))
        return [
            open_bid_text(hand, rules, sides),
            *(f"{label} {side_name(sides, side)}: {points}" for side, points in melds),
        ]


PART = PinochleWords()
