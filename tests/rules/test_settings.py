import pytest

from companion.rules import Scorer, Table
from companion.rules.burraco.settings import BurracoRules
from companion.rules.pinochle.rows import row_points
from companion.rules.pinochle.settings import PinochleRules
from tests.rules.playing import FOUR, SIX, THREE, TWO, burraco, pinochle, raised

BURRACO = {
    "target": 2005, "hands": None, "semi_clean": "off", "alliance": False, "allies_score": "half",
    "alliance_until": None, "decks": 2, "untouched_pozzetto": "penalty", "penalty_needs_closing": False,
    "close_with": "any", "sets_of_twos": False, "clean": 200, "semi": 150, "dirty": 100, "closing": 100,
    "pozzetto": 100, "royal": None, "super": None,
}  # fmt: skip
CLUB = {"semi_clean": "seven", "untouched_pozzetto": "cards"}
MELDS = {
    "run": 150, "run_king": 190, "run_queen": 190, "run_marriage": 230, "double_run": 1500,
    "trump_marriage": 40, "marriage": 20, "dix": 10, "pinochle": 40, "double_pinochle": 300,
    "aces": 100, "kings": 80, "queens": 60, "jacks": 40,
    "double_aces": 1000, "double_kings": 800, "double_queens": 600, "double_jacks": 400,
}  # fmt: skip
PINOCHLE = {
    "target": 1500, "hands": None, "min_bid": 250, "bid_step": 10, "meld_values": MELDS, "counters": "tens",
    "save_meld": "points", "min_meld": 0, "min_tricks": 0, "throw_in": "meld", "bid_to_win": False,
    "moon": None,
}  # fmt: skip


@pytest.mark.parametrize(
    ("preset", "own"),
    [("rulebook", {}), ("club", CLUB), ("short", {"target": 1005}), ("tournament", CLUB | {"hands": 4})],
)
def test_burracos_presets_and_defaults_stay_as_they_are(preset, own):
    assert burraco(preset=preset).rules.model_dump() == BURRACO | own | {"preset": preset}


@pytest.mark.parametrize(
    ("preset", "own"),
    [
        ("rulebook", {}),
        ("cutthroat", {"save_meld": "trick"}),
        (
            "small",
            {
                "target": 150,
                "min_bid": 25,
                "bid_step": 1,
                "meld_values": {k: v / 10 for k, v in MELDS.items()},
            },
        ),
    ],
)
def test_pinochles_presets_and_defaults_stay_as_they_are(preset, own):
    assert pinochle(preset=preset).rules.model_dump() == PINOCHLE | own | {"preset": preset}


def test_double_deck_has_its_own_numbers_and_meld_table():
    rules = pinochle(preset="double_deck").rules
    assert (rules.target, rules.min_bid, rules.min_meld, rules.min_tricks) == (500, 50, 20, 20)
    table = {
        "run": (15, 150, 225, 300),
        "trump_marriage": (4, 8, 12, 16),
        "marriage": (2, 4, 6, 8),
        "pinochle": (4, 30, 60, 90),
        "aces": (10, 100, 150, 200),
        "kings": (8, 80, 120, 160),
        "queens": (6, 60, 90, 120),
        "jacks": (4, 40, 60, 80),
    }
    prefixes = ("", "double_", "triple_", "quadruple_")
    expected = {prefixes[at] + name: points for name, row in table.items() for at, points in enumerate(row)}
    expected |= {"run_king": 15, "run_queen": 15, "run_marriage": 19}
    assert {name: row_points(name, rules) for name in rules.meld_names} == expected


@pytest.mark.parametrize(
    ("preset", "cards", "dealt", "widow", "exchange", "most"),
    [
        ("rulebook", 48, 12, 0, 4, 16),
        ("small", 48, 12, 0, 4, 16),
        ("cutthroat", 48, 15, 3, 0, 18),
        ("double_deck", 80, 20, 0, 0, 20),
    ],
)
def test_each_pinochle_preset_has_its_deal(preset, cards, dealt, widow, exchange, most):
    deck = pinochle(preset=preset).rules.deck
    assert (sum(deck.pack.values()), deck.hand_cards, deck.widow) == (cards, dealt, widow)
    assert (deck.exchange, deck.bidder_cards) == (exchange, most)


@pytest.mark.parametrize(
    ("table", "rules", "decks", "pozzetti"),
    [
        (TWO, {}, 2, [11, 11]),
        (FOUR, {}, 2, [11, 11]),
        (THREE, {}, 2, [11, 11, 11]),
        (THREE, {"alliance": True}, 2, [18, 11]),
        (SIX, {}, 3, [11, 11, 11]),
        (SIX, {"decks": 2}, 2, [11, 11, 11]),
    ],
)
def test_each_burraco_table_has_its_decks_and_pozzetti(table, rules, decks, pozzetti):
    rules = burraco(table, **rules).rules
    assert (rules.decks, rules.pozzetti(table)) == (decks, pozzetti)


def test_other_keys_go_on_top_of_the_preset_unscaled():
    rules = pinochle(preset="small", target=1000, meld_values={"run": 25}).rules
    assert (rules.target, rules.min_bid, rules.meld_values["run"], rules.meld_values["dix"]) == (
        1000,
        25,
        25,
        1,
    )
    assert pinochle(preset="small").rules.meld_values["run"] == 15


def test_no_rules_and_no_table_mean_the_rulebook_for_two_pairs():
    assert Scorer.of("burraco") == burraco()
    assert BurracoRules.of() == burraco().rules
    assert PinochleRules.of({"preset": "cutthroat"}) == pinochle(preset="cutthroat").rules


@pytest.mark.parametrize(
    ("game", "rules", "table", "fault"),
    [
        ("bridge", {}, FOUR, ("not_a_choice", "game", {"choices": "burraco, pinochle"})),
        ("burraco", {}, Table(4, 1), ("burraco_table", "sides")),
        ("pinochle", {}, TWO, ("pinochle_table", "sides")),
        ("burraco", [], FOUR, ("not_object", "rules")),
        ("burraco", {"moon": 1}, FOUR, ("unknown_field", "rules.moon", {"name": "moon"})),
        ("burraco", {"target": 0}, FOUR, ("too_small", "rules.target", {"least": 1})),
        ("burraco", {"hands": 0}, FOUR, ("too_small", "rules.hands", {"least": 1})),
        ("burraco", {"decks": 4}, FOUR, ("too_large", "rules.decks", {"most": 3})),
        ("burraco", {"clean": -1}, FOUR, ("negative", "rules.clean")),
        (
            "burraco",
            {"semi_clean": 1},
            FOUR,
            ("not_a_choice", "rules.semi_clean", {"choices": "off, end, seven"}),
        ),
        (
            "burraco",
            {"preset": ["club"]},
            FOUR,
            ("not_a_choice", "rules.preset", {"choices": "rulebook, club, short, tournament"}),
        ),
        ("burraco", {"alliance": True}, SIX, ("alliance_needs_three", "rules.alliance")),
        ("pinochle", {}, THREE, ("pinochle_needs_pairs", "rules.preset")),
        ("pinochle", {"preset": "cutthroat"}, FOUR, ("cutthroat_needs_three", "rules.preset")),
        (
            "pinochle",
            {"preset": "small", "counters": "fives"},
            FOUR,
            ("counters_need_full_scale", "rules.counters"),
        ),
        (
            "pinochle",
            {"preset": "double_deck", "counters": "classic"},
            FOUR,
            ("counters_need_full_scale", "rules.counters"),
        ),
        (
            "pinochle",
            {"preset": "cutthroat", "throw_in": "meld_and_tricks"},
            THREE,
            ("throw_in_needs_two_sides", "rules.throw_in"),
        ),
        (
            "pinochle",
            {"min_tricks": 251},
            FOUR,
            ("min_tricks_out_of_reach", "rules.min_tricks", {"most": 250}),
        ),
        ("pinochle", {"meld_values": 5}, FOUR, ("not_object", "rules.meld_values", {"name": "meld_values"})),
        (
            "pinochle",
            {"meld_values": {"x" * 41: 5}},
            FOUR,
            ("no_such_meld", f"rules.meld_values.{'x' * 40}", {"token": "x" * 40}),
        ),
        (
            "pinochle",
            {"preset": "double_deck", "meld_values": {"dix": 1}},
            FOUR,
            ("no_such_meld", "rules.meld_values.dix", {"token": "dix"}),
        ),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_reason(game, rules, table, fault):
    assert raised(Scorer.of, game, rules, table) == [fault]


def test_a_table_may_ask_for_every_trick_point():
    assert pinochle(min_tricks=250).rules.min_tricks == 250


def test_a_change_in_mid_match_keeps_the_other_rules():
    rules = pinochle(preset="small", moon=50, meld_values={"run": 25}).rules
    changed = rules.changed({"preset": "small", "target": 200, "meld_values": {"dix": 2}}, FOUR)
    assert changed == pinochle(preset="small", moon=50, target=200, meld_values={"run": 25, "dix": 2}).rules


def test_a_change_that_names_no_preset_keeps_the_matchs():
    assert (
        pinochle(preset="small").rules.changed({"moon": 50}, FOUR) == pinochle(preset="small", moon=50).rules
    )


def test_another_preset_in_mid_match_replaces_only_what_the_presets_say():
    rules = burraco(preset="tournament", clean=250, target=3000).rules
    assert rules.changed({"preset": "short"}, FOUR) == burraco(preset="short", clean=250).rules
    assert rules.changed({"hands": None}, FOUR).semi_clean == "seven"


def test_the_deck_and_the_scale_are_fixed_once_a_match_has_begun():
    assert raised(burraco().rules.changed, {"decks": 3}, FOUR) == [("rule_is_fixed", "decks")]
    assert raised(pinochle().rules.changed, {"preset": "small"}, FOUR) == [("rule_is_fixed", "preset")]
    assert raised(pinochle().rules.changed, {"preset": "cutthroat"}, FOUR) == [("rule_is_fixed", "preset")]
    assert raised(burraco().rules.changed, {"alliance": True}, FOUR) == [("alliance_needs_three", "alliance")]


def test_partners_sit_apart_and_the_deal_goes_round():
    assert [SIX.place(seat) for seat in range(SIX.seats)] == [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)]
    assert [SIX.seat(*SIX.place(seat)) for seat in range(6)] == list(range(6))
    assert [FOUR.next_seat(seat) for seat in range(4)] == [1, 2, 3, 0]
