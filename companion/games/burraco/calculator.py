"""Counting a side's cards: on the Melds tab, in hand entry and in a saved hand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from flask import request
from werkzeug import Response

from companion.games.burraco.piles import Counted, Pile, Reading, all_cards, counted, read_piles, write_piles
from companion.games.burraco.setting_words import SETTINGS
from companion.games.burraco.side_cards import COUNTS, SideCards
from companion.games.burraco.words import BURRACOS, burraco_meld_name
from companion.matches.scoring import scorer_of
from companion.rules import score
from companion.rules.burraco.building import extensions
from companion.rules.burraco.deck import card_points, pack
from companion.rules.burraco.facts import BurracoHand, BurracoSide, place_in_facts
from companion.rules.burraco.melds import Meld, NoMeld, read_meld
from companion.rules.burraco.places import SHORTEST_MELD, in_order
from companion.rules.burraco.score import side_reasons
from companion.rules.burraco.settings import Bonus, BurracoRules
from companion.rules.cards import Card, Cards, beyond_the_pack, write_cards
from companion.rules.faults import Fault, fault
from companion.store.models import Match
from companion.web.calculator.entry import Tab, index_of, render_entry_picker
from companion.web.calculator.game import Calculator, SavedMeld
from companion.web.calculator.taps import render_picker, replay_taps
from companion.web.scorepad.sheets import sheet_for
from companion.words.language import _


class BurracoCalculator(Calculator):
    counts_cards = True
    choices: Mapping[str, Iterable[object]] = {
        "semi_clean": SETTINGS["semi_clean"].values,
        "sets_of_twos": SETTINGS["sets_of_twos"].values,
        "decks": (2, 3),
    }
    numbers = ("clean", "semi", "dirty", "royal", "super")

    def page(self, rules: BurracoRules, **context: Any) -> str:
        melds = read_piles(request.args.get("melds", ""))
        side_cards = SideCards(rules, melds, Pile.read(request.args.get("hand", "")))
        side_cards.resume(request.args)
        faults = replay_taps(side_cards.tap)
        piles = [("melds", write_piles(side_cards.melds)), ("hand", str(side_cards.hand))]
        state = [*piles, *side_cards.progress]
        return render_picker("burraco", "calculator", state, **_answer(side_cards, faults), **context)

    def entry_page(self, match: Match, rules: BurracoRules) -> Response | str:
        args = request.args
        sheet = sheet_for(scorer_of(match), {"solo": args.get("solo", "")})
        columns = sheet.columns
        sides = [
            SideCards(
                rules,
                read_piles(args.get(f"sides.{n}.melds", "")),
                Pile.read(args.get(f"sides.{n}.cards", "")),
            )
            for n in columns
        ]
        if args.get("hand"):
            # A stored hand doesn't say which suits were automatic, so all may give way to a real card.
            for pile in (pile for side in sides for pile in side.piles):
                pile.auto_suits = True

        def turn_to(index: int) -> SideCards:
            others = (side for side in sides if side is not sides[index])
            sides[index].elsewhere = [pile for side in others for pile in (*side.melds, side.hand)]
            return sides[index]

        closer = index_of(args.get("closed", ""), columns)
        side_cards = turn_to(index_of(args["whose"], range(len(sides))) if "whose" in args else closer)

        def tap(verb: str, argument: str) -> None:
            nonlocal side_cards
            if verb == "whose":
                side_cards.tap("table", "")
                side_cards = turn_to(index_of(argument, range(len(sides))))
            else:
                side_cards.tap(verb, argument)

        side_cards.resume(args)
        faults = replay_taps(tap)
        if args.get("done") == "numbers":
            side_cards.clear()
        if "done" in args:
            if counted(side_cards.meld, rules):
                side_cards.lay()
            broken = [
                (n, pile) for n, side in enumerate(sides) for pile in side.melds if not counted(pile, rules)
            ]
            if side_cards.meld.cards or broken:
                faults.append(fault("meld_unfinished"))
            if broken and not side_cards.meld.cards:
                whose, pile = broken[0]
                tap("whose", str(whose))
                tap("open", write_cards(pile.cards))
        filled = [
            field
            for n, side in zip(columns, sides, strict=True)
            for field in ((f"sides.{n}.melds", write_piles(side.melds)), (f"sides.{n}.cards", str(side.hand)))
        ]
        names = match.sides_at(args.get("hand"))
        tabs = [
            Tab(sheet.column_name(names, n), n, _total(side), side is side_cards)
            for n, side in zip(columns, sides, strict=True)
        ]
        values = _answer(side_cards, faults, advise=False)
        return render_entry_picker(match, filled, side_cards.progress, tabs, values)

    def saved_melds(
        self, sides: list[list[str]], facts: BurracoHand, side: int, rules: BurracoRules
    ) -> Iterator[SavedMeld]:
        if not facts.sides:
            return
        saved = facts.sides[place_in_facts(side, facts.solo)]
        for cards, grade in saved.graded_melds:
            if each := counted(Pile(cards, grade), rules):
                meld, name = each.meld, burraco_meld_name(each.paid_as or each.meld.kind)
                yield SavedMeld(name, meld.points + each.bonus, meld.cards, meld.kind == "set")
        if saved.hand and not isinstance(saved.hand, int):
            yield SavedMeld(_("Left in hand"), -saved.hand_points, in_order(saved.hand), any_suits=True)


PART = BurracoCalculator()


def _answer(side: SideCards, faults: list[Fault], advise: bool = True) -> dict[str, Any]:
    rules = side.rules
    laid = [(pile, counted(pile, rules)) for pile in side.melds]
    current = counted(side.meld, rules)
    return {
        "COUNTS": COUNTS,
        "BURRACOS": BURRACOS,
        "rules": rules,
        "side_cards": side,
        "marks": side.marks,
        "faults": [*faults, *beyond_the_pack(all_cards(side.piles), pack(rules.decks))],
        "picked": current.meld.cards if current and not side.in_hand else in_order(side.pile.cards),
        "current": current,
        "reason": None if current else _reason(side.meld.cards, rules),
        "choices": [_choice(reading, rules) for reading in side.choices],
        "takes": _takes(current.meld, side) if current and advise else {},
        "laid": laid[::-1],
        "sums": side_sums([*(each for _pile, each in laid), current], side.hand, rules),
    }


def _total(side: SideCards) -> int | None:
    """None for a side that has no cards, and so goes by numbers."""
    melds = [*side.melds, side.meld]
    if not all_cards([*melds, side.hand]):
        return None
    return side_sums([counted(pile, side.rules) for pile in melds], side.hand, side.rules)["total"]


def side_sums(melds: list[Counted | None], hand: Pile, rules: BurracoRules) -> dict[str, int]:
    """The cards alone, scored as a side that neither closed nor owes a pozzetto."""
    laid = [each for each in melds if each]
    burracos = Counter(each.paid_as for each in laid if each.paid_as)
    cards = {"table": sum(each.meld.points for each in laid), "hand": card_points(hand.cards)}
    reasons = side_reasons(BurracoSide.model_validate({**burracos, **cards}), rules, pozzetto_is_due=False)
    return cards | {"bonus": sum(each.bonus for each in laid), "total": score.total(reasons)}


def _choice(reading: Reading, rules: BurracoRules) -> dict[str, Any]:
    melds = [counted(pile, rules) for pile in reading]
    return {
        "piles": write_piles(reading),
        "melds": [each.meld.cards if each else pile.cards for pile, each in zip(reading, melds, strict=True)],
        "points": side_sums(melds, Pile(), rules)["total"] if all(melds) else None,
    }


def _reason(cards: Cards, rules: BurracoRules) -> Fault | None:
    """Too few cards are no mistake yet."""
    try:
        read_meld(cards, rules)
    except NoMeld as refusal:
        return refusal.faults[0] if len(cards) >= SHORTEST_MELD else None
    return None


def _takes(meld: Meld, side: SideCards) -> dict[Bonus | None, list[Card]]:
    """The cards that fit, under the burraco that each would make, or None where that doesn't change."""
    takes: dict[Bonus | None, list[Card]] = {}
    known = [pile for pile in side.others if not side.is_by_rank(pile)]
    found = extensions(meld, side.rules, all_cards(known))
    if side.is_by_rank(side.meld):
        found = tuple({each.card.rank: each for each in found}.values())
    for each in found:
        takes.setdefault(each.meld.paid_as if each.meld.paid_as != meld.paid_as else None, []).append(
            each.card
        )
    return takes
